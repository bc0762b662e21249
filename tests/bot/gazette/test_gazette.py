import re
from string import Formatter

import pytest

from bot.gazette import Past, front_page
from bot.gazette.writing import HEADLINES
from bot.model.events import EVENT_KINDS, SeedRevealed
from bot.store import Entry
from rules.base.event import EVERYONE, Ref
from rules.core.battles import BattleFought, Force
from rules.core.production import MilitaryCut
from rules.core.territory import NationFell
from rules.domains.domains import RankGained
from rules.gm.gods import GodRetired
from rules.gods.conflict import ConflictSettled, Stake
from rules.gods.land import MonolithRaised
from rules.gods.seats import GodAwoke
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.nations.research import Advanced
from rules.view import seen_by
from rules.war.conquest import RegionTaken
from rules.world import World

VIEW = seen_by(World.blank(), None)
ASH, ELM, OAK = Ref(1, "Ash"), Ref(2, "Elm"), Ref(3, "Oak")
FEN, MOOR, SOL = Ref(4, "Fen"), Ref(5, "Moor"), Ref(6, "Sol")


def battle(attacker, defender, *, won=True, conquered=False):
    sides = Force(attacker, MOOR, (), 9), Force(defender, FEN, (), 2)
    return BattleFought(*sides, won, 0, conquered)


def conquest(nation, loser):
    return battle(nation, loser, conquered=True), taken(nation, loser)


def taken(nation, loser):
    return RegionTaken(nation, FEN, loser, peacefully=False, was_capital=False)


def page(*events, earlier=(), week=5, seed="a"):
    past = Past(week)
    past.remember(Entry(0, when, EVERYONE, event) for when, event in earlier)
    told = [*events, SeedRevealed(week, seed)]
    return front_page(VIEW, [Entry(1, week, EVERYONE, event) for event in told], past, 6)


def test_events_of_one_cause_are_one_article():
    belief = ConflictSettled("territory", 1, 1, (Stake(SOL, False, -7, due=7),), FEN)
    (item,) = page(*conquest(ASH, ELM), belief, NationFell(ELM))
    assert "Ash" in item.headline
    assert item.body == "Elm has lost it. Sol lost 7 Belief. It was the last land of that nation."


def test_a_region_that_changed_twice_is_told_by_where_it_ended():
    (item,) = page(*conquest(ASH, ELM), MilitaryCut(MOOR, 1, 1), *conquest(OAK, ASH))
    assert "Oak" in item.headline
    assert item.body == "Ash has lost it. It had fallen to Ash only days before."


def test_a_battle_for_a_region_that_then_fell_is_told_with_its_fall():
    (item,) = page(battle(OAK, ELM), MilitaryCut(MOOR, 1, 1), taken(ASH, ELM))
    assert item.body == "Elm has lost it. Oak also fought for it."


def test_only_one_is_first_in_a_week():
    first, second = page(Advanced(ASH, "bronze", played=True), Advanced(ELM, "bronze", played=True))
    assert "Ash" in first.headline
    assert not second.headline


def test_the_gazette_knows_its_past():
    (retaken,) = page(taken(ASH, ELM), earlier=[(2, taken(ELM, ASH))])
    assert "It was lost in Week 2" in retaken.body
    wars = [(week, battle(ASH, ELM)) for week in (1, 3, 4)]
    assert "third week" in page(battle(ASH, ELM, won=False), earlier=wars)[0].headline
    assert "week" not in page(battle(ELM, ASH), earlier=wars)[0].headline
    rises = [RankGained(SOL, "lesser"), RankGained(ASH, "lesser")]
    assert "are the first" in page(*rises)[0].body
    assert "first" not in str(page(*rises, earlier=[(1, RankGained(ELM, "lesser"))]))


def test_the_seed_chooses_the_wording():
    assert len({page(taken(ASH, ELM), seed=str(n))[0].headline for n in range(30)}) == 4
    assert page(taken(ASH, ELM)) == page(taken(ASH, ELM))


def test_routine_makes_no_headline_and_one_kind_does_not_crowd_out_the_rest():
    assert page(MilitaryCut(FEN, 1, 1)) == []
    items = page(*(GodRetired(Ref(n, "God")) for n in range(10, 30)), MonolithRaised(SOL, FEN))
    assert "Monolith" in items[2].headline


def test_gods_who_awake_together_share_an_article():
    (item,) = page(GodAwoke(SOL, ""), GodAwoke(ASH, ""))
    assert item.body == "The new gods are Sol and Ash."


def test_names_stay_text():
    (item,) = page(taken(Ref(1, "**{loser}** @everyone"), Ref(2, "a**b")))
    assert r"\*\*{loser}\*\* @" + "\u200beveryone" in item.headline
    assert item.body.startswith(r"a\*\*b")


@pytest.mark.parametrize("key", HEADLINES)
def test_each_headline_has_several_wordings_that_name_real_fields(key):
    wordings, kind = HEADLINES[key], EVENT_KINDS[key.partition(".")[0]]
    known = {
        *kind.__struct_fields__,
        "week",
        "nth",
        "count",
        "regions",
        "gods",
        "relics",
        "thieves",
    }
    assert len(set(wordings.says)) >= 3
    for text in (*wordings.says, *wordings.colour, wordings.adds or ""):
        assert {name.split(".")[0] for _, name, _, _ in Formatter().parse(text) if name} <= known


def test_every_article_of_a_season_can_be_written():
    draft, past, written = set_table(SeasonPlan("saga", gods=4), "gazette"), Past(1), []
    for past.week in range(1, 15):
        play_week(draft)
        entries = [
            Entry(1, past.week, 0, r.event, r.cause) for r in draft.reports if not r.audience
        ]
        written += front_page(seen_by(draft.world, None), entries, past, 100)
        past.remember(entries)
    assert len(written) > 100
    assert not [item for item in written if re.search(r"None|Ref\(|[{}]", str(item[1:]))]


def test_a_headline_that_can_come_often_names_its_subject():
    """Or else it would return word for word."""
    nameless = {key for key, row in HEADLINES.items() if any("{" not in each for each in row.says)}
    assert nameless == {"AgeEnded", "ConflictSettled", "FinaleBegan", "GameEnded", "SagaEnded"}
