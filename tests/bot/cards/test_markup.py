import re

import pytest

from bot.cards.markup import HIDDEN, bare_text, html_of


@pytest.mark.parametrize(
    ("text", "html", "bare"),
    [
        (
            "**a** __b__ ~~c~~ `*d*`",
            "<strong>a</strong> <u>b</u> <s>c</s> <code>*d*</code>",
            "a b c *d*",
        ),
        ("<@12> <@&3> <#4> <a:fire:5>", "@someone @a role #a channel :fire:", None),
        ("<t:0:R> </god smite:7>", "01 January 1970, 00:00 UTC /god smite", None),
        ("<img src=x> &amp;", "&lt;img src=x&gt; &amp;amp;", "<img src=x> &amp;"),
        ("[a](https://b.c)", "a (https://b.c)", None),
        (r"\|\|a\|\|", "||a||", None),
    ],
)
def test_markup_is_shown_as_discord_shows_it(text, html, bare):
    assert html_of(text, inline=True) == html
    assert bare_text(text) == (bare or html)


@pytest.mark.parametrize(
    "text",
    [
        "open ||secret|| open",
        "open ||secret\n\n- secret\n> secret|| open",
        "**open ||secret** secret|| open",
        "open ||`secret` *secret*|| open",
        "open ||\n```\nsecret\n```\n|| open",
        "open \ue000 ||secret|| open",
    ],
)
def test_a_spoiler_stays_hidden_across_any_markup(text):
    shown = re.sub(r'<span class="spoiler".*?</span>', "", str(html_of(text)), flags=re.DOTALL)
    assert "secret" not in shown
    assert shown.count("open") == 2
    assert bare_text(text) == f"open {HIDDEN} open"


def test_bars_in_code_open_no_spoiler():
    assert bare_text("`a||b` is ||Bob||") == f"a||b is {HIDDEN}"


def test_a_quotation_ends_with_its_line():
    assert "</blockquote>\n<p>b</p>" in html_of("> a\nb")
    assert "b</p>\n</blockquote>" in html_of(">>> a\nb")
