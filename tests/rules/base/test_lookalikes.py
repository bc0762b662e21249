"""Names that look the same, articles before names, and goods as people type them."""

import pytest

from bot.cards.text import god_of
from bot.parsing.goods import goods_typed
from rules.base.names import fold, pick, pick_many
from rules.base.refusal import Refusal
from rules.world.table import Named, Table

ALIKE = [
    ("☀\ufe0f Sun", "☀ Sun"),
    ("Sun", "S\u3164un\U000e0100"),
    ("Sun", "𝐒𝐮𝐧"),
    ("Sun", "Ｓｕｎ"),
    ("Red Sun", "Red\u2800Sun"),
    ("Ra's Eye", "Raʼs Eye"),
    ("Ra's Eye", "Ra´s Eye"),
    ('The "Old"', "The “Old”"),
    ("Sor-Vik", "Sor—Vik"),
    ("Sor-Vik", "Sor\u2011Vik"),
    ("Hope", "\u041d\u043e\u0440\u0435"),
    ("Nova", "\u039d\u03bf\u03bda"),
    ("Νύξ", "ΝΥΞ"),
    ("Москва", "МОСКВА"),
]


@pytest.mark.parametrize(("name", "alike"), ALIKE)
def test_a_lookalike_finds_the_thing_and_cannot_name_another(name, alike):
    table = Table(Named, [Named(1, name)])
    assert table.named(alike).id == 1
    assert fold(fold(alike)) == fold(alike)
    with pytest.raises(Refusal, match="already exists"):
        table.free_name(alike)


@pytest.mark.parametrize(("one", "other"), [("☀ Sun", "🌙 Sun"), ("Мир", "Mir"), ("कल", "काल")])
def test_names_that_look_different_stay_so(one, other):
    assert fold(one) != fold(other)


@pytest.mark.parametrize(("name", "alike"), ALIKE)
def test_both_lookalikes_of_an_older_game_are_reached(name, alike):
    table = Table(Named, [Named(1, name), Named(2, alike)])
    for row in table:
        assert table.named(row.name) == pick(row.name, table.by_name(), "god") == row
        assert table.free_name(row.name, row.id) == row.name
    assert pick_many(f"{name}, {alike}", table.by_name(), "god") == list(table)


@pytest.mark.parametrize(
    ("domain", "shown"),
    [
        ("night", "god of night"),
        ("of night", "god of night"),
        ("God of night", "God of night"),
        ("the sun goddess", "the sun goddess"),
        ("Lady of Storms", "Lady of Storms"),
        ("godless places", "god of godless places"),
    ],
)
def test_a_god_has_one_title(domain, shown):
    assert god_of(domain) == shown


@pytest.mark.parametrize(
    ("text", "gold", "tech"),
    [
        ("1 000 gold", 1000, 0),
        ("1,000 gold, 2 tech", 1000, 2),
        ("gold 1\u202f000", 1000, 0),
        ("gold 3 100 tech", 3, 100),
        ("3g", 3, 0),
        ("3 GP and 2 tech points.", 3, 2),
        ("３ gold pieces", 3, 0),
        ("gold x3", 3, 0),
    ],
)
def test_amounts_as_people_type_them(board, text, gold, tech):
    goods = goods_typed(board.world, text)
    assert (goods.gold, goods.tech) == (gold, tech)


def test_a_name_may_look_like_an_amount(board):
    board.road("Sector 3G", "B")
    goods = goods_typed(board.world, "2g, sector 3g")
    assert (goods.gold, [region.name for region in goods.regions]) == (2, ["Sector 3G"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.000 gold", "thousands or a fraction"),
        ("1,000", "“1,000” does not say whether"),
        ("3p", "does not say whether"),
        ("three gold", "needs a number"),
        ("2k gold", "whole number"),
    ],
)
def test_an_unclear_amount_is_refused_with_why(board, text, cause):
    with pytest.raises(Refusal, match=cause):
        goods_typed(board.world, text)
