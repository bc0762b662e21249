"""What fog hides from a view, what a god remembers, and how it acts on that."""

import pytest
from msgspec.structs import replace

from rules.actions.quotes import quote
from rules.ages.contests import results_so_far
from rules.base.refusal import Refusal
from rules.core.orders import OrderFailed, OrderFiled
from rules.core.removal import take_out
from rules.core.stats import RANKED, stat
from rules.dealings.offers import answer_offer, make_offer
from rules.gm.house import switch_systems
from rules.gods.glory import glory
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.relics.custody import give_relic, move_relic
from rules.relics.errands import move_leader, steal
from rules.relics.making import relics_in_play
from rules.view import seen_by, seen_by_umpire
from rules.view.sight import in_sight
from rules.war.army import raise_army
from rules.world import TABLES, Condition, God, Group, Nation, Omen, Order, Spy, Treaty, Undertaking
from rules.world.columns import KEEP, links_of
from rules.world.dealings import Goods
from tests.support.board import Board

FOG = "[systems]\nfog = true"


def realms(house_rules=FOG):
    """Ashka rules Home, and Bolg rules Keep and Rear, at the other end of a road."""
    board = Board(house_rules)
    board.road("Home", "Near", "Keep", "Rear")
    for god, nation, regions in (
        ("Ashka", "Emberfolk", ["Home"]),
        ("Bolg", "Stonekin", ["Keep", "Rear"]),
    ):
        board.god(god, born=-9)
        board.nation(nation, ruler=god)
        for region in regions:
            board.region(region, nation=nation, people=nation)
    board.leader("Scout", "Emberfolk")
    board.leader("Warden", "Stonekin")
    board.do(move_relic, board.relic("Horn"), board.leader("Warden"), "given")
    arm(board, "Keep", military=4, improvements={"fortification": 2, "farm": 1}, plan=("farm",))
    return board


def arm(board, region, **fields):
    board.do(lambda draft: draft.update(board.group(region), **fields))


def put(board, leader, region):
    place = board.region(region).id
    board.do(lambda draft: draft.update(board.leader(leader), place=place))


def view_of(board, god="Ashka"):
    return seen_by(board.world, board.god(god))


def seen(board, god="Ashka"):
    return {board.world.regions[each].name for each in in_sight(board.world, board.god(god))}


def scouted():
    """Ashka saw Keep in Week 1, and it is now Week 2."""
    board = realms()
    put(board, "Scout", "Keep")
    board.do(move_leader, board.god("Ashka"), "Near")
    board.close()
    return board


def test_a_god_sees_its_land_the_next_regions_and_where_its_leaders_stand():
    board = realms()
    assert seen(board) == {"Home", "Near"}
    put(board, "Scout", "Rear")
    assert seen(board) == {"Home", "Near", "Rear"}


@pytest.mark.parametrize(("kind", "sees"), [("alliance", True), ("peace", False)])
def test_only_an_ally_shares_its_sight(kind, sees):
    board = realms()
    low, high = (each.id for each in board.world.nations)
    board.do(lambda draft: draft.create(Treaty, low=low, high=high, kind=kind))
    assert ("Rear" in seen(board)) == sees


def test_spies_see_for_their_week_and_what_they_saw_stays():
    board = realms()
    ours, theirs = (each.id for each in board.world.nations)
    board.do(lambda draft: draft.create(Spy, nation=ours, target=theirs, week=1))
    assert "Rear" in seen(board)
    board.close()
    assert "Rear" not in seen(board)
    assert view_of(board).week_seen(board.region("Rear").id) == 1


def test_a_dark_region_shows_its_people_and_only_a_guess_at_its_army():
    board = realms()
    arm(board, "Home", military=3)
    view, keep = view_of(board), board.group("Keep")
    shown = view.groups[keep.id]
    assert view.is_dark(keep.id)
    assert (shown.military, shown.improvements, shown.plan) == (3, {"farm": 1}, ())
    assert all(stat(view, shown, each) == board.stat("Keep", each) for each in RANKED)
    assert [each.name for each in view.leaders] == ["Scout"]
    assert not view.relics


def test_the_public_sees_nothing_fogged_and_the_umpire_sees_all():
    board = realms()
    keep, umpire = board.region("Keep").id, seen_by_umpire(board.world)
    assert (board.view.groups[keep].military, len(board.view.leaders)) == (0, 0)
    assert (umpire.groups[keep].military, len(umpire.leaders), umpire.sees(keep)) == (4, 2, True)


def test_what_was_seen_stays_as_it_was_with_its_week():
    board = scouted()
    arm(board, "Keep", military=9, improvements={"farm": 2})
    put(board, "Warden", "Rear")
    view, keep = view_of(board), board.region("Keep").id
    assert (view.sees(keep), view.week_seen(keep)) == (False, 1)
    assert view.groups[keep].military == 4
    assert view.groups[keep].improvements == {"farm": 2, "fortification": 2}
    assert view.leaders.named("Warden").place == keep
    assert view.relics.named("Horn").holder == board.leader("Warden").id
    assert not view.sightings


def test_sight_replaces_memory():
    board = scouted()
    horn, stonekin = board.relic("Horn"), board.nation("Stonekin")
    board.do(move_relic, horn, stonekin, "given")
    put(board, "Warden", "Near")
    view = view_of(board)
    assert view.leaders.named("Warden").place == board.region("Near").id
    assert not view.relics


def test_a_memory_never_points_at_what_has_left_the_game():
    board = realms()
    creed = board.ethos("Stonefaith", "unique", "trickery")
    board.do(lambda draft: draft.update(board.leader("Warden"), ethos=creed.id))
    put(board, "Scout", "Keep")
    put(board, "Scout", "Home")
    board.do(take_out, creed)
    assert view_of(board).leaders.named("Warden").ethos is None


def test_a_wonder_under_way_and_a_condition_on_a_leader_are_hidden_with_them():
    board = realms()
    keep, warden = board.region("Keep").id, board.leader("Warden")

    def begin(draft):
        wonder, effort = next(iter(draft.rules.wonders)), next(iter(draft.rules.ages.efforts))
        draft.create(Undertaking, nation=warden.nation, wonder=wonder, region=keep, effort=effort)
        draft.create(Condition, name="Gout", target=warden.id, stat="combat", amount=-1, until=9)

    board.do(begin)
    assert not view_of(board).undertakings
    assert not view_of(board).conditions
    put(board, "Scout", "Keep")
    assert view_of(board).conditions
    put(board, "Scout", "Home")
    assert view_of(board).undertakings


def test_an_omen_shows_everybody_the_leader_that_it_hangs_over():
    board = realms()
    warden = board.leader("Warden")
    board.do(lambda draft: draft.create(Omen, miracle="any", target=warden.id, week=2))
    assert list(board.view.leaders) == [warden]


def test_fog_taken_up_in_mid_game_leaves_all_remembered_and_can_be_put_off():
    board = realms("")
    board.close(2)
    board.do(switch_systems, "fog", None)
    keep = board.region("Keep").id
    army = board.group("Keep").military
    arm(board, "Keep", military=9)
    assert (view_of(board).week_seen(keep), view_of(board).groups[keep].military) == (3, army)
    board.do(switch_systems, None, "fog")
    assert view_of(board).groups[keep].military == 9


def test_with_no_ages_all_is_laid_bare_as_often_as_an_age_would_end():
    board = realms(FOG + "\n[ages]\nweeks = 7")
    rear = board.region("Rear").id
    board.close(6)
    assert view_of(board).is_dark(rear)
    board.close(2)
    assert view_of(board).week_seen(rear) == 8
    assert len(board.world.sightings) == len(board.world.regions)
    assert board.view.is_dark(rear)


def test_a_relic_in_the_dark_is_not_said_to_have_left_the_game():
    board = realms()
    with pytest.raises(Refusal, match="You do not know where Horn is"):
        board.do(steal, board.god("Ashka"), board.relic("Horn"))


def test_fog_taken_up_in_the_first_week_starts_dark():
    board = realms("")
    board.do(switch_systems, "fog", None)
    assert view_of(board).is_dark(board.region("Keep").id)


def test_an_order_is_filed_on_a_memory_and_fails_at_the_close_without_telling_why():
    outcomes = []
    for change in ("moved", "dropped", "removed"):
        board = scouted()
        horn = view_of(board).relics.named("Horn")
        if change == "moved":
            put(board, "Warden", "Rear")
        elif change == "dropped":
            board.do(move_relic, horn, board.nation("Stonekin"), "given")
            board.nation("Stonekin", capital="Rear")
        else:
            board.do(take_out, horn)
        board.do(steal, board.god("Ashka"), horn)
        (filed,) = board.told(OrderFiled)
        board.close()
        (failed,) = board.told(OrderFailed)
        outcomes.append((filed.intent, filed.chance, str(failed.reason)))
    assert outcomes[0] == outcomes[1] == outcomes[2]
    assert outcomes[0][2] == "Horn was nowhere to be found."


def test_an_order_that_draws_on_the_realm_is_filed_just_as_with_no_fog():
    boards = realms(""), realms()
    for board in boards:
        arm(board, "Keep", military=0, production=0)
        arm(board, "Rear", production=30)
        board.do(raise_army, board.god("Bolg"), region="Keep", draw=True)
    clear, foggy = boards
    assert clear.group("Rear").production < 30
    assert foggy.reports == clear.reports
    for kind in (Group, God, Nation, Order):
        assert foggy.world.table(kind) == clear.world.table(kind)


def test_an_order_on_a_true_memory_is_carried_out():
    board = scouted()
    board.do(steal, board.god("Ashka"), board.relic("Horn"))
    board.close()
    assert not board.told(OrderFailed)
    assert board.leader("Scout").place == board.region("Keep").id


def test_a_refusal_names_the_remembered_place():
    board = scouted()
    put(board, "Warden", "Rear")
    bell = board.relic("Bell")
    board.do(move_relic, bell, board.leader("Scout"), "given")
    with pytest.raises(Refusal, match="Bell is in Near, not Keep"):
        board.do(give_relic, board.god("Ashka"), bell, board.leader("Warden"))


def test_an_offer_shows_its_relic_and_is_never_struck_on_a_memory():
    board = scouted()
    put(board, "Warden", "Rear")
    horn = board.relic("Horn")
    offer = board.do(make_offer, board.god("Bolg"), "Emberfolk", Goods(relics=(horn.ref,)))
    assert quote(view_of(board), answer_offer.move(board.god("Ashka"), offer.id, True))
    board.do(move_relic, horn, board.nation("Emberfolk"), "given")
    board.do(move_relic, horn, board.nation("Third"), "given")
    with pytest.raises(Refusal, match="Horn"):
        board.do(answer_offer, board.god("Ashka"), offer.id, True)


def dangling(view):
    return [
        (row, name)
        for kind in TABLES
        for name, column in links_of(kind).items()
        if column.link.if_removed is not KEEP
        for row in view.table(kind)
        for target in column.ids_in(getattr(row, name))
        if not any(target in view.table(each) for each in column.link.kinds)
    ]


def test_computer_gods_play_through_a_turning_on_sound_views_with_true_standings():
    plan = SeasonPlan(preset="saga", gods=4, weeks=9, house_rules=FOG + "\n[ages]\nweeks = 7")
    draft, hidden, turnings = set_table(plan, "fog"), 0, 0
    for _ in range(8):
        play_week(draft)
        world = draft.world
        for viewer in (None, *world.gods):
            view = seen_by(world, viewer)
            assert not dangling(view.known)
            assert [glory(view, god) for god in view.gods] == [
                glory(world, god) for god in world.gods
            ]
            assert results_so_far(view) == results_so_far(world)
            assert relics_in_play(view) == relics_in_play(world)
            hidden += len(world.leaders) > len(view.leaders) and viewer is not None
            if world.campaign.interlude:
                assert view.sight is None
                assert view.leaders == world.leaders
        turnings += world.campaign.interlude == "turning"
    assert hidden
    assert turnings == 1
    view = seen_by(world, next(iter(world.gods)))
    assert {view.week_seen(region.id) for region in world.regions} == {8, 9}
    ended = world.put(replace(world.campaign, ended=True))
    assert seen_by(ended, None).sight is None
