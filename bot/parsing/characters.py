"""Scores, Cults and Potentials as people type them."""

import re
from collections.abc import Iterable, Mapping

from rapidfuzz import process
from rapidfuzz.distance import JaroWinkler

from rules.base import limits
from rules.base.names import (
    called,
    clean_name,
    fold,
    key_shown_as,
    means_nothing,
    mentioned,
    quoted,
    split_list,
    whole_number,
)
from rules.base.phrases import Phrase, Text, joined, phrase
from rules.base.refusal import Refusal
from rules.base.typed import READER, Typed
from rules.characters.making import Changes, revised
from rules.characters.sheet import EXCLUSIVE
from rules.ruleset.characters import CharacterRules
from rules.view import View
from rules.world import Character
from rules.world.characters import Potential

_SHORT = {
    "bod": "body",
    "agi": "agility",
    "cha": "charisma",
    "int": "intellect",
    "psy": "psyche",
    "ins": "instinct",
}
_NUMBER = re.compile(r"([+−-]?\d+(?:\.\d+)?)")
_POTENTIAL = re.compile(
    r"(.*?)[\s:=]*(?:\(?(\d)\)?)?\s*(?:\(?\s*([+-]\d{1,2})\s*(?:passive )?def\w*\)?)?",
    re.IGNORECASE,
)


def key_for(text: str, keys: Iterable[str], noun: Phrase) -> str:
    """Spaces, a plural and the usual short forms do not matter. A miss names the nearest."""

    def bare(word: str) -> str:
        return fold(word).replace(" ", "").removesuffix("s")

    known, typed = {bare(key): key for key in keys}, fold(text[: limits.NAME_LENGTH])
    if key := known.get(bare(_SHORT.get(typed, typed).replace("artefact", "artifact"))):
        return key
    if key := key_shown_as(text, known.values()):
        return key
    shown = {key: READER.get().word(called(key)) for key in known.values()}
    near = process.extractOne(typed, shown, processor=fold, scorer=JaroWinkler.similarity)
    if near:
        raise Refusal(
            "There is no {noun} called {typed}. The nearest is {nearest}.",
            noun=noun,
            typed=quoted(text),
            nearest=called(near[2]),
        )
    raise Refusal("There is no {noun} called {typed}.", noun=noun, typed=quoted(text))


def skill_named(rules: CharacterRules, text: str) -> str:
    """A skill, alone or after its attribute: "AGI+Stealth"."""
    attribute, _, skill = text.rpartition("+")
    if skills := rules.skills.get(_SHORT.get(fold(skill), fold(skill))):
        choice = joined(map(called, skills), "or")
        raise Refusal(
            "{typed} is an attribute. Roll one of its skills: {skills}.",
            typed=quoted(skill),
            skills=choice,
        )
    key = key_for(skill, rules.attribute_of, mentioned("skill"))
    if (
        attribute
        and key_for(attribute, rules.skills, mentioned("attribute")) != rules.attribute_of[key]
    ):
        raise Refusal(
            "{skill} is rolled with {attribute}.",
            skill=called(key),
            attribute=called(rules.attribute_of[key]),
        )
    return key


def scores_typed(rules: CharacterRules, text: str) -> Mapping[str, str]:
    """Such as `Toughness 2, focus: 3; Artifact Lore 1`. Each number may also come before its name."""
    scores: dict[str, str] = {}
    for item in split_list(text):
        pieces = [piece.strip(" :=().\t/&") for piece in _NUMBER.split(item)]
        labels, numbers = pieces[::2], pieces[1::2]
        if not numbers or bool(labels[0]) == bool(labels[-1]):
            raise Refusal(
                "I cannot read {typed}. Give each name with its score, such as Toughness 2.",
                typed=quoted(item),
            )
        for label, number in zip(labels if labels[0] else labels[1:], numbers, strict=False):
            first, _, rest = label.partition(" ")
            name = rest if rest and Typed.AND.has(first) else label
            key = key_for(name, rules.scores, mentioned("skill"))
            if number.startswith("+"):
                raise Refusal(
                    "Give {name} as the score that it should be, not as {number}.",
                    name=called(key),
                    number=number,
                )
            if scores.setdefault(key, number) != number:
                raise Refusal(_given_twice(key, scores[key], number))
    return scores


def _given_twice(key: str, first: str, second: str) -> Phrase:
    return phrase(
        "You gave {name} twice, as {first} and {second}.",
        name=called(key),
        first=first,
        second=second,
    )


def potentials_typed(text: str) -> tuple[Potential, ...]:
    """Such as `Danger Sense 2, Sidestep 1 (+1 defense)`."""
    items = (
        []
        if means_nothing(text)
        else [clean_name(item, phrase("Potential")) for item in split_list(text)]
    )
    if len(items) > limits.POSSESSIONS:
        raise Refusal("A character has at most {most} Potentials.", most=limits.POSSESSIONS)
    matches = filter(None, map(_POTENTIAL.fullmatch, items))
    return tuple(
        Potential(clean_name(m[1], phrase("Potential")), int(m[2] or 1), int(m[3] or 0))
        for m in matches
    )


def currency_named(rules: CharacterRules, text: str) -> str:
    short = {"cd": "chronicler drafts", "draft": "chronicler drafts", "drafts": "chronicler drafts"}
    return key_for(short.get(fold(text), text), rules.currencies, mentioned("currency"))


def changes_typed(
    view: View, typed: Mapping[str, str | int | None], character: Character | None = None
) -> Changes:
    """`typed` is by field or score. "skills" is a list of any scores, and None an option left out."""
    rules = view.rules.characters
    changes = {}
    problems: list[Text] = []
    given = {field: str(value) for field, value in typed.items() if value is not None}
    for key, number in scores_typed(rules, given.pop("skills", "")).items():
        if given.setdefault(key, number) != number:
            problems.append(_given_twice(key, given[key], number))
    for field, text in given.items():
        try:
            changes[field] = _value_typed(rules, field, text)
        except Refusal as refusal:
            problems.append(refusal.text)
    if not problems:
        return changes
    # Whatever the rules would refuse in the rest is named at the same time.
    try:
        revised(view, character or Character(0, "", None, next(iter(rules.cults))), changes)
    except Refusal as refusal:
        problems.append(refusal.text)
    raise Refusal(joined(problems, "lines"))


def _value_typed(rules: CharacterRules, field: str, text: str) -> object:
    match field:
        case "name":
            return text
        case "cult":
            return key_for(text, rules.cults, phrase("Cult"))
        case "culture" | "concept":
            return "" if means_nothing(text) else text.strip()
        case "leanings":
            either = [skill for pair in EXCLUSIVE for skill in pair]
            return tuple(key_for(item, either, mentioned("choice")) for item in split_list(text))
        case "potentials":
            return potentials_typed(text)
    noun = phrase("The rank level") if field == "rank" else called(field)
    return whole_number(text, noun, -(10**17), 10**17)
