"""Whom a region preaches to: the six rings, and the best targets in the first that has any."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import TypeAlias

from rules.core.stats import military
from rules.ethos.congregations import Congregation, Realm
from rules.ethos.kinship import likeness
from rules.geography.borders import two_steps
from rules.world import World


class Ring(IntEnum):
    ADJACENT = 0
    HOME_NEAR = 1
    HOME_FAR = 2
    ABROAD_NEAR = 3
    TRADE = 4
    NO_TRADE = 5


HOME_FAR, TRADE = int(Ring.HOME_FAR), int(Ring.TRADE)

Voice: TypeAlias = tuple[int | None, str, bool, int]
"""All that a modifier needs of the attacker: ethos, species, an army, and the kind's multiplier."""

Tier: TypeAlias = tuple[int, list[Congregation]]
"""Targets that share a net modifier."""

Close: TypeAlias = tuple[Sequence[list[Congregation] | None], frozenset[int]]
"""Who is in each ring within two steps, with None for the further rings, and all those regions."""


class Rings:
    """Whole nations are ranked once, and again only after a conversion in them."""

    def __init__(self, world: World, realms: Mapping[int, Realm]) -> None:
        self._world, self._realms = world, realms
        self._flocks = {flock.id: flock for realm in realms.values() for flock in realm.flocks}
        self._steps = two_steps(world)
        self._close: dict[int, Close] = {}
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
        ethos, realm = source.ethos, source.realm
        armed = self._armies_matter and military(self._world, source.group) > 0
        voice = (ethos, source.group.species, armed, multiplier)
        close, within = self._close.get(source.id) or self._close_to(source)
        for ring in order:
            if (flocks := close[ring]) is None:
                nations = (
                    (realm.id,) if ring == HOME_FAR else self._nations_abroad(realm)[ring - TRADE]
                )
                if nations and (tier := self._best_afar(voice, nations, within)):
                    return ring, tier
                continue
            for flock in flocks:
                if flock.ethos != ethos:
                    return ring, max(self._tiers(voice, flocks).items())
        return None

    def _close_to(self, source: Congregation) -> Close:
        first, second, within = self._steps.get(source.id) or ((), (), frozenset())
        home, abroad = list[Congregation](), list[Congregation]()
        for flock in filter(None, map(self._flocks.get, second)):
            (home if flock.realm is source.realm else abroad).append(flock)
        adjacent = list(filter(None, map(self._flocks.get, first)))
        close = self._close[source.id] = ((adjacent, home, None, abroad, None, None), within)
        return close

    def _best_afar(
        self, voice: Voice, nations: Sequence[int], within: frozenset[int]
    ) -> Tier | None:
        best: Tier | None = None
        for nation in nations:
            if (tiers := self._ranked[nation].get(voice)) is None:
                tiers = self._ranked[nation][voice] = sorted(
                    self._tiers(voice, self._realms[nation].flocks).items(), reverse=True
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
        known, ethos = self._modifiers[voice], voice[0]
        for flock in flocks:
            if flock.ethos == ethos:
                continue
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
