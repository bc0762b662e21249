"""Reckonings, ambitions, wonders, new land, latecomers and exiles."""

import pytest
from msgspec.structs import replace

from bot.present.ages.sheets import contest_sections
from rules.ages.ambitions import AmbitionChosen, choose_ambition
from rules.ages.contests import Entry, Step, next_step, results_so_far
from rules.ages.exiles import incite, raise_refuge
from rules.ages.latecomers import LatecomerWelcomed
from rules.ages.reckoning import AgeBegan, AgeEnded, SagaEnded, note_bonds
from rules.ages.wonders import WonderBuilt, WonderGivenUp, abandon_wonder, build_wonder
from rules.base.event import Ref
from rules.base.refusal import Refusal
from rules.core.ages import laurels_of, renown_of
from rules.core.stats import set_stat
from rules.dealings.offers import answer_offer, make_offer
from rules.dealings.treaties import sign
from rules.domains.communion import commune
from rules.gm.house import change_preset, switch_systems
from rules.gods.ending import GameEnded, end_now, set_end
from rules.gods.favours import swell
from rules.gods.glory import glory, standings
from rules.gods.measures import measures_of
from rules.gods.pantheons import revere, seek_pantheon
from rules.gods.peoples import create_people
from rules.gods.windfalls import discount_spoils
from rules.nations.research import advance
from rules.relics.custody import give_relic
from rules.view import seen_by
from rules.war.attacks import attack
from rules.war.conquest import take_region
from rules.week import WeekClosed
from tests.support.board import Board
from tests.support.domains import QUIET, saga_board
from tests.support.invariants import check_world

STILL = QUIET.replace("systems.ages = false", "ruins.percent = 0") + "\nages.ambition_laurels = 0\n"


UNBROKEN = "ages.count = 4\nages.turning = false\n"


def short_ages(weeks=3, more="ages.weeks_without_deals = 0"):
    return saga_board(house_rules=f"{STILL}{UNBROKEN}ages.weeks = {weeks}\n{more}")


def winners(board):
    (ended,) = board.told(AgeEnded)
    return {r.contest: [(e.god.name, e.score) for e in r.entries] for r in ended.results}


def own_score(board, god, contest):
    result = next(each for each in results_so_far(board.world) if each.contest == contest)
    return next(entry.score for entry in result.entries if entry.god.name == god)


def test_a_contest_is_judged_at_the_last_close_on_the_gain_beyond_the_best():
    board = short_ages()
    board.close(3)
    assert winners(board)["land"] == [("Aurel", 2), ("Morwen", 2)]
    assert list(winners(board)) == ["worship", "land", "relics", "works"]
    board.close(2)
    board.region("Ashford", nation="Greenward")
    board.close()
    assert winners(board)["land"] == [("Thessaly", 1)]
    assert winners(board)["relics"] == []


def test_losing_land_and_winning_it_back_gains_nothing():
    board = short_ages()
    board.close(3)
    board.region("Barleyholt", nation="Delvers")
    board.close(3)
    board.region("Barleyholt", nation="Solenne")
    board.close(3)
    assert winners(board)["land"] == []


def test_a_swell_wins_no_contest():
    board = short_ages()
    before = measures_of(board.world, board.god("Aurel"))
    board.do(swell, board.god("Aurel"), "Highmere", 9)
    assert measures_of(board.world, board.god("Aurel")) == before


def test_what_comes_by_a_deal_or_a_gift_scores_for_nobody():
    board = short_ages(more="ages.weeks_without_deals = 0\ndealings.gift_limit = 0")
    board.leader("Giver", "Tidemark")
    taker = board.leader("Taker", "Solenne", place="Gullhaven")
    for relic in ("Horn", "Cup"):
        board.relic(relic, holder="Giver")
    before = {each: own_score(board, "Aurel", each) for each in ("land", "relics")}
    offer = board.do(make_offer, board.god("Morwen"), "Solenne", "Saltmarsh, Horn")
    board.do(answer_offer, board.god("Aurel"), offer.id, True)
    board.do(give_relic, board.god("Morwen"), "Cup", taker)
    assert len(board.world.groups_of(board.nation("Solenne"))) == 3
    assert all(own_score(board, "Aurel", each) <= was for each, was in before.items())


@pytest.mark.parametrize(("was_partner", "land"), [(False, 3), (True, 2)])
def test_land_taken_from_this_ages_partner_scores_for_nobody(was_partner, land):
    board = short_ages(13)
    board.region("Barleyholt", military=0)
    board.region("Highmere", military=0)
    board.region(
        "Saltmarsh", military=30, production=10, population=10, training=3, offense_features=3
    )
    if was_partner:
        board.do(sign, board.nation("Solenne"), board.nation("Tidemark"), "peace", 1)
    board.close()
    board.do(attack, board.god("Morwen"), "Barleyholt")
    board.close()
    assert board.group("Barleyholt").nation == board.nation("Tidemark").id
    assert own_score(board, "Morwen", "land") == land


def test_the_most_laurels_wins_the_saga_and_the_next_starts_afresh():
    board = short_ages(2)
    board.god("Thessaly", laurels=90)
    board.close(8)
    assert [god.name for god in board.told(SagaEnded)[0].winners] == ["Thessaly"]
    assert board.told(WeekClosed)[0].standings[0].god.name == "Thessaly"
    assert board.told(AgeBegan)[0].age == "dawn"
    assert [each.laurels for each in standings(board.world)] == [0, 0, 0]
    assert renown_of(board.world, board.god("Thessaly")).sagas == 1


@pytest.mark.parametrize("final", [5, 8])
def test_a_games_end_is_a_reckoning_and_its_laurels_stay(final):
    board = short_ages(2)
    board.do(set_end, final, None)
    board.close(final)
    assert board.told(AgeEnded)
    assert not board.told(AgeBegan)
    assert board.told(GameEnded)[0].laurels == standings(board.world)[0].laurels > 0


def test_an_ambition_is_secret_binding_and_paid():
    only = "ambitions.merchant.counts = 'terrains'\nambitions.merchant.more = 1"
    board = saga_board(
        house_rules=STILL.replace("laurels = 0", "laurels = 7") + f"ages.weeks = 4\n{only}"
    )
    aurel = board.god("Aurel")
    with pytest.raises(Refusal, match="first close"):
        board.do(choose_ambition, aurel, "merchant")
    board.close()
    assert len(renown_of(seen_by(board.world, aurel), aurel).ambitions) == 3
    assert not renown_of(seen_by(board.world, board.god("Morwen")), aurel).ambitions
    asker = {"merchant": 2, "scholar": 9}
    board.do(lambda draft: draft.update(renown_of(draft.world, aurel), ambitions=asker))
    for wish in ("scholar", "merchant"):
        board.do(choose_ambition, aurel, wish)
    board.close()
    with pytest.raises(Refusal, match="is Merchant"):
        board.do(choose_ambition, aurel, "scholar")
    board.region("Stonecleft", nation="Solenne")
    board.close()
    assert [each.god.name for each in board.told(AmbitionChosen)] == ["Morwen", "Thessaly"]
    board.close()
    assert board.told(AgeEnded)[0].ambitions[0].laurels == 7


def test_the_faster_nation_has_the_wonder_and_the_other_its_stake_back():
    board = short_ages(20)
    for god, nation, effort in (("Aurel", "Solenne", "utmost"), ("Morwen", "Tidemark", "steady")):
        board.nation(nation, gold=5, tech=4)
        board.do(build_wonder, board.god(god), "first granary", effort)
    with pytest.raises(Refusal, match="change its effort"):
        board.do(build_wonder, board.god("Aurel"), "ring of stones")
    before = glory(board.world, board.god("Aurel"))
    while not board.told(WonderBuilt):
        board.close()
        assert board.world.week < 9
    (lost,) = board.told(WonderGivenUp)
    assert (lost.nation.name, lost.beaten, lost.gold, lost.tech > 4) == ("Tidemark", True, 5, True)
    assert glory(board.world, board.god("Aurel")) >= before + 10
    assert measures_of(board.world, board.god("Aurel"))["works"] == 3
    with pytest.raises(Refusal, match="has been built"):
        board.do(build_wonder, board.god("Morwen"), "first granary")


def test_beginning_and_giving_up_a_wonder_gains_nothing():
    board = short_ages()
    before = board.nation("Solenne", gold=9, tech=9)
    board.do(build_wonder, board.god("Aurel"), "first granary")
    board.do(abandon_wonder, board.god("Aurel"))
    assert board.nation("Solenne") == before


def test_an_age_opens_its_advancements_and_wonders():
    board = short_ages(2)
    board.nation("Solenne", gold=50, tech=200, advancements="statehood")
    for action, key in ((advance, "aqueducts"), (build_wonder, "oracle")):
        with pytest.raises(Refusal, match="Age of Heroes"):
            board.do(action, board.god("Aurel"), key)
    board.close(2)
    assert "aqueducts" in board.told(AgeBegan)[0].advancements
    board.do(advance, board.god("Aurel"), "aqueducts")
    board.do(build_wonder, board.god("Aurel"), "oracle")
    assert board.nation("Solenne").tech == 200 - 20 - 8


def test_a_latecomer_is_brought_to_the_lower_middle_and_that_is_its_best():
    board = short_ages(4)
    board.nation("Tidemark", advancements="writing, pottery", gold=40)
    board.close(4)
    for god, laurels in (("Aurel", 30), ("Morwen", 20), ("Thessaly", 10)):
        board.god(god, laurels=laurels)
    late = board.god("Late")
    board.do(create_people, late, "Amber Waste", "Dunefolk")
    board.close()
    assert [each.god.name for each in board.told(LatecomerWelcomed)] == ["Late"]
    late, nation = board.god("Late"), board.nation("Dunefolk")
    assert (laurels_of(board.world, late), late.rank, nation.advancements) == (
        20,
        "lesser",
        ("writing", "pottery"),
    )
    assert nation.gold < 40
    assert board.stat("Amber Waste", "population") == board.stat("Gullhaven", "population")
    assert [own_score(board, "Late", each) for each in ("land", "worship")] == [0, 0]
    board.do(raise_refuge, late, "Parrot Isle", "Lastholm")
    with pytest.raises(Refusal, match="once an age"):
        board.do(raise_refuge, late, "Parrot Isle", "Another")
    assert [own_score(board, "Late", each) for each in ("land", "works", "worship")] == [0, 0, 0]
    board.close()
    assert not board.told(LatecomerWelcomed)


def test_an_exile_comes_back_by_a_revolt_or_an_island():
    board = saga_board(house_rules="cards.revolt.strength = 30")
    thessaly = board.god("Thessaly")
    for action, values in ((incite, ["Elderwood"]), (raise_refuge, ["Parrot Isle", "Haven"])):
        with pytest.raises(Refusal, match="lost all its land"):
            board.do(action, thessaly, *values)
    board.close()
    board.region("Elderwood", nation="Solenne")
    exiled = board.world
    board.do(incite, thessaly, "Elderwood")
    board.close(2)
    assert board.nation("Greenward").capital == board.region("Elderwood").id
    board.world = exiled
    board.do(raise_refuge, thessaly, "Parrot Isle", "Haven")
    assert board.nation("Greenward").capital == board.region("Haven").id
    check_world(board.world)


def test_ages_taken_up_late_start_then_from_what_each_god_has():
    board = Board.sample(house_rules="gods.weekly_ap = 6")
    board.close(5)
    board.do(change_preset, "saga")
    assert (board.world.rules.gods.weekly_ap, board.world.campaign.age_began) == (6, 6)
    assert own_score(board, "Aurel", "land") == 0
    board.close(12)
    assert board.world.campaign.age == 1
    board.close()
    assert board.told(AgeEnded)
    assert not any(each.late for each in board.world.renowns)


def test_ages_run_with_only_the_gods_system():
    board = short_ages(2)
    board.do(switch_systems, "gods, ages", "all")
    board.close(2)
    assert list(winners(board)) == ["worship", "land"]


def test_belief_buys_ap_at_a_price_that_grows_with_the_god():
    board = saga_board()
    aurel = board.god("Aurel", ap=17, best_income=100)
    board.do(commune, aurel, 2)
    assert (board.god("Aurel").ap, board.god("Aurel").belief) == (19, 200)
    with pytest.raises(Refusal, match="room for 1 more"):
        board.do(commune, aurel, 2)


def court():
    """Morwen's Saltmarsh reveres her pantheon with Aurel."""
    board = short_ages(weeks=6)
    board.close(6)
    board.do(seek_pantheon, board.god("Aurel"), "Court", "Morwen")
    board.do(seek_pantheon, board.god("Morwen"), "Court")
    before = [own_score(board, god, "worship") for god in ("Aurel", "Morwen")]
    board.do(revere, board.god("Morwen"), "Saltmarsh")
    assert [own_score(board, god, "worship") for god in ("Aurel", "Morwen")] == before
    return board


def test_worship_that_a_pantheon_shares_grows_only_for_its_ruler():
    board = court()
    aurel, morwen = (own_score(board, god, "worship") for god in ("Aurel", "Morwen"))
    board.do(lambda draft: set_stat(draft, board.group("Saltmarsh"), "population", 10))
    assert own_score(board, "Aurel", "worship") == aurel
    assert own_score(board, "Morwen", "worship") > morwen


@pytest.mark.parametrize("way", ["deal", "conquest"])
def test_shared_worship_is_no_gain_when_its_land_passes_and_it_is_reclaimed(way):
    board = court()
    board.do(note_bonds)
    before, eve = own_score(board, "Aurel", "worship"), board.world
    if way == "deal":
        offer = board.do(make_offer, board.god("Morwen"), "Solenne", "Saltmarsh")
        board.do(answer_offer, board.god("Aurel"), offer.id, True)
    else:
        board.do(take_region, board.nation("Solenne"), board.group("Saltmarsh"))
        board.do(discount_spoils, eve)
    board.do(revere, board.god("Aurel"), "Saltmarsh")
    assert own_score(board, "Aurel", "worship") == before


def test_a_loan_that_comes_back_costs_nobody():
    board = short_ages()
    board.close(3)
    before = own_score(board, "Morwen", "land")
    for giver, taker, nation in (("Morwen", "Aurel", "Solenne"), ("Aurel", "Morwen", "Tidemark")):
        offer = board.do(make_offer, board.god(giver), nation, "Saltmarsh")
        board.do(answer_offer, board.god(taker), offer.id, True)
        board.do(lambda draft: draft.update(board.group("Saltmarsh"), ceded=None))
    assert own_score(board, "Morwen", "land") == before


def test_an_unwanted_relic_makes_no_partner_and_costs_no_grant():
    board = short_ages(13)
    board.close(4)
    board.do(create_people, board.god("Late"), "Amber Waste", "Dunefolk")
    board.leader("Giver", "Solenne", place="Amber Waste")
    board.relic("Horn", holder="Giver")
    board.do(give_relic, board.god("Aurel"), "Horn", board.leader("Taker", "Dunefolk"))
    assert not renown_of(board.world, board.god("Late")).partners
    board.close()
    assert board.told(LatecomerWelcomed)


def test_a_goal_of_glory_is_won_on_glory():
    board = short_ages()
    board.god("Thessaly", laurels=9)
    board.do(set_end, None, glory(board.world, board.god("Aurel")))
    board.close()
    assert [god.name for god in board.told(GameEnded)[0].winners] == ["Aurel"]


def test_a_game_ended_between_sagas_goes_to_the_sagas_winner():
    board = short_ages(2)
    board.god("Thessaly", laurels=90)
    board.close(8)
    board.do(end_now)
    assert [god.name for god in board.told(GameEnded)[0].winners] == ["Thessaly"]


def test_switching_ages_off_refunds_a_wonder_and_keeps_each_best():
    board = short_ages()
    board.close(3)
    board.nation("Solenne", gold=5, tech=4)
    board.do(build_wonder, board.god("Aurel"), "first granary")
    board.region("Barleyholt", nation="Delvers")
    board.do(switch_systems, None, "ages")
    board.close()
    assert board.told(WonderGivenUp)[0].gold == 5
    board.do(switch_systems, "ages", None)
    assert renown_of(board.world, board.god("Aurel")).best["land"] == 2


def test_what_is_needed_to_place_is_enough():
    def shown():
        return contest_sections(seen_by(board.world, board.god("Thessaly")))[0].text

    board = short_ages()
    assert "With 1 more region, it would pay you" in shown()
    board.region("Ashford", nation="Greenward")
    assert "You share 1st at +2, for 2 laurels" in shown()


@pytest.mark.parametrize(
    ("own", "laurels", "others", "step"),
    [
        (0, 0, [0, 0], Step(1, 4)),
        (2, 0, [9, 5], Step(3, 1)),
        (5, 1, [9, 5], Step(1, 3)),
        (6, 3, [9, 5], Step(4, 4)),
        (-2, 0, [3, -1], Step(3, 3)),
        (10, 4, [9, 5], None),
    ],
)
def test_the_next_step_is_the_least_gain_that_wins_more(own, laurels, others, step):
    first, *rest = Ref(1, "Aurel"), Ref(2, "Morwen"), Ref(3, "Thessaly")
    entry = Entry(first, own, laurels)
    rivals = [Entry(god, score, 0) for god, score in zip(rest, others, strict=True)]
    assert next_step([4, 3], [entry, *rivals], entry) == step


def test_nothing_is_contested_during_a_turning():
    board = short_ages()
    view = seen_by(board.world, board.god("Aurel"))
    assert contest_sections(view)
    turning = board.world.put(replace(board.world.campaign, interlude="turning"))
    assert contest_sections(seen_by(turning, board.god("Aurel"))) == []
