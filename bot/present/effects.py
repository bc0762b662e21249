"""The vocabulary of effects in words: what one would do, and what it did."""

from bot.locales import worded
from rules.base.phrases import Text
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.cards.text import bold, capitalised, key_name, name, names, plain, signed
from rules.base.event import Ref
from rules.base.names import with_the
from rules.base.refusal import counted, listed
from rules.effects.marks import Cast, EffectResult
from rules.ruleset.domains import Power
from rules.ruleset.effects import (
    Build,
    Cleanse,
    Deed,
    Effect,
    Extent,
    Gain,
    Modifiable,
    Modify,
    Reshape,
    Truce,
    Work,
)

_EXTENTS: Mapping[Extent, str] = {
    "target": "",
    "around": " there and next door",
    "nation": " across the nation",
    "home": " in your capital",
}
_DEEDS: Mapping[Deed, str] = {
    "worship": "its people revere you",
    "convert": "it turns to your ethos",
    "banish": "ravaging creatures go home",
    "passage": "a sea lane opens, for good",
    "ruin": "a ruin appears",
    "reveal": "you learn where lost relics lie",
    "mend": "relics are mended",
    "advance": "the dearest advancement, free",
    "relic": "a relic is found",
    "leader": "a new leader, if there is room",
    "restore": "the leader is healed, freed or raised",
    "turn": "the leader joins you, without relics",
    "fate": "the leader suffers Leader Fate",
    "sect": "a sect splits from its ethos",
    "cult": "a new cult begins",
    "tribe": "a new people appears next door",
    "route": "trade opens with an unplayed neighbour",
    "defect": "the leader tests Loyalty, or leaves for a nation of its creed",
    "inspire": "the region takes the leader's ethos",
}
_OTHERS_EXTENTS: Mapping[Extent, str] = {**_EXTENTS, "home": " in that god's capital"}
_OTHERS_DEEDS: Mapping[Deed, str] = {
    **_DEEDS,
    "worship": "its people revere that god",
    "convert": "it turns to that god's ethos",
    "reveal": "that god learns where lost relics lie",
    "turn": "the leader joins that god's nation, without relics",
}
_STATES = {"grounded": "no army leaves", "sheltered": "no army enters"}
_FELT = {
    "terrain": "{where} became {what}",
    "cleanse": "“{what}” was lifted from {where}",
    "build": "{what} built in {where}",
    "truce": "peace between {where} and {what} for {weeks}",
    "worship": "{where} now reveres {what}",
    "banish": "{what} fled from {where}",
    "passage": "a sea lane joins {what} and {where}",
    "restore": "{where} is home and whole",
    "turn": "{where} now serves {what}",
    "tribe": "{what} is a new nation, in {where}",
}
_FELT_BY_MANY = {"worship": "{where} now revere {what}"}
_MOST_PLACES = 4


def change_words(which: str, amount: int) -> str:
    if which in _STATES and amount > 0:
        return _STATES[which]
    if which == "free_upkeep":
        return f"no upkeep for {counted(amount, 'unit')}"
    return f"{signed(amount)} {'AP' if which == 'ap' else key_name(which)}"


def changes_words(changes: Mapping[Modifiable, int]) -> str:
    return ", ".join(change_words(which, amount) for which, amount in changes.items())


def effects_words(effects: Iterable[Effect], *, own: bool = True) -> str:
    """Markdown. Modifiers with the same extent and term are told together.

    Effects that are not the reader's `own` speak of "that god", where the others say "you".
    """
    extents = _EXTENTS if own else _OTHERS_EXTENTS
    clauses: dict[tuple[Extent, int], list[str]] = {}
    for effect in effects:
        weeks = effect.weeks if isinstance(effect, Modify) else 0
        clauses.setdefault((effect.on, weeks), []).append(_effect_words(effect, own=own))
    return "; ".join(
        listed(parts) + extents[on] + _term(weeks) for (on, weeks), parts in clauses.items()
    )


def _term(weeks: int) -> str:
    if not weeks:
        return ""
    return " at this close" if weeks == 1 else f" for {weeks} weeks"


def _effect_words(effect: Effect, *, own: bool) -> str:
    match effect:
        case Modify():
            return change_words(effect.stat, effect.amount)
        case Gain():
            return change_words(effect.what, effect.amount)
        case Reshape():
            return f"the land becomes {key_name(effect.to).lower()}"
        case Cleanse():
            return "conditions are lifted"
        case Build():
            return (
                f"a free {key_name(effect.stat)} improvement"
                if effect.stat
                else "a work is finished"
            )
        case Truce() if not own:
            return f"peace with that god's nation for {counted(effect.weeks, 'week')}"
        case Truce():
            return f"peace with you for {counted(effect.weeks, 'week')}"
        case Work():
            return (_DEEDS if own else _OTHERS_DEEDS)[effect.deed]


def power_words(power: Power) -> str:
    if power.ravages:
        guards, ravages = changes_words(power.modifiers), changes_words(power.ravages)
        return f"guards: {guards}; ravages: {ravages}"
    if power.relic and not power.modifiers:
        return change_words(power.relic, power.might)
    terrain = key_name(power.terrain) if power.terrain else ""
    return ", ".join(filter(None, (terrain, changes_words(power.modifiers))))


def felt_lines(felt: Iterable[EffectResult]) -> Iterator[str]:
    """The same changes in several places share a line."""
    changes: dict[Ref, list[str]] = {}
    deeds: dict[tuple[str, str, int], list[Ref]] = {}
    for each in felt:
        if each.do in ("modify", "gain"):
            term = f" ({counted(each.weeks, 'week')})" if each.weeks else ""
            changes.setdefault(each.where, []).append(change_words(each.what, each.amount) + term)
        else:
            deeds.setdefault((each.do, each.what, each.weeks), []).append(each.where)
    for (do, what, weeks), wheres in deeds.items():
        called = key_name(what) if do in ("terrain", "build") else plain(what)
        wording = _FELT_BY_MANY.get(do, _FELT[do]) if len(wheres) > 1 else _FELT[do]
        told = wording.format(where=_places(wheres), what=called, weeks=counted(weeks, "week"))
        yield f"↳ {capitalised(told)}"
    places: dict[str, list[Ref]] = {}
    for where, changed in changes.items():
        places.setdefault(", ".join(changed), []).append(where)
    for same, wheres in places.items():
        yield f"↳ {_places(wheres)}: {same}"


def _places(places: Sequence[Ref]) -> str:
    if len(places) <= _MOST_PLACES:
        return names(places)
    return f"{name(places[0])} and {len(places) - 1} more regions"


def said(wording: Text, cast: Cast) -> str:
    """A line of the ruleset, which a GM may have written, with its names filled in."""
    parts = {
        "god": bold(cast.god) if cast.god else "an unknown god",
        "place": bold(cast.place),
        "nation": bold(cast.nation or cast.place),
        "people": plain(with_the(cast.people)) if cast.people else "the people",
        "leader": bold(cast.leader) if cast.leader else "a hero",
        "creed": f"**{plain(cast.creed)}**" if cast.creed else "the old ways",
        "it": f"**{plain(cast.it)}**" if cast.it else "it",
    }
    pieces = re.split(r"\{(\w+)\}", " ".join(worded(wording).split()))
    told = (parts.get(piece, "") if n % 2 else plain(piece) for n, piece in enumerate(pieces))
    return capitalised("".join(told))
