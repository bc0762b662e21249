"""The six kinds of creation, and how each is won or lost."""

import pytest
import shapely

from rules.base.refusal import Refusal
from rules.core.orders import OrderFiled
from rules.core.stats import terms
from rules.core.terms import Term
from rules.core.territory import hand_over
from rules.dealings.free_acts import offer_act
from rules.dealings.treaties import sign
from rules.domains.creations import cost_of_making, make
from rules.domains.creatures import resolve_sendings, send_creature
from rules.domains.gifts import GiftPaid, pay_gifts
from rules.domains.persecution import persecute, tolerate
from rules.geography.borders import neighbours
from rules.geography.coasts import coasts_of
from rules.geography.islands import island_off
from rules.gm.approvals import approve
from rules.gm.gods import retire_god
from rules.gm.removing import remove
from rules.gods.conflict import ConflictSettled
from rules.gods.glory import glory_terms
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.relics.abilities import score
from rules.relics.errands import hunt_creature
from rules.relics.fate import rule_on_fate
from rules.relics.missions import resolve_missions
from tests.support.domains import saga_board
from tests.support.invariants import check_world

AT_WILL = "divinity.creations_a_week = 0"


def glory_from(board, god, label="from creations"):
    parts = glory_terms(board.world, board.god(god))
    return sum(part.value for part in parts if str(part.label) == label)


def serpent(board):
    return board.do(make, board.god("Morwen"), "creature", "Old Grim", "Saltmarsh", "sea serpent")


def test_a_landmark_shows_in_sums_and_goes_with_its_region():
    board = saga_board(house_rules=AT_WILL)
    board.do(make, board.god("Aurel"), "landmark", "Weeping Peaks", "Barleyholt", "peaks")
    assert board.region("Barleyholt").terrain == "mountain"
    assert Term("Weeping Peaks", 3) in terms(board.world, board.group("Barleyholt"), "defense")
    assert (
        board.god("Aurel").ap,
        cost_of_making(board.world, board.god("Aurel"), "landmark").ap,
    ) == (195, 7)
    with pytest.raises(Refusal, match="holds one landmark"):
        board.do(make, board.god("Aurel"), "landmark", "More Peaks", "Barleyholt")
    board.do(hand_over, board.group("Barleyholt"), board.nation("Tidemark"))
    assert (glory_from(board, "Aurel"), glory_from(board, "Morwen")) == (0, 2)


@pytest.mark.parametrize("seed", "abc")
def test_an_island_rises_in_open_water_once_an_age(seed):
    draft = set_table(SeasonPlan("saga", gods=4), seed)
    for _ in range(6):
        play_week(draft)
    world = draft.world
    god = next(
        each
        for each in world.gods
        if any(island_off(world, coast.id) for coast in coasts_of(world, world.nation_of(each)))
        and all(c.kind != "land" for c in world.creations.where("god", each.id))
    )
    coasts = coasts_of(world, world.nation_of(god))
    coast = next(world.regions[each.id] for each in coasts if island_off(world, each.id))
    island = make(draft, draft.update(god, ap=50), "land", "Farhold", coast).region

    def land(shape):
        ring = shape.outlines[0]
        return shapely.Polygon(zip(ring[::2], ring[1::2], strict=True))

    assert not any(land(draft.world.shapes[island]).intersects(land(each)) for each in world.shapes)
    assert neighbours(draft.world, island)[coast.id].sea
    assert draft.world.groups[island].patron == god.id
    with pytest.raises(Refusal, match="next land can be made in Week 20"):
        make(draft, god, "land", "Farther", coast)


def test_a_creature_guards_its_own_and_partners_and_ravages_others():
    board = saga_board()
    defense = board.stat("Highmere", "defense")
    serpent(board)
    assert Term("Old Grim", 3) in terms(board.world, board.group("Saltmarsh"), "defense")
    board.do(send_creature, board.god("Morwen"), board.region("Highmere"))
    board.do(resolve_sendings)
    assert board.stat("Highmere", "defense") == defense - 2
    board.do(sign, board.nation("Solenne"), board.nation("Tidemark"), "peace", None)
    assert board.stat("Highmere", "defense") == defense + 3


def test_a_slain_creature_is_a_relic_that_scores_as_a_creation():
    board = saga_board()
    grim = serpent(board)
    hero = board.leader("Ray", "Solenne", combat=7)
    board.do(hunt_creature, board.god("Aurel"), grim)
    assert board.told(OrderFiled)[0].chance == 0.3
    board.do(resolve_missions, dice=[3])
    (remains,) = board.world.relics
    assert (remains.name, remains.holder) == ("The Remains of Old Grim", hero.id)
    assert [stake.change for stake in board.told(ConflictSettled)[0].stakes] == [1, -1]
    assert (glory_from(board, "Aurel"), glory_from(board, "Aurel", "from relics")) == (2, 0)
    assert glory_from(board, "Morwen") == 0
    with pytest.raises(Refusal, match="slain already"):
        board.do(hunt_creature, board.god("Aurel"), grim)


def test_an_order_tithes_abroad_until_it_is_persecuted():
    board = saga_board()
    board.region("Barleyholt", ethos="The Drowned Oath")
    potential, culture = board.stat("Barleyholt", "production"), board.stat("Highmere", "culture")
    order = board.do(make, board.god("Morwen"), "order", "Salters", power="guild")
    board.do(pay_gifts)
    assert board.told(GiftPaid)[0].belief == 1
    assert board.stat("Barleyholt", "production") == potential + 1
    board.do(persecute, board.god("Aurel"), order)
    assert board.stat("Barleyholt", "production") == potential
    assert board.stat("Highmere", "culture") == culture - 1
    with pytest.raises(Refusal, match="not at work"):
        board.do(persecute, board.god("Aurel"), order)
    board.do(tolerate, board.god("Aurel"), order)
    assert board.stat("Barleyholt", "production") == potential + 1


def test_an_artifact_scores_for_whoever_holds_it():
    board = saga_board()
    board.do(make, board.god("Aurel"), "artifact", "Daybreak")
    assert (glory_from(board, "Aurel"), glory_from(board, "Aurel", "from relics")) == (3, 0)
    board.relic("Daybreak", holder="Tidemark")
    assert (glory_from(board, "Aurel"), glory_from(board, "Morwen")) == (0, 3)


def test_a_leader_is_exalted_and_its_fate_is_its_gods():
    board = saga_board()
    ray = board.leader("Ray", "Solenne", combat=5)
    board.do(make, board.god("Aurel"), "avatar", "ray")
    assert (score(board.world, ray, "combat"), len(board.world.leaders)) == (9, 1)
    board.do(rule_on_fate, ray, "killed", None, dice=[4])
    assert board.god("Aurel").belief == 300 - (20 - 4 * 2)
    assert glory_from(board, "Aurel") == 0


def test_a_gm_turns_a_free_act_into_a_creation_and_a_miracle():
    board = saga_board()
    act = board.do(offer_act, board.god("Aurel"), 2)
    board.do(approve, act.id, "creature: Smoke, Saltmarsh, Dragon\nMiracle: Tempest, Gullhaven")
    (made,) = board.world.creations
    assert (made.power, made.region) == ("dragon", board.region("Saltmarsh").id)
    assert (board.group("Gullhaven").military, board.god("Aurel").ap) == (0, 198)


@pytest.mark.parametrize(
    "table", ["gods", "regions", "nations", "leaders", "relics", "creations", "ethoi"]
)
def test_the_game_goes_on_whatever_a_gm_removes(table):
    board = saga_board(house_rules=AT_WILL, morwen="storm")
    for kind in board.world.rules.creations:
        board.do(make, board.god("Morwen"), kind, f"A {kind}", "Gullhaven")
    board.god("Morwen", omen="tempest, Highmere", prayer="the captive, A avatar")
    for thing in list(getattr(board.world, table)):
        board.do(remove, thing)
    board.close(2)
    check_world(board.world)


def test_a_stolen_avatar_is_a_risk_to_its_new_master():
    board = saga_board()
    board.do(make, board.god("Aurel"), "avatar", "Ray")
    board.do(rule_on_fate, board.leader("Ray", nation="Tidemark"), "flees", None, dice=[1])
    assert (board.god("Aurel").belief, board.god("Morwen").belief) == (300, 282)


def test_no_creature_is_beyond_a_lucky_blow():
    board = saga_board(morwen="wild")
    board.leader("Ray", "Solenne", combat=4)
    board.do(hunt_creature, board.god("Aurel"), serpent(board))
    assert board.told(OrderFiled)[0].chance == 0.1


def test_a_retired_gods_creature_keeps_to_its_post():
    board = saga_board()
    serpent(board)
    board.do(retire_god, board.god("Morwen"))
    assert Term("Old Grim", 3) in terms(board.world, board.group("Saltmarsh"), "defense")
