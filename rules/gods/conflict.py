"""Belief won and lost in a conflict."""

from collections.abc import Collection, Sequence
from itertools import repeat
from typing import Literal, NamedTuple

from msgspec import Struct

from rules.base.event import EVERYONE, Event, Local, Ref
from rules.draft import Draft
from rules.gods.spirit import Spirit, band_of, highest_spirit
from rules.ruleset.gods import Scale
from rules.world import God, Group, Pantheon, World


class Party(NamedTuple):
    """One patron's part in a conflict."""

    patron: God | Pantheon
    spirit: Spirit | None
    roll: int | None = None
    """A total rolled elsewhere, used in place of the dice."""
    witnessed: bool = True
    """Whether its followers took part or watched, and suspected the gods."""


class Stake(Struct, frozen=True):
    """How one god came out of a conflict."""

    god: Ref
    won: bool
    change: int = 0
    due: int = 0
    """What the table gives, before a pantheon shares it or Belief runs out."""
    spirit: Spirit | None = None
    roll: int | None = None
    shared_by: int = 1
    spared: Literal["unwitnessed", "both sides", "draw", "lately", "nothing to win"] | None = None


class ConflictSettled(Local, frozen=True):
    SEEN_AT = ("place",)

    scale: str
    base_loss: int
    multiplier: int
    stakes: tuple[Stake, ...]
    place: Ref | None = None

    def from_afar(self) -> Event | None:
        """A GM's decree has no place, and is for everybody."""
        return None if self.place else self


def parties_of(world: World, groups: Sequence[Group]) -> list[Party]:
    """The patrons of the groups on one side, each with the Spirit of its own followers there."""
    side = sum(band_of(world, group).people for group in groups)
    parties = []
    for patron_id in dict.fromkeys(group.patron for group in groups):
        bands = [band_of(world, group) for group in groups if group.patron == patron_id]
        if (patron := world.patron(patron_id)) and (spirit := highest_spirit(world, bands, side)):
            parties.append(Party(patron, spirit))
    return parties


def settle_conflict(
    draft: Draft,
    scale_key: str,
    winners: Sequence[Party],
    losers: Sequence[Party],
    *,
    draw: bool = False,
    place: Ref | None = None,
    decreed: bool = False,
) -> None:
    """Move Belief. Each party rolls for itself, the winners first.

    With domains, staged fights must not mint Belief, so only a GM's decree always pays.
    """
    world, scale = draft.world, draft.rules.belief.scales[scale_key]
    is_limited = draft.rules.systems.on("domains") and not decreed
    torn = _god_ids(world, winners) & _god_ids(world, losers)
    purse = sum(world.gods[god].belief for god in _god_ids(world, losers) - torn)
    stakes: list[Stake] = []
    for party, won in [*zip(winners, repeat(True)), *zip(losers, repeat(False))]:
        gods = draft.world.gods_of(party.patron.id)
        spared = _spared(gods, party, torn, won=won, draw=draw)
        most = None
        if won and is_limited:
            claims = [_claim_winnings(draft, god, losers) for god in _all_but(gods, spared)]
            spared += filter(None, claims)
            most = purse - sum(stake.change for stake in stakes)
        stakes += spared
        if movers := _all_but(gods, spared):
            stakes += _move_belief(draft, scale, party, movers, most, won=won, shared_by=len(gods))
    if stakes:
        event = ConflictSettled(scale_key, scale.base_loss, scale.multiplier, tuple(stakes), place)
        draft.tell(EVERYONE, event)


def _spared(
    gods: Sequence[God], party: Party, torn: Collection[int], *, won: bool, draw: bool
) -> list[Stake]:
    """The party's gods who neither gain nor lose. The `torn` are on both sides."""
    if draw or not party.witnessed:
        return [Stake(god.ref, won, spared="draw" if draw else "unwitnessed") for god in gods]
    return [Stake(god.ref, won, spared="both sides") for god in gods if god.id in torn]


def _all_but(gods: Sequence[God], stakes: Sequence[Stake]) -> list[God]:
    return [god for god in gods if all(stake.god.id != god.id for stake in stakes)]


def most_lost(world: World, scale_key: str) -> int:
    """By the loser, on the lowest roll."""
    scale = world.rules.belief.scales[scale_key]
    return max(0, scale.base_loss - scale.multiplier)


def party_of(world: World, god: God | None) -> list[Party]:
    """A god who contends in person, with the Spirit of all its followers."""
    if god is None:
        return []
    spirit = highest_spirit(world, [band_of(world, group) for group in world.followers_of(god)])
    return [Party(god, spirit, witnessed=spirit is not None)]


def _claim_winnings(draft: Draft, god: God, losers: Sequence[Party]) -> Stake | None:
    """Record that the god is paid, or give the stake that says why it is not."""
    world = draft.world
    beaten = [world.gods[each] for each in sorted(_god_ids(world, losers) - {god.id})]
    payers = [other for other in beaten if other.belief]
    if not payers:
        return Stake(god.ref, True, spared="nothing to win")
    if not any(may_win_from(world, god, other) for other in payers):
        return Stake(god.ref, True, spared="lately")
    for other in payers:
        draft.update(god, fought={**draft.world.current(god).fought, other.id: world.week})
        draft.update(other, fought={**other.fought, god.id: world.week})
    return None


def may_win_from(world: World, god: God, other: God) -> bool:
    last = world.current(god).fought.get(other.id)
    return last is None or world.week - last >= world.rules.divinity.weeks_between_winnings


def _god_ids(world: World, parties: Sequence[Party]) -> set[int]:
    return {god.id for party in parties for god in world.gods_of(party.patron.id)}


def _move_belief(
    draft: Draft,
    scale: Scale,
    party: Party,
    gods: Sequence[God],
    most: int | None,
    *,
    won: bool,
    shared_by: int,
) -> list[Stake]:
    """`most` is all that is left for these winners to share."""
    roll = _spirit_roll(draft, party) if scale.multiplier else None
    if roll is None:
        due = scale.base_loss
    elif won:
        due = roll * scale.multiplier
    else:
        due = max(0, scale.base_loss - roll * scale.multiplier)
    stakes = []
    for god in gods:
        change = due // shared_by if won else -min(due // shared_by, god.belief)
        if most is not None:
            change = min(change, most // len(gods))
        draft.add(god, belief=change)
        stakes.append(Stake(god.ref, won, change, due, party.spirit, roll, shared_by))
    return stakes


def _spirit_roll(draft: Draft, party: Party) -> int:
    if party.roll is not None:
        return party.roll
    assert party.spirit, "a party that must roll has a Spirit"
    return max(0, draft.dice.roll(party.spirit.sides) + party.spirit.bonus)
