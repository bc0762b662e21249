"""A campaign that began when a game was four unbroken ages goes on as one."""

import json
import sqlite3
from contextlib import closing

import pytest

from rules.ages.reckoning import AgeEnded, SagaEnded
from rules.base.dice import SeededDice
from rules.core.ages import laurels_of
from rules.domains.miracles import MiracleWorked
from rules.draft import Draft
from rules.interludes import close_turn
from rules.ruleset import load_ruleset
from rules.war.army import Raised
from tests.releases.opening import file_of, open_export, open_file
from tests.support.invariants import check_world

LAURELS = [0, 22, 25, 4, 7]
"""That the pinned saga's gods won in its first age."""


def alter(server, statement, *values):
    """Before the bot has opened the file, so as the release might have stored it."""
    with closing(sqlite3.connect(file_of(server))) as db, db:
        db.execute(statement, values)


def land_of(world):
    return {group.id: group.nation for group in world.groups}


def notices(server):
    embeds = [post.embeds[0] for post in server.posts()]
    return [each.description for each in embeds if each.title == "The rules have changed"]


def close_weeks(world, last):
    """On the rules alone, with nobody acting. Returns the weeks of reckonings and of crownings."""
    dice = SeededDice("onwards")
    draft, weeks = Draft(world, dice, dice), {AgeEnded: [], SagaEnded: []}
    for week in range(world.week, last + 1):
        draft.reports.clear()
        close_turn(draft, draft.world.turn)
        assert (draft.world.campaign.interlude, draft.world.campaign.ended) == (None, False)
        for report in draft.reports:
            weeks.get(type(report.event), []).append(week)
    check_world(draft.world)
    return weeks[AgeEnded], weeks[SagaEnded]


@pytest.mark.parametrize("bring_in", [open_file, open_export])
async def test_a_saga_keeps_its_laurels_and_prices_and_is_told_once(server, bring_in):
    await bring_in(server, "schema-20")
    world = await server.world()
    rules = world.rules
    assert [laurels_of(world, god) for god in world.gods] == LAURELS
    assert (rules.ages.count, rules.ages.turning, rules.gods.weekly_ap) == (4, False, 6)
    assert (rules.economy.advancements["steel"].tech, rules.ranks["elder"].week) == (400, 37)
    assert rules.wonders["long_wall"].production == 120
    book = load_ruleset("book")
    assert rules.miracles == book.miracles
    assert (rules.divinity, rules.creations) == (book.divinity, book.creations)
    assert all(each.dealt for each in rules.ambitions.values())
    assert rules.groups.most_built["faith"] > rules.groups.max_rank
    await server.advance(2)
    (notice,) = notices(server)
    assert "keeps its land, Temples, laurels" in notice
    assert "Glory is no longer a contest" in notice


async def test_a_saga_is_crowned_in_week_52_and_goes_on(server):
    await open_file(server, "schema-20")
    assert close_weeks(await server.world(), 54) == ([26, 39, 52], [52])


async def test_a_balanced_game_with_ages_is_crowned_after_four_and_goes_on(server):
    await open_file(server, "schema-12")
    alter(server, "UPDATE campaigns SET house_rules = ?", "systems.ages = true")
    assert close_weeks(await server.world(), 54) == ([13, 26, 39, 52], [52])


@pytest.mark.parametrize("closes_left", [1, 2])
async def test_an_age_whose_marks_were_being_taken_is_judged_at_its_end(server, closes_left):
    await open_file(server, "schema-20")
    house_rules = f"[ages]\nweeks = {2 + closes_left}\nweeks_judged = 2"
    mark = {"glory": 90, "worship": 400, "land": 4, "ethos": 40, "relics": 1, "works": 3}
    alter(server, "UPDATE campaigns SET house_rules = ?", house_rules)
    alter(server, "UPDATE renowns SET marks = ?", json.dumps([mark]))
    before = await server.world()
    await server.advance(closes_left)
    world = await server.world()
    assert (world.campaign.age, world.campaign.interlude, world.campaign.ended) == (3, None, False)
    assert land_of(before).keys() <= land_of(world).keys()
    assert [each.laurels.get(1, 0) for each in world.renowns] == LAURELS
    assert any(each.laurels.get(2) for each in world.renowns)
    assert "is no longer a rule. Contests are judged" in notices(server)[0]


async def test_a_rollback_into_the_last_age_ends_it_again_with_no_turning(server):
    await open_file(server, "schema-20")
    await server.gm("gm rollback", week=13, confirm=True)
    await server.advance()
    world = await server.world()
    assert (world.week, world.campaign.age, world.campaign.interlude) == (14, 2, None)


async def test_orders_that_the_release_sealed_are_carried_out_in_the_finale(server):
    await open_file(server, "schema-20")
    await server.gm("gm rollback", week=12, confirm=True)
    world, dice = await server.world(), SeededDice("sealed")
    draft = Draft(world, dice, dice)
    close_turn(draft, world.turn)
    assert {"Raise", "WorkMiracle"} <= {order.intent.kind for order in world.orders}
    assert {Raised, MiracleWorked} <= {type(report.event) for report in draft.reports}


async def test_a_gm_is_warned_before_dropping_the_rules_that_keep_the_land(server):
    await open_file(server, "schema-20")
    await server.gm("gm rules set", key="war.die", value="12")
    assert not (await server.world()).rules.ages.turning
    assert "each god keeps one region" in await server.gm("gm rules reset")


async def test_a_restart_begins_on_the_new_default_and_archives_the_old(server):
    await open_file(server, "schema-20")
    await server.gm("gm campaign restart", world="generated", confirm=True)
    assert (await server.world()).rules == load_ruleset("saga")
    async with server.simulation.bot.store.archives(server.guild.id) as archives:
        assert (await archives.game(1)).world.rules.ages.count == 4
