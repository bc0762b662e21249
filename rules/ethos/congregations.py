"""Working copies of the regions for a week of proselytizing, which changes them hundreds of times.

`status` defines the strengths. These keep the same figures up to date more cheaply.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.core.modifiers import ideals_matter, quality
from rules.core.stats import stat
from rules.ethos.status import DOGMA, base_of, devout_conviction, policy_key
from rules.world import Group, Nation, World


class Hearer(Struct, frozen=True, cache_hash=True):
    """All about a region that the modifier of an attack on it depends on."""

    ethos: int | None
    species: str
    policy: str
    dogma: int | None


class Congregation:
    def __init__(self, group: Group, population: int, realm: "Realm") -> None:
        self.id = group.id
        self.population = population
        self.realm = realm
        self.base_proselytize = 0
        self.base_conviction = 0
        self.suffered = 0
        """How many attacks it has met this week."""
        self.converted = False
        self.become(group)

    def become(self, group: Group) -> None:
        self.group = group
        self.ethos = group.ethos
        # Gains and losses, as on the group.
        self.proselytize = group.proselytize
        self.conviction = group.conviction
        realm = self.realm
        species = realm.races[group.race].name.casefold()
        self.hearer = Hearer(group.ethos, species, realm.policy, realm.dogma)

    @property
    def voices(self) -> int:
        """How many times it may preach in a week. The Official Dogma has one more."""
        is_dogma = self.ethos is not None and self.ethos == self.realm.dogma
        return min(self.population, limits.VOICES) + is_dogma

    def shift(self, proselytize: int, conviction: int) -> None:
        self.proselytize = _shifted(self.proselytize, proselytize, self.base_proselytize)
        self.conviction = _shifted(self.conviction, conviction, self.base_conviction)

    def as_group(self) -> Group:
        if (self.proselytize, self.conviction) == (self.group.proselytize, self.group.conviction):
            return self.group
        return replace(self.group, proselytize=self.proselytize, conviction=self.conviction)


def _shifted(gained: int, amount: int, base: int) -> int:
    """A strength stops at 0, and leaves no debt."""
    strength = max(0, base + gained)
    return max(0, strength + amount) - base


class Realm:
    """One nation's congregations."""

    def __init__(self, world: World, nation: Nation, groups: Sequence[Group]) -> None:
        self.id = nation.id
        self.dogma = nation.dogma
        self.races = world.races
        self.policy = policy_key(world, nation)
        self.flocks = [Congregation(g, stat(world, g, "population"), self) for g in groups]
        self._population = sum(flock.population for flock in self.flocks)
        for ethos in {flock.ethos for flock in self.flocks}:
            self.take_census(world, ethos)

    def take_census(self, world: World, ethos: int | None) -> None:
        """Work out the base strengths of an ethos's regions, from its share as that stands."""
        held = [flock for flock in self.flocks if flock.ethos == ethos]
        if ethos is None:
            for flock in held:
                flock.base_proselytize, conviction = flock.group.unbelief or (0, 0)
                flock.base_conviction = conviction + flock.group.alienation
        else:
            base = base_of(world.rules.ethos, self._status(world, ethos, held))
            for flock in held:
                flock.base_proselytize = base.proselytize
                flock.base_conviction = base.conviction + devout_conviction(world, flock.group)
        for flock in held if world.conditions or world.creations or ideals_matter(world) else ():
            flock.base_proselytize += quality(world, flock.group, "proselytize")
            flock.base_conviction += quality(world, flock.group, "conviction")

    def _status(self, world: World, ethos: int, held: Sequence[Congregation]) -> str:
        if ethos == self.dogma:
            return DOGMA
        if not self._population:
            return world.rules.ethos.status_at(len(held), len(self.flocks))
        people = sum(flock.population for flock in held)
        return world.rules.ethos.status_at(people, self._population)
