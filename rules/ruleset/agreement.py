"""Whether the parts of a ruleset agree with each other."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from rules.base import limits
from rules.base.lookalikes import fold
from rules.base.phrases import Phrase, joined, phrase
from rules.ruleset.effects import PLACEHOLDERS, Effect
from rules.ruleset.events import RAID, REVOLT, EventCard
from rules.ruleset.quirks import Quirk

if TYPE_CHECKING:
    from rules.ruleset import Ruleset

_RESERVED = {"", "none", "training", "research", "army"}
_NEEDED_SKILLS = (
    "focus", "primal", "faith", "willpower", "toughness", "brawl", "melee", "mobility", "projectiles",
)  # fmt: skip


def faults_of(rules: "Ruleset") -> Iterator[Phrase]:
    """Each is a sentence that starts with the key at fault."""
    for key, wanted, known in _links(rules):
        for name in wanted:
            if name not in known:
                yield phrase("{key} needs “{name}”, which these rules lack.", key=key, name=name)
    yield from _faults_of_divinity(rules)
    yield from _faults_of_the_deck(rules)
    if all(status.percent for status in rules.ethos.statuses.values()):
        yield phrase("{key} needs one with a percent of 0.", key="ethos.statuses")
    for key, names in _typed_names(rules):
        for name in names:
            if len(name) > limits.NAME_LENGTH or "\n" in name or name in _RESERVED:
                yield phrase(
                    "{key} cannot have an entry called “{name}”.",
                    key=key,
                    name=name[: limits.NAME_LENGTH],
                )


def unclear_names(rules: "Ruleset") -> Iterator[Phrase]:
    """Entries that a player could not tell apart. They never stop a stored game from opening."""
    for key, names in _typed_names(rules):
        if len({*map(fold, names)}) < len(names):
            yield phrase("{key} has the same name twice.", key=key)
        for name in names:
            if fold(name) in _RESERVED:
                yield phrase("{key} cannot have an entry called “{name}”.", key=key, name=name)


def _links(rules: "Ruleset") -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    """Each key that names entries of another table, those names, and that table."""
    groups, characters = rules.groups, rules.characters
    yield "groups.default_lifestyle", [groups.default_lifestyle], groups.traits_of("lifestyle")
    for key, trait in groups.traits.items():
        if trait.terrain is not None:
            yield f"groups.traits.{key}.terrain", [trait.terrain], groups.terrains
    yield "war.scale", [rules.war.scale], rules.belief.scales
    yield "war.capital_scale", [rules.war.capital_scale], rules.belief.scales
    yield "smite.faith_loss", rules.smite.faith_loss, rules.belief.scales
    yield "ethos.default_policy", [rules.ethos.default_policy], rules.ethos.policies
    yield "spread.kind_by_roll", rules.spread.kind_by_roll, rules.spread.kinds
    yield from _divine_links(rules)
    for key, age in rules.ages.names.items() if rules.systems.on("ages") else ():
        yield f"ages.names.{key}", (*age.favours, *age.spares), rules.cards
    for key, wonder in rules.wonders.items() if rules.systems.on("ages") else ():
        yield from _links_of(rules, f"wonders.{key}.effects", wonder.effects)
    for key, card in rules.cards.items() if rules.systems.on("events") else ():
        yield from _links_of(rules, f"cards.{key}", _effects_of_card(card))
    for key, quirk in named_quirks(rules):
        for occasion, effects in quirk.upon.items():
            yield from _links_of(rules, f"{key}.upon.{occasion}", effects)
    yield "characters.skills", _NEEDED_SKILLS, characters.attribute_of
    for ability, skills in characters.as_leader.items():
        yield f"characters.as_leader.{ability}", skills or [""], characters.attribute_of


def named_quirks(rules: "Ruleset") -> Iterator[tuple[str, Quirk]]:
    for table, quirks in (("gifts", rules.gifts), ("flaws", rules.flaws)):
        for key, quirk in quirks.items():
            yield f"{table}.{key}", quirk


def _typed_names(rules: "Ruleset") -> Iterator[tuple[str, Collection[str]]]:
    """The tables whose entries players type, and so must be able to tell apart."""
    yield "groups.terrains", rules.groups.terrains
    yield "groups.traits", rules.groups.traits
    yield "groups.improvements", rules.groups.improvements
    yield "groups.default_species", [rules.groups.default_species]
    yield "economy.advancements", rules.economy.advancements
    yield "ethos.world_views", rules.ethos.world_views
    yield "ethos.opposed_ideals", rules.ethos.ideals
    yield "ethos.policies", rules.ethos.policies
    yield "gifts", rules.gifts
    yield "flaws", rules.flaws
    yield "domains", rules.domains
    yield "miracles", rules.miracles
    yield "cards", rules.cards
    yield "wonders", rules.wonders
    yield "great_changes", rules.great_changes
    yield "ambitions", rules.ambitions
    yield "temperaments", rules.temperaments
    yield "relics.known", rules.relics.known
    yield "characters.cults", rules.characters.cults
    yield "characters.skills", rules.characters.scores


def _divine_links(rules: "Ruleset") -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    divinity, scales, terrains = rules.divinity, rules.belief.scales, rules.groups.terrains
    yield "divinity.common_miracles", divinity.common_miracles, rules.miracles
    for key in ("contested_scale", "hunt_scale", "avatar_scale"):
        yield f"divinity.{key}", [getattr(divinity, key)], scales
    for key, domain in rules.domains.items():
        yield f"domains.{key}", [domain.lesser, domain.great], rules.miracles
    for key, miracle in rules.miracles.items():
        yield f"miracles.{key}.scale", filter(None, [miracle.scale]), scales
    if not rules.systems.on("domains"):
        # A game without them may have house rules that drop a terrain.
        return
    for key, effects in _effects(rules):
        yield from _links_of(rules, key, effects)
    for kind, row in rules.creations.items():
        for key, power in row.powers.items():
            yield f"creations.{kind}.powers.{key}.terrain", filter(None, [power.terrain]), terrains


def _effects(rules: "Ruleset") -> Iterator[tuple[str, Iterable[Effect]]]:
    for key, miracle in rules.miracles.items():
        yield f"miracles.{key}.effects", (*miracle.effects, *miracle.upon_own)
    for key, prayer in rules.prayers.items():
        for name, answer in prayer.answers.items():
            yield f"prayers.{key}.answers.{name}.effects", answer.effects


def _effects_of_card(card: EventCard) -> list[Effect]:
    remedies = (effect for remedy in card.remedies.values() for effect in remedy.effects)
    return [*card.effects, *card.finale, *remedies]


def _links_of(
    rules: "Ruleset", key: str, effects: Iterable[Effect]
) -> Iterator[tuple[str, Iterable[str], Collection[str]]]:
    for effect in effects:
        for name, known in effect.keys_needed(rules):
            yield key, [name], known


def _faults_of_the_deck(rules: "Ruleset") -> Iterator[Phrase]:
    for key, card in rules.cards.items():
        is_running = card.weeks > 1 or card.host != "none" or card.remedies or card.finale
        if not card.is_peril and (is_running or key in (RAID, REVOLT)):
            yield phrase(
                "{key} is a peril, and so needs a value for “{name}”.",
                key=f"cards.{key}",
                name="omen",
            )
        if not (card.effects or card.finale or card.host != "none"):
            yield phrase("{key} needs 1 or more entries.", key=f"cards.{key}.effects")
        if key in (RAID, REVOLT) and (card.weight or card.host != "conquers"):
            yield phrase("{key} needs a weight of 0 and a host that conquers.", key=f"cards.{key}")
        for word in sorted(set(re.findall(r"\{(\w*)\}", card.called)) - {"place", "word"}):
            yield _cannot_name(f"cards.{key}.called", word, ("place", "word"))


def _wordings(rules: "Ruleset") -> Iterator[tuple[str, str]]:
    for key, miracle in rules.miracles.items():
        yield f"miracles.{key}", f"{miracle.told} {miracle.told_of_own} {miracle.omen}"
    for key, prayer in rules.prayers.items():
        yield f"prayers.{key}", " ".join([prayer.plea, *(a.told for a in prayer.answers.values())])
    for key, card in rules.cards.items():
        remedies = (remedy.told for remedy in card.remedies.values())
        yield f"cards.{key}", " ".join([card.told, card.omen, card.ended, *remedies])
    for key, ordeal in rules.ordeals.items():
        yield f"ordeals.{key}", f"{ordeal.met} {ordeal.passed} {ordeal.failed}"


def _faults_of_divinity(rules: "Ruleset") -> Iterator[Phrase]:
    for key, domain in rules.domains.items():
        lesser, great = rules.miracles.get(domain.lesser), rules.miracles.get(domain.great)
        if lesser and lesser.is_great:
            yield phrase("{key} needs a miracle with no omen.", key=f"domains.{key}.lesser")
        if great and not great.is_great:
            yield phrase("{key} needs a miracle with an omen.", key=f"domains.{key}.great")
    for key, miracle in rules.miracles.items():
        if not miracle.effects:
            yield phrase("{key} needs 1 or more entries.", key=f"miracles.{key}.effects")
    for key, power in rules.creations["artifact"].powers.items():
        if power.relic is None:
            yield phrase(
                "{key} needs a value for “{name}”.",
                key=f"creations.artifact.powers.{key}",
                name="relic",
            )
    for key, text in _wordings(rules):
        for word in sorted(set(re.findall(r"\{(\w*)\}", text)).difference(PLACEHOLDERS)):
            yield _cannot_name(key, word, PLACEHOLDERS)


def _cannot_name(key: str, word: str, known: Iterable[str]) -> Phrase:
    return phrase(
        "{key} says {word}, and can name only: {known}.",
        key=key,
        word=f"{{{word}}}",
        known=joined(known, "commas"),
    )
