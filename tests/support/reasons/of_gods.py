"""Reasons for divine acts, miracles, creations, creeds and ambitions."""

from fractions import Fraction

from msgspec.structs import replace

from rules.actions.action import perform
from rules.ages.ambitions import progress_in
from rules.ages.wonders import undertaking_of, weeks_to_go
from rules.base.names import called
from rules.computers.choosing import moves_of
from rules.core.ages import last_week_of_age, renown_of
from rules.core.creations import glory_of, is_ravaging, lands_of_order, power_of
from rules.core.domains import next_rank
from rules.core.production import harvested
from rules.core.stats import stat
from rules.domains.domains import raise_ranks
from rules.domains.finale import last_week
from rules.domains.miracles import miracles_of
from rules.domains.omens import chance_of_omen
from rules.domains.prayers import plea_to
from rules.domains.working import WorkMiracle
from rules.geography.borders import neighbours
from rules.gods.favours import bring_blessings
from rules.gods.income import roll_over_gods
from rules.gods.measures import treasure_of
from rules.world.orders import Cost
from tests.support.reasons.cases import draft_of, percent

OF_A_MIRACLE = "the book's words for a miracle"


def _is_free(c):
    def purse(world):
        return world.current(c.god).ap, world.current(c.god).belief

    return purse(c.before) == purse(c.after) and all(each.cost == Cost() for each in c.orders)


def _faith_rises(c, group):
    faces = range(1, c.rules.gods.bless_die + 1)
    return Fraction(sum(face > stat(c.world, group, "faith") for face in faces), len(faces))


def _lifts(c):
    draft = draft_of(c.world.put(replace(c.god, ap=c.god.ap + c.idea.cost.ap)))
    perform(draft, c.idea.moves[0])
    risen = [
        called(which)
        for which in ("population", "culture", "faith")
        if stat(draft.world, draft.world.current(c.group), which) > c.stat(which)
    ]
    return c.said["figures"].items and set(c.said["figures"].items) <= set(risen)


def _harvest_is_better(c):
    def harvest(world):
        draft = draft_of(world)
        bring_blessings(draft)
        return sum(harvested(draft.world, g).gathered for g in draft.world.groups_of(c.nation))

    draft = draft_of(c.world.put(replace(c.god, belief=c.idea.cost.belief + c.god.belief)))
    perform(draft, c.idea.moves[0])
    return harvest(draft.world) > harvest(c.world)


def _ap_would_be_lost(c):
    def next_week(ideas):
        draft = draft_of(c.world)
        for move in moves_of(c.view, ideas):
            perform(draft, move)
        held = sum(order.cost.ap for order in draft.world.orders.where("god", c.god.id))
        draft.add(draft.world.current(c.god), ap=-held)
        if c.rules.systems.on("domains"):
            raise_ranks(draft)
        roll_over_gods(draft)
        return draft.world.current(c.god).ap

    if c.world.week == last_week(c.world):
        return True
    return next_week(c.plan) == next_week([each for each in c.plan if each is not c.idea])


def _shapes(c):
    def features(world):
        return sum(world.current(c.chosen["region"]).features.values())

    return features(c.after) == features(c.before) + 1 and not c.idea.cost.production


def _prayer_odds(c):
    plea = plea_to(c.world, c.god)
    granted = Fraction(c.rules.prayers[plea.prayer].answers[c.chosen["answer"]].chance, 100)
    chance = granted * _faith_rises(c, c.world.groups[plea.region])
    return abs(int(c.said["chance"][:-1]) - 100 * chance) <= 0.5


def _moves_the_omen(c):
    omen, side = c.world.omens[c.chosen["omen_id"]], -1 if c.chosen["against"] else 1
    before, after = (percent(chance_of_omen(c.world, omen, each)) for each in (0, side))
    return c.said == {"before": before, "after": after} and before != after


def _communes(c):
    spent = c.before.current(c.god).belief - c.after.current(c.god).belief
    return c.said["belief"] == c.view.viewer.belief and spent == c.said["price"] * c.chosen["ap"]


def _made(c):
    return next(each for each in c.after.creations if each.id not in c.before.creations)


def _ambition(c):
    key = c.chosen["ambition"]
    figures = progress_in(c.world, c.god, key), renown_of(c.world, c.god).ambitions[key]
    is_named = str(c.said["about"]) == c.rules.ambitions[key].about
    return is_named and (c.said["progress"], c.said["goal"]) == figures


def _race_for(c, world):
    """The weeks that the god needs for its wonder, and that each rival does."""
    own = undertaking_of(world, c.nation)
    rivals = [each for each in world.undertakings.where("wonder", own.wonder) if each != own]
    return weeks_to_go(world, own), [*filter(None, (weeks_to_go(world, each) for each in rivals))]


def _wins_the_race(c):
    own, rivals = _race_for(c, c.after)
    in_time = c.world.week + own - 1 <= last_week_of_age(c.world) or not c.rules.ages.turning
    return in_time and all(own <= each for each in rivals)


def _loses_the_race(c):
    own, rivals = _race_for(c, c.world)
    return any(own is None or each < own for each in rivals)


def _most_follow(c):
    people = [(g.ethos, stat(c.world, g, "population")) for g in c.world.groups_of(c.nation)]
    faithful = sum(count for ethos, count in people if ethos == c.chosen["ethos"].id)
    return 2 * faithful > sum(count for _, count in people)


def _nation_of(c, god_id):
    return c.world.nation_of(c.world.gods[god_id]).id


def _refuses_a_pantheon(c):
    asker = c.world.gods[c.world.petitions[c.chosen["petition_id"]].god]
    is_short = min(asker.ap, c.view.viewer.ap) < c.rules.gods.pantheon_ap or c.god.pantheon
    nation = _nation_of(c, asker.id)
    return is_short or not c.is_partner(nation) or c.resents(nation)


CHECKS = {
    OF_A_MIRACLE: lambda c: str(c.idea.why) == c.rules.miracles[c.chosen["miracle"]].about,
    "{count} empty region lies beside it": lambda c: (
        c.said["count"]
        == len(neighbours(c.world, c.chosen["region"].id)) - len(c.around(c.chosen["region"].id))
    ),
    "it lifts {figures} for good": _lifts,
    "a feature lasts, and takes no Production": _shapes,
    "a better harvest": _harvest_is_better,
    "{chance} to gain Faith": lambda c: c.said["chance"] == percent(_faith_rises(c, c.group)),
    "that AP would otherwise be lost": _ap_would_be_lost,
    "new land, for no Production": lambda c: (
        c.chosen["region"].id not in c.world.groups
        and not any(each.cost.production for each in c.orders)
    ),
    "it has no Faith left, so it can turn to you": lambda c: (
        c.stat("faith") == 0 and c.group.patron != c.god.id
    ),
    "{chance} to shake its Faith of {faith}, so that it can turn to you": lambda c: (
        c.has_odds(0) and c.said["faith"] == c.stat("faith") and c.group.patron != c.god.id
    ),
    "{chance} to raise their Faith": _prayer_odds,
    "they have prayed for it": lambda c: plea_to(c.world, c.god),
    "it is free, and falls before the judging": lambda c: (
        _is_free(c) and c.orders[0].intent.read(WorkMiracle).falls == last_week(c.world)
    ),
    "it would be {after} to fall, not {before}": _moves_the_omen,
    "you have {belief} Belief, and an AP costs {price}": _communes,
    "it brings a new miracle": lambda c: (
        set(miracles_of(c.after, c.after.current(c.god))) > set(miracles_of(c.world, c.god))
    ),
    "your next Divine Rank needs a new creation": lambda c: (
        next_rank(c.world, c.god) and not c.god.made and c.after.current(c.god).made
    ),
    "it counts in the contest of works": lambda c: (
        treasure_of(c.after, c.god).works > treasure_of(c.before, c.god).works
    ),
    "it brings {glory} Glory": lambda c: glory_of(c.after, _made(c)) == c.said["glory"],
    "it would ravage a rival": lambda c: (
        c.group.nation != c.nation.id
        and is_ravaging(c.world, replace(c.chosen["creature"], region=c.group.id))
    ),
    "its power would serve a region of yours": lambda c: (
        c.group.nation == c.nation.id and power_of(c.world, c.chosen["creature"]).modifiers
    ),
    "its god is your partner": lambda c: c.is_partner(_nation_of(c, c.chosen["order"].god)),
    "it tithes your people for a rival": lambda c: (
        c.chosen["order"].god != c.god.id
        and any(g.nation == c.nation.id for g in lands_of_order(c.world, c.chosen["order"]))
    ),
    "it counts {about}: you have {progress}, and need {goal}": _ambition,
    "no rival would finish it sooner": _wins_the_race,
    "a rival is on course to finish it first": _loses_the_race,
    "it is free": _is_free,
    "a god's first is free": _is_free,
    "the world is still dark": lambda c: c.world.campaign.interlude == "genesis",
    "its land has {count} feature": lambda c: (
        c.said["count"] == sum(c.world.current(c.chosen["region"]).features.values())
    ),
    "it still reveres you": lambda c: c.group in c.world.followers_of(c.god),
    "a first ethos is free": lambda c: c.god.ethos is None and _is_free(c),
    "your old ethos has withered": lambda c: len(c.world.groups.where("ethos", c.god.ethos)) <= 2,
    "most of your people follow it": _most_follow,
    "it is not your ethos": lambda c: c.nation.dogma not in (None, c.god.ethos),
    "it hinders preaching in your land": lambda c: (
        c.rules.ethos.policies[c.chosen["policy"]].attacks < 0
    ),
    "it does not hinder preaching in your land": lambda c: (
        c.rules.ethos.policies[c.chosen["policy"]].attacks >= 0
    ),
    "{god} is a partner": lambda c: c.is_partner(
        _nation_of(c, c.world.gods.named(c.said["god"]).id)
    ),
    "it takes a treaty, and AP to spare": _refuses_a_pantheon,
    "one of its gods has wronged you": lambda c: any(
        c.resents(_nation_of(c, each.id)) for each in c.world.gods_of(c.god.pantheon)
    ),
    "shared worship brings you less Belief": lambda c: (
        c.group.patron == c.god.pantheon and len(c.world.gods_of(c.god.pantheon)) > 1
    ),
}
