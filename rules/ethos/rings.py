"""Whom a region preaches to: the six rings, and the best targets in the first that has any."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import TypeAlias

from rules.ethos.congregations import Congregation, Realm
from rules.ethos.kinship import likeness
from rules.geography.borders import two_steps
from rules.nations.stats import military
from rules.world import World


class Ring(IntEnum):
    ADJACENT = 0
    HOME_NEAR = 1
    HOME_FAR = 2
    ABROAD_NEAR = 3
    TRADE = 4
    NO_TRADE = 5


ADJACENT, HOME_NEAR, HOME_FAR, ABROAD_NEAR, TRADE, NO_TRADE = map(int, Ring)

Voice: TypeAlias = tuple[int | None, str, bool, int]
"""All that a modifier needs of the attacker: ethos, species, an army, and the kind's multiplier."""

Tier: TypeAlias = tuple[int, list[Congregation]]
"""Targets that share a net modifier."""


class Rings:
    """Whole nations are ranked once, and again only after a conversion in them."""

    def __init__(self, world: World, realms: Mapping[int, Realm]) -> None:
        self._world, self._realms = world, realms
        self._flocks = {flock.id: flock for realm in realms.values() for flock in realm.flocks}
        self._steps = two_steps(world)
        self._abroad: dict[int, tuple[list[int], list[int]]] = {}
        self._ranked: dict[int, dict[Voice, list[Tier]]] = {nation: {} for nation in realms}
        self._modifiers: dict[Voice, dict[object, int]] = defaultdict(dict)
        self._likeness: dict[tuple[int, int], int] = {}
        self._armies_matter = any(r.policy.dogma_with_army is not None for r in realms.values())

    def forget(self, realm: Realm) -> None:
        self._ranked[realm.id].clear()

    def targets(
        self, source: Congregation, order: Sequence[int], multiplier: int
    ) -> tuple[int, Tier] | None:
        """The first ring in `order` that holds another ethos, and the best targets in it."""
        ethos, realm, flocks = source.ethos, source.realm, self._flocks
        armed = self._armies_matter and military(self._world, source.group) > 0
        voice = (ethos, source.group.species, armed, multiplier)
        first, second, within = self._steps.get(source.id) or ((), (), frozenset())
        for ring in order:
            if ring == ADJACENT:
                near = [f for n in first if (f := flocks.get(n)) and f.ethos != ethos]
            elif ring in (HOME_NEAR, ABROAD_NEAR):
                home = ring == HOME_NEAR
                near = [
                    f
                    for n in second
                    if (f := flocks.get(n)) and f.ethos != ethos and (f.realm is realm) == home
                ]
            else:
                nations = (
                    [realm.id] if ring == HOME_FAR else self._nations_abroad(realm)[ring - TRADE]
                )
                if tier := self._best_afar(voice, nations, within):
                    return ring, tier
                continue
            if near:
                return ring, max(self._tiers(voice, near).items())
        return None

    def _best_afar(
        self, voice: Voice, nations: Sequence[int], within: frozenset[int]
    ) -> Tier | None:
        best: Tier | None = None
        for nation in nations:
            if (tiers := self._ranked[nation].get(voice)) is None:
                others = [flock for flock in self._realms[nation].flocks if flock.ethos != voice[0]]
                tiers = self._ranked[nation][voice] = sorted(
                    self._tiers(voice, others).items(), reverse=True
                )
            for modifier, flocks in tiers:
                if best and modifier < best[0]:
                    break
                if far := [flock for flock in flocks if flock.id not in within]:
                    best = (modifier, best[1] + far if best and modifier == best[0] else far)
                    break
        return best

    def _tiers(self, voice: Voice, flocks: Sequence[Congregation]) -> dict[int, list[Congregation]]:
        tiers: dict[int, list[Congregation]] = {}
        known = self._modifiers[voice]
        for flock in flocks:
            if (modifier := known.get(flock.kind)) is None:
                modifier = known[flock.kind] = self.modifier(voice, flock)
            if modifier in tiers:
                tiers[modifier].append(flock)
            else:
                tiers[modifier] = [flock]
        return tiers

    def modifier(self, voice: Voice, target: Congregation) -> int:
        """The net modifier. Policy is never reversed or ignored."""
        (ethos, species, armed, multiplier), realm = voice, target.realm
        total = realm.policy.attacks
        if realm.policy.dogma_with_army is not None and ethos and ethos == realm.dogma:
            total = realm.policy.dogma_with_army if armed else 0
        if not (multiplier and ethos and target.ethos):
            return total
        if (alike := self._likeness.get((ethos, target.ethos))) is None:
            ethoi = self._world.ethoi
            alike = likeness(self._world.rules, ethoi[ethos], ethoi[target.ethos])
            self._likeness[ethos, target.ethos] = alike
        if (
            species != target.group.species
            and species.casefold() != target.group.species.casefold()
        ):
            alike += self._world.rules.spread.other_species
        return total + alike * multiplier

    def _nations_abroad(self, realm: Realm) -> tuple[list[int], list[int]]:
        """Its trade partners, and the bordering nations that are not."""
        if realm.id not in self._abroad:
            trade = self._world.trade_partners(self._world.nations[realm.id])
            near = {
                n
                for flock in realm.flocks
                if flock.id in self._steps
                for n in self._steps[flock.id][0]
            }
            bordering = {flock.realm.id for n in near if (flock := self._flocks.get(n))}
            self._abroad[realm.id] = (trade, sorted(bordering - {realm.id, *trade}))
        return self._abroad[realm.id]
