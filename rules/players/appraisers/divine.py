"""What a god does for its own lands, with AP and Belief."""

from collections.abc import Iterator
from functools import partial

from rules.gods.favours import bless, swell
from rules.gods.land import raise_monolith, shape_land, shapeable
from rules.names import title
from rules.players import worth
from rules.players.ideas import Idea, appraises
from rules.players.mind import VALUES
from rules.players.outlook import Outlook
from rules.world import Group
from rules.world.orders import Cost

_A_VOICE = 0.05
"""One more try at preaching."""


@appraises(raise_monolith, stage="divine")
def monoliths(outlook: Outlook) -> Iterator[Idea]:
    gains, cost = outlook.rules.groups.monolith, Cost(ap=outlook.rules.gods.monolith_ap)
    for group in outlook.groups:
        region = outlook.region(group)
        if not region.monolith and _keeps_faith(outlook, group):
            yield Idea(
                "growth",
                worth.of_gains(outlook, group, gains),
                f"Raise a Monolith in {region.name}",
                "it lifts Population, Culture and Faith for good",
                [raise_monolith.move(outlook.god, region)],
                cost,
                then=partial(outlook.count_on, group, gains),
            )


def _keeps_faith(outlook: Outlook, group: Group) -> bool:
    """An adviser never suggests what would feed a rival."""
    feeds_rival = group.patron and not worth.worship_share(outlook, group)
    return not (feeds_rival and outlook.mind.cautious)


@appraises(shape_land, stage="divine")
def features(outlook: Outlook) -> Iterator[Idea]:
    rules = outlook.rules.gods
    if outlook.budget.ap < rules.shape_ap:
        return
    for group in outlook.groups:
        region = outlook.region(group)
        room = [
            each
            for each in shapeable(outlook.view)
            if region.features.get(each, 0) < rules.most_features
        ]
        worths = {which: worth.of_gain(outlook, group, which) for which in room}
        if which := max(worths, key=worths.__getitem__, default=None):
            yield Idea(
                worth.AIMS[which],
                worths[which],
                f"Shape {region.name} for {title(which)}",
                "a feature lasts, and takes no Production",
                [shape_land.move(outlook.god, which, region)],
                Cost(ap=rules.shape_ap),
                then=partial(outlook.count_on, group, {which: 1}),
            )


@appraises(bless, stage="divine")
def blessings(outlook: Outlook) -> Iterator[Idea]:
    rules, gives_faith = outlook.rules.gods, not outlook.rules.systems.on("domains")
    for group in outlook.groups:
        if group.next_blessing or not worth.worship_share(outlook, group):
            continue
        chance = worth.chance_of_faith(outlook, group) if gives_faith else 0
        gain = chance * worth.of_gain(outlook, group, "faith")
        if outlook.stat(group, "production") < outlook.stat(group, "population"):
            gain += rules.bless_bonus * VALUES.production
        region = outlook.region(group)
        yield Idea(
            "faith",
            gain,
            f"Bless {region.name}",
            f"{chance:.0%} to gain Faith, and a better harvest"
            if gives_faith
            else "a better harvest",
            [bless.move(outlook.god, "production", region)],
            Cost(belief=rules.bless_belief),
            then=partial(outlook.count_on, group, {"faith": int(gives_faith)}),
        )


@appraises(swell, stage="leftovers")
def swells(outlook: Outlook) -> Iterator[Idea]:
    """A Swell counts for Glory only if it is kept past the close."""
    rules = outlook.rules.gods
    keep = not outlook.weeks_left
    price = rules.swell_ap * (2 if keep else 1)
    weekly, most = outlook.budget.allowance
    spare = outlook.budget.ap - (0 if keep else most - weekly)
    if not price or spare < price:
        return
    worths = {group.id: _of_swell(outlook, group, keep=keep) for group in outlook.groups}
    region, ranks = outlook.view.regions[max(worths, key=worths.__getitem__)], spare // price
    ranks = min(ranks, outlook.rules.groups.max_rank)
    moves = [swell.move(outlook.god, region, ranks)]
    if keep:
        moves.append(swell.move(outlook.god, region, ranks, keep=True))
    yield Idea(
        "growth",
        worths[region.id] * ranks,
        f"Swell {region.name} by {ranks}",
        "that AP would otherwise be lost",
        moves,
        Cost(ap=ranks * price),
    )


def _of_swell(outlook: Outlook, group: Group, *, keep: bool) -> float:
    if keep:
        return worth.of_person(outlook, group)
    gain = _A_VOICE if group.ethos == outlook.god.ethos else 0
    if outlook.stat(group, "production") > outlook.stat(group, "population"):
        gain += VALUES.production
    devotion = worth.worship_share(outlook, group) * outlook.stat(group, "faith")
    return gain + devotion * VALUES.belief / outlook.rules.belief.income_divisor
