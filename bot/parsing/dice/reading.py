"""Reading typed text from left to right, into an expression for the grammar and a note."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bot.parsing.dice.grammar import Unrollable
from bot.parsing.dice.notes import check_label, check_words
from bot.parsing.dice.spelling import (
    DIE,
    EDGE,
    OPERATION,
    plain_characters,
    standard_operation,
    standard_symbol,
    without_invisibles,
)
from rules.base.names import quoted
from rules.base.phrases import Phrase, phrase

_MOST_BRACKETS = 20

_DICE = rf"(\d*)\s*{DIE}\s*(\d+|%(?!\d)|f)"
_NUMBER = r"\d+\.?\d*|\.\d+"
_TERM_AHEAD = rf"[\s(+-]*(?:\.?\d|{DIE}\s*(?:\d|%|f\b))"
_SYMBOL = rf"[<>!=]\s*=|//|[-+*/%>=≥≤≠,]|<(?![@#:]|a:)|[xх](?={_TERM_AHEAD})"
_EDGE = rf"(?:,\s*)?(?:{EDGE}(?![\w-])|{EDGE}(?=-\d)|\({EDGE}\)|\[{EDGE}\])(?!\s+of\b)"
_WORD = rf"(?!{EDGE}\b|[xх]\b)[^\W\d]+(?:['’/-][^\W\d]+)*\b"
_WORDS = rf"{_WORD}(?:\s+{_WORD}){{0,2}}"
# In "with my +1 sword" and "AK-47", the sign belongs to the words.
_NO_LABEL = re.compile(r"\b(?:an?|the|my|his|her|their|our|with|of|at|for|and)$", re.IGNORECASE)
_AFTER_LABEL = rf"(?!-\d+\b)\s*(?:(?:{_SYMBOL}){_TERM_AHEAD}|\))"

# Straight after dice these are operations. After a space they could be a die or a word.
_CLOSE_OPERATION = rf"d\d+|[kex](?![a-z]|\s*[\d<>=≥≤(.])(?!(?<=x){_TERM_AHEAD})"
_WHOLE_OPERATION = rf"(?:{OPERATION})(?=$|[^a-z\d]|{OPERATION}|{EDGE}|x|s\b)"
_UNSUPPORTED = {
    r"![!p]": phrase("Compounding and penetrating dice are not known here. A single “!” explodes."),
    r"(?:c?f|df|sf)\s*[<>=]*\d": phrase("Failures are not counted here. 5d10>=7 counts successes."),
}


class Reading(NamedTuple):
    expression: str
    note: str


class NotARoll(Exception):
    """What is left of the text where reading stopped."""


@dataclass
class _Dice:
    count: int
    sides: str
    operations: str = ""

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}{self.operations}"


def read(text: str) -> Reading:
    return _Reader(without_invisibles(text)).read()


class _Reader:
    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._text = plain_characters(typed)
        self._at = 0
        self._pieces: list[str | _Dice] = []
        self._remarks: list[str] = []

    def read(self) -> Reading:
        edge = self._take(_EDGE)
        self._term()
        if edge:
            self._give_edge(edge[0])
        while self._after_term():
            self._term()
        note = " ".join([*self._remarks, self._note()]).strip()
        expression = "".join(map(str, self._pieces))
        bare = re.sub(r"\[.*?\]", "", expression)
        if bare.count("(") > _MOST_BRACKETS or re.search(r"\d{10}|[+-]{3}", bare):
            raise Unrollable("It has too many brackets or signs, or too long a number.")
        if bare.count("(") != bare.count(")"):
            raise Unrollable("Its brackets do not pair up.")
        if "," in bare and "(" not in bare:
            raise Unrollable("A comma does not join dice. Add them with +, or roll each alone.")
        return Reading(expression, note)

    def _peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(rf"\s*(?:{pattern})").match(self._text, self._at)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := self._peek(pattern):
            self._at = found.end()
        return found

    def _as_typed(self, found: re.Match[str]) -> str:
        return self._typed[found.start(1) : found.end(1)].strip()

    def _rest(self) -> str:
        return self._typed[self._at :].strip()

    def _term(self) -> None:
        if self._peek(r"\{"):
            raise Unrollable("A group goes in round brackets, as in (2d6,d12)kh1.")
        while opening := self._take(r"([-+(])"):
            self._pieces.append(opening[1])
        if found := self._take(_DICE):
            dice = _Dice(int(found[1] or 1), found[2].replace("%", "100"))
            self._refuse_exploding_pool(dice)
            self._pieces.append(dice)
            dice.operations = self._operations(dice.sides)
        elif number := self._take(f"({_NUMBER})"):
            self._pieces.append(number[1])
            self._refuse_unsupported()
        elif not self._peek(r"\)"):
            raise NotARoll(self._rest())

    def _refuse_unsupported(self) -> None:
        for pattern, cause in _UNSUPPORTED.items():
            if self._peek(pattern):
                raise Unrollable(cause)

    def _refuse_exploding_pool(self, dice: _Dice) -> None:
        found = self._peek(r"!\s*[<>≥≤]=?\s*(\d+)\b")
        if found and dice.count > 1 and dice.sides != "f" and int(found[1]) <= int(dice.sides):
            raise Unrollable(
                "That could say which faces explode, or which succeed."
                " Write 5d6e>=5 for the first, or 5d6!cs>=5 for the second."
            )

    def _operations(self, sides: str | None) -> str:
        operations = ""
        while True:
            self._refuse_unsupported()
            found = self._take(_WHOLE_OPERATION) or self._take(rf"(?<!\s)(?:{_CLOSE_OPERATION})")
            if not found:
                return operations
            operations += standard_operation(found[0], sides)

    def _after_term(self) -> bool:
        """Take what closes or describes a term. True if a sign then calls for another."""
        while True:
            if edge := self._take(_EDGE):
                self._give_edge(edge[0])
            elif self._take(r"\)"):
                self._pieces += [")", self._operations(None)]
            elif symbol := self._take(_SYMBOL):
                self._pieces.append(standard_symbol(symbol[0]))
                return True
            elif not self._label() and not self._remark():
                return False

    def _label(self) -> bool:
        if found := self._take(r"\[([^\]]*)\]"):
            check_label(self._as_typed(found), attached=found[0].startswith("["))
        else:
            # The last words are a label too if other terms have one, and otherwise a note.
            follows = rf"{_AFTER_LABEL}|\s*(?:$|#)" if self._others_have_labels() else _AFTER_LABEL
            found = self._peek(rf"(?<=\s)({_WORDS})(?={follows})")
            found = found or self._peek(rf"\(({_WORDS})\)(?={follows})")
            if not found or _NO_LABEL.search(found[1]):
                return False
            check_words(self._as_typed(found))
            self._at = found.end()
        self._pieces.append(f"[{self._as_typed(found)}]")
        return True

    def _others_have_labels(self) -> bool:
        *earlier, last = (str(piece).startswith("[") for piece in self._pieces)
        return any(earlier) and not last

    def _remark(self) -> bool:
        """A note's words before an `adv`, as in "d20 stealth adv"."""
        found = self._peek(rf"(?<=\s)({_WORDS})\s*\b(?={_EDGE}\s*$)")
        if not found or re.search(r"\b(?:no|takes?|gains?)$", found[1]):
            return False
        if _NO_LABEL.search(found[1]):
            return False
        check_words(self._as_typed(found))
        self._remarks.append(self._as_typed(found))
        self._at = found.end()
        return True

    def _give_edge(self, typed: str) -> None:
        """Advantage goes to the latest d20, or to the only die."""
        thrown = [piece for piece in self._pieces if isinstance(piece, _Dice)]
        twenties = [dice for dice in thrown if dice.sides == "20" and dice.count in (1, 2)]
        lone = thrown if len(thrown) == 1 and thrown[0].count == 1 else []
        if not (fitting := twenties or lone):
            raise Unrollable(
                "Advantage and disadvantage need a d20 or a single die."
                " For the better of two totals, write (2d6,2d6)kh1."
            )
        dice = fitting[-1]
        if re.search("[kp]|cs", dice.operations):
            raise Unrollable("Those dice already say which to keep. Say it once.")
        dice.count = 2
        dice.operations += "kl1" if "dis" in typed else "kh1"

    def _note(self) -> str:
        if self._take(r"#|$"):
            return self._rest()
        if not self._take(r":|(?=\()|(?<=\s)(?=[^\d!.\])])"):
            raise NotARoll(self._rest())
        note = self._rest()
        if note.startswith("(") and note.endswith(")") and note.count("(") == 1:
            note = note[1:-1].strip()
        check_words(re.split(r"\s#", note)[0])
        return note


def stuck_at(rest: str) -> Phrase:
    """Why reading stopped there, as a sentence."""
    if not rest:
        return phrase("It ends where dice or a number should come.")
    if re.match(rf"\d|{DIE}\s*\d", plain_characters(rest)):
        return phrase("{typed} needs a sign before it, such as + or *.", typed=quoted(rest))
    return phrase("{typed} cannot be read there.", typed=quoted(rest))
