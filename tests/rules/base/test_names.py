import pytest

from rules.base.names import clean_name, pick, pick_many, whole_number
from rules.base.refusal import Refusal

NAMES = {name: name for name in ("Éowyn", "Sør-Vik", "Ra’s Eye", "Salt and Ash", "Ur, the Old")}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" EOWYN ", "Éowyn"),
        ("Eo\u200bwyn", "Éowyn"),
        ("sor vik", "Sør-Vik"),
        ("ra's  eye", "Ra’s Eye"),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, meant):
    assert pick(typed, NAMES, "god") == meant


def test_a_list_may_hold_names_with_commas_and_ands():
    typed = "salt and ash, ur, the old and eowyn; Éowyn,"
    assert pick_many(typed, NAMES, "god") == ["Salt and Ash", "Ur, the Old", "Éowyn"]


@pytest.mark.parametrize("typed", ["1200", " +1,200 ", "1 200", 1200])
def test_a_number_may_be_grouped(typed):
    assert whole_number(typed, "Gold") == 1200


@pytest.mark.parametrize(
    ("read", "arguments", "cause"),
    [
        (pick, ("Eowin", NAMES, "god"), "Did you mean Éowyn"),
        (pick, ("Sol", {}, "god"), "none yet"),
        (clean_name, (" \u200b\n",), "empty"),
        (clean_name, ("x" * 500,), "500 characters"),
        (whole_number, ("1,5", "Gold"), "whole number"),
        (whole_number, ("−1", "Gold"), "cannot be -1"),
    ],
)
def test_what_is_unclear_is_refused(read, arguments, cause):
    with pytest.raises(Refusal, match=cause):
        read(*arguments)
