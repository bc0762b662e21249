"""What may be true of a mark, from public facts alone."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rules.core.creations import is_ravaging
from rules.core.modifiers import is_harmful
from rules.core.stats import military, stat
from rules.core.territory import rival_patron
from rules.effects.marks import Mark
from rules.geography.borders import neighbours
from rules.geography.coasts import is_coast
from rules.nations.research import bar_to
from rules.relics.abilities import is_wounded
from rules.ruleset.effects import Plight
from rules.world import Condition, Group, Leader, Nation, World


class Test(NamedTuple):
    holds: Callable[[World, Mark], object]
    says: str
    """Completes "a target that…"."""


def _of_group(holds: Callable[[World, Group], object], says: str) -> Test:
    return Test(lambda world, mark: mark.group and holds(world, mark.group), says)


def _of_nation(holds: Callable[[World, Nation], object], says: str) -> Test:
    return Test(lambda world, mark: mark.nation and holds(world, mark.nation), says)


def _of_leader(holds: Callable[[World, Leader], object], says: str) -> Test:
    return Test(lambda world, mark: mark.leader and holds(world, mark.leader), says)


def conditions_over(world: World, group: Group, *, harmful: bool) -> list[Condition]:
    laid = [
        *world.conditions.where("target", group.id),
        *world.conditions.where("target", group.nation),
    ]
    return [each for each in laid if is_harmful(each.stat, each.amount) == harmful]


def _is_threatened(world: World, group: Group) -> bool:
    """By a player's army that is no partner's, and no weaker than its own."""
    for other in filter(None, map(world.groups.get, neighbours(world, group.id))):
        is_rival = other.nation != group.nation and world.nations[other.nation].ruler
        is_armed = military(world, other) >= max(1, military(world, group))
        if is_rival and is_armed and not world.treaty_between(group.nation, other.nation):
            return True
    return False


def _is_ravaged(world: World, group: Group) -> bool:
    return any(is_ravaging(world, each) for each in world.creations.where("region", group.id))


def _is_foretold(world: World, mark: Mark) -> bool:
    """A people fears neither its own god's omen nor a partner's."""
    threatened = (mark.region.id, mark.nation.id if mark.nation else None)
    for omen in world.omens:
        sender = world.nation_of(world.gods.get(omen.signed_by))
        is_partner = sender and mark.nation and world.treaty_between(sender.id, mark.nation.id)
        if omen.target in threatened and omen.god != mark.god.id and not is_partner:
            return True
    return False


def _spare_hands(world: World, group: Group) -> int:
    return stat(world, group, "population") - stat(world, group, "production")


def _has_strayed(world: World, mark: Mark) -> bool:
    return bool(mark.group and mark.god.ethos and mark.group.ethos != mark.god.ethos)


def _is_frontier(world: World, group: Group) -> bool:
    return any(near not in world.groups for near in neighbours(world, group.id))


def _is_aggressor(world: World, nation: Nation) -> bool:
    last = nation.aggressed
    return last is not None and world.week - last <= world.rules.divinity.weeks_an_aggressor


def unlearnt(world: World, nation: Nation) -> list[str]:
    known = world.rules.economy.advancements
    return [key for key in known if not bar_to(world, nation, key, any_tier=True)]


def _has_landmark(world: World, group: Group) -> bool:
    return any(each.kind == "landmark" for each in world.creations.where("region", group.id))


OF_LEADERS: Mapping[Plight, Test] = {
    "captive": _of_leader(lambda _, leader: leader.captor, "is a captive"),
    "wounded": _of_leader(lambda w, leader: leader.is_free and is_wounded(w, leader), "is wounded"),
    "dead": _of_leader(
        lambda _, leader: leader.dead and not leader.beatified, "is dead and not beatified"
    ),
    "free": _of_leader(lambda _, leader: leader.is_free, "is at liberty"),
}
PLIGHTS: Mapping[Plight, Test] = {
    **OF_LEADERS,
    "coast": Test(lambda w, mark: is_coast(w, mark.region.id), "lies on a coast"),
    "capital": _of_group(lambda w, g: w.nations[g.nation].capital == g.id, "is a capital"),
    "threatened": _of_group(_is_threatened, "has a rival's army on its border"),
    "armed": _of_group(lambda _, g: g.military, "has an army"),
    "unarmed": _of_group(lambda w, g: not military(w, g), "has no army"),
    "cursed": _of_group(
        lambda w, g: conditions_over(w, g, harmful=True), "has a harmful condition"
    ),
    "warded": _of_group(
        lambda w, g: conditions_over(w, g, harmful=False), "has a helpful condition"
    ),
    "ravaged": _of_group(_is_ravaged, "a creature ravages"),
    "foretold": Test(_is_foretold, "another god's omen names"),
    "hungry": _of_group(lambda w, g: _spare_hands(w, g) > 0, "has more Population than Production"),
    "idle": _of_group(lambda w, g: _spare_hands(w, g) < 0, "has more Production than Population"),
    "small": _of_group(lambda w, g: stat(w, g, "population") <= 1, "has Population 1 or less"),
    "crowded": _of_group(lambda w, g: stat(w, g, "population") >= 6, "has Population 6 or more"),
    "strayed": Test(_has_strayed, "does not follow the god's ethos"),
    "doubting": _of_group(lambda w, g: stat(w, g, "faith") <= 1, "has Faith 1 or less"),
    "devout": _of_group(lambda w, g: stat(w, g, "faith") >= 4, "has Faith 4 or more"),
    "rude": _of_group(lambda w, g: stat(w, g, "culture") <= 1, "has Culture 1 or less"),
    "alienated": _of_group(lambda _, g: g.alienation, "has Alienation"),
    "ruin": _of_group(lambda w, g: w.ruins.where("region", g.id), "has a ruin"),
    "frontier": _of_group(_is_frontier, "borders empty land"),
    "landmark": _of_group(_has_landmark, "has a landmark"),
    "rival_worship": Test(
        lambda w, mark: mark.group and rival_patron(w, mark.god, mark.group), "reveres another god"
    ),
    "trading": _of_nation(lambda w, nation: w.trade_partners(nation), "has a trade route"),
    "poor": _of_nation(lambda _, nation: nation.gold <= 2, "has 2 Gold or less"),
    "rich": _of_nation(lambda _, nation: nation.gold >= 12, "has 12 Gold or more"),
    "unlettered": _of_nation(unlearnt, "has an advancement left to learn"),
    "aggressor": _of_nation(_is_aggressor, "has lately attacked another"),
    "damaged_relic": _of_nation(
        lambda w, nation: any(relic.damaged for relic in w.relics_of(nation)), "has a damaged relic"
    ),
    "lost_relic": _of_nation(
        lambda w, _: w.relics.where("state", "lost"), "has heard of a lost relic"
    ),
}


def is_in(world: World, mark: Mark, plight: Plight) -> bool:
    return bool(PLIGHTS[plight].holds(world, mark))
