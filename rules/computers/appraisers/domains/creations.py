"""Domains and creations: choosing, making, sending, hunting and persecuting."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from math import fsum

from rules.base.names import called, mentioned
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal, passes
from rules.computers import worth
from rules.computers.effects import of_modifiers, share_in
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.naming import name_creation
from rules.computers.outlook import Outlook
from rules.computers.quirks import of_setting
from rules.computers.trying import first_allowed
from rules.core.creations import lands_of_order, power_of
from rules.core.domains import next_rank, week_of_rank
from rules.domains.creations import (
    PLACED,
    check_may_make,
    check_site,
    cost_of_making,
    make,
    raise_island,
)
from rules.domains.creatures import (
    SendCreature,
    check_journey,
    creatures_of,
    range_of,
    send_creature,
)
from rules.domains.domains import choose_domain, may_choose, suggested_domains
from rules.domains.persecution import persecute, tolerate
from rules.relics.leaders import leaders_of
from rules.ruleset.domains import KINDS, Kind, Power
from rules.world import Creation, Group
from rules.world.orders import Cost

_SITES = 4
_TRIES = 3
_LOOKS = 8
_A_RAID = 4
"""Weeks for which a creature is expected to stay."""


@appraises(choose_domain, stage="beginnings", landless=True)
def domains(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if not may_choose(view, god):
        return
    others = [key for key in outlook.rules.domains if key not in god.domains]
    for key in suggested_domains(view, god)[:1] or outlook.dice.shuffled(others)[:1]:
        what = phrase("Claim the domain of {domain}", domain=called(key))
        why, moves = phrase("it brings a new miracle"), [choose_domain.move(god, key)]
        # What a god is first of all is its player's own to say.
        yield Idea("faith", 1, what, why, moves, bold=not god.domains, personal=True)


@appraises(make, stage="divine")
def creations(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    if outlook.mind.acts_unasked:
        return
    for kind in KINDS:
        cost = cost_of_making(view, god, kind)
        if cost.ap <= outlook.budget.allowance.most and passes(check_may_make, view, god, kind):
            yield from first_allowed(_best_of_kind(outlook, kind, cost))


def _best_of_kind(outlook: Outlook, kind: Kind, cost: Cost) -> Iterator[Idea]:
    god, row = outlook.god, outlook.rules.creations[kind]
    largest = sorted(outlook.groups, key=lambda group: -outlook.stat(group, "population"))
    plans = [
        (_of_power(outlook, kind, power, site) * _whim(outlook), key, site)
        for key, power in row.powers.items()
        for site in _sites(outlook, kind, power, largest)
    ]
    for gain, key, site in sorted(plans, key=lambda plan: -plan[0])[:_TRIES]:
        region, name = outlook.region(site) if site else None, _name_for(outlook, kind, key)
        yield Idea(
            "growth",
            gain + row.glory + _of_rising(outlook) + worth.of_work(outlook, kind),
            phrase("Make {creation} ({power})", creation=name, power=mentioned(key)),
            _why_make(outlook, kind),
            [make.move(god, kind, name, region, key)],
            cost,
            [make, raise_island] if kind == "land" else [make],
            personal=True,
            then=outlook.budget.count_on_a_creation,
        )


def _why_make(outlook: Outlook, kind: Kind) -> Phrase:
    if _of_rising(outlook):
        return phrase("your next Divine Rank needs a new creation")
    if outlook.rules.systems.on("ages"):
        return phrase("it counts in the contest of works")
    return phrase("it brings {glory} Glory", glory=outlook.rules.creations[kind].glory)


def _whim(outlook: Outlook) -> float:
    """So that gods do not all make the same things."""
    return 0.5 + outlook.dice.roll(10) / 10


def _sites(
    outlook: Outlook, kind: Kind, power: Power, groups: Sequence[Group]
) -> Iterable[Group | None]:
    if kind not in PLACED:
        return [None]
    view, god = outlook.view, outlook.god.id
    fit = (g for g in groups if passes(check_site, view, god, kind, power, outlook.region(g)))
    return islice(fit, _SITES)


def _of_power(outlook: Outlook, kind: Kind, power: Power, site: Group | None) -> float:
    if kind == "land":
        return worth.of_new_land(outlook) / 2
    if site:
        raids = VALUES.malice * -sum(power.ravages.values()) * worth.time_to_grow(outlook)
        for_its_race = of_setting(outlook, site, "landmark") if kind == "landmark" else 0
        return of_modifiers(outlook, site, power.modifiers, outlook.weeks) + raids + for_its_race
    if kind == "order":
        own = [each for each in outlook.groups if each.ethos == outlook.god.ethos]
        abroad = len(outlook.view.groups.where("ethos", outlook.god.ethos)) - len(own)
        tithes = abroad * outlook.rules.divinity.tithe * VALUES.belief * outlook.weeks
        return tithes + fsum(of_modifiers(outlook, each, power.modifiers, _A_RAID) for each in own)
    return VALUES.leader * worth.time_to_grow(outlook) * (2 if kind == "avatar" else 1)


def _of_rising(outlook: Outlook) -> float:
    rank = next_rank(outlook.view, outlook.god)
    if outlook.god.made or rank is None:
        return 0
    is_near = week_of_rank(outlook.view, rank) - outlook.view.week <= _A_RAID
    return VALUES.ap * outlook.weeks if is_near else 0


def _name_for(outlook: Outlook, kind: Kind, power: str) -> str:
    view = outlook.view
    own = [each for each in leaders_of(view, outlook.nation) if each.is_free]
    mortal = [each for each in own if not view.creations.where("body", each.id)]
    if kind == "avatar" and mortal:
        return max(mortal, key=lambda leader: leader.combat).name
    return name_creation(view, outlook.dice, kind, power)


@appraises(send_creature, stage="divine")
def sendings(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    for creature in creatures_of(view, god):
        here = view.groups.get(creature.region)
        staying = _of_stay(outlook, creature, here) if here else 0
        near = [view.groups[region.id] for region in range_of(view, creature)]
        own = [each for each in near if outlook.rules_over(each)][:_SITES]
        rivals = [each for each in near if share_in(outlook, each.nation) < 0][:_LOOKS]
        worths = {
            each.id: _of_stay(outlook, creature, each) for each in own + rivals if each is not here
        }
        for place in sorted(worths, key=lambda each: -worths[each])[:_TRIES]:
            with suppress(Refusal):
                ravages = check_journey(view, god, creature, view.regions[place])
                yield Idea(
                    "war" if ravages else "safety",
                    worths[place] - staying,
                    phrase(
                        "Send {creature} to {region}",
                        creature=creature.name,
                        region=view.regions[place].name,
                    ),
                    phrase("it would ravage a rival")
                    if ravages
                    else phrase("its power would serve a region of yours"),
                    [send_creature.move(god, view.regions[place], creature)],
                    Cost(belief=outlook.rules.divinity.sending_belief),
                    [(SendCreature, creature.id), (send_creature, place)],
                    bold=True,
                )
                break


def _of_stay(outlook: Outlook, creature: Creation, group: Group) -> float:
    power = power_of(outlook.view, creature)
    if outlook.rules_over(group):
        return of_modifiers(outlook, group, power.modifiers, _A_RAID)
    harm = of_modifiers(outlook, group, power.ravages, _A_RAID)
    return VALUES.pride * share_in(outlook, group.nation) * harm


@appraises(persecute, tolerate, stage="divine")
def persecutions(outlook: Outlook) -> Iterator[Idea]:
    view, god, nation = outlook.view, outlook.god, outlook.nation
    for order in view.creations.where("kind", "order"):
        home = view.nation_of(view.gods.get(order.god))
        if home is None or home.id == nation.id:
            continue
        if nation.id in order.banned_in:
            if outlook.is_partner(home.id):
                what = phrase("Tolerate {order}", order=order.name)
                why = phrase("its god is your partner")
                yield Idea("friendship", 1, what, why, [tolerate.move(god, order)], bold=True)
            continue
        here = [group for group in lands_of_order(view, order) if outlook.rules_over(group)]
        tithes = len(here) * outlook.rules.divinity.tithe * VALUES.belief * outlook.weeks
        gain = -share_in(outlook, home.id) * tithes - VALUES.culture * 4
        what = phrase("Persecute {order}", order=order.name)
        why = phrase("it tithes your people for a rival")
        yield Idea("faith", gain if here else 0, what, why, [persecute.move(god, order)], bold=True)
