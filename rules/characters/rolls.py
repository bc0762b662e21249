"""The action roll."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb

from msgspec import Struct

from rules.actions.listings import Listing
from rules.actions.options import Amount, Flag
from rules.base.dice import Dice
from rules.base.event import EVERYONE, GMS, Public, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.characters.declaring import MODIFIER, SKILL, character_action
from rules.characters.sheet import pool_terms
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.ruleset.characters import CharacterRules
from rules.world import Character

SIDES = 6


class Roll(Struct, frozen=True):
    terms: tuple[Term, ...]
    faces: tuple[int, ...]
    successes: int
    """With one for each die past the most that are rolled."""
    difficulty: int

    @property
    def triggers(self) -> int:
        return self.faces.count(SIDES)

    @property
    def passed(self) -> bool:
        return self.successes >= self.difficulty

    @property
    def botched(self) -> bool:
        return not self.passed and self.faces.count(1) > self.successes


class ActionRolled(Public, frozen=True):
    character: Ref
    roll: Roll


def dice_terms(
    rules: CharacterRules, character: Character, skill: str, modifier: int = 0
) -> tuple[Term, ...]:
    extras = (Term(phrase("Trauma"), -character.trauma), Term(phrase("modifier"), modifier))
    return (*pool_terms(rules, character, skill), *(term for term in extras if term.value))


def action_roll(rules: CharacterRules, dice: Dice, terms: Iterable[Term], difficulty: int) -> Roll:
    terms = tuple(terms)
    pool = max(0, total_of(terms))
    faces = dice.rolls(min(pool, rules.most_dice), SIDES)
    successes = sum(face >= rules.success for face in faces) + pool - len(faces)
    return Roll(terms, faces, successes, difficulty)


def chance_of_success(rules: CharacterRules, pool: int, difficulty: int) -> Fraction:
    rolled = max(0, min(pool, rules.most_dice))
    each = Fraction(max(0, SIDES + 1 - rules.success), SIDES)
    enough = range(max(0, difficulty - max(0, pool - rolled)), rolled + 1)
    return sum((comb(rolled, n) * each**n * (1 - each) ** (rolled - n) for n in enough), Fraction())


@character_action(
    listings=[Listing(phrase("Roll a skill"), "characters", used="often", news=True)],
    options={
        "skill": SKILL,
        "difficulty": Amount(detail=True),
        "modifier": MODIFIER,
        "secret": Flag(detail=True),
    },
)
def roll_skill(
    draft: Draft,
    character: Character,
    skill: str,
    difficulty: int = 1,
    modifier: int = 0,
    secret: bool = False,
) -> None:
    rules = draft.rules.characters
    whole_number(modifier, phrase("The modifier"), -30, 30)
    terms = dice_terms(rules, character, skill, modifier)
    whole_number(difficulty, phrase("The difficulty"), most=30)
    roll = action_roll(rules, draft.secret_dice if secret else draft.dice, terms, difficulty)
    draft.tell(GMS if secret else EVERYONE, ActionRolled(character.ref, roll))
