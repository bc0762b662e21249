"""Reasons for works, research, settling, trade, war and perils."""

from msgspec.structs import replace

from rules.ages.ambitions import TALLIES
from rules.base.names import called
from rules.core.ages import renown_of
from rules.core.orders import filed
from rules.core.production import harvested, route_gold
from rules.core.stats import showing
from rules.core.terms import total_of
from rules.events.blows import shield_of
from rules.events.hosts import standoff
from rules.events.unrest import stir_unrest
from rules.geography.borders import neighbours
from rules.nations.research import bar_to
from rules.nations.settling import Settle, resolve_settling
from rules.nations.trade import can_reach, route_between
from rules.ruleset.events import REVOLT
from rules.war.allies import with_helpers
from rules.war.battle import Battle, attack_terms, defence_terms
from rules.war.orders import Attack
from rules.world.dealings import Goods
from tests.support.reasons.cases import draft_of, percent


def _raises(c):
    return next(
        kind.stat for key, kind in c.rules.groups.improvements.items() if key in c.chosen.values()
    )


def _ambition_counts(c):
    """The region is counted with that much, and not with one less."""
    tally = TALLIES[c.rules.ambitions[renown_of(c.world, c.god).ambition].counts]
    which = _raises(c) if "figure" in c.said else None

    def counted(amount):
        group = replace(c.group, swell=0, ceded=None, patron=c.god.id)
        if which is None:
            return tally(c.world.put(replace(group, training=amount)), c.god)
        return tally(c.world.put(showing(c.world, group, which, amount)), c.god)

    is_named = which is None or c.said["figure"] == called(which)
    return is_named and counted(c.said["least"]) == counted(c.said["least"] - 1) + 1


def _harvest(c):
    figures = {which: c.stat(which) for which in ("population", "production")}
    gathered = harvested(c.world, c.group).gathered
    expected = max(c.rules.groups.least_gathered, min(figures.values()))
    return c.said == figures and _raises(c) in figures and gathered == expected


def _gains_tech(c):
    return c.after.current(c.nation).tech > c.before.current(c.nation).tech


def _towards(c):
    known = c.rules.economy.advancements
    key = next(key for key in known if called(key) == c.said["advancement"])
    return _gains_tech(c) and not bar_to(c.world, c.nation, key, any_tier=True)


def _serves_the_nation(c):
    (key,) = set(c.after.current(c.nation).advancements) - set(
        c.before.current(c.nation).advancements
    )
    return c.rules.economy.advancements[key].bonus or c.rules.economy.advancements[key].perks


def _is_settled(c):
    target, draft = c.chosen["target"].id, draft_of(c.after)
    assert target not in c.world.groups
    resolve_settling(draft)
    return target in draft.world.groups


def _other(c):
    if "other" in c.chosen:
        return c.chosen["other"]
    return c.world.nations[c.world.routes[c.chosen["route_id"]].proposer]


def _route_pays(c):
    is_paid = c.said["gold"] == route_gold(c.world, c.nation)
    return is_paid and route_between(c.after, c.nation, _other(c))


def _battles(c):
    """Each that the foe could bring against the region, as its Offense and the Defense."""
    foe = c.said["foe"]
    for peril in c.world.perils.where("region", c.group.id):
        if peril.name == foe and (odds := standoff(c.world, peril)):
            yield odds.attack, odds.defence
    front = [each for each in c.around(c.group.id) if c.world.nations[each.nation].name == foe]
    by_land = [each for each in front if not neighbours(c.world, c.group.id)[each.id].sea]
    for armies in (front, by_land):
        for van in armies:
            rest = [each for each in armies if each != van]
            battle = with_helpers(c.world, Battle(van, c.group, rest))
            yield total_of(attack_terms(c.world, battle)), total_of(defence_terms(c.world, battle))


def _faces_a_foe(c):
    goal = c.chosen["to"].id
    rivals = [each.nation for each in c.around(goal) if each.nation != c.nation.id]
    return c.world.perils.where("region", goal) or not all(map(c.is_partner, rivals))


def _sways(c):
    other = c.world.groups[c.chosen["target"].id].nation
    won = sum(s.successes for s in c.world.sways.where("nation", c.nation.id) if s.target == other)
    left = max(1, c.rules.influence.successes_to_annex - won)
    return c.has_odds() and c.said["count"] == left


def _has_wronged(c):
    return c.has_odds() and c.resents(c.world.groups[c.chosen["target"].id].nation)


def _after_unrest(c, group):
    draft = draft_of(c.world)
    stir_unrest(draft)
    return draft.world.current(group).alienation


def _is_a_peril(c):
    peril = c.world.perils[c.chosen["peril_id"]]
    group, battle = c.world.groups[peril.region], standoff(c.world, peril)
    is_calmed = peril.card == REVOLT and _after_unrest(c, group) < c.rules.unrest.revolt_at
    if is_calmed or shield_of(c.world, peril, group):
        return False
    risk = battle.chance if battle else c.rules.cards[peril.card].host == "none"
    return risk and c.said["risk"] == percent(risk) and c.has_odds()


def _pays_tribute(c):
    raider = c.world.nations[c.world.perils[c.chosen["peril_id"]].nation]
    paid = raider.name, c.orders[0].cost.gold
    return _is_a_peril(c) and (c.said["nation"], c.said["gold"]) == paid


def _is_a_gift(c):
    offer = c.world.offers[c.chosen["offer_id"]]
    return offer.want == Goods() and not offer.treaty


def _is_idle(c):
    attacks = [order for _, order in filed(c.before, Attack, c.god)]
    marching = {each.id for order in attacks for each in (order.source, *order.supporters)}
    return c.group.id not in marching and c.rules.groups.upkeep > 0


def _has_people(c):
    (cancelled,) = (each for each in c.before.orders if each.id not in c.after.orders)
    return cancelled.intent.read(Settle).target.id in c.world.groups


CHECKS = {
    "your ambition counts regions with {figure} {least}": _ambition_counts,
    "your ambition counts regions with training {least}": _ambition_counts,
    "a harvest needs both Population ({population}) and Production ({production})": _harvest,
    "it reveres you, so its Faith brings Belief": lambda c: (
        _raises(c) == "faith" and c.group in c.world.followers_of(c.god)
    ),
    "Culture helps your envoys, and resists those of rivals": lambda c: _raises(c) == "culture",
    "it strengthens your army": lambda c: _raises(c) == "offense",
    "a plan spends its Production when you give no orders": lambda c: (
        not c.group.plan and c.after.current(c.group).plan
    ),
    "it serves the whole nation": _serves_the_nation,
    "towards {advancement}": _towards,
    "unspent Production is lost, but Tech can be saved": lambda c: (
        _gains_tech(c)
        and harvested(c.before, c.before.current(c.group)).production
        == harvested(c.after, c.after.current(c.group)).production
    ),
    "it is empty land, and this pays for it in full": _is_settled,
    "it is empty land, and this pays a part of its price": lambda c: not _is_settled(c),
    "it is out of reach, and makes others dearer": lambda c: (
        c.chosen["target"].id in c.world.groups
        or all(each.nation != c.nation.id for each in c.around(c.chosen["target"].id))
    ),
    "people live there now": _has_people,
    "a route pays you {gold} Gold a week": _route_pays,
    "they cannot be trusted": lambda c: c.resents(_other(c).id),
    "there is bad blood between you": lambda c: (
        c.resents(_other(c).id) or not can_reach(c.world, c.nation, _other(c))
    ),
    "it is a gift": _is_a_gift,
    "{foe} has {offense} Offense against a Defense of {defense}": lambda c: (
        (c.said["offense"], c.said["defense"]) in _battles(c)
    ),
    "{foe} could raise an army next door, against a Defense of {defense}": lambda c: any(
        defense == c.said["defense"] for _, defense in _battles(c)
    ),
    "a rival or a host can reach it": _faces_a_foe,
    "they have no orders, and soldiers cost upkeep": _is_idle,
    "an enemy is at its gates": lambda c: any(
        c.resents(each.nation) for each in c.around(c.nation.capital)
    ),
    "{chance} to win": lambda c: c.has_odds(),
    "{chance} to win, and they have wronged you": _has_wronged,
    "{chance} to succeed, and they have wronged you": _has_wronged,
    "{chance} to succeed, and {count} more success wins a region without a fight": _sways,
    "your ally has an army beside it": lambda c: any(
        each.military and c.is_partner(each.nation) for each in c.around(c.chosen["target"].id)
    ),
    "it is {risk} to do harm, and this is {chance} to end it": _is_a_peril,
    "it is {risk} to do harm, and paying {nation} {gold} Gold is {chance} to end it": _pays_tribute,
    "its Alienation is {alienation}, and rising": lambda c: (
        c.said["alienation"] == c.group.alienation < _after_unrest(c, c.group)
    ),
}
