"""What things are worth to a god, in the points of `computers.toml`."""

from collections.abc import Mapping

from rules.ages.ambitions import THRESHOLDS, kinds_made
from rules.computers.mind import GRUDGES, LEAGUE, VALUES, Aim
from rules.computers.outlook import Outlook
from rules.core.stats import RANKED
from rules.geography.coasts import is_coast
from rules.ruleset.section import Stat
from rules.world import Group, Region
from rules.world.orders import Cost

AIMS: Mapping[Stat, Aim] = {
    "population": "growth",
    "production": "growth",
    "culture": "friendship",
    "faith": "faith",
    "offense": "war",
    "defense": "safety",
}
_SPIRIT_ROLL = 3.5
_WEEKS_TO_GROW = 20
"""From a settlement to a region at its full size."""
_LIKELY_TO_JOIN = 0.4
"""That a region of the nation comes round to its god's ethos."""


def of_income(outlook: Outlook) -> float:
    """One Production every week."""
    return VALUES.production * outlook.weeks


def of_devotion(outlook: Outlook) -> float:
    """One point of Population × Faith, with the Belief that it brings."""
    rules = outlook.rules
    if not rules.systems.gods:
        return 0
    belief = VALUES.belief * outlook.weeks / rules.belief.income_divisor
    return outlook.prize("worship") + belief


def time_to_grow(outlook: Outlook) -> float:
    """From 1, with all the time that a settlement needs, to 0 in the last week."""
    return min(1, outlook.weeks_left / _WEEKS_TO_GROW)


def in_time(outlook: Outlook, group: Group, which: Stat) -> float:
    """What a ranked stat of the god's own is likely to be worth counting at, as it grows."""
    now = outlook.stat(group, which)
    return now + max(0, outlook.rules.groups.max_rank - now) * time_to_grow(outlook) / 3


def worship_share(outlook: Outlook, group: Group) -> float:
    if group.patron == outlook.god.id:
        return 1
    if group.patron and group.patron == outlook.god.pantheon:
        return 1 / len(outlook.view.gods_of(group.patron))
    return 0


def of_person(outlook: Outlook, group: Group) -> float:
    """One rank of Population in a region that the god rules, its work aside."""
    worth = VALUES.person if outlook.rules.systems.on("ages") else 1
    if outlook.rules.systems.ethos:
        is_faithful = group.ethos and group.ethos == outlook.god.ethos
        worth += outlook.prize("ethos") * (1 if is_faithful else _LIKELY_TO_JOIN)
    if share := worship_share(outlook, group):
        worth += share * outlook.stat(group, "faith") * of_devotion(outlook)
    return worth


def of_gain(outlook: Outlook, group: Group, which: Stat) -> float:
    """One more of a stat, in a region of the god's own."""
    most = outlook.rules.groups.max_rank
    now = outlook.stat(group, which)
    if now >= most and (which in RANKED or which == "production"):
        return 0
    return _of_rank(outlook, group, which) + _towards_ambition(outlook, which, now)


def _towards_ambition(outlook: Outlook, which: Stat, now: int) -> float:
    """The nearer a region is to being counted, the more of a step each rank is."""
    for tally, (counted, least) in THRESHOLDS.items():
        if which == counted and now < least:
            return outlook.step(tally) / (least - now + 1)
    return 0


def _of_rank(outlook: Outlook, group: Group, which: Stat) -> float:
    now = outlook.stat(group, which)
    match which:
        case "population":
            work = _share_of_harvest(now, outlook.stat(group, "production"))
            return of_person(outlook, group) + work * of_income(outlook)
        case "production":
            return _share_of_harvest(now, outlook.stat(group, "population")) * of_income(outlook)
        case "faith":
            people = in_time(outlook, group, "population")
            return worship_share(outlook, group) * people * of_devotion(outlook)
        case "culture":
            # Envoys go out from the most cultured region, so it pays to have one.
            is_capital = group.id == outlook.nation.capital
            return VALUES.culture * time_to_grow(outlook) * (4 if is_capital else 0.3)
    return VALUES.arms


def _share_of_harvest(raised: int, other: int) -> float:
    """A harvest is the lesser of two stats, so raising the greater only prepares for more."""
    if raised == other:
        return 0.5
    return 0.9 if raised < other else 0.2 / (raised - other)


def of_gains(outlook: Outlook, group: Group, gains: Mapping[Stat, int]) -> float:
    worth = 0.0
    for which, amount in gains.items():
        room = outlook.rules.groups.max_rank - outlook.stat(group, which)
        counted = min(amount, room) if which in RANKED else amount
        worth += counted * of_gain(outlook, group, which)
    return worth


def of_new_land(outlook: Outlook) -> float:
    return outlook.prize("land") + _of_growing(outlook)


def _of_growing(outlook: Outlook) -> float:
    return VALUES.new_land * time_to_grow(outlook)


def of_site(outlook: Outlook, region: Region) -> float:
    """What ruling this region adds to the god's ambition."""
    view, worth = outlook.view, 0.0
    if (step := outlook.step("coasts")) and is_coast(view, region.id):
        worth += step
    if step := outlook.step("ruins"):
        worth += step * len(view.ruins.where("region", region.id))
    if region.monolith and region.monolith_god != outlook.god.id:
        worth += outlook.step("rival_monoliths")
    if step := outlook.step("terrains"):
        ruled = {outlook.region(group).terrain for group in outlook.groups}
        worth += step * (region.terrain not in ruled)
    return worth


def of_work(outlook: Outlook, kind: str) -> float:
    """A new creation or wonder, in the contest of works and to the god's ambition."""
    if kind == "wonder":
        return outlook.rules.ages.wonder_works * outlook.prize("works") + outlook.step("wonders")
    step = outlook.step("kinds_made")
    if step and kind not in kinds_made(outlook.view, outlook.god):
        return outlook.prize("works") + step
    return outlook.prize("works")


def of_land(outlook: Outlook, group: Group) -> float:
    """Ruling a peopled region, whoever has it now."""
    people = outlook.stat(group, "population")
    room = max(0, 1 - people / outlook.rules.groups.max_rank)
    worth = people * of_person(outlook, group) + group.gathered * of_income(outlook) / 2
    worth += outlook.prize("land") + of_site(outlook, outlook.region(group))
    return worth + room * _of_growing(outlook) / 2


def spite(outlook: Outlook, nation: int) -> float:
    """How much of that nation's loss the god counts as its own gain."""
    if not outlook.is_played(nation):
        return 0
    ruler = outlook.view.gods[outlook.view.nations[nation].ruler or 0]
    envy = VALUES.envy if ruler.standing == 1 and ruler.id != outlook.god.id else 0
    envy += LEAGUE.spite if outlook.is_foe(nation) else 0
    rivalry = outlook.mind.level.spite * (1 - outlook.gratitude(nation))
    return envy + rivalry + min(1, outlook.grudge(nation) / GRUDGES["attack"]) / 2


def of_enmity(outlook: Outlook, nation: int, aim: Aim) -> float:
    """What it costs to wrong that nation. An enemy is made only once."""
    if not outlook.is_played(nation) or outlook.grudge(nation) or outlook.is_foe(nation):
        return 0
    # It is slower to wrong a benefactor, or anybody whom it needs against the leader.
    scruples = 1 + outlook.gratitude(nation) + outlook.is_in_league
    return scruples * VALUES.enmity / outlook.mind.taste(aim) ** 2


def chance_of_faith(outlook: Outlook, group: Group) -> float:
    """In one roll for it."""
    return max(0, 1 - outlook.stat(group, "faith") / outlook.rules.gods.bless_die)


def winnings(outlook: Outlook, scale: str) -> float:
    """The Belief that winning a conflict is expected to bring."""
    return _SPIRIT_ROLL * outlook.rules.belief.scales[scale].multiplier


def of_defeat(outlook: Outlook, scale: str) -> float:
    """What losing a conflict is expected to cost."""
    lost = max(0, outlook.rules.belief.scales[scale].base_loss - winnings(outlook, scale))
    return outlook.budget.worth_kept(Cost(belief=int(min(lost, outlook.budget.belief))))
