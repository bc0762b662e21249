"""The calls in Python that mark a template, and the ways in which one can be wrong."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.base.phrases import PLACEHOLDER

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ("bot", "cogs", "rules")

_TEMPLATES = {"phrase": 1, "tr": 1, "plural_phrase": 2, "tr_plural": 2}
_WORDED_AT_ONCE = {"tr", "tr_plural", "worded", "key_name"}
_WAITING = {"called", "content", "joined", "mentioned", "titled", "filled"}
"""These make a phrase too, which an f-string would put into English."""
FOR_THE_HOST = ("bot/cli/", "bot/settings.py", "rules/lab/")
_THE_MARKERS_THEMSELVES = {"bot/locales/__init__.py", "rules/base/refusal.py"}


class Finding(NamedTuple):
    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}"


class Source:
    """A module, in which each node knows what holds it."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.nodes = list(ast.walk(ast.parse(text)))
        self._parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """From its parent outwards."""
        while node in self._parents:
            node = self._parents[node]
            yield node

    def calls(self) -> Iterator[ast.Call]:
        return (node for node in self.nodes if isinstance(node, ast.Call))

    def marker_of(self, call: ast.Call) -> str | None:
        """The function or error that it calls, if that marks a template."""
        name = name_of(call.func)
        if name == "__init__":
            classes = (each.name for each in self.around(call) if isinstance(each, ast.ClassDef))
            name = next(classes, "")
        return name if name in _TEMPLATES or name in worded_errors() else None

    def templates_of(self, call: ast.Call) -> list[ast.expr]:
        marker = self.marker_of(call)
        return call.args[: _TEMPLATES.get(marker, 1)] if marker else []


def name_of(node: ast.AST) -> str:
    """The last part of a name such as `a.b.c`."""
    return getattr(node, "attr", None) or getattr(node, "id", "")


def text_of(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


@cache
def sources() -> list[Source]:
    paths = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    return [Source(path.relative_to(ROOT).as_posix(), path.read_text("utf-8")) for path in paths]


@cache
def worded_errors() -> set[str]:
    """`WordedError` and all its subclasses, such as `Refusal`."""
    classes = [node for each in sources() for node in each.nodes if isinstance(node, ast.ClassDef)]
    found: set[str] = set()
    more = {"WordedError"}
    while more - found:
        found |= more
        more = {each.name for each in classes if found & set(map(name_of, each.bases))}
    return found


def marked_in(source: Source) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each template with its line. A plural comes with its singular."""
    for call in source.calls():
        texts = [text_of(each) for each in source.templates_of(call)]
        if texts and all(texts):
            yield call.lineno, tuple(map(str, texts))


def faults_in(source: Source) -> Iterator[Finding]:
    if source.file in _THE_MARKERS_THEMSELVES or source.file.startswith(FOR_THE_HOST):
        return
    for call in source.calls():
        if fault := _misplaced(source, call) or _miswritten(source, call):
            yield Finding(source.file, call.lineno, fault)


def _misplaced(source: Source, call: ast.Call) -> str | None:
    name = name_of(call.func)
    if name not in _TEMPLATES and name not in _WAITING and name not in _WORDED_AT_ONCE:
        return None
    around = list(source.around(call))
    if name in _TEMPLATES and any(isinstance(each, ast.JoinedStr) for each in around):
        return f"`{name}` is called inside an f-string"
    if name in _WAITING and isinstance(around[0], ast.FormattedValue):
        return f"an f-string puts `{name}` into English"
    if name in _TEMPLATES and isinstance(around[0], ast.BinOp):
        return f"`{name}` is joined to something by an operator"
    functions = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    runs_later = any(isinstance(each, functions) for each in around)
    if name in _WORDED_AT_ONCE and not runs_later:
        return f"`{name}` runs on import, before there is a reader"
    return None


def _miswritten(source: Source, call: ast.Call) -> str | None:
    marker, templates = source.marker_of(call), source.templates_of(call)
    if marker is None or not templates:
        return None
    values = {each.arg or "**" for each in call.keywords} - {"way_out"}
    texts = [text_of(each) for each in templates]
    if not all(texts):
        is_ready_made = marker not in _TEMPLATES and not values and not _is_built(templates[0])
        return None if is_ready_made else f"the template of `{marker}` is not a literal"
    whole = " ".join(map(str, texts))
    if set(PLACEHOLDER.sub("", whole)) & set("{}"):
        return "a placeholder is more than a plain name"
    placeholders = set(PLACEHOLDER.findall(whole))
    if len(texts) > 1:
        placeholders.discard("count")
    # A phrase that is given no values at all waits for `filled`.
    if placeholders != values and (values or marker not in ("phrase", "plural_phrase")):
        return f"the placeholders {sorted(placeholders)} are not the values {sorted(values)}"
    return None


def _is_built(node: ast.expr) -> bool:
    """Whether it makes a string, where an error may also take a phrase that is already made."""
    if isinstance(node, ast.Call):
        return name_of(node.func) in ("format", "join", "str")
    if isinstance(node, ast.IfExp):
        return _is_built(node.body) or _is_built(node.orelse)
    if isinstance(node, ast.BoolOp):
        return any(map(_is_built, node.values))
    return isinstance(node, ast.JoinedStr | ast.BinOp | ast.Constant)
