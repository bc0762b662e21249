"""A conflict as a GM types it."""

import re
from typing import NamedTuple

from rules.base.names import (
    means_nothing,
    mentioned,
    pick_key,
    pick_many,
    quoted,
    split_list,
    whole_number,
)
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.territory import group_in
from rules.draft import Draft
from rules.gods.conflict import Party, settle_conflict
from rules.gods.spirit import Band, Spirit, band_of, highest_spirit
from rules.world import God, Pantheon, World

_HEADCOUNT = re.compile(r"(.+?)\s*(?:\bx|(?<=\d)x|[×*:])\s*(\d[\d ]*)", re.IGNORECASE)


class Side(NamedTuple):
    gods: str
    """A list of gods and pantheons, or "none"."""
    spirit: str | None = None
    """A die, or bands of followers: "d6 x 900, d12 x 1", with regions in place of any die."""
    roll: int | None = None
    witnessed: bool = True


def rule_on_conflict(
    draft: Draft, scale: str, winner: Side, loser: Side, *, draw: bool = False
) -> list[God]:
    """Settle the conflict, and return the gods who had a part in it."""
    scales = draft.rules.belief.scales
    key = pick_key(scale, scales, mentioned("scale"))
    rolled = bool(scales[key].multiplier) and not draw
    winners = _parties(draft.world, winner, "winner", rolled=rolled)
    losers = _parties(draft.world, loser, "loser", rolled=rolled)
    if not winners and not losers:
        raise Refusal("Neither side has a god, so there is no Belief to move.")
    settle_conflict(draft, key, winners, losers, draw=draw, decreed=True)
    gods = {g.id: g for party in winners + losers for g in draft.world.gods_of(party.patron.id)}
    return list(gods.values())


def _parties(world: World, side: Side, option: str, *, rolled: bool) -> list[Party]:
    patrons: dict[str, God | Pantheon] = {**world.pantheons.by_name(), **world.gods.by_name()}
    if means_nothing(side.gods, patrons):
        return []
    parties = []
    for patron in pick_many(side.gods, patrons, mentioned("god")):
        spirit = _spirit(world, patron, side.spirit)
        witnessed = side.witnessed and not (side.spirit and spirit is None)
        if rolled and witnessed and spirit is None and side.roll is None:
            raise Refusal(
                "{god} has no followers to take a Spirit from. Give one, such as {example}.",
                god=patron.name,
                example=f"{option}_spirit: d6",
            )
        if side.roll is not None:
            # The roll was made elsewhere, so only a die that the GM names can contradict it.
            spirit = spirit if side.spirit else None
            _check_roll(side.roll, spirit)
        parties.append(Party(patron, spirit, side.roll, witnessed))
    return parties


def _check_roll(roll: int, spirit: Spirit | None) -> None:
    if spirit:
        least, most = max(0, 1 + spirit.bonus), max(0, spirit.sides + spirit.bonus)
        whole_number(roll, phrase("A roll of {spirit}", spirit=str(spirit)), least, most)
    else:
        whole_number(roll, phrase("A Spirit roll"), 0, 1_000)


def _spirit(world: World, patron: God | Pantheon, text: str | None) -> Spirit | None:
    followers = world.followers_of(patron)
    if not text:
        return highest_spirit(world, [band_of(world, group) for group in followers])
    ungrouped = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    bands = [_band(world, item) for item in split_list(ungrouped)]
    if not bands:
        raise Refusal("{typed} names no followers. Give a die, such as d6.", typed=quoted(text))
    own = {None, *(group.id for group in followers)}
    side = sum(band.people for _, band in bands)
    return highest_spirit(world, [band for home, band in bands if home in own], side)


def _band(world: World, text: str) -> tuple[int | None, Band]:
    """One band, with the region that it comes from if the text names one."""
    match = None if world.regions.has_name(text) else _HEADCOUNT.fullmatch(text)
    source = match[1] if match else text
    if not world.regions.has_name(source) and re.match(r"[dw]?\s*\d", source, re.IGNORECASE):
        home, band = None, Band(Spirit.parse(source), 1)
    else:
        group = group_in(world, world.regions.named(source))
        home, band = group.id, band_of(world, group)
    if match:
        band = band._replace(people=whole_number(match[2], phrase("A headcount"), most=10**9))
    return home, band
