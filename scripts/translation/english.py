"""Literals that look like English for a member, and that no marker holds. It is only a guess."""

import ast
import re
from collections.abc import Container, Iterator

from scripts.translation.markers import FOR_THE_HOST, Finding, Source, name_of, text_of

_NOT_WORDS = re.compile(r"`[^`]*`|https?://\S+|\{[\w.]*\}")
_ENGLISH = re.compile(
    r"[A-Za-z][,.:;]? +[A-Za-z]"  # Two words.
    r"|(?<![\w.])(?:[A-Z][a-z]+|AP)\b"  # One with a capital.
    r"|^\W* [A-Za-z]{2,}|[A-Za-z]{2,}[.,:]? \W*$"  # One beside a value in an f-string.
)
_WORD = re.compile(r"[A-Za-z]+")
_SQL = re.compile(
    r"\b(?:SELECT|WHERE|INSERT|UPDATE|DELETE|PRAGMA|FROM|ORDER BY|AND|JOIN|IN)\b| = \?"
)
_READ_BY_NO_MEMBER = {
    *("debug", "info", "warning", "error", "exception"),
    *("compile", "fullmatch", "match", "search", "sub", "findall", "finditer", "split"),
    *("TypeVar", "ParamSpec", "cast", "getattr", "strftime"),
}
_TAKE_A_WORD = {"Term", "Edit", "Button", "Choice", "figure", "pick", "pick_key", "unknown"}


def english_in(source: Source, known: Container[str] = ()) -> Iterator[Finding]:
    """`known` holds the commands' descriptions, which are gathered without a marker."""
    if source.file.startswith(FOR_THE_HOST):
        return
    marked = {each for call in source.calls() for each in source.templates_of(call)}
    for node in source.nodes:
        if not isinstance(node, ast.Constant) or node in marked:
            continue
        text = text_of(node)
        if not text or text in known or _SQL.search(text):
            continue
        around = list(source.around(node))
        if _looks_english(text, around) and not _is_unread(source, around):
            yield Finding(source.file, node.lineno, text)


def _looks_english(text: str, around: list[ast.AST]) -> bool:
    """A lone word in lower case is taken for a key, unless its place says otherwise."""
    words = _NOT_WORDS.sub("", text)
    if _ENGLISH.search(words):
        return True
    if not _WORD.fullmatch(words.strip("*'’ ").rstrip(".")):
        return False
    parent, outer = around[:2]
    if isinstance(parent, ast.Call):
        return name_of(parent.func) in _TAKE_A_WORD
    if isinstance(parent, ast.JoinedStr):
        return len(words) > 1 and not isinstance(outer, ast.FormattedValue)
    return isinstance(parent, ast.IfExp | ast.BoolOp) and isinstance(outer, ast.FormattedValue)


def _is_unread(source: Source, around: list[ast.AST]) -> bool:
    """It is a docstring, a type, a pattern, or for the host's log."""
    if isinstance(around[0], ast.Expr | ast.arg):
        return True
    for node in around:
        match node:
            case ast.Assert() | ast.Subscript(value=ast.Name(id="Literal")):
                return True
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                return True
            case ast.Call() if name_of(node.func) in _READ_BY_NO_MEMBER:
                return True
            case ast.Raise(exc=ast.Call(func=ast.Name(id=name)) as call):
                return name.endswith("Error") and not source.marker_of(call)
    return False
