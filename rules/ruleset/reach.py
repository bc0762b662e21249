"""Content that a ruleset holds, but that no player could ever meet."""

from collections.abc import Iterator, Mapping

from rules.base.names import mentioned
from rules.base.phrases import Phrase, phrase
from rules.ruleset import Ruleset
from rules.ruleset.agreement import named_quirks
from rules.ruleset.economy import GIFTS_ONLY
from rules.ruleset.events import RAID, REVOLT
from rules.ruleset.systems import System

_SYSTEM_OF: Mapping[str, System] = {
    "domains": "domains",
    "miracles": "domains",
    "prayers": "domains",
    "cards": "events",
    "temperaments": "events",
    "ambitions": "ages",
    "wonders": "ages",
}


def remarks_on(rules: Ruleset, before: Ruleset) -> list[Phrase]:
    """For a GM who has changed the rules: what is newly out of reach, and how to bring it in."""
    old = set(_out_of_reach(before))
    remarks = [remark for remark in _out_of_reach(rules) if remark not in old]
    return remarks + list(_switched_off(rules, before))


def _out_of_reach(rules: Ruleset) -> Iterator[Phrase]:
    yield from _unworkable(rules)
    yield from _never_drawn(rules)
    advancements = rules.economy.advancements.items()
    perks = {f"economy.advancements.{key}": each.perks for key, each in advancements}
    perks |= {key: quirk.perks for key, quirk in named_quirks(rules)}
    for key, given in perks.items():
        for perk in sorted(GIFTS_ONLY.intersection(given)):
            yield phrase(
                "{key} cannot give “{perk}”. Make that a perk of a domain.", key=key, perk=perk
            )


def _unworkable(rules: Ruleset) -> Iterator[Phrase]:
    known = set(rules.divinity.common_miracles)
    for domain in rules.domains.values():
        known.update([domain.lesser, domain.great])
    for key, miracle in rules.miracles.items():
        if key not in known:
            yield phrase(
                "No god can work {key} yet. Add “{name}” to {common} to "
                "give it to every god, or make it the “{size}” of a domain.",
                key=f"miracles.{key}",
                name=key,
                common="divinity.common_miracles",
                size="great" if miracle.is_great else "lesser",
            )
    if not any(rank.great_floor for rank in rules.ranks.values()):
        yield phrase(
            "No god can work a great miracle. Give one of the ranks a {key} above 0.",
            key="great_floor",
        )


def _never_drawn(rules: Ruleset) -> Iterator[Phrase]:
    for key, card in rules.cards.items():
        if not card.weight and key not in (RAID, REVOLT):
            yield phrase(
                "Only a GM can play {key}. Give it a weight above 0 to put it in the deck.",
                key=f"cards.{key}",
            )
    for key, prayer in rules.prayers.items():
        if not prayer.urgency:
            yield phrase(
                "Only a GM can raise {key}. Give it an urgency above 0.", key=f"prayers.{key}"
            )
    for table in ("cards", "prayers", "gifts", "flaws"):
        for key, row in getattr(rules, table).items():
            if row.terrains and not set(row.terrains).intersection(rules.groups.terrains):
                yield phrase(
                    "{key} fits nowhere. Add one of its terrains to {terrains}.",
                    key=f"{table}.{key}",
                    terrains="groups.terrains",
                )


def _switched_off(rules: Ruleset, before: Ruleset) -> Iterator[Phrase]:
    for table, system in _SYSTEM_OF.items():
        for key in getattr(rules, table):
            if key not in getattr(before, table) and not rules.systems.on(system):
                yield phrase(
                    "Nobody will meet {key} until the {system} system is switched on.",
                    key=f"{table}.{key}",
                    system=mentioned(system),
                )
