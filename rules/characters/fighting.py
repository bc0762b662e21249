"""An attack between people who are never online together: declared now, and rolled when answered."""

import re

from rules.actions.askers import Asker, character_for
from rules.actions.listings import Listing
from rules.actions.options import Amount, Flag, Pick, Waiting
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import fold, whole_number
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.characters.blows import withdraw_blows
from rules.characters.condition import hurt, shift_ego
from rules.characters.declaring import GEAR, MODIFIER, SKILL, character_action
from rules.characters.goods import carried
from rules.characters.rolls import Roll, action_roll, dice_terms
from rules.characters.sheet import is_dead, passive_defense
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.world import Blow, Character, World
from rules.world.characters import Exposure, Item

_REACH = 3
_ONLY_PASSIVE: dict[Exposure, Phrase] = {
    "surprised": phrase("{defender} is surprised, and has only Passive Defense."),
    "already engaged": phrase("{defender} is already engaged, and has only Passive Defense."),
}


class BlowAimed(Public, frozen=True):
    attacker: Ref
    defender: Ref
    weapon: str | None
    skill: str
    damage: int
    exposed: str | None


class BlowAnswered(Public, frozen=True):
    attacker: Ref
    defender: Ref
    attack: Roll
    defense: Roll | None
    """None for Passive Defense, which is then the attack's difficulty."""


@character_action(
    listings=[
        Listing(
            phrase("Attack"),
            "characters",
            used="often",
            unset={
                "weapon": phrase("unarmed"),
                "skill": phrase("the weapon's"),
                "damage": phrase("the weapon's"),
            },
            news=True,
        )
    ],
    options={
        "defender": Pick(Character),
        "weapon": GEAR.as_detail(),
        "skill": SKILL.as_detail(),
        "damage": Amount(detail=True),
        "modifier": MODIFIER,
        "ego": Amount(detail=True),
        "surprise": Flag(detail=True),
    },
)
def aim(
    draft: Draft,
    attacker: Character,
    defender: Character,
    weapon: Item | None = None,
    skill: str | None = None,
    damage: int | None = None,
    modifier: int = 0,
    ego: int = 0,
    surprise: bool = False,
) -> Blow:
    world, rules = draft.world, draft.rules.characters
    _check_may_attack(world, attacker, defender)
    weapon = carried(attacker, weapon) if weapon else None
    skill = skill or _skill_for(weapon)
    if damage is None:
        damage = weapon.stats.damage if weapon else rules.unarmed_damage
    if whole_number(ego, phrase("Ego for one attack"), most=rules.most_ego):
        shift_ego(draft, attacker, ego, None)
    blow = draft.create(
        Blow,
        attacker=attacker.id,
        defender=defender.id,
        skill=skill,
        modifier=whole_number(modifier, phrase("The modifier"), -30, 30),
        ego=ego,
        damage=whole_number(damage, phrase("Damage"), most=1_000),
        exposed="surprised" if surprise else _engagement(world, attacker, defender),
    )
    wielded = weapon.name if weapon else None
    draft.tell(
        EVERYONE, BlowAimed(attacker.ref, defender.ref, wielded, skill, damage, blow.exposed)
    )
    return blow


def _check_may_attack(world: World, attacker: Character, defender: Character) -> None:
    if attacker.id == defender.id:
        raise Refusal(
            "{attacker} cannot attack themselves, but can take damage.",
            attacker=attacker.name,
            way_out="hurt",
        )
    if is_dead(world.rules.characters, attacker):
        raise Refusal(
            "{attacker} is past the Trauma maximum, and cannot fight.", attacker=attacker.name
        )
    if any(blow.attacker == attacker.id for blow in world.blows.where("defender", defender.id)):
        raise Refusal(
            "{defender} has not answered your last attack yet. A GM can settle it.",
            defender=defender.name,
        )


def _engagement(world: World, attacker: Character, defender: Character) -> Exposure | None:
    """A defender is engaged while a blow waits between them and anybody else."""
    foes = {blow.attacker for blow in world.blows.where("defender", defender.id)}
    foes |= {blow.defender for blow in world.blows.where("attacker", defender.id)}
    return "already engaged" if foes - {attacker.id} else None


def _skill_for(weapon: Item | None) -> str:
    if weapon is None:
        return "brawl"
    return "projectiles" if _is_ranged(weapon) else "melee"


def _is_ranged(weapon: Item) -> bool:
    """A distance of a few metres is a long weapon's reach, and so is any that starts with melee."""
    if fold(weapon.stats.distance).startswith("melee"):
        return False
    spans = [int(span) for span in re.findall(r"\d+", weapon.stats.distance)]
    return max(spans) > _REACH if spans else bool(fold(weapon.stats.distance))


@character_action(
    listings=[
        Listing(
            phrase("Defend"),
            "characters",
            used="often",
            prompts={"active": phrase("Roll an Active Defense?")},
            news=True,
        )
    ],
    options={"blow_id": Waiting(Blow), "active": Flag()},
)
def defend(draft: Draft, asker: Asker, blow_id: int, active: bool) -> Character:
    """An Active Defense rolls first, and the attack must beat it."""
    world, rules = draft.world, draft.rules.characters
    blow = waiting_blow(world, blow_id)
    attacker = world.characters[blow.attacker]
    defender = character_for(world, asker, world.characters[blow.defender])
    if is_dead(rules, attacker):
        # An edit of its sheet, or of the rules, can kill it without a wound.
        withdraw_blows(draft, blow)
        return defender
    if active and blow.exposed:
        raise Refusal(_ONLY_PASSIVE[blow.exposed].filled(defender=defender.name))
    defense = _active_defense(draft, defender, blow) if active else None
    difficulty = defense.successes + 1 if defense else passive_defense(rules, defender)
    pool = dice_terms(rules, attacker, blow.skill, blow.modifier)
    if blow.ego:
        pool += (Term(phrase("Ego"), blow.ego),)
    attack = action_roll(rules, draft.dice, pool, difficulty)
    draft.remove(blow)
    draft.tell(EVERYONE, BlowAnswered(attacker.ref, defender.ref, attack, defense))
    return hurt(draft, defender, blow.damage + attack.triggers) if attack.passed else defender


def _active_defense(draft: Draft, defender: Character, blow: Blow) -> Roll:
    """With the defender's best skill. A shot can only be dodged."""
    rules = draft.rules.characters
    ways = ("mobility",) if blow.skill == "projectiles" else ("mobility", "melee", "brawl")
    best = max((dice_terms(rules, defender, way) for way in ways), key=total_of)
    return action_roll(rules, draft.dice, best, 0)


@character_action(
    listings=[Listing(phrase("Call off an attack"), "characters")],
    options={"blow_id": Waiting(Blow)},
)
def call_off(draft: Draft, asker: Asker, blow_id: int) -> None:
    world, blow = draft.world, waiting_blow(draft.world, blow_id)
    character_for(world, asker, world.characters[blow.attacker])
    withdraw_blows(draft, blow)


def waiting_blow(world: World, blow_id: int) -> Blow:
    if blow := world.blows.get(blow_id):
        return blow
    raise Refusal("That attack has been settled already.")
