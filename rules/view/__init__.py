"""The one filter for secrets. Sheets, maps, suggestions and name look-ups take a `View`."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from rules.base.event import EVERYONE, Audience
from rules.core.purse import charged, held_costs
from rules.view.public import public_part, public_world
from rules.view.purses import pledges, purses
from rules.view.veil import veiled
from rules.world import FreeAct, God, Group, Nation, Offer, Order, Promise, Relic, World
from rules.world.table import id_of

_UNUSED_ID = 2**40
"""A rehearsal gives out ids from here. The real counter would reveal how many orders were sealed."""


class View(World, frozen=True, dict=True):
    """What a god's players may know, or with no `viewer`, what anybody may.

    Its figures are what is free to spend: the viewer's own orders count as paid for.
    """

    viewer: God | None
    sealed: Sequence[Order]
    acts: Sequence[FreeAct]
    spied: Sequence[Order]
    """Other gods' orders that the viewer's spies read this week."""
    known: World
    """The same facts as a world to rehearse on, where the viewer's orders still hold their costs."""
    all_purses: bool = False
    sight: frozenset[int] | None = None
    """The regions in sight. None while fog hides nothing from the viewer."""
    remembered: Mapping[int, int] = {}
    """By region that is out of sight, the week in which it was last seen."""

    def sees(self, region_id: int) -> bool:
        """Whether the region's army, works, leaders and relics are shown as they are now."""
        return self.sight is None or region_id in self.sight

    def week_seen(self, region_id: int) -> int | None:
        """This week for a region in sight, and None for one that is dark."""
        return self.week if self.sees(region_id) else self.remembered.get(region_id)

    def is_dark(self, region_id: int) -> bool:
        """Whether it has never been seen. Its Military is then only a guess."""
        return self.week_seen(region_id) is None

    def shows_purse_of(self, god_id: int | None) -> bool:
        """Whether the god's Belief and AP, and its nation's Gold, Tech and Production, are real."""
        return self.all_purses or (self.viewer is not None and self.viewer.id == god_id)

    @property
    def nation(self) -> Nation | None:
        return self.nation_of(self.viewer)

    @property
    def own_groups(self) -> Sequence[Group]:
        return self.groups_of(self.nation)

    @property
    def audiences(self) -> list[Audience]:
        """Whose events the viewer may read."""
        return [EVERYONE, self.viewer.id] if self.viewer else [EVERYONE]


def seen_by(world: World, god: God | None) -> View:
    public, sight, remembered = veiled(world, god)
    if god is None:
        return _view(public, None, (), (), (), _playable(public), sight=sight)
    sealed = world.orders.where("god", god.id)
    acts = world.free_acts.where("god", god.id)
    own = (
        *world.omens.where("god", god.id),
        *world.pleas.where("god", god.id),
        *world.renowns.where("id", god.id),
        *world.computers.where("id", god.id),
        *purses(world, public, [god], world.nations.where("ruler", god.id)),
        *pledges(world, public, god),
    )
    shown = public.put(*_divined(world, god), *_whispered(world, god), *own)
    known = _playable(shown).put(*sealed, *acts)
    for cost in held_costs(world, god.id):
        shown = charged(shown, god, cost)
    viewer, spied = shown.current(god), _spied(world, god)
    return _view(shown, viewer, sealed, acts, spied, known, sight=sight, remembered=remembered)


def seen_by_umpire(world: World) -> View:
    """For a GM who plays no god: what is public, with no fog, and each purse before its orders."""
    public = public_world(world)
    shown = public.put(*purses(world, public, world.gods, world.nations))
    return _view(shown, None, (), (), (), _playable(public), all_purses=True)


def _playable(world: World) -> World:
    return world.put(replace(world.campaign, last_id=_UNUSED_ID))


def _view(shown: World, *rest: Any, **named: Any) -> View:
    return View(*astuple(shown), *rest, **named)


def _divined(world: World, god: God) -> list[Relic]:
    """The lost relics whose place the god's nation knows. Who else knows stays a secret."""
    if not (nation := world.nation_of(god)):
        return []
    relics = public_part(world.relics)
    return [
        replace(relics[relic.id], site=relic.site, known_to=(nation.id,))
        for relic in world.relics.where("state", "lost")
        if nation.id in relic.known_to
    ]


def _whispered(world: World, god: God) -> list[Offer | Promise]:
    nation = id_of(world.nation_of(god))
    private: list[Offer | Promise] = [*world.offers.where("private", True)]
    private += world.promises.where("private", True)
    return [each for each in private if nation in (each.giver, each.taker)]


def _spied(world: World, god: God) -> list[Order]:
    nation = world.nation_of(god)
    spies = world.spies.where("nation", nation.id) if nation else ()
    rulers = {world.nations[spy.target].ruler for spy in spies if spy.week == world.week}
    rulers.discard(god.id)
    return [order for order in world.orders if order.god in rulers] if rulers else []
