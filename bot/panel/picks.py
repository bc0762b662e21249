"""Encoding the values chosen for an action as numbers, one for each option, to fit a button's id."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.cards.payloads import code_of
from bot.panel.actions import PanelAction
from rules.actions.options import Amount, Flag, Option, Pick, Waiting
from rules.actions.quotes import Choices
from rules.base.event import Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.world import Named
from rules.world.characters import Item

_UNCHOSEN, _NONE, _FIRST = 0, 1, 2
GONE = phrase("That choice is no longer open.")


def picks_of(listing: PanelAction, chosen: Mapping[str, Any]) -> tuple[int, ...]:
    picks = [
        _number(option, chosen[name]) if name in chosen and name not in listing.fixed else _UNCHOSEN
        for name, option in listing.action.options.items()
    ]
    while picks and picks[-1] == _UNCHOSEN:
        picks.pop()
    return tuple(picks)


def _number(option: Option, value: Any) -> int:
    if value is None:
        return _NONE
    match option:
        case Pick():
            return _FIRST + int(value.id)
        case Waiting() | Flag():
            return _FIRST + int(value)
        case Amount():
            return _of_amount(value)
    return _FIRST + code_of(_identity(value))


def _of_amount(amount: int) -> int:
    return _FIRST + amount if amount >= 0 else amount


def with_amount(picks: Sequence[int], place: int, amount: int) -> tuple[int, ...]:
    changed = [*picks, *[_UNCHOSEN] * (place + 1 - len(picks))]
    changed[place] = _of_amount(amount)
    return tuple(changed)


def _identity(value: Any) -> str:
    """What stays the same while the value's own figures change."""
    match value:
        case Named() | Ref():
            return str(value.id)
        case Item():
            return value.name
        case tuple() | list():
            return " ".join(map(_identity, value))
    return repr(value)


def chosen_by(choices: Choices, listing: PanelAction, picks: Sequence[int]) -> dict[str, Any]:
    chosen = dict(listing.fixed)
    for (name, option), number in zip(listing.action.options.items(), picks, strict=False):
        if number == _NONE:
            chosen[name] = None
        elif number != _UNCHOSEN:
            chosen[name] = _value(choices, listing, name, option, number, chosen)
    return chosen


def _value(
    choices: Choices,
    listing: PanelAction,
    name: str,
    option: Option,
    number: int,
    chosen: Mapping[str, Any],
) -> Any:
    match option:
        case Pick():
            return choices.view.table(option.kind).require(number - _FIRST)
        case Flag():
            return bool(number - _FIRST)
        case Waiting() | Amount():
            return number - _FIRST if number > 0 else number
    for value in choices.candidates(listing.action, name, chosen):
        if _number(option, value) == number:
            return value
    raise Refusal(GONE)
