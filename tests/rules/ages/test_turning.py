"""What a Turning does to the world, and the gods' great changes."""

import pytest

from rules.actions.askers import Asker
from rules.ages.exiles import is_exile
from rules.ages.great_changes import WorldChanged, change_world
from rules.ages.realms import RealmPassed
from rules.ages.remains import RuinsRose
from rules.ages.staying import choose_seat
from rules.ages.turning import CLEARED, KEPT, REMADE
from rules.ages.wonders import open_wonders
from rules.base.refusal import Refusal
from rules.characters.making import create_character
from rules.core.orders import OrderFailed
from rules.core.sanctuary import in_sanctuary
from rules.domains.creations import cost_of_making, make
from rules.geography.borders import neighbours, regions_within
from rules.gods.ending import set_end
from rules.gods.peoples import create_people, people_cost
from rules.gods.seats import create_god
from rules.interludes import close_turn
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.nations.research import open_advancements
from rules.rivals.turn import play_computers
from rules.world import TABLES, Creation, Named
from tests.support.board import Board
from tests.support.invariants import check_world

ROAD = [f"R{n}" for n in range(16)]
QUIET = "divinity.prayer_percent = 0\nsystems.events = false\nruins.percent = 0"


def realms(seed="board"):
    """On a road, Aurel rules the first eight regions and Morwen the last two."""
    board = Board(QUIET, preset="saga", seed=seed)
    board.road(*ROAD)
    for god, nation, land in (("Aurel", "Sol", ROAD[:8]), ("Morwen", "Tide", ROAD[:-3:-1])):
        board.god(god, ap=200, belief=300)
        board.nation(nation, capital=land[0], ruler=god, gold=90, tech=40)
        for region in land:
            board.region(region, nation=nation, patron=god, population=9, military=3)
    board.do(set_end, 99, None)
    return board


def open_turning(board, age=1):
    campaign = board.world.campaign
    board.do(lambda draft: draft.update(campaign, week=14, age=age, interlude="turning"))
    return board


def turn(board, age=1):
    open_turning(board, age).close()
    check_world(board.world)


def land_of(board, nation):
    groups = board.world.groups_of(board.nation(nation))
    return [board.world.regions[group.id].name for group in groups]


def add_wonder(board, region):
    facts = {"god": board.god("Aurel").id, "born": 5, "region": board.region(region).id}
    facts |= {"name": "The First Granary", "kind": "wonder", "power": "first_granary"}
    return board.do(lambda draft: draft.create(Creation, **facts))


def test_every_table_has_its_fate_decided():
    decided = [*KEPT, *CLEARED, *REMADE]
    assert sorted(map(TABLES.get, decided)) == sorted(TABLES.values())


def test_a_god_keeps_its_seat_the_farthest_quarter_secedes_and_the_rest_empties():
    board = open_turning(realms())
    board.do(choose_seat, board.god("Aurel"), "R2")
    turn(board)
    passed = board.told(RealmPassed)[0]
    assert [each.name for each in passed.emptied] == ["R0", "R1", "R3", "R4", "R5"]
    assert land_of(board, "Sol") == ["R2"]
    assert land_of(board, passed.heir.name) == ["R6", "R7"]
    assert board.nation(passed.heir.name).ruler is None
    assert board.group("R7").patron == board.god("Aurel").id
    assert land_of(board, "Tide") == ["R15"]
    assert [region.name for region in board.world.regions] == ROAD
    assert {
        (board.stat(each, "population"), board.group(each).military) for each in ("R2", "R7")
    } == {(1, 0)}


def test_a_seat_of_another_species_and_faith_becomes_the_gods_own():
    board = realms()
    board.region("R0", species="Elf", people="Dawnfolk")
    board.region("R3", species="Orc", patron="Morwen")
    open_turning(board).do(choose_seat, board.god("Aurel"), "R3")
    turn(board)
    seat = board.group("R3")
    assert (board.world.species_of(seat), seat.people, seat.patron) == (
        "Elf",
        "Dawnfolk",
        board.god("Aurel").id,
    )


def test_a_winner_a_landless_god_and_a_newcomer_begin_as_equals():
    board = realms()
    board.god("Aurel", rank="elder", domains="sun, sea", best_income=50, peoples_created=4)
    board.nation("Sol", advancements="pottery, statehood, iron")
    board.do(make, board.god("Aurel"), "landmark", "The Well", board.region("R4"))
    board.god("Exile", peoples_created=3)
    board.nation("Fallen", ruler="Exile")
    open_turning(board).do(create_god, None, "Newcomer")
    turn(board)
    assert not is_exile(board.world, board.god("Exile"))
    for god, region in (("Exile", "R9"), ("Newcomer", "R11")):
        board.do(create_people, board.god(god), region, f"Folk of {god}")

    def start_of(name):
        world, god = board.world, board.god(name)
        nation = world.nation_of(god)
        prices = people_cost(world, god), cost_of_making(world, god, "landmark")
        purses = god.ap, god.belief, god.best_income, nation.gold, nation.tech
        harvest = world.capital_of(nation).production
        return purses, prices, harvest, god.rank, nation.advancements, in_sanctuary(world, god)

    assert start_of("Aurel") == start_of("Exile") == start_of("Newcomer")
    assert board.nation("Tide").advancements == ("pottery", "iron")
    assert board.god("Aurel").domains == ("sun",)
    assert board.world.creations.named("The Well").region == board.region("R4").id


def test_knowledge_follows_the_way_of_life_to_which_a_state_goes_back():
    board = realms()
    board.nation("Sol", advancements="irrigation, writing")
    board.nation("Tide", advancements="horsemanship, statehood")
    board.do(lambda draft: draft.update(board.group("R15"), lifestyle=None))
    turn(board)
    assert board.group("R15").lifestyle == "nomadic"
    assert board.nation("Tide").advancements == ("writing", "horsemanship")
    assert board.nation("Sol").advancements == ("writing", "irrigation")


def test_ranks_rise_by_the_week_of_the_age():
    board = realms()
    turn(board)
    board.do(make, board.god("Aurel"), "landmark", "The Well")
    board.close(2)
    assert board.god("Aurel").rank is None
    board.close()
    assert (board.world.week, board.god("Aurel").rank) == (17, "lesser")


def test_ruins_are_named_for_what_fell_and_the_mightiest_relics_lie_in_them():
    board = realms()
    add_wonder(board, "R1")
    for name, bonus in (("Cup", 1), ("Horn", 5), ("Bell", 4), ("Ring", 3)):
        board.relic(name, holder="Sol", bonus=bonus)
    open_turning(board).do(choose_seat, board.god("Aurel"), "R2")
    turn(board)
    world = board.world
    namesakes = {
        world.regions[each.region].name: each.name.split(" of ")[1] for each in world.ruins
    }
    assert namesakes == {"R0": "R0", "R1": "the First Granary", "R14": "R14"}
    assert [each.name for each in board.told(RuinsRose)[0].relics] == ["Horn", "Bell", "Ring"]
    assert {relic.site for relic in world.relics} == {ruin.region for ruin in world.ruins}
    assert world.legends.named("Cup").god == board.god("Aurel").id


def test_a_character_leaves_service_untouched_and_a_lost_people_is_remembered():
    board = realms()
    till = board.do(create_character, Asker(1), "Till", {"body": 5})
    leader = board.leader("Captain", "Sol", character="Till")
    board.region("R3", people="Reedcutters")
    turn(board)
    assert board.world.characters[till.id] == till
    assert not board.world.leaders
    assert board.world.legends[leader.id].name == "Captain"
    assert board.world.legends.named("Reedcutters").kind == "people"


@pytest.mark.parametrize("age", [1, 2, 3, 4, 5])
def test_every_age_has_wonders_and_advancements_left_to_win(age):
    board = realms()
    rules, reached = board.world.rules, (age - 1) % 4 + 1
    known = rules.economy.advancements.items()
    arts = [key for key, each in known if each.age <= reached and each.nomads != "only"]
    board.nation("Sol", advancements=", ".join(arts))
    add_wonder(board, "R1")
    turn(board, age)
    board.do(lambda draft: draft.update(board.group("R0"), lifestyle=None))
    assert len(set(open_advancements(board.world, board.nation("Sol"))) - {"statehood"}) >= 3
    assert len(open_wonders(board.world)) >= 2
    assert ("first_granary" in open_wonders(board.world)) == (age == 4)


def test_a_great_change_keeps_away_from_other_seats_and_a_second_replaces_the_first():
    board = realms()
    aurel = board.god("Aurel")
    with pytest.raises(Refusal, match="only during the Turning"):
        board.do(change_world, aurel, "green", "R1")
    open_turning(board)
    for region in ("R14", "R15"):
        with pytest.raises(Refusal, match="on or beside the seat of Morwen"):
            board.do(change_world, aurel, "green", region)
    with pytest.raises(Refusal, match="your seat"):
        board.do(change_world, aurel, "drown", "R0")
    board.do(change_world, aurel, "uplift", "R1")
    board.do(change_world, aurel, "freeze", "R13")
    turn(board)
    changed = {each.name: each.terrain for each in board.world.regions if each.terrain != "plains"}
    assert changed == {"R12": "glacier", "R13": "glacier"}


def test_drowning_empties_a_land_and_leaves_the_map_whole():
    board = open_turning(realms())
    board.do(change_world, board.god("Morwen"), "drown", "R7")
    turn(board)
    world, drowned = board.world, board.region("R7")
    assert (drowned.terrain, drowned.id in world.groups) == ("shallows", False)
    assert all(border.sea for border in neighbours(world, drowned.id).values())
    assert len(regions_within(world, [drowned.id], 99)) == len(ROAD)


def test_two_changes_on_one_land_both_fall_and_dice_say_which_moves():
    stayed = set()
    for seed in "abcdef":
        board = open_turning(realms(seed))
        board.do(change_world, board.god("Aurel"), "uplift", "R9")
        board.do(change_world, board.god("Morwen"), "drown", "R9")
        board.close()
        first, second = board.told(WorldChanged)
        assert (first.region.name, second.region.name, second.aimed_at.name) == ("R9", "R8", "R9")
        stayed.add(first.god.name)
    assert stayed == {"Aurel", "Morwen"}


def test_a_seat_chosen_later_turns_a_change_aside():
    board = open_turning(realms())
    board.do(change_world, board.god("Morwen"), "drown", "R7")
    board.do(choose_seat, board.god("Aurel"), "R7")
    board.close()
    assert [each.region.name for each in board.told(WorldChanged)] == ["R5"]


def test_a_change_with_nowhere_to_go_fails_and_says_why():
    board = realms()
    board.house_rules("turning.change_drift = 0")
    open_turning(board).do(change_world, board.god("Morwen"), "drown", "R7")
    board.do(choose_seat, board.god("Aurel"), "R7")
    board.close()
    assert "No land near R7" in str(board.told(OrderFailed)[0].reason)


def test_a_change_that_house_rules_have_dropped_fails():
    board = realms()
    board.house_rules('great_changes.burn = { about = "", told = "", terrain = "desert" }')
    open_turning(board).do(change_world, board.god("Aurel"), "burn", "R9")
    board.house_rules(QUIET)
    board.close()
    assert board.told(OrderFailed)
    assert board.region("R9").terrain == "plains"


def test_two_islands_of_one_name_both_rise():
    board = open_turning(realms())
    for god in ("Aurel", "Morwen"):
        board.do(change_world, board.god(god), "raise", "R9", "Farhold")
    board.close()
    assert [each.lands[0].name for each in board.told(WorldChanged)] == ["Farhold", "Farhold 2"]


def test_after_a_played_age_nothing_named_is_lost_and_every_computer_has_chosen():
    draft = set_table(SeasonPlan("saga", "ages.weeks = 7", gods=4, weeks=20), "turning")
    while draft.world.campaign.interlude != "turning":
        play_week(draft)
    assert not [refusal for each in play_computers(draft) for refusal in each.refusals]
    eve = draft.world
    assert all(nation.next_seat for nation in eve.nations if nation.ruler and nation.capital)
    close_turn(draft, eve.turn)
    world = draft.world
    check_world(world)
    assert sum(isinstance(each.event, WorldChanged) for each in draft.reports) == 4

    def names(world):
        kinds = (kind for kind in TABLES if issubclass(kind, Named) and kind not in CLEARED)
        return {(row.id, row.name) for kind in kinds for row in world.table(kind)}

    assert names(eve) <= names(world)
    assert all(world.shapes[shape.id] == shape for shape in eve.shapes)
    assert not any(world.table(kind) for kind in CLEARED)
    assert all(world.table(kind) == eve.table(kind) for kind in KEPT)
    assert not any(group.improvements or group.military for group in world.groups)
    assert all(len(world.groups_of(world.nation_of(god))) == 1 for god in world.gods)
    assert len(world.groups) < len(eve.groups)


def test_monoliths_fall_only_where_nobody_lives():
    board = open_turning(realms())
    for region in ("R0", "R3"):
        board.region(region, monolith="yes")
    board.do(close_turn, board.world.turn)
    assert [region.name for region in board.world.regions if region.monolith] == ["R0"]
