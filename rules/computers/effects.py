"""What effects and powers are worth to a god, in Glory."""

from collections.abc import Iterable, Mapping
from math import fsum

from rules.computers import worth
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.core.stats import military
from rules.effects.marks import Mark, groups_under, nation_under
from rules.effects.plights import conditions_over, is_in
from rules.geography.borders import neighbours
from rules.ruleset.effects import (
    Build,
    Cleanse,
    Effect,
    Gain,
    Modifiable,
    Modify,
    Plight,
    Reshape,
    Truce,
    Work,
)
from rules.world import Group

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


def of_effects(outlook: Outlook, mark: Mark, effects: Iterable[Effect]) -> float:
    return fsum(_of_effect(outlook, mark, effect) for effect in effects)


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
            weekly *= times if outlook.is_in(group, plight) else 1
        if amount < 0 and which in ("population", "production", "culture", "faith"):
            amount = max(amount, -outlook.stat(group, which))
        total += amount * weekly * weeks
    return total


def _of_effect(outlook: Outlook, mark: Mark, effect: Effect) -> float:
    view, nation = outlook.view, nation_under(outlook.view, mark, effect.on)
    share = share_in(outlook, nation.id) if nation else 0
    groups = groups_under(view, mark, effect.on)
    match effect:
        case Modify():
            change = {effect.stat: effect.amount}
            return share * fsum(
                of_modifiers(outlook, each, change, effect.weeks) for each in groups
            )
        case Gain(what="belief" | "ap" as unit):
            return float(effect.amount * getattr(VALUES, unit))
        case Gain(what="gold" | "tech" as unit):
            return float(share * effect.amount * getattr(VALUES, unit))
        case Gain():
            return share * fsum(_of_gain(outlook, each, effect) for each in groups)
        case Cleanse():
            laid = [c for each in groups for c in conditions_over(view, each, harmful=mark.is_own)]
            return abs(share) * VALUES.production * sum(each.until - view.week + 1 for each in laid)
        case Build():
            return share * VALUES.deeds["build"] * len(groups)
        case Truce():
            fears = (
                nation is not None and outlook.grudge(nation.id) and nation in outlook.neighbours
            )
            return VALUES.deeds["truce"] if fears else 0
        case Reshape():
            return 0
        case Work():
            return _of_work(outlook, mark, effect, groups)


def _of_gain(outlook: Outlook, group: Group, gain: Gain) -> float:
    match gain.what:
        case "population" | "production" | "culture" | "faith" as which:
            if outlook.rules_over(group):
                return worth.of_gains(outlook, group, {which: gain.amount})
            lost = max(gain.amount, -outlook.stat(group, which))
            return lost * VALUES.modifiers[which] * outlook.weeks
        case "alienation":
            return min(-gain.amount, group.alienation) * VALUES.culture * (1 + group.alienation)
    unit = outlook.rules.economy.unit_price * VALUES.production
    return unit * max(gain.amount, -military(outlook.view, group))


def _of_work(outlook: Outlook, mark: Mark, work: Work, groups: list[Group]) -> float:
    view, value = outlook.view, VALUES.deeds.get(work.deed, 0)
    match work.deed:
        case "worship":
            flocks = (each for each in groups if not worth.worship_share(outlook, each))
            devotion = sum(outlook.stat(g, "population") * outlook.stat(g, "faith") for g in flocks)
            return devotion * worth.of_devotion(outlook)
        case "convert":
            strayed = (each for each in groups if outlook.god.ethos not in (None, each.ethos))
            return value * sum(outlook.stat(each, "population") for each in strayed)
        case "passage":
            around = [mark.region.id, *neighbours(view, mark.region.id)]
            room = sum(each not in view.groups for each in around)
            return value * room * worth.time_to_grow(outlook) if mark.group is None else 0
        case "banish":
            return value * is_in(view, mark, "ravaged")
        case "mend":
            return value * is_in(view, mark, "damaged_relic")
        case "reveal":
            return value * sum(not relic.site for relic in view.relics.where("state", "lost"))
        case "ruin":
            return 0 if is_in(view, mark, "ruin") else value * worth.time_to_grow(outlook)
    return value
