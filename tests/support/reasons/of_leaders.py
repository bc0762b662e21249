"""Reasons for keeping leaders, and for their errands."""

from statistics import mean

from rules.geography.borders import rings_around
from rules.relics.leaders import leaders_of
from rules.relics.making import can_make_relic
from rules.ruleset.relics import ABILITIES


def _has_odds(c):
    return c.has_odds()


def _comes_nearer(c):
    sites = [each.region for each in c.world.ruins] + [r.site for r in c.world.relics if r.site]
    rings = list(rings_around(c.world, sites))

    def steps(region):
        return next((n for n, ring in enumerate(rings) if region in ring), len(rings))

    return steps(c.chosen["region"].id) < steps(c.chosen["leader"].place)


def _is_below_average(c):
    throw = c.rules.leaders.ability
    average = throw.dice * mean(range(1, throw.sides + 1)) + throw.plus
    return mean(getattr(c.chosen["leader"], each) for each in ABILITIES) < average


def _is_ransomed(c):
    paid = c.before.current(c.nation).gold - c.after.current(c.nation).gold
    return paid == c.said["gold"] and c.after.leaders[c.chosen["leader_id"]].is_free


CHECKS = {
    "{chance} to find something, though a ruin can wound, trap or kill": _has_odds,
    "{chance} to learn where it lies": _has_odds,
    "{chance} to get away with it": _has_odds,
    "{chance} to restore its power": _has_odds,
    "{chance} to shake its Conviction": _has_odds,
    "{chance} to win a preacher": _has_odds,
    "{chance} to slay it": _has_odds,
    "{chance} to slay it, and its remains are a relic": lambda c: (
        c.has_odds() and can_make_relic(c.world, c.nation)
    ),
    "there is something to find beyond it": _comes_nearer,
    "you may keep {most} leaders, and have {living}": lambda c: (
        c.said == {"living": len(leaders_of(c.world, c.nation)), "most": c.rules.leaders.most}
    ),
    "a new recruit would likely do better": _is_below_average,
    "a saint's bones are a relic": lambda c: (
        len(c.after.relics_of(c.nation)) == len(c.before.relics_of(c.nation)) + 1
    ),
    "only the winner pays": lambda c: (
        c.orders and c.after.current(c.nation).gold == c.before.current(c.nation).gold
    ),
    "a thief would face a Loyalty of {loyalty}": lambda c: (
        c.after.leaders[c.after.current(c.chosen["relic"]).holder].loyalty == c.said["loyalty"]
    ),
    "their nation is your partner": lambda c: c.is_partner(c.chosen["leader"].nation),
    "a captive may escape for nothing": lambda c: c.chosen["leader"].captor == c.nation.id,
    "{gold} Gold sets them free": _is_ransomed,
}
