"""Making races, and whose peoples are of them."""

import pytest

from rules.base.dice import SeededDice
from rules.base.refusal import Refusal
from rules.core.races import race_of
from rules.gm.races import edit_race
from rules.gm.removing import remove
from rules.gods.peoples import create_people
from rules.interludes import close_turn
from rules.lab.season import SeasonPlan, set_table
from rules.races.making import create_race, surprise_race
from rules.rivals.turn import play_computers
from tests.rules.ages.test_turning import open_turning, realms
from tests.support.invariants import check_world


@pytest.fixture
def land(board):
    board.road("A", "B", "C")
    board.god("Sol", ap=15)
    return board


def species(board, region):
    return board.world.species_of(board.group(region))


def test_the_first_race_is_free_and_the_next_costs_ap(land):
    land.do(create_race, land.god("Sol"), "Mothkin")
    assert land.god("Sol").ap == 15
    land.do(create_race, land.god("Sol"), "Eelkin")
    assert land.god("Sol").ap == 10
    with pytest.raises(Refusal, match="AP"):
        land.do(create_race, land.god("Sol", ap=4), "Owlkin")


def test_a_gift_never_comes_without_a_flaw(land):
    race = land.do(create_race, land.god("Sol"), "Mothkin", gift="seaborn")
    assert race.gift == "seaborn"
    assert race.flaw in land.world.rules.flaws


def test_a_new_people_is_of_its_gods_race_and_has_its_traits_unless_told_otherwise(land):
    sol = land.god("Sol")
    land.do(create_race, sol, "Mothkin", regional="arboreal", social="shamanistic")
    land.do(create_people, sol, "A", "Dawnfolk", regional="none")
    assert (species(land, "A"), land.group("A").traits) == ("Mothkin", ["tribal", "shamanistic"])
    land.do(create_people, sol, "B", "Duskfolk", "Elf")
    assert not land.world.races.has_name("Elf")
    land.close()
    assert (species(land, "B"), land.group("B").traits) == ("Elf", ["tribal"])


def test_natives_become_the_race_of_the_god_who_takes_them(land):
    land.region("A", population=3, species="Orc")
    land.do(create_race, land.god("Sol"), "Mothkin")
    land.do(create_people, land.god("Sol"), "A", "Dawnfolk")
    assert species(land, "A") == "Mothkin"


def test_a_sealed_people_follows_its_race_through_a_new_name(land):
    sol = land.god("Sol")
    land.do(create_people, sol, "A", "Dawnfolk")
    race = land.do(create_race, sol, "Mothkin")
    land.do(create_people, sol, "B", "Duskfolk", "MOTHKIN")
    land.do(edit_race, race, {"name": "Lampkin"})
    land.close()
    assert species(land, "B") == "Lampkin"
    assert not land.world.races.has_name("Mothkin")


def test_a_removed_race_leaves_its_peoples_human_and_no_order_brings_it_back(land):
    sol = land.god("Sol")
    race = land.do(create_race, sol, "Mothkin")
    land.do(create_people, sol, "A", "Dawnfolk")
    land.do(create_people, sol, "B", "Duskfolk")
    land.do(remove, race)
    land.close()
    check_world(land.world)
    assert [land.world.species_of(group) for group in land.world.groups] == ["Human"]
    land.do(remove, land.world.races.named("Human"))
    assert species(land, "A") == "Human"


def test_a_god_may_make_its_own_a_species_that_only_it_rules(land):
    land.do(create_people, land.god("Sol"), "A", "Dawnfolk", "Frostkin")
    with pytest.raises(Refusal, match="already exists"):
        land.do(create_race, land.god("Luna"), "Frostkin")
    race = land.do(create_race, land.god("Sol"), "frostkin", gift="seaborn")
    assert (land.group("A").race, race.maker) == (race.id, land.god("Sol").id)
    with pytest.raises(Refusal, match="already exists"):
        land.do(create_race, land.god("Sol"), "Frostkin")


@pytest.mark.parametrize(("name", "neighbour"), [("Human", "Orc"), ("Elf", "Elf")])
def test_nobody_may_claim_a_shared_species(land, name, neighbour):
    land.do(create_people, land.god("Sol"), "A", "Dawnfolk", name)
    land.region("C", population=2, species=neighbour)
    with pytest.raises(Refusal, match="Choose another name"):
        land.do(create_race, land.god("Sol"), name)


def test_a_full_table_of_surprises_has_no_two_alike(board):
    board.dice = SeededDice("races")
    races = [board.do(surprise_race, board.god("First"), "seaborn")]
    races += [board.do(surprise_race, board.god(f"God {n}")) for n in range(23)]
    assert len({race.form for race in races}) == 24
    forms = board.world.rules.races.forms
    assert {form.suits for form in forms.values()} <= board.world.rules.gifts.keys()
    assert forms[races[0].form].suits == races[0].gift
    assert len({race.gift for race in races[:12]}) == len({race.flaw for race in races[:12]}) == 12


def test_a_computers_first_people_is_of_the_race_that_it_made():
    draft = set_table(SeasonPlan("balanced", gods=3), "races")
    play_computers(draft)
    for god in draft.world.gods:
        (race,) = draft.world.races.where("maker", god.id)
        assert draft.world.capital_of(draft.world.nation_of(god)).race == race.id


@pytest.mark.parametrize("home", ["R5", None])
def test_a_turning_keeps_a_gods_race_wherever_it_lived(home):
    board = realms()
    race = board.do(create_race, board.god("Aurel"), "Mothkin")
    if home:
        board.region(home, species="Mothkin")
    open_turning(board).do(close_turn, board.world.turn)
    assert board.world.capital_of(board.nation("Sol")).race == race.id
    assert race_of(board.world, board.god("Aurel")) == race
