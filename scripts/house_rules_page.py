"""The manual's list of house rules, read from their types, their comments and the presets."""

import ast
import inspect
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, get_args

import msgspec
from msgspec import inspect as types

from rules import Ruleset, load_ruleset
from rules.base.phrases import joined
from rules.effects.effect import Effect
from rules.effects.plights import PLIGHTS
from rules.effects.vocabulary import DEEDS, KINDS, Work
from rules.ruleset.ages import Tally
from rules.ruleset.bounds import bound_on
from rules.ruleset.economy import GIFTS_ONLY, Perk
from rules.ruleset.effects import Modifiable, Plight
from rules.ruleset.quirks import Occasion, Setting
from scripts import house_rules_words as words

ANY_NAME = "NAME"
_LINKS = {
    frozenset(get_args(Perk)): "a [perk](#perks)",
    frozenset(get_args(Plight)): "a [plight](#plights)",
    frozenset(get_args(Setting)): "a [setting](#settings)",
    frozenset(get_args(Modifiable)): "a [modifier](#modifiers)",
    frozenset(get_args(Occasion)): "an [occasion](#occasions)",
    frozenset(get_args(Tally)): "a [tally](#tallies)",
    frozenset(DEEDS): "a [deed](#deeds)",
}
_OPENING = f"""# House rules

This page lists every key that a GM can [change](gm-reference.md#house-rules), and the words in which
[content](content.md) is written. [The rules](rules.md) show what the numbers do in play.

## Keys

`{ANY_NAME}` stands for the name of an entry, which may be a built-in one or your own.
A table holds up to 200 entries, or 2,000 relics.
The value shown is the `saga` preset's, and another preset's follows it where that differs.
"""


def house_rules_page() -> str:
    return "\n".join([_OPENING, *_keys(), *_vocabulary()])


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = list(headings)
    lines = [head, ["---"] * len(head), *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _keys() -> Iterator[str]:
    ruleset = types.type_info(Ruleset)
    assert isinstance(ruleset, types.StructType)
    for section in ruleset.fields:
        yield f"### `{section.name}` keys\n"
        yield _table(["Key", "Takes", "Value", "Note"], _rows(section.name, section.type, "", ""))


def _rows(key: str, kind: types.Type, default: str, note: str) -> Iterator[list[str]]:
    note = _comments().get(key, note)
    if isinstance(kind, types.StructType):
        if note:
            yield [f"`{key}`", "the keys below", "", note]
        for field in kind.fields:
            said = _docstrings(kind.cls).get(field.name, "")
            yield from _rows(f"{key}.{field.encode_name}", field.type, _default(field), said)
    elif isinstance(kind, types.DictType) and isinstance(kind.value_type, types.StructType):
        names = "" if ANY_NAME in key else ", ".join(_value("saga", key))
        takes = f"entries{_length(kind)}, each under {_name(kind)}"
        yield [f"`{key}`", takes, names, note]
        yield from _rows(f"{key}.{ANY_NAME}", kind.value_type, "", "")
    else:
        yield [f"`{key}`", _takes(kind, key), default if ANY_NAME in key else _values(key), note]


def _default(field: types.Field) -> str:
    if field.required:
        return "required"
    if field.default in (msgspec.NODEFAULT, None, "", ()):
        return "optional"
    return f"by default {_shown(field.default)}"


def _takes(kind: types.Type, key: str) -> str:
    match kind:
        case types.IntType(ge=int(least), le=int(most)):
            bound = bound_on(key) or max(-least, most)
            return f"{max(least, -bound):,} to {min(most, bound):,}"
        case types.BoolType():
            return "true or false"
        case types.StrType():
            return f"text of up to {kind.max_length} characters" if kind.max_length else "text"
        case types.LiteralType():
            listed = str(joined([f"`{value}`" for value in kind.values], "or"))
            return _LINKS.get(frozenset(map(str, kind.values)), listed)
        case types.UnionType(types=[types.StructType(cls=first), *_]) if issubclass(first, Effect):
            return "an [effect](#effects)"
        case types.UnionType(types=[only, types.NoneType()]):
            return _takes(only, key)
        case types.CollectionType():
            return f"a list{_length(kind)}, each {_takes(kind.item_type, key)}"
        case types.TupleType():
            each = " or ".join(dict.fromkeys(_takes(item, key) for item in kind.item_types))
            return f"a list of {len(kind.item_types)}, each {each}"
        case types.DictType():
            each = _takes(kind.value_type, f"{key}.{ANY_NAME}")
            return f"a table{_length(kind)}<br>keys: {_name(kind)}<br>values: {each}"
    raise TypeError(f"The manual cannot describe {key}, which is {kind}")


def _name(table: types.DictType) -> str:
    return "a name" if isinstance(table.key_type, types.StrType) else _takes(table.key_type, "")


def _length(kind: types.CollectionType | types.DictType) -> str:
    if kind.max_length:
        return f" ({kind.min_length or 0} to {kind.max_length})"
    return f" (at least {kind.min_length})" if kind.min_length else ""


@cache
def _preset(name: str) -> Any:
    return msgspec.to_builtins(load_ruleset(name))


def _value(preset: str, key: str) -> Any:
    value = _preset(preset)
    for name in key.split("."):
        value = value[name]
    return value


def _values(key: str) -> str:
    usual = _value("saga", key)
    others = [
        f"{preset}: {_shown(_value(preset, key))}"
        for preset in ("balanced", "book")
        if _value(preset, key) != usual
    ]
    return "<br>".join([_shown(usual), *others])


def _shown(value: object) -> str:
    """As it is written in TOML."""
    text = json.dumps(value, ensure_ascii=False, separators=(", ", " = "))
    return "`{}`".format(re.sub(r'"([\w-]+)" = ', r"\1 = ", text))


@cache
def _comments() -> Mapping[str, str]:
    """The comments on and above the lines of the book, by key."""
    found = {}
    for chapter in (files("rules") / "data" / "book").iterdir():
        table, above = "", []
        # The first line says what the whole file is for.
        for line in chapter.read_text("utf-8").splitlines()[1:]:
            code, _, beside = line.partition("  # ")
            if line.startswith("# "):
                above.append(line.removeprefix("# "))
                continue
            key = f"{table}.{code.partition(' = ')[0]}"
            if code.startswith("["):
                key = table = code.strip("[]")
            if comment := " ".join([*above, beside]).strip():
                found[key] = comment
            above = []
    return found


@cache
def _docstrings(section: type) -> Mapping[str, str]:
    """The string that follows each field of a class, or of the classes that it extends."""
    found = {}
    for each in reversed(section.__mro__):
        if each.__module__.startswith("rules."):
            (declared,) = ast.parse(inspect.getsource(each)).body
            for pair in pairwise(ast.iter_child_nodes(declared)):
                match pair:
                    case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(said))):
                        found[name] = " ".join(said.split())
    return found


def _glossary(title: str, opening: str, meanings: Mapping[Any, str]) -> str:
    rows = [[f"`{word}`", meanings[word]] for word in sorted(meanings)]
    return f"## {title}\n\n{opening}\n\n{_table(['Word', 'Meaning'], rows)}"


def _effect(key: str, kind: type[Effect]) -> list[str]:
    declared = types.type_info(kind)
    assert isinstance(declared, types.StructType)
    fields = (field for field in declared.fields if field.name != "on")
    takes = "<br>".join(f"`{field.name}`: {_takes(field.type, '')}" for field in fields)
    return [f"`{key}`", takes, words.EFFECTS[key]]


def _vocabulary() -> Iterator[str]:
    effects = {key: kind for key, kind in KINDS.items() if key not in DEEDS} | {"work": Work}
    yield '## Effects\n\nWrite one as `{ do = "gain", what = "gold", amount = 3 }`.\n'
    yield _table(["`do`", "Takes", "Meaning"], [_effect(*each) for each in effects.items()])
    yield _glossary("Extents", "Any effect can take `on`, to say where it falls.", words.EXTENTS)
    yield _glossary(
        "Deeds",
        'Write one as `{ do = "work", deed = "mend" }`. Each is described as its god reads it.',
        {key: str(KINDS[key]().tell(own=True)) for key in DEEDS},
    )
    figures = [f"`{each}`" for each in get_args(Modifiable) if each not in words.QUALITIES]
    yield _glossary(
        "Modifiers",
        f"A modifier changes a region's stat or a leader's ability ({', '.join(figures)}), "
        "or is one of these.",
        words.QUALITIES,
    )
    only = " Only a domain can give it."
    yield _glossary(
        "Perks",
        "A domain, an advancement, a gift or a flaw gives a perk with an amount, as "
        "`perks = { battle = 1 }`. Give 1 for a perk that needs no amount.",
        {perk: said + (only if perk in GIFTS_ONLY else "") for perk, said in words.PERKS.items()},
    )
    plights = {plight: f"A target that {test.says}." for plight, test in PLIGHTS.items()}
    yield _glossary(
        "Plights",
        "The `when` of a miracle, a prayer or a card says which targets suit it.",
        plights,
    )
    yield _glossary(
        "Settings",
        "The `when` of a gift or a flaw can name only these plights.",
        {setting: plights[setting] for setting in get_args(Setting)},
    )
    yield _glossary(
        "Occasions",
        "A gift or a flaw can have effects on a region of its race `upon` these.",
        words.OCCASIONS,
    )
    yield _glossary("Tallies", "An ambition `counts` one of these for its god.", words.TALLIES)
