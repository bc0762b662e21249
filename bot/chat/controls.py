"""How many buttons and menus one message holds, and how more than that are dealt out over several."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple, TypeVar

from bot.cards import MENU_SIZE, Button, Card, Menu, Section
from bot.locales import tr, worded

T = TypeVar("T")
U = TypeVar("U")

ROW = 5
"""Buttons in a row."""
TURNERS = 2
"""Previous and Next."""

_ROWS = 5
_PHONE_ROW = 38
_MARGINS = 5
"""The width of a row on a phone, and of a button beyond its label, in letters."""
_MENU_COMPONENTS = 2
_PANEL_CONTROLS = 21
"""Of a panel's 40 components. The rest are for its frame, its turners and at least one section."""
_LEAST_MENUS = 2
"""However many buttons there are, this many menus fit beside them."""


class Controls(NamedTuple):
    """Those at the foot of one page."""

    menus: Sequence[Menu]
    buttons: Sequence[Button]

    @property
    def components(self) -> int:
        return _MENU_COMPONENTS * len(self.menus) + _components(self.buttons)


def controls_of(card: Card, turners: int) -> list[Controls]:
    """All of them, a page's worth at a time. `turners` more buttons must fit under an embed."""
    menus = list(chain.from_iterable(map(_short_menus, card.menus)))
    beside = min(len(menus), _LEAST_MENUS)
    if card.panel:
        buttons = list(_within(card.buttons, _PANEL_CONTROLS - _MENU_COMPONENTS * beside))
        taken = max(map(_components, buttons), default=0)
        room = (_PANEL_CONTROLS - taken) // _MENU_COMPONENTS
    else:
        rows = min(ceil((len(card.buttons) + turners) / ROW), _ROWS - beside)
        buttons = in_lots(card.buttons, max(1, rows * ROW - turners))
        room = _ROWS - rows
    lots = in_lots(menus, room) if menus else [()]
    return [Controls(*pair) for pair in side_by_side(lots, buttons or [()])]


def in_lots(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def side_by_side(left: Sequence[T], right: Sequence[U]) -> Iterator[tuple[T, U]]:
    """In pairs. The shorter list repeats its last."""
    for place in range(max(len(left), len(right))):
        yield left[min(place, len(left) - 1)], right[min(place, len(right) - 1)]


def _short_menus(menu: Menu) -> list[Menu]:
    """Discord refuses a menu that is empty, is too long, or has one value twice."""
    choices = list({choice.tap: choice for choice in menu.choices}.values())
    lots = in_lots(choices, MENU_SIZE)
    if len(lots) == 1:
        return [Menu(menu.prompt, choices)]
    return [
        Menu(
            tr("{prompt} ({number} of {total})", prompt=menu.prompt, number=n, total=len(lots)), lot
        )
        for n, lot in enumerate(lots, 1)
    ]


def _within(buttons: Sequence[Button], components: int) -> Iterator[Sequence[Button]]:
    lot: list[Button] = []
    for button in buttons:
        if _components([*lot, button]) > components:
            yield lot
            lot = []
        lot.append(button)
    if lot:
        yield lot


def phone_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """A row that wraps leaves a button stranded, so each is only as wide as a phone."""
    rows: list[list[Button]] = []
    room = 0
    for button in buttons:
        width = len(worded(button.label)) + _MARGINS
        if width > room or len(rows[-1]) == ROW:
            rows.append([])
            room = _PHONE_ROW
        rows[-1].append(button)
        room -= width
    return rows


def _components(buttons: Sequence[Button]) -> int:
    return len(buttons) + len(phone_rows(buttons))


def components_of(section: Section) -> int:
    """A lone button sits beside the text, which takes as many as a row of its own."""
    return 1 + _components(section.buttons)
