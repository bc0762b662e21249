from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cards import Button, Card, Choice, File, Menu, Section, taps
from bot.cards.payloads import split_id
from bot.chat.rendering import fit, message_of
from tests.support.screens import drawn

texts = st.lists(
    st.builds(
        lambda piece, times: piece * times,
        st.sampled_from(["x", "ab ", "line\n", "\\*"]),
        st.integers(1, 3000),
    ),
    min_size=1,
    max_size=3,
).map("".join)


@given(texts, st.lists(texts, max_size=4), st.integers(0, 200))
def test_any_card_fits_and_loses_nothing(text, bodies, pinged):
    pages = fit(
        Card("Title", text, [Section("Heading", body) for body in bodies], pings=range(pinged))
    )
    shown = ""
    for page in pages:
        message = message_of(page)
        (embed,) = message["embeds"]
        assert len(message.get("content", "")) <= 2000
        assert len(embed) <= 6000
        assert len(embed.description or "") <= 4096
        assert len(embed.fields) <= 25
        assert all(0 < len(field.value) <= 1024 for field in embed.fields)
        shown += page.text + "".join(section.text for section in page.sections)
    assert "".join(shown.split()).startswith("".join("".join([text, *bodies]).split()))
    assert [member for page in pages for member in page.pings] == list(range(pinged))


counts = st.sampled_from([0, 1, 2, 5, 6, 13, 24, 25, 26, 57])


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.booleans(),
    st.sampled_from([1, 12, 90]),
    counts,
    st.lists(counts, max_size=9),
    st.lists(st.tuples(st.sampled_from([1, 700, 3500]), counts), max_size=5),
)
def test_any_controls_fit_and_none_is_dropped(panel, width, buttons, menus, sections):
    numbers = iter(range(10**6))

    def some(kind, count):
        return [kind("x" * width, taps.ShowRegion(next(numbers))) for _ in range(count)]

    card = Card(
        "T" * 256,
        "Words",
        [Section("H" * 256, "x" * size, some(Button, count * panel)) for size, count in sections],
        some(Button, buttons),
        picture=File("map.png", b"png"),
        footer="f" * 300,
        menus=[Menu("Which?", some(Choice, count)) for count in menus],
        panel=panel,
    )
    shown = {each for page in drawn(card) for each in page if each.startswith("dw:region:")}
    assert shown == {f"dw:region:{number}" for number in range(next(numbers))}


def test_two_buttons_may_do_the_same():
    go = Button("Go", taps.ShowRegion(7))
    (ids,) = drawn(Card("Title", sections=[Section("", "Here", [go])], buttons=[go], panel=True))
    assert [split_id(each) for each in ids] == [("region", ["7"])] * 2


def test_a_long_section_with_no_heading_gets_none():
    pages = fit(Card(sections=[Section("", "word " * 2000)], panel=True))
    assert {section.heading for page in pages for section in page.sections} == {""}
