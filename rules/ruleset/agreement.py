"""Whether the parts of a ruleset agree with each other."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from rules import limits
from rules.lookalikes import as_spelt

if TYPE_CHECKING:
    from rules.ruleset import Ruleset

_RESERVED = {"", "none", "training", "research", "army"}
_NEEDED_SKILLS = (
    "focus", "primal", "faith", "willpower", "toughness", "brawl", "melee", "mobility", "projectiles",
)  # fmt: skip


def faults_of(rules: "Ruleset") -> Iterator[str]:
    """Each is a sentence that starts with the key at fault."""
    for key, wanted, known in _links(rules):
        for name in wanted:
            if name not in known:
                yield f"{key} needs “{name}”, which these rules lack."
    if all(status.percent for status in rules.ethos.statuses.values()):
        yield "ethos.statuses needs one with a percent of 0."
    for key, names in _typed_names(rules):
        if len({*map(as_spelt, names)}) < len(names):
            yield f"{key} has the same name twice."
        for name in names:
            if len(name) > limits.NAME_LENGTH or "\n" in name or as_spelt(name) in _RESERVED:
                yield f"{key} cannot have an entry called “{name[: limits.NAME_LENGTH]}”."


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
    yield "characters.skills", _NEEDED_SKILLS, characters.attribute_of
    for ability, skills in characters.as_leader.items():
        yield f"characters.as_leader.{ability}", skills or [""], characters.attribute_of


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
    yield "relics.known", rules.relics.known
    yield "characters.cults", rules.characters.cults
    yield "characters.skills", rules.characters.scores
