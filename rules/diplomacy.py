"""Where influence meets ethos and relics."""

from rules.core.stats import Term
from rules.draft import Draft
from rules.ethos.kinship import natural_relations
from rules.nations import influence as plain
from rules.relics.command import take_spoils
from rules.world import God, Group, Region, World


def influence(
    draft: Draft, god: God, kind: str, target: Region, source: Region | None = None
) -> None:
    plain.influence(draft, god, kind, target, source, _leaning)


def resolve_influence(draft: Draft) -> None:
    before = draft.world
    plain.resolve_influence(draft, _leaning)
    take_spoils(draft, before)


def _leaning(world: World, means: plain.Means, source: Group, target: Group) -> list[Term]:
    if not world.rules.systems.ethos:
        return []
    ours, theirs = world.nations[source.nation], world.nations[target.nation]
    if means == "diplomacy" and (relations := natural_relations(world, ours, theirs)):
        return [Term("natural relations", relations)]
    if means == "propaganda" and target.ethos and target.ethos == theirs.dogma:
        return [Term("Official Dogma", -world.rules.ethos.dogma_culture)]
    return []
