"""What a roll may say, and the tree that it is read into."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, TypeAlias, cast

from lark import Lark, Token, Transformer, v_args

from rules.base.refusal import WordedError

_GRAMMAR = r"""
?roll: sum | roll COMPARE sum -> arithmetic
?sum: product | sum SIGN product -> arithmetic
?product: factor | product SCALE factor -> arithmetic
?factor: named | SIGN factor -> signed
?named: term | named LABEL -> labelled

?term: (WHOLE | DECIMAL) -> number
     | [WHOLE] "d" (WHOLE | FATE) (sifting | changing)* [target] -> dice
     | "(" roll ")" sifting* -> brackets
     | "(" items ")" sifting* -> group
items: (roll ("," | ("," roll)+ ","?))?

sifting: SIFT [TEST] WHOLE -> operation
changing: CHANGE [TEST] WHOLE -> operation
target: "cs" [TEST] WHOLE

FATE: "f"
COMPARE: /[<>]=?|[=!]=/
SIGN: /[+-]/
SCALE: /\/\/?|[*%]/
SIFT: /[kp]/
CHANGE: /r[roa]|e|m[ia]/
TEST: /[hl]|[<>]=?/
WHOLE: /[0-9]+/
DECIMAL.2: /[0-9]+\.[0-9]*|\.[0-9]+/
LABEL: /\[[^\]]*\]/
"""

_POOL_TESTS = {"<": "<", "<=": "<=", ">": ">", ">=": ">=", "==": ""}


class Unrollable(WordedError):
    """Why a roll cannot be made, as a sentence."""


class Selector(NamedTuple):
    test: str
    """The `h`ighest or `l`owest so many, those that compare so or, if empty, those equal."""
    number: int


class Operation(NamedTuple):
    verb: str
    selectors: tuple[Selector, ...]
    """It acts on whatever any of them picks, so `kh1kl1` keeps both ends."""


@dataclass(frozen=True)
class Number:
    digits: str


@dataclass(frozen=True)
class DiceTerm:
    count: int
    sides: int
    operations: tuple[Operation, ...]
    fate: bool = False
    """Its three sides are -1, 0 and 1."""
    target: Selector | None = None
    """With one, it is worth the number of its dice that succeed."""


@dataclass(frozen=True)
class Labelled:
    inner: "Expression"
    label: str


@dataclass(frozen=True)
class Brackets:
    """Its operations reach inside: `(4d6)kh3` keeps three dice."""

    inner: "Expression"
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class DiceSet:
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


Expression: TypeAlias = Number | DiceTerm | Labelled | Brackets | DiceSet | Signed | Arithmetic


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def number(self, digits: Token) -> Number:
        return Number(str(digits))

    def dice(
        self, count: Token | None, sides: Token, *rest: Operation | Selector | None
    ) -> DiceTerm:
        operations = _joined(each for each in rest if isinstance(each, Operation))
        target = rest[-1] if isinstance(rest[-1], Selector) else None
        fate = sides == "f"
        dice = DiceTerm(int(count or 1), 3 if fate else int(sides), operations, fate, target)
        if target and (dice.count, dice.sides) == (1, 20):
            raise Unrollable(
                "On one d20, “cs” could mark a critical or count a success. Leave it out."
            )
        return dice

    def target(self, test: Token | None, number: Token) -> Selector:
        return Selector(str(test or ""), int(number))

    def labelled(self, inner: Expression, label: Token) -> Labelled:
        return Labelled(inner, label[1:-1])

    def brackets(self, inner: Expression, *operations: Operation) -> Brackets:
        return Brackets(inner, _joined(operations))

    def group(self, items: tuple[Expression, ...], *operations: Operation) -> DiceSet:
        return DiceSet(items, _joined(operations))

    def items(self, *items: Expression) -> tuple[Expression, ...]:
        return items

    def signed(self, sign: Token, inner: Expression) -> Signed:
        return Signed(str(sign), inner)

    def arithmetic(self, left: Expression, symbol: Token, right: Expression) -> Expression:
        pool = _pool(left, str(symbol), right) if symbol in _POOL_TESTS else None
        return pool or Arithmetic(left, str(symbol), right)

    def operation(self, verb: Token, test: Token | None, number: Token) -> Operation:
        return Operation(str(verb), (Selector(str(test or ""), int(number)),))


def _pool(left: Expression, symbol: str, right: Expression) -> Expression | None:
    """Bare dice against a number count successes, unless only their sum could reach it: `2d6>=7`."""
    match left, right:
        case Labelled(inner, label), _:
            pool = _pool(inner, symbol, right)
            return Labelled(pool, label) if pool else None
        case _, Labelled(inner, label):
            pool = _pool(left, symbol, inner)
            return Labelled(pool, label) if pool else None
        case DiceTerm(), Arithmetic(first) if _pool(left, symbol, first):
            raise Unrollable(
                "That could count successes or compare the sum."
                " Write (5d6>=4)+1 for the first, or (5d6)>=4+1 for the second."
            )
        case DiceTerm(count, sides, fate=False, target=None) as dice, Number(digits) if (
            digits.isdigit()
        ):
            number = int(digits)
            beyond_one_die = number >= sides if symbol in (">", "<=") else number > sides
            if _is_one_die(dice) or (beyond_one_die and number >= count):
                return None
            return replace(dice, target=Selector(_POOL_TESTS[symbol], number))
    return None


def _is_one_die(dice: DiceTerm) -> bool:
    keeps_one = [Operation("k", (Selector(end, 1),)) for end in "hl"]
    return dice.count == 1 or any(operation in keeps_one for operation in dice.operations)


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
