"""What a roll may say, and the tree that it is read into."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeAlias, cast

from lark import Lark, Token, Transformer, v_args

_GRAMMAR = r"""
?roll: sum | roll COMPARE sum -> arithmetic
?sum: product | sum SIGN product -> arithmetic
?product: factor | product SCALE factor -> arithmetic
?factor: term _LABEL* | SIGN factor -> signed

?term: (WHOLE | DECIMAL) -> number
     | [WHOLE] "d" WHOLE (sifting | changing)* -> dice
     | "(" roll ")" sifting* -> brackets
     | "(" items ")" sifting* -> group
items: (roll ("," | ("," roll)+ ","?))?

sifting: SIFT [TEST] WHOLE -> operation
changing: CHANGE [TEST] WHOLE -> operation

COMPARE: /[<>]=?|[=!]=/
SIGN: /[+-]/
SCALE: /\/\/?|[*%]/
SIFT: /[kp]/
CHANGE: /r[roa]|e|m[ia]/
TEST: /[hl<>]/
WHOLE: /[0-9]+/
DECIMAL.2: /[0-9]+\.[0-9]*|\.[0-9]+/
_LABEL: /\[[^\]]*\]/
"""


class Selector(NamedTuple):
    test: str
    """The `h`ighest or `l`owest so many, those `<` or `>` the number or, if empty, those equal."""
    number: int


class Operation(NamedTuple):
    verb: str
    selectors: tuple[Selector, ...]
    """It acts on whatever any of them picks, so `kh1kl1` keeps both ends."""


@dataclass(frozen=True)
class Number:
    digits: str


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class Brackets:
    """Its operations reach inside: `(4d6)kh3` keeps three dice."""

    inner: "Expression"
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class Group:
    """Its operations take each item whole: `(2d6,d12)kh1` keeps the higher total."""

    items: tuple["Expression", ...]
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class Signed:
    sign: str
    inner: "Expression"


@dataclass(frozen=True)
class Arithmetic:
    left: "Expression"
    symbol: str
    right: "Expression"


Expression: TypeAlias = Number | Dice | Brackets | Group | Signed | Arithmetic


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def number(self, digits: Token) -> Number:
        return Number(str(digits))

    def dice(self, count: Token | None, sides: Token, *operations: Operation) -> Dice:
        return Dice(int(count or 1), int(sides), _joined(operations))

    def brackets(self, inner: Expression, *operations: Operation) -> Brackets:
        return Brackets(inner, _joined(operations))

    def group(self, items: tuple[Expression, ...], *operations: Operation) -> Group:
        return Group(items, _joined(operations))

    def items(self, *items: Expression) -> tuple[Expression, ...]:
        return items

    def signed(self, sign: Token, inner: Expression) -> Signed:
        return Signed(str(sign), inner)

    def arithmetic(self, left: Expression, symbol: Token, right: Expression) -> Arithmetic:
        return Arithmetic(left, str(symbol), right)

    def operation(self, verb: Token, test: Token | None, number: Token) -> Operation:
        return Operation(str(verb), (Selector(str(test or ""), int(number)),))


def _joined(operations: Iterable[Operation]) -> tuple[Operation, ...]:
    """A run of one verb is one operation."""
    joined = []
    for verb, run in groupby(operations, key=lambda operation: operation.verb):
        selectors = tuple(selector for operation in run for selector in operation.selectors)
        joined.append(Operation(verb, selectors))
    return tuple(joined)


_PARSER = Lark(_GRAMMAR, start="roll", parser="lalr", transformer=_Builder())


def parse(expression: str) -> Expression:
    """Raises Lark's `UnexpectedInput` if it is not a roll."""
    return cast("Expression", _PARSER.parse(expression))
