"""What a character's scores come to."""

from typing import NamedTuple

from rules.base.names import called
from rules.base.phrases import phrase
from rules.core.terms import Term, total_of
from rules.ruleset.characters import CharacterRules
from rules.world import Character

EXCLUSIVE = (("focus", "primal"), ("faith", "willpower"))


class Track(NamedTuple):
    terms: tuple[Term, Term]
    times: int

    @property
    def most(self) -> int:
        return self.times * total_of(self.terms)


class Tracks(NamedTuple):
    ego: Track
    spore: Track
    flesh_wounds: Track
    trauma: Track


def score_of(rules: CharacterRules, character: Character, key: str) -> int:
    return character.scores.get(key, int(key in rules.skills))


def leaning(character: Character, pair: tuple[str, str]) -> str:
    """The one with points, else the one chosen, else the first."""
    return max(
        pair, key=lambda skill: (character.scores.get(skill, 0), skill in character.leanings)
    )


def pool_terms(rules: CharacterRules, character: Character, skill: str) -> tuple[Term, Term]:
    attribute, known = (
        Term(called(key), score_of(rules, character, key))
        for key in (rules.attribute_of[skill], skill)
    )
    return attribute, known


def tracks_of(rules: CharacterRules, character: Character) -> Tracks:
    skills = (*(leaning(character, pair) for pair in EXCLUSIVE), "toughness")
    ego, spore, flesh = (Track(pool_terms(rules, character, skill), 2) for skill in skills)
    return Tracks(ego, spore, flesh, Track((flesh.terms[0], spore.terms[0]), 1))


def ego_left(rules: CharacterRules, character: Character) -> int:
    return max(0, tracks_of(rules, character).ego.most - character.ego_spent)


def is_dead(rules: CharacterRules, character: Character) -> bool:
    return character.trauma > tracks_of(rules, character).trauma.most


def is_leperos(rules: CharacterRules, character: Character) -> bool:
    return character.spores > tracks_of(rules, character).spore.most


def defense_terms(rules: CharacterRules, character: Character) -> list[Term]:
    terms = [
        Term(phrase("base"), rules.passive_defense),
        *(Term(potential.name, potential.defense) for potential in character.potentials),
        *(Term(item.name, item.stats.defense) for item in character.gear),
        Term(phrase("surroundings"), character.cover),
    ]
    return [term for term in terms if term.value]


def passive_defense(rules: CharacterRules, character: Character) -> int:
    return max(0, total_of(defense_terms(rules, character)))


def armour_of(character: Character) -> int:
    """Only the best piece counts."""
    return max((item.stats.armour for item in character.gear), default=0)


def fortune(rules: CharacterRules, character: Character) -> int:
    resources = score_of(rules, character, "resources")
    return (character.rank + resources) * rules.cults[character.cult].factor
