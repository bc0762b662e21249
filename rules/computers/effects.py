"""What effects and powers are worth to a god, in Glory."""

from collections.abc import Iterable, Mapping

from rules.computers import worth
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.core.sanctuary import protector_of
from rules.effects.effect import Effect, Priced
from rules.effects.marks import Mark
from rules.ruleset.effects import Modifiable, Plight
from rules.ruleset.section import Stat
from rules.world import Group, Nation

_WHEN_NEEDED: Mapping[str, tuple[Plight, float]] = {
    "defense": ("threatened", 5),
    "sheltered": ("threatened", 20),
    "offense": ("threatened", 3),
    "grounded": ("armed", 8),
    "ward": ("foretold", 30),
    "free_upkeep": ("armed", 4),
    "unrest": ("alienated", 10),
}
"""How many times more a modifier matters in a plight."""
_ONLY_WHEN_NEEDED = ("sheltered",)


def of_effects(outlook: Outlook, mark: Mark, effects: Iterable[Effect]) -> float:
    judge, total = _Judge(outlook), 0.0
    for effect in effects:
        if found := effect.check(outlook.view, mark):
            total += effect.worth(judge, mark, found)
    return total


def share_in(outlook: Outlook, nation: int) -> float:
    """How much of a nation's gain is the god's own. A rival's counts against it."""
    if nation == outlook.nation.id:
        return 1
    if outlook.is_partner(nation) or not outlook.is_played(nation):
        return 0
    return -VALUES.malice - worth.spite(outlook, nation)


def of_modifiers(
    outlook: Outlook, group: Group, modifiers: Mapping[Modifiable, int], weeks: int
) -> float:
    """To whoever rules the region."""
    total, weeks = 0.0, min(weeks, outlook.weeks_left + 1)
    for which, amount in modifiers.items():
        weekly = VALUES.modifiers[which]
        if which in _WHEN_NEEDED:
            plight, times = _WHEN_NEEDED[which]
            if _is_pressing(outlook, group, plight):
                weekly *= times
            elif which in _ONLY_WHEN_NEEDED:
                continue
        if amount < 0 and which in ("population", "production", "culture", "faith"):
            amount = max(amount, -outlook.stat(group, which))
        total += amount * weekly * weeks
    return total


def _is_pressing(outlook: Outlook, group: Group, plight: Plight) -> bool:
    """No army can enter a sanctuary."""
    is_safe = plight == "threatened" and protector_of(outlook.view, group)
    return not is_safe and outlook.is_in(group, plight)


class _Judge:
    """An outlook, as `rules.effects.effect.Judge` asks for it."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self.view, self.god, self.weeks = outlook.view, outlook.god, outlook.weeks

    def share(self, nation: Nation | None) -> float:
        return share_in(self._outlook, nation.id) if nation else 0

    def fears(self, nation: Nation) -> bool:
        return bool(self._outlook.grudge(nation.id)) and nation in self._outlook.neighbours

    def stat(self, group: Group, which: Stat) -> int:
        return self._outlook.stat(group, which)

    def time_to_grow(self) -> float:
        return worth.time_to_grow(self._outlook)

    def of_one(self, unit: Priced) -> float:
        return float(getattr(VALUES, unit))

    def of_new_land(self) -> float:
        return worth.of_new_land(self._outlook)

    def of_worship(self, group: Group) -> float:
        if worth.worship_share(self._outlook, group):
            return 0
        devotion = self.stat(group, "population") * self.stat(group, "faith")
        return devotion * worth.of_devotion(self._outlook)

    def of_growth(self, group: Group, which: Stat, amount: int) -> float:
        if self._outlook.rules_over(group):
            return worth.of_gains(self._outlook, group, {which: amount})
        return max(amount, -self.stat(group, which)) * VALUES.modifiers[which] * self.weeks

    def of_modifiers(self, group: Group, modifiers: Mapping[Modifiable, int], weeks: int) -> float:
        return of_modifiers(self._outlook, group, modifiers, weeks)
