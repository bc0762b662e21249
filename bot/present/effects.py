"""The vocabulary of effects in words: what one would do, and what it did."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from bot.cards.text import bold, capitalised, key_name, plain, signed
from bot.locales import listed, tr, tr_plural, worded
from rules.base.event import Ref
from rules.base.phrases import Phrase, Text, joined, phrase, plural_phrase
from rules.effects.effect import Effect
from rules.effects.kinds.figures import change_of
from rules.effects.marks import Cast, EffectResult
from rules.effects.vocabulary import REPORTING
from rules.ruleset.domains import Power
from rules.ruleset.economy import ADJUSTING_PERKS, Perk
from rules.ruleset.effects import Extent, Modifiable

_MOST_PLACES = 4
_PERKS: Mapping[Perk, Phrase] = {
    "battle": phrase("{amount} in battle"),
    "build_discount": phrase("{amount} off building"),
    "investigate": phrase("{amount} to Investigate Location"),
    "leader_steps": phrase("{amount} steps for leaders"),
    "route_gold": phrase("{amount} Gold a route"),
    "sailing": phrase("war and settling cross sea links"),
    "sea_trade": phrase("trade with any coast"),
    "settler_population": phrase("{amount} Population for settlers"),
    "statehood": phrase("its groups give up their lifestyle"),
    "transfer_discount": phrase("{amount} off transfer fees"),
    "victor_training": phrase("{amount} training for a victory"),
    "vigilance": phrase("spies and thieves always fail"),
}
"""Those that a nation can have. A domain describes its own."""


def _markdown(text: Text) -> str:
    """A template is the game's own, but its values may be names that people chose."""
    if isinstance(text, Phrase) and text.values:
        values = tuple(
            (key, _markdown(value) if isinstance(value, Text) else value)
            for key, value in text.values
        )
        return worded(replace(text, values=values))
    return plain(text)


def change_words(which: str, amount: int) -> str:
    return _markdown(change_of(which, amount))


def changes_words(changes: Mapping[Modifiable, int]) -> str:
    return ", ".join(change_words(which, amount) for which, amount in changes.items())


def perks_words(perks: Mapping[Perk, int]) -> str:
    return ", ".join(
        worded(_PERKS[perk].filled(amount=amount if "discount" in perk else signed(amount)))
        for perk, amount in perks.items()
        if perk in _PERKS and (amount > 0 or (amount and perk in ADJUSTING_PERKS))
    )


def effects_words(effects: Iterable[Effect], *, own: bool = True) -> str:
    """Markdown. Modifiers with the same extent and term are told together.

    Effects that are not the reader's `own` speak of "that god", where the others say "you".
    """
    clauses: dict[tuple[Extent, int], list[str]] = {}
    for effect in effects:
        clauses.setdefault((effect.on, effect.term()), []).append(_markdown(effect.tell(own=own)))
    return "; ".join(
        _with_term(_with_extent(listed(parts), on, own=own), weeks)
        for (on, weeks), parts in clauses.items()
    )


def _with_extent(effects: str, extent: Extent, *, own: bool) -> str:
    match extent:
        case "target":
            return effects
        case "around":
            return tr("{effects} there and next door", effects=effects)
        case "nation":
            return tr("{effects} across the nation", effects=effects)
        case "home" if own:
            return tr("{effects} in your capital", effects=effects)
        case "home":
            return tr("{effects} in that god's capital", effects=effects)


def _with_term(effects: str, weeks: int) -> str:
    if not weeks:
        return effects
    if weeks == 1:
        return tr("{effects} at this close", effects=effects)
    return tr_plural(
        "{effects} for {count} week", "{effects} for {count} weeks", weeks, effects=effects
    )


def power_words(power: Power) -> str:
    if power.ravages:
        guards, ravages = changes_words(power.modifiers), changes_words(power.ravages)
        return tr("guards: {guards}; ravages: {ravages}", guards=guards, ravages=ravages)
    if power.relic and not power.modifiers:
        return change_words(power.relic, power.might)
    terrain = key_name(power.terrain) if power.terrain else ""
    return ", ".join(filter(None, (terrain, changes_words(power.modifiers))))


def felt_lines(felt: Iterable[EffectResult]) -> Iterator[str]:
    """The same changes in several places share a line."""
    changes: dict[Ref, list[str]] = {}
    alike: dict[tuple[str, str, int, int], list[EffectResult]] = {}
    for each in felt:
        kind = REPORTING[each.do]
        if kind.changes_a_figure:
            told = kind.tell_result(each, each.where.name, 1)
            changes.setdefault(each.where, []).append(_markdown(told))
        else:
            alike.setdefault((each.do, each.what, each.amount, each.weeks), []).append(each)
    for (do, *_), results in alike.items():
        where = _places([each.where for each in results])
        yield f"↳ {capitalised(_markdown(REPORTING[do].tell_result(results[0], where, len(results))))}"
    places: dict[str, list[Ref]] = {}
    for place, changed in changes.items():
        places.setdefault(listed(changed, "commas"), []).append(place)
    for same, wheres in places.items():
        yield tr("↳ {places}: {changes}", places=_markdown(_places(wheres)), changes=same)


def _places(places: Sequence[Ref]) -> Text:
    if len(places) <= _MOST_PLACES:
        return joined(place.name for place in places)
    return plural_phrase(
        "{first} and {count} more region",
        "{first} and {count} more regions",
        len(places) - 1,
        first=places[0].name,
    )


def _people(people: str | None) -> str:
    if not people:
        return tr("the people")
    return tr("the {people}", people=plain(re.sub(r"(?i)^the ", "", people)))


def said(wording: Text, cast: Cast) -> str:
    """A line of the ruleset, which a GM may have written, with its names filled in."""
    parts = {
        "god": bold(cast.god) if cast.god else tr("an unknown god"),
        "place": bold(cast.place),
        "nation": bold(cast.nation or cast.place),
        "people": _people(cast.people),
        "leader": bold(cast.leader) if cast.leader else tr("a hero"),
        "creed": f"**{plain(cast.creed)}**" if cast.creed else tr("the old ways"),
        "it": f"**{plain(cast.it)}**" if cast.it else tr("it"),
    }
    pieces = re.split(r"\{(\w+)\}", " ".join(worded(wording).split()))
    told = (parts.get(piece, "") if n % 2 else plain(piece) for n, piece in enumerate(pieces))
    return capitalised("".join(told))
