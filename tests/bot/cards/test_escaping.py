import pytest

from bot.cards.text import plain


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Sør-Vik #2", "Sør-Vik #2"),
        ("*a* _b_ ~c~ |d| `e` \\", r"\*a\* \_b\_ \~c\~ \|d\| \`e\` \\"),
        ("[a](b) <t:1>", r"\[a\](b) \<t:1>"),
        ("# a\n> b\n- c", "\\# a\n\\> b\n\\- c"),
        ("@everyone", "@\u200beveryone"),
    ],
)
def test_users_text_stays_text(typed, shown):
    assert plain(typed) == shown
