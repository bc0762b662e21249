"""Creating and editing a character. Every problem is named at once."""

from collections.abc import Callable, Mapping

from msgspec.structs import asdict, replace

from rules.characters.players import Hand, check_unsworn, use
from rules.characters.sheet import EXCLUSIVE, fortune
from rules.characters.typed import key_for, potentials_typed, scores_typed
from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.names import clean_name, means_nothing, split_list, title, whole_number
from rules.refusal import Refusal
from rules.ruleset.characters import CharacterRules
from rules.world import Character, World

Typed = Mapping[str, str | int | None]
"""By field or score. "skills" is a typed list of any scores, and None an option left out."""


class CharacterMade(Event, frozen=True):
    character: Ref


class CharacterEdited(Event, frozen=True):
    character: Ref
    fields: tuple[str, ...]


class CharacterRetired(Event, frozen=True):
    character: Ref


def create_character(
    draft: Draft, hand: Hand, name: str, typed: Typed, *, npc: bool = False
) -> Character:
    if npc and not hand.is_gm:
        raise Refusal("Only a GM keeps non-player characters.")
    name, cult = draft.world.characters.free_name(name), next(iter(draft.rules.characters.cults))
    blank = draft.create(Character, name=name, player=None if npc else hand.member, cult=cult)
    draft.put(character := _revised(draft.world, blank, typed))
    draft.tell(EVERYONE, CharacterMade(character.ref))
    return use(draft, hand, character)


def edit_character(draft: Draft, hand: Hand, character: Character, typed: Typed) -> Character:
    check_unsworn(draft.world, hand, character)
    revised = _revised(draft.world, character, typed)
    draft.put(revised)
    for leader in draft.world.leaders.where("character", character.id):
        if leader.name == character.name != revised.name:
            draft.update(leader, name=draft.world.leaders.free_name(revised.name, leader.id))
    before, after = (_values(draft.rules.characters, each) for each in (character, revised))
    if changed := tuple(key for key in before if before[key] != after[key]):
        draft.tell(EVERYONE, CharacterEdited(revised.ref, changed))
    return revised


def _values(rules: CharacterRules, character: Character) -> dict[str, object]:
    """Its fields, with each score as one of them."""
    fields = asdict(character)
    scores = fields.pop("scores")
    return fields | {key: scores.get(key) for key in rules.scores}


def retire(draft: Draft, hand: Hand, character: Character) -> None:
    """A leader whom it played stays on, with a leader's own abilities."""
    world = draft.world
    check_unsworn(world, hand, character)
    for leader in world.leaders.where("character", character.id):
        draft.update(leader, character=None)
    blows = [blow for blow in world.blows if character.id in (blow.attacker, blow.defender)]
    draft.remove(character, *blows)
    draft.tell(EVERYONE, CharacterRetired(character.ref))


def _revised(world: World, character: Character, typed: Typed) -> Character:
    rules, problems = world.rules.characters, []
    given = {field: str(value) for field, value in typed.items() if value is not None}
    for key, number in scores_typed(rules, given.pop("skills", "")).items():
        if given.setdefault(key, number) != number:
            problems.append(f"You gave {title(key)} twice, as {given[key]} and {number}.")
    parsers = _parsers(world, character)
    for field, text in given.items():
        try:
            if field in parsers:
                character = replace(character, **{field: parsers[field](text)})
            else:
                character = _scored(rules, character, field, text)
        except Refusal as refusal:
            problems.append(str(refusal))
    for one, other in EXCLUSIVE:
        if character.scores.get(one) and character.scores.get(other):
            weaker = min(other, one, key=character.scores.__getitem__)
            problems.append(
                f"{title(one)} and {title(other)} exclude each other. Set one to 0, such as {title(weaker)}."
            )
    if problems:
        raise Refusal("\n".join(problems))
    if not character.untouched:
        return character
    currency = rules.cults[character.cult].currency
    return replace(character, purse={currency: fortune(rules, character)})


def _parsers(world: World, character: Character) -> Mapping[str, Callable[[str], object]]:
    rules, either = world.rules.characters, [skill for pair in EXCLUSIVE for skill in pair]

    def optional(text: str) -> str:
        return "" if not text.strip() or means_nothing(text) else clean_name(text)

    return {
        "name": lambda text: world.characters.free_name(text, character.id),
        "cult": lambda text: key_for(text, rules.cults, "Cult"),
        "culture": optional,
        "concept": optional,
        "rank": lambda text: _within(text, "The rank level", 1, rules.most_rank),
        "leanings": lambda text: tuple(
            key_for(item, either, "choice") for item in split_list(text)
        ),
        "potentials": potentials_typed,
        "cover": lambda text: _within(text, "Cover", -10, 10),
    }


def _scored(rules: CharacterRules, character: Character, key: str, text: str) -> Character:
    least = int(key in rules.skills)
    scores = {**character.scores, key: _within(text, title(key), least, rules.most)}
    if scores[key] == least:
        del scores[key]
    return replace(character, scores=scores)


def _within(text: str, noun: str, least: int, most: int) -> int:
    number = whole_number(text, noun, -(10**17), 10**17)
    if not least <= number <= most:
        nearest = max(least, min(most, number))
        raise Refusal(
            f"{noun} runs from {least} to {most}, so it cannot be {number}. The nearest is {nearest}."
        )
    return number
