"""The goods of a deal, as people list them."""

import re
from collections import Counter

from bot.parsing.promises import promise_hint, promise_in_english, promise_typed
from rules.base.names import (
    called,
    fold,
    is_an_amount,
    means_nothing,
    pick_many,
    plain_digits,
    quoted,
    whole_number,
)
from rules.base.phrases import Phrase, joined, phrase
from rules.base.refusal import Refusal
from rules.base.typed import READER, Typed, meanings_of, respelt
from rules.view import View
from rules.world import Leader, Named, Region, Relic
from rules.world.dealings import Goods

_UNITS = {
    "gold": r"gold(?:\s+(?:pieces?|coins?))?|golds|gp|g",
    "tech": r"tech(?:nology|s)?(?:\s+points?)?",
    "production": r"prod(?:uction)?(?:\s+points?)?",
}
_UNIT = "|".join(_UNITS.values())
_GROUPED = r"\d{1,3}(?:[\s'’]\d{3})+(?!\d)"
_NUMBER = r"\d+(?:[,.]\d+)*(?:k\b)?"
_AMOUNT = re.compile(
    rf"(?<![\w.])([+-]?(?:{_GROUPED}|{_NUMBER}))\s*(?:[x×]\s*|of\s+)?({_UNIT})\b"
    rf"|\b((?!g\d){_UNIT})\s*[:=x×]?\s*([+-]?(?:{_GROUPED}(?!\s*(?:{_UNIT})\b)|{_NUMBER}))",
    re.IGNORECASE,
)
_JOINER = re.compile(r"(?<=,)\s*(and\b|&|\+)|(\band|&|\+)\s*(?=,)")
_NO_UNIT = re.compile(r"(?:^|,)\s*(\d(?:[\d.\s]|,(?=\d))*[a-z]?)\s*(?:,|$)", re.IGNORECASE)
_NO_NUMBER = re.compile(rf"\b(?:{'|'.join(_UNITS)})\s*(?:,|$)", re.IGNORECASE)
_EXAMPLE = phrase("Amounts go like “3 gold, 2 tech, 1 production”.")


def goods_typed(view: View, text: str | None) -> Goods:
    """Such as `3 gold, 2 tech and Ashford`, or `1 gold, leave Ashford alone for 4 weeks`."""
    tables = (view.regions, view.relics, view.leaders)
    names = [thing.name for table in tables for thing in table]
    if not text or means_nothing(text, names):
        return Goods()
    promise, text = promise_typed(view, promise_in_english(view, text))
    text = respelt(text, _meanings(names), names)
    amounts = Counter[str]()
    rest = []
    # A name is set aside first, because it may look like an amount: "Sector 3G".
    for part in re.split(r"(,(?!\d)|[;\n])", text):
        if any(table.has_name(part) for table in tables) and not is_an_amount(part):
            rest.append(part)
        elif found := list(_AMOUNT.finditer(plain_digits(part))):
            for amount in found:
                unit = _unit(amount[2] or amount[3])
                amounts[unit] += whole_number(amount[1] or amount[4], called(unit), least=1)
            rest.append(_AMOUNT.sub(",", plain_digits(part)))
        else:
            rest.append(part)
    try:
        things = _things_typed(view, "".join(rest))
    except Refusal as refusal:
        raise Refusal(promise_hint(text) or refusal.text) from None
    regions, relics, captives = (
        tuple(t.ref for t in things if isinstance(t, kind)) for kind in (Region, Relic, Leader)
    )
    gold, tech, production = (amounts[unit] for unit in _UNITS)
    return Goods(gold, tech, production, regions, relics, captives, promise)


def _meanings(names: list[str]) -> list[tuple[str, str]]:
    """The reader's words for amounts, but for any that is the name of a thing."""
    units = meanings_of(Typed.GOLD, Typed.TECH, Typed.PRODUCTION)
    units += [(READER.get().word(called(unit)), unit) for unit in _UNITS]
    counted = [(f"{of} {word}", unit) for of in Typed.OF.translated for word, unit in units]
    taken = set(map(fold, names))
    return [
        (word, english)
        for word, english in (*units, *counted, *meanings_of(Typed.AND))
        if fold(word) != english and fold(word) not in taken
    ]


def _things_typed(view: View, text: str) -> list[Named]:
    """`text` has a comma where each amount stood."""
    tables = (view.regions, view.relics, view.leaders)
    named: dict[str, Named] = {thing.name: thing for table in tables for thing in table}
    if not any(text.rstrip().endswith(name) for name in named):
        text = text.rstrip(" .!")
    try:
        things = pick_many(_JOINER.sub("", text), named, phrase("region, relic or captive"))
    except Refusal as refusal:
        raise Refusal(joined([_cause(text) or refusal.text, _EXAMPLE], "sentences")) from None
    for thing in things:
        if sum(table.has_name(thing.name) for table in tables) > 1:
            raise Refusal(
                "{name} names more than one thing. A GM can rename one.", name=quoted(thing.name)
            )
    return things


def _unit(typed: str) -> str:
    return next(unit for unit, spelt in _UNITS.items() if re.fullmatch(spelt, typed, re.IGNORECASE))


def _cause(text: str) -> Phrase | None:
    """Why what is left is half an amount, if it is."""
    if number := _NO_UNIT.search(text):
        return phrase(
            "{typed} does not say whether it is Gold, Tech or Production.", typed=quoted(number[1])
        )
    if unit := _NO_NUMBER.search(text):
        return phrase("{typed} needs a number, in digits.", typed=quoted(unit[0].strip(" ,")))
    return None
