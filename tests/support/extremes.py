"""Every value that a house rule can set, with the furthest that the bot lets it go."""

from functools import cache

import msgspec
import tomli_w
from msgspec import inspect

from rules.ruleset import Ruleset, load_ruleset
from rules.ruleset.bounds import bound_on


def _plain(rules):
    return _without_none(msgspec.json.decode(msgspec.json.encode(rules)))


def _without_none(value):
    if isinstance(value, dict):
        return {key: _without_none(each) for key, each in value.items() if each is not None}
    return value


@cache
def extremes():
    """Pairs of a path and a value. They come from the types, so a new number is covered at once."""
    return tuple(_extremes(inspect.type_info(Ruleset), _plain(load_ruleset("saga")), ()))


def _extremes(kind, value, path):
    match kind:
        case inspect.IntType():
            most = bound_on(".".join(key for key in path if isinstance(key, str))) or kind.le
            yield path, max(kind.ge, -most)
            yield path, min(kind.le, most)
        case inspect.BoolType() if path[0] != "systems":
            yield path, not value
        case inspect.UnionType():
            for option in kind.types:
                if not isinstance(option, inspect.StructType) or option.tag == value["do"]:
                    yield from _extremes(option, value, path)
        case _:
            for key, part, held in _parts(kind, value or {}):
                yield from _extremes(part, held, (*path, key))


def _parts(kind, value):
    """Each as its key, its type and its present value."""
    match kind:
        case inspect.StructType():
            return [(field.name, field.type, value.get(field.name)) for field in kind.fields]
        case inspect.DictType(key_type=inspect.LiteralType(), value_type=inspect.IntType()):
            # A drawback is often a key that the book's own row lacks.
            return [(key, kind.value_type, value.get(key)) for key in kind.key_type.values]
        case inspect.DictType():
            return [(key, kind.value_type, each) for key, each in value.items()]
        case inspect.VarTupleType():
            return [(place, kind.item_type, each) for place, each in enumerate(value)]
        case inspect.TupleType():
            return [(place, item, value[place]) for place, item in enumerate(kind.item_types)]
    return []


def house_rules_with(changes):
    """The whole of `saga` as TOML, with these values set."""
    document = _plain(load_ruleset("saga"))
    for (*tables, key), value in changes:
        table = document
        for name in tables:
            table = table[name] if isinstance(name, int) else table.setdefault(name, {})
        table[key] = value
    return tomli_w.dumps(document)
