from hypothesis import given
from hypothesis import strategies as st

from bot.chat.rendering import fit, message_of
from bot.present.cards import Card, Section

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
