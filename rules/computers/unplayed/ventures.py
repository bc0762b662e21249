"""An unplayed nation's one venture of the week, drawn by its temperament."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from rules.base.event import EVERYONE, Public, Ref
from rules.base.refusal import Refusal
from rules.computers.dangers import toll
from rules.computers.mind import VALUES
from rules.computers.unplayed.works import temperament_of
from rules.core.modifiers import held_back_by
from rules.core.promises import gold_due, gold_due_later, promises_to_spare
from rules.core.sanctuary import protector_of
from rules.core.stats import perk, stat
from rules.core.terms import total_of
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.kinds.figures import Modify
from rules.events.perils import foretell_peril, mark_for
from rules.geography.borders import neighbours
from rules.nations.settling import found_colony
from rules.nations.trade import TradeProposed, open_route, route_between
from rules.ruleset.events import RAID, Venture
from rules.ruleset.section import draw_by_weight
from rules.war.allies import with_helpers
from rules.war.attacks import join_battle
from rules.war.battle import Battle, attack_terms, chance_with_lead, defence_terms
from rules.world import Group, Nation, Route, World

_LOOKS = 3
"""How many borders a raider weighs."""


class MissionSent(Public, frozen=True):
    nation: Ref
    region: Ref
    ethos: Ref
    zeal: int
    weeks: int


def venture_out(draft: Draft) -> None:
    """Last week's proposals of trade lapse, so that none nags."""
    world = draft.world
    draft.remove(*(r for r in world.routes if not (r.open or world.nations[r.proposer].ruler)))
    for each in draft.dice.shuffled(world.nations.where("ruler", None)):
        nation = draft.world.current(each)
        if not nation.capital:
            continue
        weights = dict(temperament_of(world, nation).ventures)
        if nation.grudges:
            weights["raid"] = weights.get("raid", 0) + world.rules.events.revenge
        if any(weights.values()) and (
            venture := _VENTURES.get(draw_by_weight(draft.dice, weights))
        ):
            # A limit on rows must not stop a close.
            with suppress(Refusal), draft.attempt():
                venture(draft, nation)


def _frontier(world: World, nation: Nation) -> Iterator[tuple[Group, int]]:
    """Each of its regions, with each region beyond that it could enter."""
    sails = perk(world, nation, "sailing")
    for group in world.groups_of(nation):
        for near, border in neighbours(world, group.id).items():
            other = world.groups.get(near)
            if (other is None or other.nation != nation.id) and (sails or not border.sea):
                yield group, near


def _fronts(world: World, nation: Nation) -> list[tuple[Group, Group]]:
    frontier = _frontier(world, nation)
    return [(own, world.groups[near]) for own, near in frontier if near in world.groups]


def _has_room(world: World, nation: Nation) -> bool:
    return len(world.groups_of(nation)) < temperament_of(world, nation).most_regions


def _settle(draft: Draft, nation: Nation) -> None:
    """It pays in Gold, since its Production is spent."""
    world = draft.world
    price = world.rules.economy.settle_price + len(world.groups_of(nation))
    owed = gold_due(world, nation) + gold_due_later(world, nation)
    if nation.gold - owed < price or not _has_room(world, nation):
        return
    empty = [pair for pair in _frontier(world, nation) if pair[1] not in world.groups]
    if sites := [pair for pair in empty if not promises_to_spare(world, nation, pair[1])]:
        parent, site = draft.dice.choose(sites)
        draft.add(nation, gold=-price)
        found_colony(draft, parent, world.regions[site])


def _raid(draft: Draft, nation: Nation) -> None:
    """A player has a week's warning."""
    world = draft.world
    if world.perils.where("nation", nation.id):
        return
    fronts = [pair for pair in _fronts(world, nation) if _may_raid(world, nation, *pair)]
    fronts = draft.dice.shuffled(fronts)
    fronts.sort(key=lambda pair: -nation.grudges.get(pair[1].nation, 0))
    battles = [Battle(*pair) for pair in fronts[:_LOOKS]]
    rated = [(_of_raid(world, nation, battle), battle) for battle in battles]
    worth, battle = max(rated, key=lambda pair: pair[0], default=(0, None))
    if not (worth and battle):
        return
    if world.nations[battle.defender.nation].ruler:
        foretell_peril(draft, RAID, battle.defender, camp=battle.attacker)
    else:
        join_battle(draft, battle)


def _has_recent_deal(world: World, nation: Nation, other: int) -> bool:
    """So lately that it would neither ask again nor raid."""
    last = nation.last_deals.get(other)
    return last is not None and world.week - last < VALUES.weeks_between_offers


def _may_raid(world: World, nation: Nation, own: Group, other: Group) -> bool:
    if not own.military or world.treaty_between(nation.id, other.nation):
        return False
    if _has_recent_deal(world, nation, other.nation) or promises_to_spare(world, nation, other.id):
        return False
    if other.nation not in nation.grudges:
        is_customer = other.nation in world.trade_partners(nation)
        if is_customer or not _has_room(world, nation):
            return False
        if not temperament_of(world, nation).ventures.get("raid"):
            return False
    if protector_of(world, other) or world.perils.where("region", other.id):
        return False
    return not (held_back_by(world, own, "grounded") or held_back_by(world, other, "sheltered"))


def _of_raid(world: World, nation: Nation, battle: Battle) -> float:
    """Nothing at poor odds."""
    battle, rules = with_helpers(world, battle), world.rules
    lead = total_of(attack_terms(world, battle)) - total_of(defence_terms(world, battle))
    if chance_with_lead(rules.war.die, lead) * 100 < rules.events.raid_odds:
        return 0
    prize = 1 + stat(world, battle.defender, "population")
    prize += nation.grudges.get(battle.defender.nation, 0)
    return toll(rules.war, lead, battle.defender.military) * prize


def _preach(draft: Draft, nation: Nation) -> None:
    world, rules = draft.world, draft.rules.events
    posts = [own for own, other in _fronts(world, nation) if own.ethos not in (None, other.ethos)]
    if not (posts and world.rules.systems.ethos):
        return
    post = draft.dice.choose(posts)
    region, ethos = world.regions[post.id], world.ethoi[post.ethos or 0]
    zeal = Modify("proselytize", rules.mission_zeal, rules.mission_weeks)
    apply_effects(draft, mark_for(world, region), [zeal], Source("mission"))
    draft.tell(EVERYONE, MissionSent(nation.ref, region.ref, ethos.ref, zeal.amount, zeal.weeks))


def will_trade(world: World, nation: Nation, other: Nation) -> bool:
    """Of an unplayed `nation`."""
    is_willing = temperament_of(world, nation).ventures.get("trade")
    return bool(is_willing) and other.id not in nation.grudges


def _trade(draft: Draft, nation: Nation) -> None:
    world = draft.world
    near = dict.fromkeys(other.nation for _, other in _fronts(world, nation))
    strangers = [
        world.nations[each] for each in near if _may_ask(world, nation, world.nations[each])
    ]
    if not strangers:
        return
    other = draft.dice.choose(strangers)
    draft.update(nation, last_deals={**nation.last_deals, other.id: world.week})
    if other.ruler:
        draft.create(Route, proposer=nation.id, partner=other.id)
        draft.tell(EVERYONE, TradeProposed(nation.ref, other.ref))
    elif will_trade(world, other, nation):
        open_route(draft, nation, other)


def _may_ask(world: World, nation: Nation, other: Nation) -> bool:
    if _has_recent_deal(world, nation, other.id):
        return False
    return will_trade(world, nation, other) and not route_between(world, nation, other)


_VENTURES: Mapping[Venture, Callable[[Draft, Nation], None]] = {
    "settle": _settle,
    "raid": _raid,
    "preach": _preach,
    "trade": _trade,
}
