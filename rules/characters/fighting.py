"""An attack between people who are never online together: declared now, and rolled when answered."""

import re
from typing import Literal, NamedTuple

from rules.characters.condition import hurt, shift_ego
from rules.characters.goods import item_named
from rules.characters.players import Hand, in_hand
from rules.characters.rolls import Roll, action_roll, dice_terms
from rules.characters.sheet import is_dead, passive_defense, score_of
from rules.characters.typed import skill_named
from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.names import fold, whole_number
from rules.refusal import Refusal
from rules.world import Blow, Character, World
from rules.world.characters import Item

_REACH = 3


class Swing(NamedTuple):
    """An attack as it is typed."""

    weapon: str | None = None
    skill: str | None = None
    damage: int | None = None
    modifier: int = 0
    ego: int = 0
    surprise: bool = False


class BlowAimed(Event, frozen=True):
    attacker: Ref
    defender: Ref
    weapon: str | None
    skill: str
    damage: int
    exposed: str | None


class BlowAnswered(Event, frozen=True):
    attacker: Ref
    defender: Ref
    attack: Roll
    defense: Roll | None
    """None for Passive Defense, which is then the attack's difficulty."""


class BlowCalledOff(Event, frozen=True):
    attacker: Ref
    defender: Ref


def aim(draft: Draft, attacker: Character, defender: Character, swing: Swing) -> Blow:
    world, rules = draft.world, draft.rules.characters
    waiting = world.blows.where("defender", defender.id)
    if attacker.id == defender.id:
        raise Refusal(
            f"{attacker.name} cannot attack themselves. `/character damage` marks a wound."
        )
    if is_dead(rules, attacker):
        raise Refusal(f"{attacker.name} is past the Trauma maximum, and cannot fight.")
    if any(blow.attacker == attacker.id for blow in waiting):
        raise Refusal(f"{defender.name} has not answered your last attack yet. A GM can settle it.")
    weapon = item_named(attacker, swing.weapon) if swing.weapon else None
    usual = "brawl" if not weapon else "projectiles" if _is_ranged(weapon) else "melee"
    skill = skill_named(rules, swing.skill or usual)
    damage = (
        swing.damage
        if swing.damage is not None
        else weapon.stats.damage
        if weapon
        else rules.unarmed_damage
    )
    if whole_number(swing.ego, "Ego for one attack", most=rules.most_ego):
        shift_ego(draft, attacker, swing.ego, None)
    foes = {blow.defender for blow in world.blows.where("attacker", defender.id)} - {attacker.id}
    exposed: Literal["surprised", "already engaged"] | None = (
        "surprised" if swing.surprise else "already engaged" if waiting or foes else None
    )
    blow = draft.create(
        Blow,
        attacker=attacker.id,
        defender=defender.id,
        skill=skill,
        modifier=whole_number(swing.modifier, "The modifier", -30, 30) + swing.ego,
        damage=whole_number(damage, "Damage", most=1_000),
        exposed=exposed,
    )
    draft.tell(
        EVERYONE,
        BlowAimed(
            attacker.ref, defender.ref, weapon.name if weapon else None, skill, damage, exposed
        ),
    )
    return blow


def _is_ranged(weapon: Item) -> bool:
    """A distance of a few metres is a long weapon's reach."""
    spans = [int(span) for span in re.findall(r"\d+", weapon.stats.distance)]
    return max(spans) > _REACH if spans else fold(weapon.stats.distance) not in ("", "melee")


def defend(draft: Draft, hand: Hand, blow_id: int, active: bool) -> Character:
    """An Active Defense rolls first, and the attack must beat it."""
    world, rules, blow = draft.world, draft.rules.characters, _waiting(draft.world, blow_id)
    attacker, defender = (
        world.characters[blow.attacker],
        in_hand(world, hand, world.characters[blow.defender]),
    )
    if active and blow.exposed:
        raise Refusal(f"{defender.name} is {blow.exposed}, and has only Passive Defense.")
    ways = ("mobility",) if blow.skill == "projectiles" else ("mobility", "melee", "brawl")
    best = max(
        ways,
        key=lambda way: (
            score_of(rules, defender, way) + score_of(rules, defender, rules.attribute_of[way])
        ),
    )
    defense = (
        action_roll(rules, draft.dice, dice_terms(rules, defender, best), 0) if active else None
    )
    difficulty = defense.successes + 1 if defense else passive_defense(rules, defender)
    attack = action_roll(
        rules, draft.dice, dice_terms(rules, attacker, blow.skill, blow.modifier), difficulty
    )
    draft.remove(blow)
    draft.tell(EVERYONE, BlowAnswered(attacker.ref, defender.ref, attack, defense))
    return hurt(draft, defender, blow.damage + attack.triggers) if attack.passed else defender


def call_off(draft: Draft, hand: Hand, blow_id: int) -> None:
    world, blow = draft.world, _waiting(draft.world, blow_id)
    attacker = in_hand(world, hand, world.characters[blow.attacker])
    draft.remove(blow)
    draft.tell(EVERYONE, BlowCalledOff(attacker.ref, world.characters[blow.defender].ref))


def _waiting(world: World, blow_id: int) -> Blow:
    if blow := world.blows.get(blow_id):
        return blow
    raise Refusal("That attack has been settled already.")
