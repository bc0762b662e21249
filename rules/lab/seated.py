"""What a scripted player has to work with."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from rules.actions.action import Move, perform
from rules.base.refusal import Refusal
from rules.computers.appraisers import APPRAISERS
from rules.domains.creations import PLACED, cost_of_making, make
from rules.draft import Draft
from rules.geography.borders import neighbours
from rules.geography.naming import coin_name, names_in_use
from rules.ruleset.domains import Kind
from rules.world import God, Group, World

EVERYTHING = frozenset(action.name for each in APPRAISERS for action in each.actions)


class Seated(NamedTuple):
    draft: Draft
    god: God
    parts: Mapping[int, str]
    """Everyone's, by god."""

    @property
    def world(self) -> World:
        return self.draft.world

    @property
    def groups(self) -> list[Group]:
        return list(self.world.groups_of(self.world.nation_of(self.god)))

    def beside(self, group: Group) -> list[Group]:
        """Its neighbours in other nations."""
        near = filter(None, map(self.world.groups.get, neighbours(self.world, group.id)))
        return [each for each in near if each.nation != group.nation]

    def new_name(self) -> str:
        return coin_name(self.draft.dice, names_in_use(self.world))

    def try_first(self, moves: Iterable[Move[Any]]) -> bool:
        """Make the first that is legal."""
        return any(map(self.try_together, moves))

    def try_together(self, *moves: Move[Any]) -> bool:
        """Make all of them, or none."""
        with suppress(Refusal), self.draft.attempt():
            for move in moves:
                perform(self.draft, move)
            return True
        return False

    def make_cheapest(self, kinds: Iterable[Kind], sites: Iterable[Group]) -> bool:
        world, name = self.world, self.new_name()
        if not world.rules.systems.on("domains"):
            return False
        regions = [world.regions[group.id] for group in sites]
        return self.try_first(
            make.move(self.god, kind, name, region, power)
            for kind in sorted(kinds, key=lambda kind: cost_of_making(world, self.god, kind).ap)
            for region in (regions if kind in PLACED else [None])
            for power in world.rules.creations[kind].powers
        )


Trick: TypeAlias = Callable[[Seated], Collection[str]]
"""It acts before its god's ordinary turn, and names the actions which that must leave out."""
