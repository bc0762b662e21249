"""Whether the parts of a ruleset agree with each other."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING

from rules import limits
from rules.names import fold

if TYPE_CHECKING:
    from rules.ruleset import Ruleset

_RESERVED = {"none", "training", "research", "army"}
_NEEDED_SKILLS = (
    "focus",
    "primal",
    "faith",
    "willpower",
    "toughness",
    "brawl",
    "melee",
    "mobility",
    "projectiles",
)


def faults_of(rules: "Ruleset") -> Iterator[str]:
    """Each is a sentence that starts with the key at fault."""
    groups, ethos, characters, scales = (
        rules.groups,
        rules.ethos,
        rules.characters,
        rules.belief.scales,
    )
    links: list[tuple[str, Iterable[str | None], Collection[str]]] = [
        ("groups.default_lifestyle", [groups.default_lifestyle], groups.traits_of("lifestyle")),
        *(
            (f"groups.traits.{key}.terrain", [t.terrain], groups.terrains)
            for key, t in groups.traits.items()
        ),
        ("war.scale", [rules.war.scale], scales),
        ("war.capital_scale", [rules.war.capital_scale], scales),
        ("smite.faith_loss", rules.smite.faith_loss, scales),
        ("ethos.default_policy", [ethos.default_policy], ethos.policies),
        ("spread.kind_by_roll", rules.spread.kind_by_roll, rules.spread.kinds),
        ("characters.skills", _NEEDED_SKILLS, characters.attribute_of),
        *(
            (f"characters.as_leader.{k}", s or [""], characters.attribute_of)
            for k, s in characters.as_leader.items()
        ),
    ]
    for key, wanted, known in links:
        yield from (
            f"{key} needs “{name}”, which these rules lack."
            for name in wanted
            if name is not None and name not in known
        )
    if all(status.percent for status in ethos.statuses.values()):
        yield "ethos.statuses needs one with a percent of 0."
    lists: dict[str, Collection[str]] = {
        "groups.terrains": groups.terrains,
        "groups.traits": groups.traits,
        "groups.improvements": groups.improvements,
        "groups.default_species": [groups.default_species],
        "economy.advancements": rules.economy.advancements,
        "ethos.world_views": ethos.world_views,
        "ethos.opposed_ideals": ethos.ideals,
        "ethos.policies": ethos.policies,
        "relics.known": rules.relics.known,
        "characters.cults": characters.cults,
        "characters.skills": characters.scores,
    }
    for key, names in lists.items():
        if len({*map(fold, names)}) < len(names):
            yield f"{key} has the same name twice."
        for name in names:
            if not re.fullmatch(rf"[^\n]{{1,{limits.NAME_LENGTH}}}", name) or fold(name) in {
                "",
                *_RESERVED,
            }:
                yield f"{key} cannot have an entry called “{name[: limits.NAME_LENGTH]}”."
