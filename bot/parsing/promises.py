"""A promise among the goods of a deal, as people word it."""

import re

from rules.base import limits
from rules.base.names import plain_digits, whole_number
from rules.base.phrases import ENGLISH, Phrase, phrase
from rules.base.refusal import Refusal
from rules.base.typed import Typed, any_of, meanings_of, respelt, tidied, unaccented
from rules.view import View
from rules.world.dealings import PromiseTerms

_PROMISE = re.compile(
    r"(?:\b(?:I\s+|we\s+|a\s+)?promises?\s+(?:to\s+|of\s+)?)?"
    r"(?:\bleave\s+(?P<region>[^;\n]{1,200}?)\s+alone"
    r"|(?:\b(?:make|sign)\s+)?\bno\s+treat(?:y|ies)\s+with\s+(?P<nation>[^;\n]{1,200}?)"
    r"|(?:\bpay\s+)?(?<![\w.])(?P<gold>[+-]?\d[\d,.]*)\s*(?:gold|gp|g)"
    r"\s*(?:(?:a|each|every|per|/)\s*week|weekly))"
    r",?\s+for\s+(?P<weeks>[+-]?\d+|an?|one)\s*weeks?\b",
    re.IGNORECASE,
)
_LIKE_A_PROMISE = re.compile(r"\b(?:promises?|alone|treaty|weeks?|weekly)\b", re.IGNORECASE)


_IN_ENGLISH = {
    Typed.SPARE: ",leave {name} alone for {weeks} weeks,",
    Typed.SHUN: ",no treaty with {name} for {weeks} weeks,",
    Typed.PAY: ", {gold} gold a week for {weeks} weeks,",
}


def promise_in_english(view: View, text: str) -> str:
    """The text, with English in place of each promise that is worded in the reader's language."""
    names = [*view.regions.by_name(), *view.nations.by_name()]
    for kind, english in _IN_ENGLISH.items():
        for wording in kind.translated:
            text = tidied(text)
            matches = re.finditer(_pattern(wording, names), unaccented(text))
            for found in reversed(list(matches)):
                values = {key: text[slice(*found.span(key))] for key in found.groupdict()}
                if "weeks" in values and Typed.ONE.has(values["weeks"]):
                    values["weeks"] = "1"
                promise = ENGLISH.word(Phrase(english).filled(**values))
                text = text[: found.start()] + promise + text[found.end() :]
    return text


def _pattern(wording: str, names: list[str]) -> str:
    """In a wording, `a/each` is either word, and `please?` may be left out."""
    blanks = {
        "{name}": rf"(?P<name>{any_of(names)}|\w+)",
        "{weeks}": rf"(?P<weeks>[+-]?\d+|{any_of(Typed.ONE.translated)})",
        "{gold}": r"(?P<gold>[+-]?\d[\d,.]*)",
    }
    pattern = rf"(?<![\w.])(?:(?:{any_of(Typed.PROMISE.translated)}),? )?"
    for word in wording.split():
        piece = blanks.get(word) or any_of(word.removesuffix("?").split("/"))
        pattern += rf"(?:(?:{piece})(?![^\W\d]) ?)" + ("?" if word.endswith("?") else "")
    return pattern


def promise_typed(view: View, text: str) -> tuple[PromiseTerms | None, str]:
    """The promise in the text, if it has one, and the text with a comma in its place."""
    found = list(_PROMISE.finditer(text))
    if not found:
        return None, text
    if len(found) > 1:
        raise Refusal("Each side of a deal can hold one promise.")
    return _terms(view, found[0]), _PROMISE.sub(",", text)


def _terms(view: View, found: re.Match[str]) -> PromiseTerms:
    typed = "1" if found["weeks"].isalpha() else plain_digits(found["weeks"])
    weeks = whole_number(typed, phrase("A promise's term in weeks"), 1, limits.PROMISE_WEEKS)
    if found["region"]:
        return PromiseTerms("spare", weeks, view.regions.named(found["region"]).ref)
    if found["nation"]:
        return PromiseTerms("shun", weeks, view.nations.named(found["nation"]).ref)
    gold = whole_number(plain_digits(found["gold"]), phrase("The weekly payment"), least=1)
    return PromiseTerms("pay", weeks, gold=gold)


def promise_hint(text: str) -> Phrase | None:
    """For goods that could not be read, if they seem meant to hold a promise."""
    if not _LIKE_A_PROMISE.search(respelt(text, meanings_of(Typed.PROMISE, Typed.WEEKS))):
        return None
    return phrase(
        "A promise needs its term, and goes like “leave Ashford alone for 4 weeks”, "
        "“no treaty with Tidemark for 4 weeks” or “2 gold a week for 4 weeks”."
    )
