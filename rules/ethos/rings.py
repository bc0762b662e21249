"""Whom a region preaches to: the six rings, and the best targets in the first that has any."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum

from msgspec import Struct

from rules.core.stats import military
from rules.ethos.congregations import Congregation, Hearer, Realm
from rules.ethos.modifiers import Voice, modifier_of
from rules.geography.borders import neighbours, surroundings
from rules.world import World


class Ring(IntEnum):
    ADJACENT = 0
    HOME_NEAR = 1
    HOME_FAR = 2
    ABROAD_NEAR = 3
    TRADE = 4
    NO_TRADE = 5


class Tier(Struct, frozen=True):
    """Targets that share a net modifier."""

    modifier: int
    flocks: list[Congregation]


class _Reach(Struct, frozen=True):
    """Who is in each of one region's rings."""

    near: Mapping[Ring, Sequence[Congregation]]
    """Within two steps, region by region."""
    far: Mapping[Ring, Sequence[Realm]]
    """Whole nations, less the regions in `close`."""
    close: frozenset[int]


class Rings:
    """Whole nations are ranked once, and again only after a conversion in them."""

    def __init__(self, world: World, realms: Mapping[int, Realm]) -> None:
        self._world = world
        self._realms = realms
        self._flocks = {flock.id: flock for realm in realms.values() for flock in realm.flocks}
        policies = (world.rules.ethos.policies[realm.policy] for realm in realms.values())
        self._armies_matter = any(policy.dogma_with_army is not None for policy in policies)
        self._reaches: dict[int, _Reach] = {}
        self._far_rings: dict[int, Mapping[Ring, Sequence[Realm]]] = {}
        self._rankings: dict[int, dict[Voice, list[Tier]]] = defaultdict(dict)
        self._modifiers: dict[Voice, dict[Hearer, int]] = defaultdict(dict)

    def forget(self, realm: Realm) -> None:
        self._rankings[realm.id].clear()

    def targets(
        self, source: Congregation, order: Sequence[Ring], multiplier: int
    ) -> tuple[Ring, Tier] | None:
        """The first ring in `order` that holds another ethos, and the best targets in it."""
        armed = self._armies_matter and military(self._world, source.group) > 0
        voice = Voice(source.ethos, source.hearer.species, armed, multiplier)
        reach = self._reach_of(source)
        for ring in order:
            if ring in reach.near:
                best = self._best_of(voice, reach.near[ring])
            else:
                best = self._best_afar(voice, reach.far[ring], reach.close)
            if best:
                return ring, best
        return None

    def _best_of(self, voice: Voice, flocks: Sequence[Congregation]) -> Tier | None:
        if tiers := self._by_modifier(voice, flocks):
            best = max(tiers)
            return Tier(best, tiers[best])
        return None

    def _best_afar(
        self, voice: Voice, realms: Sequence[Realm], close: frozenset[int]
    ) -> Tier | None:
        best: Tier | None = None
        for realm in realms:
            for tier in self._ranking(voice, realm):
                modifier = tier.modifier
                if best and modifier < best.modifier:
                    break
                if far := [flock for flock in tier.flocks if flock.id not in close]:
                    if best and modifier == best.modifier:
                        best.flocks.extend(far)
                    else:
                        best = Tier(modifier, far)
                    break
        return best

    def _ranking(self, voice: Voice, realm: Realm) -> list[Tier]:
        """The nation's regions of other ethoi, the best targets first."""
        rankings = self._rankings[realm.id]
        if voice not in rankings:
            tiers = self._by_modifier(voice, realm.flocks)
            rankings[voice] = [Tier(key, tiers[key]) for key in sorted(tiers, reverse=True)]
        return rankings[voice]

    def _by_modifier(
        self, voice: Voice, flocks: Sequence[Congregation]
    ) -> dict[int, list[Congregation]]:
        """Those of another ethos than the voice's."""
        tiers: dict[int, list[Congregation]] = {}
        modifiers = self._modifiers[voice]
        for flock in flocks:
            if flock.ethos == voice.ethos:
                continue
            modifier = modifiers.get(flock.hearer)
            if modifier is None:
                modifier = modifiers[flock.hearer] = modifier_of(self._world, voice, flock.hearer)
            tiers.setdefault(modifier, []).append(flock)
        return tiers

    def _reach_of(self, source: Congregation) -> _Reach:
        if source.id not in self._reaches:
            around = surroundings(self._world, source.id)
            second = self._living_in(around.two_steps)
            near = {
                Ring.ADJACENT: self._living_in(around.one_step),
                Ring.HOME_NEAR: [flock for flock in second if flock.realm is source.realm],
                Ring.ABROAD_NEAR: [flock for flock in second if flock.realm is not source.realm],
            }
            self._reaches[source.id] = _Reach(near, self._far_from(source.realm), around.either)
        return self._reaches[source.id]

    def _far_from(self, realm: Realm) -> Mapping[Ring, Sequence[Realm]]:
        if realm.id not in self._far_rings:
            world = self._world
            trade = world.trade_partners(world.nations[realm.id])
            edge = {near for flock in realm.flocks for near in neighbours(world, flock.id)}
            bordering = {flock.realm.id for flock in self._living_in(edge)}
            others = sorted(bordering - {realm.id, *trade})
            self._far_rings[realm.id] = {
                Ring.HOME_FAR: [realm],
                Ring.TRADE: [self._realms[nation] for nation in trade],
                Ring.NO_TRADE: [self._realms[nation] for nation in others],
            }
        return self._far_rings[realm.id]

    def _living_in(self, regions: Iterable[int]) -> list[Congregation]:
        return [self._flocks[region] for region in regions if region in self._flocks]
