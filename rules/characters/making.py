"""Creating and editing a character. Every problem is named at once."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from msgspec.structs import asdict, replace

from rules.actions.askers import Asker, own_characters
from rules.actions.listings import Listing
from rules.actions.options import Compound, Flag, Pick, Words
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import called, clean_name, title, unknown
from rules.base.phrases import Text, joined, phrase
from rules.base.refusal import Refusal
from rules.characters.blows import withdraw_blows
from rules.characters.declaring import always, character_action, when_dead
from rules.characters.sheet import EXCLUSIVE, fortune
from rules.core.removal import take_out
from rules.draft import Draft
from rules.ruleset.characters import CharacterRules
from rules.world import Character, World

Changes: TypeAlias = Mapping[str, Any]
"""New values, by field or by score."""

CHANGES = Compound(
    dict, among=lambda view: [{"cult": cult} for cult in view.rules.characters.cults]
)


class CharacterMade(Public, frozen=True):
    character: Ref


class CharacterEdited(Public, frozen=True):
    character: Ref
    fields: tuple[str, ...]


class CharacterRetired(Public, frozen=True):
    character: Ref


@character_action(
    listings=[Listing(phrase("Create a character"), "characters", used="seldom")],
    options={"name": Words(), "changes": CHANGES, "npc": Flag(detail=True)},
)
def create_character(
    draft: Draft, asker: Asker, name: str, changes: Changes, npc: bool = False
) -> Character:
    if npc and not asker.is_gm:
        raise Refusal("Only a GM can create a non-player character.")
    name, cult = draft.world.characters.free_name(name), next(iter(draft.rules.characters.cults))
    blank = draft.create(Character, name=name, player=None if npc else asker.member, cult=cult)
    draft.put(character := revised(draft.world, blank, changes))
    draft.tell(EVERYONE, CharacterMade(character.ref))
    return use(draft, asker, character)


@character_action(
    listings=[Listing(phrase("Edit the sheet"), "characters", used="seldom")],
    options={"changes": CHANGES},
    bears_on_others=always,
    needs_gm=when_dead,
)
def edit_character(draft: Draft, character: Character, changes: Changes) -> Character:
    edited = revised(draft.world, character, changes)
    draft.put(edited)
    for leader in draft.world.leaders.where("character", character.id):
        if leader.name == character.name != edited.name:
            draft.update(leader, name=draft.world.leaders.free_name(edited.name, leader.id))
    before, after = (_values(draft.rules.characters, each) for each in (character, edited))
    if changed := tuple(key for key in before if before[key] != after[key]):
        draft.tell(EVERYONE, CharacterEdited(edited.ref, changed))
    return edited


def _values(rules: CharacterRules, character: Character) -> dict[str, object]:
    """Its fields, with each score as one of them."""
    fields = asdict(character)
    scores = fields.pop("scores")
    return fields | {key: scores.get(key) for key in rules.scores}


@character_action(
    listings=[Listing(phrase("Retire"), "characters", used="seldom", careful=True)],
    bears_on_others=always,
)
def retire(draft: Draft, character: Character) -> None:
    """A leader whom it played stays on, with a leader's own abilities."""
    world = draft.world
    blows = [blow for blow in world.blows if character.id in (blow.attacker, blow.defender)]
    withdraw_blows(draft, *blows)
    take_out(draft, character)
    draft.tell(EVERYONE, CharacterRetired(character.ref))


def revised(world: World, character: Character, changes: Changes) -> Character:
    rules = world.rules.characters
    problems: list[Text] = []
    for field, value in changes.items():
        try:
            character = _changed(world, character, field, value)
        except Refusal as refusal:
            problems.append(refusal.text)
    for one, other in EXCLUSIVE:
        if character.scores.get(one) and character.scores.get(other):
            weaker = min(other, one, key=character.scores.__getitem__)
            problems.append(
                phrase(
                    "{one} and {other} exclude each other. Set one to 0, such as {weaker}.",
                    one=called(one),
                    other=called(other),
                    weaker=called(weaker),
                )
            )
    if problems:
        raise Refusal(joined(problems, "lines"))
    if not character.untouched:
        return character
    currency = rules.cults[character.cult].currency
    return replace(character, purse={currency: fortune(rules, character)})


def _changed(world: World, character: Character, field: str, value: Any) -> Character:
    rules = world.rules.characters
    match field:
        case "name":
            value = world.characters.free_name(value, character.id)
        case "cult" if value not in rules.cults:
            raise unknown(value, map(title, rules.cults), phrase("Cult"))
        case "culture" | "concept":
            value = clean_name(value) if value else ""
        case "rank":
            _check_within(value, phrase("The rank level"), 1, rules.most_rank)
        case "cover":
            _check_within(value, phrase("Cover"), -10, 10)
        case _ if field in rules.scores:
            return _scored(rules, character, field, value)
    return replace(character, **{field: value})


def _scored(rules: CharacterRules, character: Character, key: str, score: int) -> Character:
    least = int(key in rules.skills)
    _check_within(score, called(key), least, rules.most)
    scores = {**character.scores, key: score}
    if score == least:
        del scores[key]
    return replace(character, scores=scores)


def _check_within(number: int, noun: Text, least: int, most: int) -> None:
    if not least <= number <= most:
        nearest = max(least, min(most, number))
        raise Refusal(
            "{noun} runs from {least} to {most}, so it cannot be {number}. "
            "The nearest is {nearest}.",
            noun=noun,
            least=least,
            most=most,
            number=number,
            nearest=nearest,
        )


@character_action(
    listings=[Listing(phrase("Switch character"), "characters", used="seldom")],
    options={"character": Pick(Character)},
)
def use(draft: Draft, asker: Asker, character: Character) -> Character:
    if character not in own_characters(draft.world, asker) or asker.member is None:
        raise Refusal("{character} is not your character.", character=character.name)
    for other in draft.world.characters:
        if asker.member in other.used_by:
            draft.update(other, used_by=tuple(key for key in other.used_by if key != asker.member))
    return draft.update(character, used_by=(*draft.world.current(character).used_by, asker.member))
