"""Discord's markdown as a page shows it, or as bare text. Spoilers stay hidden in both."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any

from babel.dates import format_datetime
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from bot.locales import language, worded
from rules.base.phrases import phrase

HIDDEN = "▮▮▮"
_TOGGLE = "\ue000"
"""Stands for both ends of a spoiler, which may run across any other markup."""
_SPOILER = re.compile(r"(\\.|```.*?```|`[^`\n]+`)|\|\|(.+?)\|\|", re.DOTALL)
_REFERENCE = re.compile(r"(?<!\\)<(@&|@!?|#|a?:\w+:|t:|/[\w -]+:)(\d{1,20})(?::\w)?>")
_UNNAMED = {
    "@&": phrase("@a role"),
    "@": phrase("@someone"),
    "@!": phrase("@someone"),
    "#": phrase("#a channel"),
}
_LAST_MOMENT = 253_402_300_799
_MASKED_LINK = re.compile(r"(?<!\\)\[([^\[\]\n]+)\]\(<?(https?://[^\s()<>]+)>?\)")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"breaks": True})
    parser.enable(["emphasis", "strikethrough", "escape", "backticks", "newline"])
    parser.enable(["list", "heading", "blockquote", "fence"])
    parser.add_render_rule("text", _text)
    parser.add_render_rule("code_inline", _code)
    parser.add_render_rule("fence", _code)
    for rule in ("strong_open", "strong_close"):
        parser.add_render_rule(rule, _strong)
    return parser


def _prepared(text: str) -> str:
    """What Discord adds to markdown, in terms that the parser knows."""
    text = text.replace(_TOGGLE, "")
    text = _SPOILER.sub(lambda found: found[1] or f"{_TOGGLE}{found[2]}{_TOGGLE}", text)
    text = _REFERENCE.sub(_reference, text)
    text = _MASKED_LINK.sub(r"\1 (\2)", text)
    text = re.sub(r"(?ms)^>>> (.*)", lambda found: re.sub(r"(?m)^", "> ", found[1]), text)
    # In Discord, a quotation ends with its line.
    text = re.sub(r"(?m)^(>.*\n)(?=[^>\n])", "\\1\n", text)
    return re.sub(r"(?m)^-# ", "###### ", text)


def _reference(found: re.Match[str]) -> str:
    kind, number = found[1], int(found[2])
    if kind == "t:":
        when = datetime.fromtimestamp(min(number, _LAST_MOMENT), UTC)
        return format_datetime(when, "dd MMMM y, HH:mm 'UTC'", locale=language().locale)
    if kind in _UNNAMED:
        return worded(_UNNAMED[kind])
    return kind[:-1] if kind.startswith("/") else kind.removeprefix("a")


def _runs(text: str, env: dict[str, Any]) -> Iterator[tuple[str, bool]]:
    """Each with whether it is in a spoiler."""
    for number, run in enumerate(text.split(_TOGGLE)):
        env["hidden"] ^= number > 0
        if run:
            yield run, env["hidden"]


def _shown(text: str, env: dict[str, Any], dress: Callable[[str], str]) -> str:
    spoiler = Markup('<span class="spoiler" tabindex="0">{}</span>')
    return "".join(
        spoiler.format(run) if hidden else dress(run) for run, hidden in _runs(text, env)
    )


def _text(_: Any, tokens: Sequence[Token], at: int, __: Any, env: dict[str, Any]) -> str:
    return _shown(tokens[at].content, env, env["link"])


def _code(_: Any, tokens: Sequence[Token], at: int, __: Any, env: dict[str, Any]) -> str:
    token = tokens[at]
    env["hidden"] ^= token.info.count(_TOGGLE) % 2 == 1
    code = f"<code>{_shown(token.content, env, escape)}</code>"
    return f"<pre>{code}</pre>" if token.block else code


def _strong(_: Any, tokens: Sequence[Token], at: int, __: Any, ___: Any) -> str:
    tag = "u" if tokens[at].markup == "__" else "strong"
    return f"<{tag}>" if tokens[at].nesting > 0 else f"</{tag}>"


def html_of(text: str, link: Callable[[str], str] = escape, *, inline: bool = False) -> Markup:
    """`link` turns bare text into HTML."""
    render = _parser().renderInline if inline else _parser().render
    return Markup(render(_prepared(text), {"hidden": False, "link": link}))


def bare_text(text: str) -> str:
    env, parts = {"hidden": False}, []
    for block in _parser().parse(_prepared(text)):
        env["hidden"] ^= block.info.count(_TOGGLE) % 2 == 1
        for token in block.children or [block]:
            parts += [HIDDEN if hidden else run for run, hidden in _runs(token.content, env)]
            parts.append(" " * token.type.endswith("break"))
        parts.append(" ")
    return " ".join(re.sub(f"{HIDDEN}(\\s*{HIDDEN})+", HIDDEN, "".join(parts)).split())
