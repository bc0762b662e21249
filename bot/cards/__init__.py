"""A message as data, of any length. `bot.chat.rendering` fits it to Discord."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from bot.cards.taps import Tap
from bot.model.quotes import Quote
from rules.base.phrases import Text

GOLD = 0xD4A72C
RED = 0xC8553D
GREY = 0x7A8491

MENU_SIZE = 25
"""The choices in one of Discord's menus. A longer `Menu` is shown as several."""


class Button(Struct, frozen=True):
    """Pressing it calls the handler of its tap, even after a restart."""

    label: Text
    tap: Tap
    primary: bool = False
    danger: bool = False
    disabled: bool = False


class Choice(Struct, frozen=True):
    label: str
    tap: Tap
    note: str = ""
    chosen: bool = False


class Menu(Struct, frozen=True):
    """Picking a choice is the same as pressing a button with its tap."""

    prompt: str
    choices: Sequence[Choice]


class Section(Struct, frozen=True):
    heading: str
    text: str
    buttons: Sequence[Button] = ()
    """Shown beside it, in a panel."""


class File(Struct, frozen=True):
    name: str
    data: bytes
    alt: str = ""


class Card(Struct, frozen=True):
    """Title, text and sections are markdown: pass users' words through `text.plain`."""

    title: str = ""
    text: str = ""
    sections: Sequence[Section] = ()
    buttons: Sequence[Button] = ()
    picture: File | None = None
    portrait: File | None = None
    files: Sequence[File] = ()
    footer: str = ""
    colour: int = GOLD
    pings: Sequence[int] = ()
    """Discord ids of the members to notify. Nothing else ever pings."""
    verbatim: bool = False
    """The text is a member's writing, and stays in one piece."""
    menus: Sequence[Menu] = ()
    prose: int | None = None
    """The piece of writing that the text is a copy of."""
    excerpted: Sequence[tuple[int, str]] = ()
    """For the creation myth: the number and the words of each piece of writing that it draws on."""
    quotes: Sequence[Quote] = ()
    """The passages in it that follow a piece of writing."""
    panel: bool = False
    """A screen of the panel, which Discord lays out as components and not as an embed."""


def lines(*parts: str | None) -> str:
    """The parts that have something to say, one to a line."""
    return "\n".join(part for part in parts if part)


def sections(*parts: tuple[str, Iterable[str | None]]) -> list[Section]:
    """A section for each heading that has any lines."""
    return [Section(heading, text) for heading, body in parts if (text := lines(*body))]
