"""Each gift and flaw does what its row says, where its row says, and nowhere else."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.present.races.quirks import quirk_words
from bot.present.wording import words
from rules.base.dice import SeededDice
from rules.base.names import title
from rules.base.refusal import Refusal
from rules.computers.appraisers.nations.settling import open_land
from rules.computers.mind import STYLES, adviser
from rules.computers.outlook import Outlook
from rules.computers.quirks import choose_quirks, of_occasion, of_quirk
from rules.core.modifiers import modifiers_on
from rules.core.production import gold_income, gold_terms
from rules.core.stats import perk, terms
from rules.effects.occasions import QuirkStirred, stir_quirks
from rules.nations.settling import found_colony
from rules.relics.abilities import ability_terms
from rules.ruleset import load_ruleset
from rules.ruleset.relics import ABILITIES
from rules.ruleset.section import STATS
from rules.view import seen_by
from rules.war.attacks import attack
from rules.war.battle import Battle, attack_terms, fight
from rules.world import Creation, Route, Shape, Wild
from tests.support.board import Board

RULES = load_ruleset("saga")
QUIRKS = {
    (field, key): quirk
    for field, table in (("gift", RULES.gifts), ("flaw", RULES.flaws))
    for key, quirk in table.items()
}
MANUAL = (Path(__file__).parents[3] / "docs" / "content.md").read_text("utf-8")
GMS_OWN = "\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL))


def realm(house_rules="", **quirks):
    """Home is the capital of Ash, and March its province, beside Abroad and the empty Waste."""
    board = Board(house_rules, "saga")
    board.road("Heath", "Home", "March", "Abroad")
    board.region("Waste", neighbours="March")
    board.god("Sol")
    board.nation("Ash", capital="Home", ruler="Sol")
    board.nation("Elm", capital="Abroad")
    board.region("March", nation="Ash")
    for region, species in (("Home", "Elf"), ("March", "Elf"), ("Abroad", "Orc")):
        board.region(region, species=species, population="4")
    board.world = board.world.put(replace(board.world.races.named("Elf"), **quirks))
    return board


def where_it_holds(board, quirk):
    name = "Home" if "capital" in quirk.when else "March"
    board.region(name, terrain=quirk.terrains[0] if quirk.terrains else "plains", military="1")
    board.world = board.world.put(
        Creation(900, "Tor", None, "landmark", "peaks", 1, board.group(name).id)
    )
    return name


def spoil(board, name, setting):
    """Make it untrue of the region."""
    world, group = board.world, board.group(name)
    nation = world.nations[group.nation]
    match setting:
        case "coast":
            square = ((0, 0, 9, 0, 9, 9, 0, 9),)
            board.world = world.put(Shape(group.id, square), Wild(901, square))
        case "capital":
            board.world = world.put(replace(nation, capital=board.group("March").id))
        case "province":
            board.world = world.put(replace(nation, capital=group.id))
        case "frontier":
            board.region("Waste", people="Wasters", nation="Elm")
        case "neighbours":
            board.world = world.put(replace(board.group("Abroad"), nation=nation.id))
        case "armed":
            board.world = world.put(replace(group, military=0))
        case "landmark":
            board.world = world.without(*world.creations)
        case "terrain":
            board.region(name, terrain="shallows")


def shown(sum_, key):
    return [term.value for term in sum_ if str(term.label) == title(key)]


def rows_with(part):
    return [pytest.param(*row, id=row[1]) for row, quirk in QUIRKS.items() if getattr(quirk, part)]


def test_there_are_a_dozen_of_each_and_none_is_idle_or_like_another():
    assert min(len(RULES.gifts), len(RULES.flaws)) >= 12
    assert all(each.modifiers or each.perks or each.upon for each in QUIRKS.values())
    figures = [quirk_words(each) for each in QUIRKS.values()]
    assert len(set(figures)) == len(figures)
    assert max(map(len, figures)) <= 100  # A menu has room for no more.


@pytest.mark.parametrize(("field", "key"), rows_with("modifiers"))
def test_its_modifiers_are_in_the_sums_where_they_hold(field, key):
    quirk, board = QUIRKS[field, key], realm(**{field: key})
    name, hero = where_it_holds(board, quirk), board.leader("Hero", "Ash")
    stranger = board.leader("Stranger", "Elm")
    for which, amount in quirk.modifiers.items():
        if which in ABILITIES:
            assert shown(ability_terms(board.world, hero, which), key) == [amount]
            assert not shown(ability_terms(board.world, stranger, which), key)
            continue
        sum_of = terms if which in STATS else modifiers_on
        assert shown(sum_of(board.world, board.group(name), which), key) == [amount]
        assert not shown(sum_of(board.world, board.group("Abroad"), which), key)
        fitting = board.world
        for setting in (*quirk.when, *["terrain"][: len(quirk.terrains)]):
            spoil(board, name, setting)
            assert not shown(sum_of(board.world, board.group(name), which), key)
            board.world = fitting


@pytest.mark.parametrize(("field", "key"), rows_with("perks"))
def test_its_perks_follow_the_race_of_the_capital(field, key):
    board = realm(**{field: key})
    for which, amount in QUIRKS[field, key].perks.items():
        assert perk(board.world, board.nation("Ash"), which) == amount
    board.region("Home", species="Orc")
    assert not any(
        perk(board.world, board.nation("Ash"), each) for each in QUIRKS[field, key].perks
    )


def come_to_pass(board, occasion):
    """Returns the region that it befell."""

    def happen(draft):
        march, abroad = board.group("March"), board.group("Abroad")
        if occasion == "settling":
            found_colony(draft, march, board.region("Waste"))
        else:
            fight(draft, Battle(march, abroad))
        stir_quirks(draft)

    board.region("March", military="5", faith="4")
    board.region("Abroad", military="9" if occasion == "defeat" else "3")
    board.do(happen, dice={"settling": None, "victory": [4, 1], "defeat": [1, 1]}[occasion])
    return "Waste" if occasion == "settling" else "March"


@pytest.mark.parametrize(("field", "key"), rows_with("upon"))
@pytest.mark.parametrize("occasion", ["settling", "victory", "defeat"])
def test_its_effects_come_upon_their_occasion_and_no_other(field, key, occasion):
    board, effects = realm(**{field: key}), QUIRKS[field, key].upon.get(occasion, ())
    place = come_to_pass(board, occasion)
    told = board.told(QuirkStirred)
    assert [each.region.name for each in told] == [place] * bool(effects)
    assert [felt.amount for each in told for felt in each.felt] == [e.amount for e in effects]
    assert all(title(key) in words(each) for each in told)


def test_a_region_that_was_lost_gives_its_conqueror_nothing():
    board = realm(gift="unbowed")
    board.region("Abroad", military="9")

    def storm(draft):
        assert fight(draft, Battle(board.group("Abroad"), board.group("March"))).conquered
        stir_quirks(draft)

    board.do(storm)
    assert not board.told(QuirkStirred)


@pytest.mark.parametrize(
    ("quirks", "gold"), [({"gift": "born_hagglers"}, 1), ({"flaw": "open-handed"}, -1)]
)
def test_gold_from_trade_names_the_quirk(quirks, gold):
    board = realm(**quirks)
    ash, elm = board.nation("Ash"), board.nation("Elm")
    board.world = board.world.put(Route(902, ash.id, elm.id, open=True))
    assert gold_income(board.world, ash) == gold_income(board.world, elm) + gold
    assert shown(gold_terms(board.world, ash), *quirks.values()) == [gold]


def test_the_manuals_own_gift_and_flaw_are_played():
    board = realm(GMS_OWN, gift="frost-born", flaw="boastful")
    board.region("March", terrain="glacier", production="9", military="6")
    assert board.stat("March", "population") == 6
    battle = Battle(board.group("March"), board.group("Abroad"))
    assert shown(attack_terms(board.world, battle), "frost-born") == [1]
    board.world = board.world.put(replace(board.group("March"), training=20))
    board.do(attack, board.god("Sol"), board.region("Abroad"), board.region("March"))
    board.close()
    assert shown(terms(board.world, board.group("March"), "production"), "boastful") == [-2]
    assert (
        quirk_words(board.world.rules.gifts["frost-born"])
        == "+2 Population in glacier; +1 in battle"
    )


@pytest.mark.parametrize(("field", "key"), [("gift", "frost-born"), ("flaw", "boastful")])
def test_house_rules_cannot_drop_one_that_a_race_has(field, key):
    with pytest.raises(Refusal, match=rf"drop {field}s\.{key}, which is in play"):
        realm(GMS_OWN, **{field: key}).house_rules("")


def test_an_effect_must_name_what_the_rules_have():
    with pytest.raises(Refusal, match=r"gifts\.seaborn\.upon\.settling needs “lava”"):
        load_ruleset("saga", 'gifts.seaborn.upon.settling = [{ do = "terrain", to = "lava" }]')


def outlook_of(board, style="builder", seed=""):
    view = seen_by(board.world, board.god("Sol"))
    return Outlook(view, adviser(STYLES[style]), SeededDice(seed))


def test_a_computer_prizes_each_gift_and_minds_each_flaw_where_it_holds():
    for (field, key), quirk in QUIRKS.items():
        board = realm()
        where_it_holds(board, quirk)
        worth = of_quirk(outlook_of(board), quirk)
        assert worth > 0 if field == "gift" else worth < 0, key


def test_a_computer_chooses_by_its_style_and_unlike_the_others():
    board = realm(gift="seaborn")

    def gifts_of(style):
        return [choose_quirks(outlook_of(board, style, str(n)))[0] for n in range(60)]

    warlord, missionary = gifts_of("warlord"), gifts_of("missionary")
    assert "seaborn" not in warlord
    assert len(set(warlord)) >= 6
    assert warlord.count("iron-bellied") > missionary.count("iron-bellied")


@pytest.mark.parametrize(
    ("quirks", "first"), [({"gift": "green-blooded"}, "Waste"), ({"flaw": "tree-shy"}, "Heath")]
)
def test_a_computer_settles_where_its_race_thrives(quirks, first):
    board = realm(**quirks)
    board.region("Waste", terrain="forest")
    board.region("Heath", terrain="plains")
    assert open_land(outlook_of(board))[0].name == first


def test_a_computer_counts_what_a_battle_would_stir():
    board = realm(gift="glory-fed", flaw="sore_losers")
    outlook, march = outlook_of(board), board.group("March")
    assert of_occasion(outlook, march, "victory") > 0 > of_occasion(outlook, march, "defeat")
