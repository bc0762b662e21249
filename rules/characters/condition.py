"""Wounds, Ego and spores."""

from typing import Literal, TypeAlias

from rules.actions.listings import Listing
from rules.actions.options import Amount, Flag, Key
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import called, whole_number
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.characters.blows import withdraw_blows
from rules.characters.declaring import always, character_action, when_dead
from rules.characters.sheet import armour_of, ego_left, is_dead, is_leperos, tracks_of
from rules.draft import Draft
from rules.world import Character

TrackName: TypeAlias = Literal["ego", "spore", "flesh_wounds", "trauma"]

WOUNDS = ("flesh_wounds", "trauma")


class Hurt(Public, frozen=True):
    character: Ref
    damage: int
    armour: int
    flesh_wounds: int
    trauma: int


class TrackMoved(Public, frozen=True):
    character: Ref
    track: TrackName
    change: int


class Succumbed(Public, frozen=True):
    character: Ref
    to: Literal["trauma", "spores"]


@character_action(
    listings=[Listing(phrase("Take damage"), "characters")],
    options={"amount": Amount(), "armoured": Flag(detail=True)},
)
def hurt(draft: Draft, character: Character, amount: int, armoured: bool = True) -> Character:
    """Armour comes off, Flesh Wounds fill, and the rest is Trauma."""
    rules, armour = draft.rules.characters, armour_of(character) if armoured else 0
    taken = max(0, whole_number(amount, phrase("Damage"), most=10_000) - armour)
    unmarked = max(0, tracks_of(rules, character).flesh_wounds.most - character.flesh_wounds)
    flesh = min(taken, unmarked)
    after = draft.add(character, flesh_wounds=flesh, trauma=taken - flesh)
    draft.tell(EVERYONE, Hurt(character.ref, amount, armour, flesh, taken - flesh))
    if is_dead(rules, after) and not is_dead(rules, character):
        draft.tell(EVERYONE, Succumbed(character.ref, "trauma"))
        withdraw_blows(draft, *draft.world.blows.where("attacker", character.id))
    return draft.world.current(after)


@character_action(
    listings=[
        Listing(
            phrase("Heal"), "characters", unset={"track": phrase("Flesh Wounds, or else Trauma")}
        )
    ],
    options={
        "amount": Amount(),
        "track": Key(phrase("kind of wound"), lambda _: WOUNDS, detail=True),
    },
    bears_on_others=always,
    needs_gm=when_dead,
)
def heal(
    draft: Draft, character: Character, amount: int, track: TrackName | None = None
) -> Character:
    """By default Flesh Wounds, or Trauma once those are gone."""
    usual: TrackName = "flesh_wounds" if character.flesh_wounds else "trauma"
    key = track or usual
    healed = min(whole_number(amount, phrase("Healing"), least=1), getattr(character, key))
    if not healed:
        if track:
            raise Refusal(
                "{character} has no {wounds} to heal.",
                character=character.name,
                wounds=called(track),
            )
        raise Refusal("{character} has no wounds to heal.", character=character.name)
    draft.tell(EVERYONE, TrackMoved(character.ref, key, -healed))
    return draft.add(character, **{key: -healed})


@character_action(
    listings=[
        Listing(phrase("Spend Ego"), "characters", key="spend_ego", fixed={"regain": None}),
        Listing(phrase("Regain Ego"), "characters", key="regain_ego", fixed={"spend": None}),
    ],
    options={
        "spend": Amount(among=lambda _: (None, 1, 2, 3)),
        "regain": Amount(among=lambda _, spend: [None] if spend else (1, 2, 3)),
    },
)
def shift_ego(
    draft: Draft, character: Character, spend: int | None, regain: int | None
) -> Character:
    rules = draft.rules.characters
    most, left = tracks_of(rules, character).ego.most, ego_left(rules, character)
    if spend is not None and regain is None:
        change = -whole_number(spend, phrase("Ego"), least=1)
    elif regain is not None and spend is None:
        change = min(whole_number(regain, phrase("Ego"), least=1), most - left)
    else:
        raise Refusal("Give either the Ego to spend or the Ego to regain.")
    if left + change < 0:
        raise Refusal("{character} has only {left} Ego.", character=character.name, left=left)
    if not change:
        raise Refusal("The Ego of {character} is full.", character=character.name)
    draft.tell(EVERYONE, TrackMoved(character.ref, "ego", change))
    return draft.update(character, ego_spent=most - left - change)


@character_action(
    listings=[Listing(phrase("Gain or shed spores"), "characters")],
    options={"amount": Amount(among=lambda _: (1, -1))},
    bears_on_others=lambda values: values["amount"] < 0,
)
def shift_spores(draft: Draft, character: Character, amount: int) -> Character:
    change = max(whole_number(amount, phrase("Spores"), -1_000, 1_000), -character.spores)
    if not change:
        raise Refusal(
            plural_phrase(
                "That changes nothing: {character} has {count} spore.",
                "That changes nothing: {character} has {count} spores.",
                character.spores,
                character=character.name,
            )
        )
    after, rules = draft.add(character, spores=change), draft.rules.characters
    draft.tell(EVERYONE, TrackMoved(character.ref, "spore", change))
    if is_leperos(rules, after) and not is_leperos(rules, character):
        draft.tell(EVERYONE, Succumbed(character.ref, "spores"))
    return after
