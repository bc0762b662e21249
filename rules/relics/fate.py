"""Leader Fate, and what it does to the relics that the leader holds."""

from fractions import Fraction
from itertools import chain, islice

from rules.base.event import EVERYONE, Local, Ref
from rules.base.names import mentioned, pick_key, whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.characters.sheet import tracks_of
from rules.core.creations import avatars_in, holder_of
from rules.draft import Draft
from rules.geography.borders import rings_around
from rules.gods.conflict import party_of, settle_conflict
from rules.relics.abilities import chances_on
from rules.relics.custody import RelicHarmed, move_relic
from rules.ruleset.relics import LeaderFate
from rules.ruleset.section import look_up, roll_on
from rules.world import Leader, Nation, Relic, World


class FateSuffered(Local, frozen=True):
    SEEN_AT = ("place",)

    leader: Ref
    nation: Ref
    place: Ref
    fate: LeaderFate
    roll: int | None
    captor: Ref | None
    spared: bool = False
    """A player's character, whom the dice would have killed."""


def rule_on_fate(
    draft: Draft, leader: Leader, outcome: str | None, relic_roll: int | None
) -> Leader:
    """Leader Fate by a GM's word, with either roll given or left to the dice."""
    if leader.dead:
        raise Refusal("{leader} is dead already.", leader=leader.name)
    if not leader.is_free:
        raise Refusal("{leader} is a captive already.", leader=leader.name)
    fate = pick_key(outcome, draft.rules.leaders.fate, mentioned("outcome")) if outcome else None
    if relic_roll is not None:
        whole_number(relic_roll, phrase("The relic roll"), 1, max(draft.rules.relics.fate.values()))
    suffer_fate(draft, leader, fate=fate, relic_roll=relic_roll)
    return draft.world.current(leader)


def suffer_fate(
    draft: Draft,
    leader: Leader,
    attacker: Nation | None = None,
    *,
    in_ruin: bool = False,
    fate: LeaderFate | None = None,
    relic_roll: int | None = None,
) -> None:
    world, roll = draft.world, None
    leader = world.current(leader)
    if fate is None:
        roll, fate = roll_on(draft.dice, draft.rules.leaders.fate)
    enemy = attacker or _nearest_other(world, leader)
    captor = _nearest_other(world, leader, reach=0) if in_ruin else enemy
    if fate == "captured" and captor is None:
        fate = "flees"
    if spared := fate == "killed" and _spare(draft, leader):
        fate = "flees"
    nation, place = world.nations[leader.nation], world.regions[leader.place]
    held_by = captor.ref if captor and fate == "captured" else None
    draft.tell(
        EVERYONE, FateSuffered(leader.ref, nation.ref, place.ref, fate, roll, held_by, spared)
    )
    backup = _backup(world, leader) if fate == "killed" else None
    for relic in world.relics.where("holder", leader.id):
        if fate == "captured" and captor:
            move_relic(draft, relic, captor, "captured")
        elif fate == "killed" and not backup:
            _lose(draft, relic, leader, None)
        else:
            if backup:
                move_relic(draft, relic, backup, "inherited")
            _roll_for(draft, relic, leader, enemy, relic_roll)
    _befall(draft, leader, fate, captor)
    for avatar in avatars_in(world, leader):
        victor = world.gods.get(attacker.ruler) if attacker else None
        winners, losers = party_of(world, victor), party_of(world, holder_of(world, avatar))
        settle_conflict(draft, world.rules.divinity.avatar_scale, winners, losers, place=place.ref)


def chance_of_death(world: World, leader: Leader) -> Fraction:
    """In one Leader Fate."""
    character = world.characters.get(leader.character)
    if character and character.player:
        return Fraction()
    return chances_on(world.rules.leaders.fate).get("killed", Fraction())


def _spare(draft: Draft, leader: Leader) -> bool:
    """Leader Fate never kills a player's character. It fills their wounds instead."""
    if not ((character := draft.world.characters.get(leader.character)) and character.player):
        return False
    tracks = tracks_of(draft.rules.characters, character)
    draft.update(
        character,
        flesh_wounds=tracks.flesh_wounds.most,
        trauma=max(character.trauma, tracks.trauma.most),
    )
    return True


def _befall(draft: Draft, leader: Leader, fate: LeaderFate, captor: Nation | None) -> None:
    if fate == "killed":
        draft.update(leader, dead=True)
    elif fate == "wounded":
        draft.update(leader, wounded_until=draft.world.week + draft.rules.leaders.wound_weeks)
    elif fate == "captured" and captor:
        draft.update(leader, captor=captor.id, place=captor.capital or leader.place)
    else:
        send_home(draft, leader)


def send_home(draft: Draft, leader: Leader) -> None:
    home = draft.world.nations[leader.nation].capital or leader.place
    draft.update(leader, captor=None, ransom=0, place=home)


def _roll_for(
    draft: Draft, relic: Relic, leader: Leader, enemy: Nation | None, given: int | None
) -> None:
    table, place = draft.rules.relics.fate, draft.world.regions[leader.place]
    roll, fate = (given, look_up(table, given)) if given else roll_on(draft.dice, table)
    match fate:
        case "destroyed":
            move_relic(draft, relic, "destroyed", "destroyed", roll=roll)
        case "captured" if enemy:
            move_relic(draft, relic, enemy, "captured", roll=roll)
        case "captured":
            move_relic(draft, relic, place, "lost", near=place.ref, roll=roll)
        case "lost":
            _lose(draft, relic, leader, roll)
        case "damaged":
            draft.update(relic, damaged=True)
            draft.tell(EVERYONE, RelicHarmed(relic.ref, True, roll=roll))
        case "morale":
            move_relic(draft, relic, draft.world.nations[leader.nation], "morale", roll=roll)


def _lose(draft: Draft, relic: Relic, leader: Leader, roll: int | None) -> None:
    """On secret dice. Where the map ends sooner, it lies as far off as it can."""
    world, dice = draft.world, draft.secret_dice
    *_, ring = islice(rings_around(world, [leader.place]), dice.roll(draft.rules.relics.lost_die))
    site, last_seen = world.regions[dice.choose(ring)], world.regions[leader.place]
    move_relic(draft, relic, site, "lost", near=last_seen.ref, roll=roll)


def _backup(world: World, leader: Leader) -> Leader | None:
    for other in world.leaders.where("place", leader.place):
        if other.id != leader.id and other.is_free and other.nation == leader.nation:
            return other
    return None


def _nearest_other(world: World, leader: Leader, reach: int | None = None) -> Nation | None:
    rings = islice(rings_around(world, [leader.place]), None if reach is None else reach + 1)
    for region in chain.from_iterable(rings):
        if (group := world.groups.get(region)) and group.nation != leader.nation:
            return world.nations[group.nation]
    return None
