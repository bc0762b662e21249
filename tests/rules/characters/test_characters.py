import icepool
import pytest

from bot.parsing.characters import changes_typed, currency_named
from rules.actions.askers import Asker
from rules.base.refusal import Refusal
from rules.characters import condition, fighting, goods, sheet
from rules.characters.making import create_character, edit_character
from rules.characters.rolls import ActionRolled, action_roll, chance_of_success, roll_skill
from rules.core.terms import Term
from rules.relics.abilities import chance_to_pass, put_to_test
from rules.relics.fate import rule_on_fate
from rules.relics.heroes import swear_in
from rules.ruleset import load_ruleset
from tests.support.board import ScriptedDice

RULES, ME, YOU = load_ruleset().characters, Asker(1), Asker(2)
DRAFTS = {"Chroniclers": 128, "Apocalyptics": 200, "Spitalians": 100, "Jehammedans": 100}
DRAFTS |= dict.fromkeys(
    ("Hellvetics", "Judges", "Scrappers", "Clanners", "Anabaptists", "Palers"), 50
)
DINARS = {"Neolibyans": 1000, "Scourgers": 100, "Anubians": 100}


def make(board, skills="", name="Ash", asker=ME, **typed):
    changes = changes_typed(board.view, {"cult": "judge", "skills": skills, **typed})
    return board.do(create_character, asker, name, changes)


@pytest.mark.parametrize(("cult", "factor"), (DRAFTS | DINARS).items())
def test_each_cults_fortune(board, cult, factor):
    currency = "dinars" if cult in DINARS else "chronicler_drafts"
    assert make(board, cult=cult, rank=2, resources=3).purse == {currency: 5 * factor}


@pytest.mark.parametrize(
    ("typed", "maxima"),
    [
        ({}, (6, 8, 4, 6)),
        ({"leanings": "primal, willpower"}, (10, 8, 4, 6)),
        ({"skills": "Toughness 2, focus: 3; Faith=1"}, (12, 10, 8, 6)),
        ({"skills": "2 primal\n6 WILLPOWER", "leanings": "focus"}, (14, 20, 4, 6)),
        ({"skills": "toughness 1 and artifactLore 1"}, (6, 8, 6, 6)),
    ],
)
def test_ego_spore_flesh_wounds_and_trauma(board, typed, maxima):
    ash = make(board, body=2, intellect=3, psyche=4, instinct=5, **typed)
    assert tuple(track.most for track in sheet.tracks_of(RULES, ash)) == maxima


def test_passive_defense_adds_potentials_gear_and_surroundings(board):
    ash = make(board, potentials="Sidestep 2 (+2 defense), Sixth Sense", cover=1)
    assert (
        sheet.passive_defense(RULES, board.do(goods.take_up, ash, "Shield", 1, {"defense": 1})) == 5
    )


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (
            {"skills": "Focus 2, Primal 1"},
            "Focus and Primal exclude each other. Set one to 0, such as Primal",
        ),
        ({"skills": "Faith 1, Willpower 1"}, "exclude"),
        ({"skills": "Stelth 2"}, "nearest is Stealth"),
        ({"skills": "Melee 7", "body": 0}, "nearest is 1.\n.*nearest is 6"),
        ({"skills": "Melee"}, "such as Toughness 2"),
        ({"skills": "Melee 1, melee 2"}, "twice"),
        ({"cult": "Spitallers"}, "nearest is Spitalians"),
    ],
)
def test_a_refusal_names_the_cause_and_the_nearest_choice(board, typed, message):
    with pytest.raises(Refusal, match=message):
        make(board, **typed)


@pytest.mark.parametrize("pool", [0, 1, 5, 12, 14])
def test_sampled_rolls_agree_with_the_exact_odds(board, pool):
    rolled, runs = min(pool, 12), 4_000
    die = icepool.d6.map(
        lambda face: icepool.Vector([int(face >= 4), int(face == 6), int(face == 1)])
    )
    exact = (
        rolled @ die + icepool.Vector([pool - rolled, 0, 0])
        if pool
        else icepool.Die([icepool.Vector([0, 0, 0])])
    )
    rolls = [action_roll(RULES, board.dice, [Term("dice", pool)], 3) for _ in range(runs)]
    for seen, happens in (
        (lambda r: r.passed, lambda v: v[0] >= 3),
        (lambda r: r.triggers >= 2, lambda v: v[1] >= 2),
        (lambda r: r.botched, lambda v: v[0] < 3 and v[2] > v[0]),
    ):
        chance = exact.map(happens, star=False).probability(True)
        assert sum(map(seen, rolls)) / runs == pytest.approx(float(chance), abs=0.025)
    assert chance_of_success(RULES, pool, 3) == exact.marginals[0].probability(">=", 3)


def test_damage_overflows_into_trauma_which_costs_dice(board):
    ash = board.do(condition.hurt, make(board, "BOD 2, Melee 2"), 6)
    assert (ash.flesh_wounds, ash.trauma) == (4, 2)
    board.do(roll_skill, ash, "body+melee", 1, 1, False, dice=[6, 3, 1])
    roll = board.told(ActionRolled)[0].roll
    assert (roll.successes, roll.triggers, roll.passed) == (1, 1, True)
    for dead in (False, True):
        assert sheet.is_dead(RULES, board.do(condition.hurt, ash, 1)) == dead
    assert board.do(condition.heal, ash, 9).trauma == 4
    assert board.do(condition.heal, ash, 1).trauma == 3


def test_ego_and_spores_keep_their_bounds(board):
    ash = make(board)
    with pytest.raises(Refusal, match="only 2"):
        board.do(condition.shift_ego, ash, 3, None)
    board.do(condition.shift_ego, ash, 2, None)
    assert board.do(condition.shift_ego, ash, None, 9).ego_spent == 0
    assert [
        sheet.is_leperos(RULES, board.do(condition.shift_spores, ash, n)) for n in (2, 1, -9)
    ] == [False, True, False]


@pytest.mark.parametrize(
    ("active", "dice", "wounds"),
    [(False, [3, 1], 0), (False, [4, 1], 2), (True, [4, 4, 1], 0), (True, [4, 6, 6], 4)],
)
def test_a_hit_does_damage_and_triggers_less_armour(board, active, dice, wounds):
    ash, bex = make(board, "Melee 1"), make(board, "Toughness 4", "Bex", YOU)
    board.do(goods.take_up, ash, "Axe", 1, {"damage": 3})
    board.do(goods.take_up, bex, "Coat", 1, {"armour": 1})
    blow = board.do(fighting.aim, ash, bex, "axe")
    assert board.do(fighting.defend, YOU, blow.id, active, dice=dice).flesh_wounds == wounds


def test_the_surprised_and_the_engaged_have_only_passive_defense(board):
    ash, bex, cy = make(board), make(board, name="Bex", asker=YOU), make(board, name="Cy")
    for attacker, surprise, why in ((ash, True, "surprised"), (cy, False, "engaged")):
        blow = board.do(fighting.aim, attacker, bex, surprise=surprise)
        with pytest.raises(Refusal, match=why):
            board.do(fighting.defend, YOU, blow.id, True)


def test_trade_keeps_the_currencies_apart(board):
    ash, sheikh = make(board, rank=2), make(board, name="Sheikh", cult="Neolibyan")
    board.do(goods.list_ware, "Rifle", 80, currency_named(RULES, "CD"), {"damage": 8})
    with pytest.raises(Refusal, match="has 0"):
        board.do(goods.buy, sheikh, "rifle")
    board.do(goods.buy, ash, "rifle")
    board.do(goods.part_with, ash, "rifle", 1, sheikh)
    assert board.do(goods.sell, sheikh, "rifle").purse == {"dinars": 1000, "chronicler_drafts": 40}
    assert board.do(edit_character, ash, {"rank": 5}, by=ME).purse == {"chronicler_drafts": 20}


def test_a_character_leads_with_action_rolls_and_is_never_killed(board):
    board.region("Home", population=1)
    ash = make(board, "Agility 2, Projectiles 1")
    leader = board.do(swear_in, ash, board.nation("Home"))
    board.relic("Bow", holder="Ash")
    assert float(chance_to_pass(board.world, leader, "combat")) == 11 / 16
    assert put_to_test(board.world, ScriptedDice(4, 4, 1, 1), leader, "combat").passed
    with pytest.raises(Refusal, match="needs a GM"):
        board.do(edit_character, ash, {"body": 6}, by=ME)
    assert not board.do(rule_on_fate, leader, "killed", 50).dead
    ash = board.world.current(ash)
    assert (ash.flesh_wounds, ash.trauma, sheet.is_dead(RULES, ash)) == (2, 2, False)


def test_gear_keeps_its_stats_through_gifts_and_new_prices(board):
    ash, bex = make(board, potentials="Steel Thunder (2)"), make(board, name="Bex")
    assert [(p.name, p.level) for p in ash.potentials] == [("Steel Thunder", 2)]
    board.do(goods.list_ware, "Spear", 9, None, {"damage": 9, "distance": "2"})
    board.do(goods.list_ware, "Spear", 5, None, {})
    assert board.do(goods.buy, ash, "spear").gear[0].stats.damage == 9
    board.do(goods.take_up, bex, "Spear", 1, {"damage": 2})
    with pytest.raises(Refusal, match="another kind"):
        board.do(goods.part_with, bex, "Spear", 1, ash)
    assert board.do(fighting.aim, ash, bex, "spear").skill == "melee"
