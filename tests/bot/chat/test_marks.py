import pytest

from bot.chat.marks import Mark, mark_in


@pytest.mark.parametrize(
    ("mark", "now", "earlier"),
    [(Mark(5), "₅", "Ref. 5"), (Mark(10_987, 12), "₁₀₉₈₇.₁₂", "Ref. 10987, part 12")],
)
def test_a_mark_is_read_as_this_release_and_earlier_ones_wrote_it(mark, now, earlier):
    assert mark.text == now
    for note in (now, earlier):
        assert mark_in(note) == mark_in(f"Seed 7 · {note}") == mark


@pytest.mark.parametrize("footer", [None, "5", "Page 1 of 5", "H₂", "₅ · Page 1 of 2"])
def test_other_footers_bear_no_mark(footer):
    assert mark_in(footer) is None
