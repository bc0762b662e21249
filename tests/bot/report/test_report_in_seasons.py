"""The report is held against the world, for every god in each week of whole seasons."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from bot.cards.text import name, unbolded
from bot.gazette import Past, weekly
from bot.present.digest import digest, is_routine
from bot.present.wording import effect_lines, headline
from bot.report.results import results_of
from rules.base.dice import SeededDice
from rules.catalogue import intent_of
from rules.core.creations import holder_of
from rules.core.orders import OrderFailed
from rules.domains.gifts import GiftPaid
from rules.domains.miracles import MiracleWorked, fall
from rules.domains.omens import OmenFaded
from rules.draft import Draft
from rules.effects.marks import mark_of
from rules.gm.relics import add_relic
from rules.gods.glory import glory
from rules.lab.season import SeasonPlan
from rules.relics.custody import move_relic
from rules.relics.leaders import create_leader
from rules.week import WeekClosed, close_week
from tests.support.reports import entries_for, game_of, report_of
from tests.support.seasons import CROWDED, ORDINARY, Week, season

TWO_SAGAS = SeasonPlan("saga", gods=3, weeks=13, house_rules="[ages]\nweeks = 2\nturning = false")
SIGNED = r"[+−][\d,]+"


@pytest.fixture(params=[ORDINARY, CROWDED], ids=["ordinary", "crowded"])
def table(request):
    return request.param


@cache
def reports(table):
    weeks = season(table)
    return [
        (week, god, sections_of(report_of(weeks, week, god)))
        for week in weeks
        for god in week.after.gods
    ]


def sections_of(card):
    return {section.heading: unbolded(section.text) for section in card.sections}


def held(world, god):
    """Worked out from each thing's own row, and not as an estate is."""
    nation = world.nation_of(god)
    if nation is None:
        return {}
    things = [
        *(world.regions[group.id] for group in world.groups if group.nation == nation.id),
        *(relic for relic in world.relics if world.keeper_of(relic) == nation.id),
        *(each for each in world.leaders if each.nation == nation.id and each.is_free),
        *(each for each in world.creations if holder_of(world, each) == world.current(god)),
    ]
    return {thing.id: name(thing) for thing in things}


def number(text):
    return int(text.replace("−", "-").replace(",", ""))


def figure(report, label):
    """Its value, its change and its causes."""
    pattern = rf"^{label}(?: if the age ended now)? (\d+)(?: \(({SIGNED})\))?(?:\n↳ (.*))?$"
    found = re.search(pattern, report["Your figures at the close"], re.MULTILINE)
    if found is None:
        return 0, 0, {}
    causes = re.findall(rf"({SIGNED}) ([^,]+)", found[3] or "")
    return int(found[1]), number(found[2] or "0"), {why: number(n) for n, why in causes}


def test_each_thing_lost_or_gained_leads_the_report_with_its_cause(table):
    changes = 0
    for week, god, report in reports(table):
        was, now = held(week.dawn, god), held(week.after, god)
        leading = []
        for heading, one, other in (("Lost", was, now), ("Gained", now, was)):
            moved = [one[thing] for thing in one if thing not in other]
            assert bool(moved) == (heading in report)
            assert [each for each in moved if each not in report[heading]] == []
            leading += [heading] if moved else []
            changes += len(moved)
        assert list(report)[: len(leading)] == leading
        assert not re.search("No longer yours|Now yours", str(report))
    assert changes > 100


def test_each_order_has_its_result(table):
    orders = 0
    for week, god, report in reports(table):
        sealed = week.eve.orders.where("god", god.id)
        results = results_of(entries_for(week, god))
        assert sorted(map(repr, (each.intent for each in results))) == sorted(
            repr(intent_of(order.intent)) for order in sealed
        )
        shown = "\n".join(report.get(each, "") for each in ("Lost", "Gained", "Your orders"))
        assert "more, in the whole week" not in shown
        for intent, events in results:
            assert events, intent
            assert any(is_shown(event, shown) for event in events), intent
            assert all(unbolded(line) in shown for event in events for line in effect_lines(event))
        orders += len(sealed)
    assert orders > 300


def is_shown(event, text):
    """Routine results share a line, where each has an entry."""
    if unbolded(headline(event)) in text:
        return True
    *_, summed = digest([event] * 9)
    line, _, entries = unbolded(summed).partition(": ")
    return is_routine(event) and bool(re.search(f"{line}: .*{entries.split(', ')[0]}", text))


@pytest.mark.parametrize(
    "table", [ORDINARY, CROWDED, TWO_SAGAS], ids=["ordinary", "crowded", "sagas"]
)
def test_the_causes_of_each_change_add_up_to_it(table):
    laurels = {}
    for week, god, report in reports(table):
        closed = next(each.event for each in week.at_close if isinstance(each.event, WeekClosed))
        standing = next(each for each in closed.standings if each.god.id == god.id)
        was = week.dawn.current(god)
        expected = {
            "Glory": (glory(week.after, god), glory(week.dawn, was)),
            "Belief": (god.belief, was.belief),
            "Laurels": (standing.laurels, 0 if week.interlude else laurels.get(god.id, 0)),
        }
        laurels[god.id] = standing.laurels
        for label, (now, before) in expected.items():
            value, change, causes = figure(report, label)
            assert (value, change) == (now, now - before)
            assert sum(causes.values()) == change
            if not any(isinstance(each.event, OmenFaded) for each in week.reports):
                assert "otherwise" not in causes
    assert any(laurels.values())
    if table is TWO_SAGAS:
        assert any(
            "as a new saga began" in figure(each, "Laurels")[2] for *_, each in reports(table)
        )


def test_what_a_report_calls_spent_was_spent(table):
    """Gifts that are paid while the week is open are the only other way for Belief to move then."""
    spent = 0
    for week, god, report in reports(table):
        if any(isinstance(each.event, OmenFaded) for each in week.reports):
            continue
        entries = entries_for(week, god)
        gifts = (e.event for e in entries if e.change == 0 and isinstance(e.event, GiftPaid))
        given = sum(gift.belief for gift in gifts if gift.god.id == god.id)
        at_once = week.dawn.current(god).belief + given - week.eve.current(god).belief
        on_orders = sum(order.cost.belief for order in week.eve.orders.where("god", god.id))
        refunded = sum(e.event.cost.belief for e in entries if isinstance(e.event, OrderFailed))
        assert -figure(report, "Belief")[2].get("spent", 0) == at_once + on_orders - refunded
        spent += on_orders
    assert spent


def post_of(week):
    return weekly.headlines(game_of(week.after), entries_for(week, None), [], Past(week.number))


def test_the_last_week_has_no_next(table):
    weeks = season(table)
    last, post = weeks[-1], post_of(weeks[-1])
    assert "The game has ended." in post.text.splitlines()[1]
    assert [str(button.label) for button in post.buttons] == ["Play", "My report"]
    cards = [post, weekly.detail(entries_for(last, None), Past(last.number))]
    cards += (report_of(weeks, last, god) for god in last.after.gods)
    for card in cards:
        assert not re.search(f"Week {last.number + 1}|[Nn]ext week|to spend|Waiting", str(card))


def test_a_plundered_vault_and_a_turned_leader_lead_the_report_and_make_the_post(table):
    dice = SeededDice("robbery")
    draft = Draft(season(table)[3].after, dice, dice)
    victim, thief = list(draft.world.gods)[:2]
    home, abroad = draft.world.nation_of(victim), draft.world.nation_of(thief)
    burglar, *others = draft.world.leaders.where("nation", abroad.id)
    draft.put(*(replace(leader, dead=True) for leader in others))
    turncoat = create_leader(draft, home, None)
    hoard = [add_relic(draft, f"Idol {number}", {}) for number in range(6)]
    relics = [move_relic(draft, relic, home, "found") for relic in hoard]
    quiet = closed(draft, draft.world)

    for relic in relics:
        move_relic(draft, relic, burglar, "stolen")
    miracles = draft.rules.miracles
    key = next(
        k for k in miracles if any(getattr(e, "deed", "") == "turn" for e in miracles[k].effects)
    )
    while draft.world.current(turncoat).nation == home.id:
        draft.reports[:] = [r for r in draft.reports if not isinstance(r.event, MiracleWorked)]
        fall(draft, key, mark_of(draft.world, thief, turncoat))
    robbery = closed(draft, quiet.after)

    heading, lost = next(iter(sections_of(report_of([quiet, robbery], robbery, victim)).items()))
    assert heading == "Lost"
    for relic in relics:
        assert f"{burglar.name} of {abroad.name} stole {name(relic)} from {home.name}." in lost
    assert f"{turncoat.name} now serves {abroad.name}" in lost
    post = post_of(robbery).text
    assert "6 relics" in post or "Thieves plunder" in post
    assert all(name(relic) in post for relic in relics)
    assert f"{turncoat.name} now serves {abroad.name}" in post


def closed(draft, dawn):
    eve, during = draft.world, tuple(draft.reports)
    draft.reports.clear()
    close_week(draft, eve.week)
    week = Week(dawn, eve, draft.world, during, tuple(draft.reports))
    draft.reports.clear()
    return week
