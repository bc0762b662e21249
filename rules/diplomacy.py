"""Where influence meets ethos and relics."""

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, regions_of
from rules.actions.options import Key, Pick
from rules.core.terms import Term
from rules.draft import Draft
from rules.ethos.kinship import natural_relations
from rules.nations import influence as plain
from rules.nations.trade import can_reach
from rules.relics.command import take_spoils
from rules.view import View
from rules.world import God, Group, Region, World


def _within_reach(view: View) -> list[Region]:
    if not (nation := view.nation):
        return []
    others = [
        each for each in view.nations if each.id != nation.id and can_reach(view, nation, each)
    ]
    return regions_of(view, (group for other in others for group in view.groups_of(other)))


@action(
    "nations",
    options={
        "means": Key("kind of influence", lambda _: plain.MEANS),
        "target": Pick(Region, among=_within_reach),
        "source": OWN_REGION.as_detail(),
    },
    costs=("production",),
    sealed="always",
    warns=True,
)
def influence(
    draft: Draft, god: God, means: plain.Means, target: Region, source: Region | None = None
) -> None:
    plain.influence(draft, god, means, target, source, leaning)


def resolve_influence(draft: Draft) -> None:
    before = draft.world
    plain.resolve_influence(draft, leaning)
    take_spoils(draft, before)


def leaning(world: World, means: plain.Means, source: Group, target: Group) -> list[Term]:
    if not world.rules.systems.ethos:
        return []
    ours, theirs = world.nations[source.nation], world.nations[target.nation]
    if means == "diplomacy" and (relations := natural_relations(world, ours, theirs)):
        return [Term("natural relations", relations)]
    if means == "propaganda" and target.ethos and target.ethos == theirs.dogma:
        return [Term("Official Dogma", -world.rules.ethos.dogma_culture)]
    return []
