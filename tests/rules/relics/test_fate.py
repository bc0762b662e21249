"""Leader Fate and Relic Fate, at both ends of every range."""

import pytest

from rules.base.refusal import Refusal
from rules.relics.abilities import score
from rules.relics.fate import FateSuffered, rule_on_fate, suffer_fate
from rules.relics.leaders import pay_ransom, recruit, release, try_escapes


def where(board):
    relic, world = board.relic("Horn"), board.world
    place = (
        world.leaders.get(relic.holder)
        or world.nations.get(relic.vault)
        or world.regions.get(relic.site)
    )
    return relic.state, place and place.name, relic.damaged


@pytest.mark.parametrize(
    ("rolls", "fate"),
    [((1, 10), "killed"), ((11, 25), "captured"), ((26, 65), "wounded"), ((66, 100), "flees")],
)
@pytest.mark.parametrize("end", [0, 1])
def test_leader_fate(quest, rolls, fate, end):
    quest.leader("Bo", place="D")
    quest.do(suffer_fate, quest.leader("Bo"), dice=[rolls[end]])
    bo = quest.leader("Bo")
    assert quest.told(FateSuffered)[0].fate == fate
    assert (
        bo.dead,
        bool(bo.captor),
        score(quest.world, bo, "combat"),
        quest.world.regions[bo.place].name,
    ) == {
        "killed": (True, False, 5, "D"),
        "captured": (False, True, 5, "A"),
        "wounded": (False, False, 3, "D"),
        "flees": (False, False, 5, "C"),
    }[fate]


@pytest.mark.parametrize(
    ("rolls", "outcome"),
    [
        ((1, 5), ("destroyed", None, False)),
        ((6, 15), ("vault", "Blue", False)),
        ((16, 45), ("lost", "B", False)),
        ((46, 85), ("held", "Ada", True)),
        ((86, 100), ("vault", "Red", False)),
    ],
)
@pytest.mark.parametrize("end", [0, 1])
def test_relic_fate(quest, rolls, outcome, end):
    quest.do(suffer_fate, quest.leader("Ada"), dice=[30, rolls[end], *[1] * (outcome[0] == "lost")])
    assert where(quest) == outcome


@pytest.mark.parametrize(("dice", "site"), [([1], "B"), ([2, 2], "C"), ([6], "G")])
def test_the_relics_of_the_dead_are_lost_up_to_five_steps_away(quest, dice, site):
    quest.do(rule_on_fate, quest.leader("Ada"), "killed", 100, dice=dice)
    assert where(quest) == ("lost", site, False)


def test_a_backup_takes_the_relic_which_still_rolls(quest):
    quest.leader("Cy", "Red", place="B")
    quest.do(rule_on_fate, quest.leader("Ada"), "killed", None, dice=[50])
    assert where(quest) == ("held", "Cy", True)


def test_a_captives_relics_go_to_the_attacker_with_no_roll(quest):
    far = quest.nation("Far", capital="H")
    quest.do(suffer_fate, quest.leader("Ada"), far, dice=[11])
    assert where(quest) == ("vault", "Far", False)


def test_with_no_enemy_the_leader_flees_and_the_relic_is_lost_on_the_spot(quest):
    quest.region("C", nation="none")
    quest.do(suffer_fate, quest.leader("Ada"), dice=[11, 6])
    assert (quest.told(FateSuffered)[0].fate, where(quest)) == ("flees", ("lost", "B", False))


@pytest.mark.parametrize(("place", "fate"), [("B", "flees"), ("A", "flees"), ("C", "captured")])
def test_in_a_ruin_only_a_foreign_ruler_captures(quest, place, fate):
    quest.relic("Horn", holder="Red")
    quest.do(suffer_fate, quest.leader("Ada", place=place), in_ruin=True, dice=[11])
    assert quest.told(FateSuffered)[0].fate == fate


def test_wounds_last_two_weeks(quest):
    quest.do(rule_on_fate, quest.leader("Bo"), "wounded", None)
    for expected in (3, 3, 5):
        quest.close()
        assert score(quest.world, quest.leader("Bo"), "loyalty") == expected


def test_a_captive_escapes_on_loyalty_less_three(quest):
    quest.leader("Bo", captor="Red")
    quest.do(try_escapes, dice=[3])
    assert not quest.leader("Bo").is_free
    quest.do(try_escapes, dice=[2])
    assert quest.leader("Bo").is_free


def test_a_ransom_is_paid_at_the_price_that_was_seen(quest):
    sol, nyx, bo = quest.god("Sol"), quest.god("Nyx"), quest.leader("Bo", captor="Red")
    quest.do(release, sol, bo, 2)
    quest.do(release, sol, bo, 4)
    with pytest.raises(Refusal, match="no longer stands"):
        quest.do(pay_ransom, nyx, bo.id, 2)
    quest.do(pay_ransom, nyx, bo.id, 4)
    assert ([nation.gold for nation in quest.world.nations], quest.leader("Bo").is_free) == (
        [9, 1],
        True,
    )


def test_a_leader_is_free_only_when_none_is_at_liberty_and_four_is_the_most(quest):
    quest.leader("Ada", captor="Blue")
    quest.nation("Red", gold=9)
    for gold in (9, 6, 3):
        leader = quest.do(recruit, quest.god("Sol"), f"At {gold}", dice=[1, 2, 3, 4])
        assert (leader.combat, leader.loyalty, quest.nation("Red").gold) == (4, 7, gold)
    with pytest.raises(Refusal, match="the most"):
        quest.do(recruit, quest.god("Sol"))
