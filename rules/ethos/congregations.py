"""Working copies of the regions for a week of proselytizing, which changes them hundreds of times.

`status` defines the strengths. These keep the same figures up to date more cheaply.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.stats import stat
from rules.ethos.status import devout_conviction, policy_of
from rules.world import Group, Nation, World


class Congregation:
    __slots__ = (
        "base_conviction", "base_proselytize", "converted", "conviction", "ethos", "group", "id", "kind",
        "population", "proselytize", "realm", "suffered",
    )  # fmt: skip

    def __init__(self, group: Group, population: int, realm: "Realm") -> None:
        self.group, self.population, self.realm = group, population, realm
        self.id, self.ethos = group.id, group.ethos
        # Gains and losses, as on the group.
        self.proselytize, self.conviction = group.proselytize, group.conviction
        self.base_proselytize = self.base_conviction = self.suffered = 0
        self.converted = False
        self.kind = ""
        """Equal for regions against which every attack has the same modifier. Text keeps its hash."""

    def shift(self, proselytize: int, conviction: int) -> None:
        """Gain or lose strength. It stops at 0, and leaves no debt."""
        floor = -self.base_proselytize
        total = (self.proselytize if self.proselytize > floor else floor) + proselytize
        self.proselytize = total if total > floor else floor
        floor = -self.base_conviction
        total = (self.conviction if self.conviction > floor else floor) + conviction
        self.conviction = total if total > floor else floor

    def as_group(self) -> Group:
        if (self.proselytize, self.conviction) == (self.group.proselytize, self.group.conviction):
            return self.group
        return replace(self.group, proselytize=self.proselytize, conviction=self.conviction)


class Realm:
    """One nation's congregations."""

    def __init__(self, world: World, nation: Nation, groups: Sequence[Group]) -> None:
        self.id, self.dogma, self.policy = nation.id, nation.dogma, policy_of(world, nation)
        self.stance = f"{self.policy.attacks} {self.policy.dogma_with_army} {self.dogma}"
        self.flocks = [Congregation(g, stat(world, g, "population"), self) for g in groups]
        self._ladder = sorted(
            world.rules.ethos.statuses.values(), key=lambda status: -status.percent
        )
        self._whole = sum([flock.population for flock in self.flocks])
        for ethos in {flock.ethos for flock in self.flocks}:
            self.take_census(world, ethos)

    def take_census(self, world: World, ethos: int | None) -> None:
        """Work out the base strengths of an ethos's regions, from its share as that stands."""
        held, base = (
            [flock for flock in self.flocks if flock.ethos == ethos],
            world.rules.ethos.dogma,
        )
        if ethos != self.dogma:
            part = 100 * (sum([flock.population for flock in held]) if self._whole else len(held))
            for base in self._ladder:
                if part >= base.percent * (self._whole or len(self.flocks)):
                    break
        for flock in held:
            group = flock.group
            flock.kind = f"{ethos} {self.stance} {group.species}"
            if ethos:
                flock.base_proselytize = base.proselytize
                flock.base_conviction = base.conviction + (
                    devout_conviction(world, group) if group.patron else 0
                )
            else:
                flock.base_proselytize, rolled = group.unbelief or (0, 0)
                flock.base_conviction = rolled + group.alienation
