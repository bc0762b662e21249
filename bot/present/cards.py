"""A message as data, of any length. The sender fits it to Discord."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

GOLD = 0xD4A72C
RED = 0xC8553D
GREY = 0x7A8491


class Button(Struct, frozen=True):
    """Pressing it calls the handler of its verb with its numbers, even after a restart."""

    label: str
    verb: str
    numbers: tuple[int, ...] = ()
    primary: bool = False
    danger: bool = False
    disabled: bool = False


class Section(Struct, frozen=True):
    heading: str
    text: str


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


def lines(*parts: str | None) -> str:
    """The parts that have something to say, one to a line."""
    return "\n".join(part for part in parts if part)


def sections(*parts: tuple[str, Iterable[str | None]]) -> list[Section]:
    """A section for each heading that has any lines."""
    return [Section(heading, text) for heading, body in parts if (text := lines(*body))]
