"""Plights: named conditions that a target may meet, such as being hungry or on a coast.

Prayers, cards and miracles use them to say where they can apply.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.base.dice import Dice
from rules.base.phrases import Phrase, phrase
from rules.core.creations import is_ravaging
from rules.core.modifiers import is_harmful
from rules.core.quirks import SETTINGS
from rules.core.stats import military, stat
from rules.core.territory import rival_patron
from rules.effects.marks import Mark
from rules.ethos.kinship import identity
from rules.ethos.status import DOGMA, is_persecuted, status_in
from rules.geography.borders import neighbours
from rules.geography.coasts import is_coast
from rules.nations.research import bar_to
from rules.relics.abilities import is_wounded
from rules.ruleset.effects import Plight
from rules.ruleset.section import draw_by_weight
from rules.view.sight import is_foggy
from rules.world import Condition, Group, Leader, Nation, Peril, World
from rules.world.table import id_of

_FOR_A_SCHISM = 4
_OF_HIDDEN_THINGS: frozenset[Plight] = frozenset(
    ("armed", "unarmed", "threatened", "hungry", "idle", "poor", "rich", "damaged_relic")
)


class Test(NamedTuple):
    holds: Callable[[World, Mark], object]
    says: Phrase
    """Completes "a target that…"."""


def _of_group(holds: Callable[[World, Group], object], says: Phrase) -> Test:
    return Test(lambda world, mark: mark.group and holds(world, mark.group), says)


def _of_nation(holds: Callable[[World, Nation], object], says: Phrase) -> Test:
    return Test(lambda world, mark: mark.nation and holds(world, mark.nation), says)


def _of_leader(holds: Callable[[World, Leader], object], says: Phrase) -> Test:
    return Test(lambda world, mark: mark.leader and holds(world, mark.leader), says)


def conditions_over(world: World, group: Group, *, harmful: bool) -> list[Condition]:
    laid = [
        *world.conditions.where("target", group.id),
        *world.conditions.where("target", group.nation),
    ]
    return [each for each in laid if is_harmful(each.stat, each.amount) == harmful]


def curses_on(world: World, group: Group) -> list[Peril]:
    here = world.perils.where("region", group.id)
    return [peril for peril in here if world.rules.cards[peril.card].curse]


def _is_threatened(world: World, group: Group) -> bool:
    """By a player's army that is no partner's, and no weaker than its own, or by a host."""
    for peril in world.perils.where("region", group.id):
        if world.rules.cards[peril.card].host != "none":
            return True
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


def _is_aggressor(world: World, nation: Nation) -> bool:
    last = nation.aggressed
    return last is not None and world.week - last <= world.rules.divinity.weeks_an_aggressor


def unlearnt(world: World, nation: Nation) -> list[str]:
    known = world.rules.economy.advancements
    return [key for key in known if not bar_to(world, nation, key, any_tier=True)]


def _is_mainstream(world: World, group: Group) -> bool:
    """And held widely enough to outlive a schism."""
    if group.ethos is None or len(world.groups.where("ethos", group.ethos)) < _FOR_A_SCHISM:
        return False
    statuses = world.rules.ethos.statuses
    highest = max(statuses, key=lambda key: statuses[key].percent)
    return status_in(world, world.nations[group.nation], group.ethos) in (highest, DOGMA)


def _is_persecuted(world: World, mark: Mark) -> bool:
    believer = mark.leader or mark.group
    return bool(believer and mark.nation and is_persecuted(world, mark.nation, believer.ethos))


def _dissents(world: World, leader: Leader) -> bool:
    """From the people among whom it stands, or from its nation's."""
    group, creed = world.groups.get(leader.place), identity(world, world.nations[leader.nation])
    if not (leader.is_free and leader.ethos and group and group.nation == leader.nation):
        return False
    return leader.ethos != group.ethos or leader.ethos != id_of(creed)


OF_LEADERS: Mapping[Plight, Test] = {
    "captive": _of_leader(lambda _, leader: leader.captor, phrase("is a captive")),
    "wounded": _of_leader(
        lambda w, leader: leader.is_free and is_wounded(w, leader), phrase("is wounded")
    ),
    "dead": _of_leader(
        lambda _, leader: leader.dead and not leader.beatified, phrase("is dead and not beatified")
    ),
    "free": _of_leader(lambda _, leader: leader.is_free, phrase("is at liberty")),
    "dissenter": _of_leader(_dissents, phrase("is at home, and of another creed than its people")),
}
PLIGHTS: Mapping[Plight, Test] = {
    **OF_LEADERS,
    "coast": Test(lambda w, mark: is_coast(w, mark.region.id), phrase("lies on a coast")),
    "capital": _of_group(SETTINGS["capital"], phrase("is a capital")),
    "threatened": _of_group(_is_threatened, phrase("has a rival's army on its border")),
    "armed": _of_group(SETTINGS["armed"], phrase("has an army")),
    "unarmed": _of_group(lambda w, g: not military(w, g), phrase("has no army")),
    "cursed": _of_group(
        lambda w, g: conditions_over(w, g, harmful=True) or curses_on(w, g),
        phrase("has a harmful condition"),
    ),
    "warded": _of_group(
        lambda w, g: conditions_over(w, g, harmful=False), phrase("has a helpful condition")
    ),
    "ravaged": _of_group(_is_ravaged, phrase("a creature ravages")),
    "foretold": Test(_is_foretold, phrase("another god's omen names")),
    "hungry": _of_group(
        lambda w, g: _spare_hands(w, g) > 0, phrase("has more Population than Production")
    ),
    "idle": _of_group(
        lambda w, g: _spare_hands(w, g) < 0, phrase("has more Production than Population")
    ),
    "small": _of_group(
        lambda w, g: stat(w, g, "population") <= 1, phrase("has Population 1 or less")
    ),
    "crowded": _of_group(
        lambda w, g: stat(w, g, "population") >= 6, phrase("has Population 6 or more")
    ),
    "strayed": Test(_has_strayed, phrase("does not follow the god's ethos")),
    "doubting": _of_group(lambda w, g: stat(w, g, "faith") <= 1, phrase("has Faith 1 or less")),
    "devout": _of_group(lambda w, g: stat(w, g, "faith") >= 4, phrase("has Faith 4 or more")),
    "rude": _of_group(lambda w, g: stat(w, g, "culture") <= 1, phrase("has Culture 1 or less")),
    "alienated": _of_group(lambda _, g: g.alienation, phrase("has Alienation")),
    "ruin": _of_group(SETTINGS["ruin"], phrase("has a ruin")),
    "frontier": _of_group(SETTINGS["frontier"], phrase("borders empty land")),
    "landmark": _of_group(SETTINGS["landmark"], phrase("has a landmark")),
    "rival_worship": Test(
        lambda w, mark: mark.group and rival_patron(w, mark.god, mark.group),
        phrase("reveres another god"),
    ),
    "mainstream": _of_group(_is_mainstream, phrase("follows a widespread Mainstream ethos")),
    "persecuted": Test(_is_persecuted, phrase("has a creed that its nation persecutes")),
    "neighbours": _of_group(SETTINGS["neighbours"], phrase("borders another nation")),
    "province": _of_group(SETTINGS["province"], phrase("is no capital")),
    "played": _of_nation(lambda _, nation: nation.ruler, phrase("a god rules")),
    "unplayed": _of_nation(lambda _, nation: not nation.ruler, phrase("no god rules")),
    "trading": _of_nation(lambda w, nation: w.trade_partners(nation), phrase("has a trade route")),
    "poor": _of_nation(lambda _, nation: nation.gold <= 2, phrase("has 2 Gold or less")),
    "rich": _of_nation(lambda _, nation: nation.gold >= 12, phrase("has 12 Gold or more")),
    "unlettered": _of_nation(unlearnt, phrase("has an advancement left to learn")),
    "aggressor": _of_nation(_is_aggressor, phrase("has lately attacked another")),
    "damaged_relic": _of_nation(
        lambda w, nation: any(relic.damaged for relic in w.relics_of(nation)),
        phrase("has a damaged relic"),
    ),
    "lost_relic": _of_nation(
        lambda w, _: w.relics.where("state", "lost"), phrase("has heard of a lost relic")
    ),
}


def is_in(world: World, mark: Mark, plight: Plight) -> bool:
    return bool(PLIGHTS[plight].holds(world, mark))


def is_about_a_leader(plights: Iterable[Plight]) -> bool:
    return not OF_LEADERS.keys().isdisjoint(plights)


def would_reveal(world: World, plights: Iterable[Plight]) -> bool:
    """Whether news of a card or a prayer that needs these would tell what fog hides."""
    return is_foggy(world) and not _OF_HIDDEN_THINGS.isdisjoint(plights)


def fits(world: World, mark: Mark, plights: Sequence[Plight], terrains: Sequence[str]) -> bool:
    """Whether a prayer or a card could arise there. Empty `terrains` are any."""
    if is_about_a_leader(plights) != bool(mark.leader):
        return False
    if terrains and mark.region.terrain not in terrains:
        return False
    return all(is_in(world, mark, each) for each in plights)


def draw_a_fit(
    dice: Dice,
    weights: Mapping[str, int],
    marks: Sequence[Mark],
    suits: Callable[[str, Mark], bool],
) -> tuple[str, Mark] | None:
    """A key by its weight, among those that suit any mark, and the first mark that it suits."""
    left = {key: weight for key, weight in weights.items() if weight}
    while left and marks:
        key = draw_by_weight(dice, left)
        if mark := next((each for each in marks if suits(key, each)), None):
            return key, mark
        del left[key]
    return None
