"""A peril is foretold, and then strikes at each close until it is met or has run its course."""

import re
from typing import Literal

from msgspec.structs import replace

from rules.base import limits
from rules.base.event import EVERYONE, Event, Local, Public, Ref
from rules.base.names import title
from rules.core.lines import Line, line_of
from rules.core.stats import stat
from rules.core.targets import Target
from rules.draft import Draft
from rules.effects.marks import NOBODY, Cast, EffectResult, Mark, cast_of, felt_from_afar, mark_of
from rules.geography.naming import coin_name
from rules.ruleset.events import EventCard
from rules.world import Group, Nation, Peril, World
from rules.world.table import id_of

Ending = Literal["spent", "faded", "called off"]


class PerilForetold(Public, frozen=True):
    peril: Ref
    card: str
    cast: Cast
    omen: Line
    week: int
    odds: tuple[int, int] | None = None
    """The chances that it had of falling on this ruler, and how many there were."""


class PerilEnded(Local, frozen=True):
    SEEN_AT = ("cast.place",)

    peril: Ref
    cast: Cast
    how: Ending
    told: Line | None = None
    felt: tuple[EffectResult, ...] = ()

    def from_afar(self) -> Event | None:
        return replace(self, felt=felt_from_afar(self.felt))


def perils_in_force(world: World) -> list[Peril]:
    """Less those whose region has emptied, which can only fade."""
    perils = world.perils if world.rules.systems.on("events") else ()
    return [peril for peril in perils if peril.region in world.groups]


def card_of(world: World, peril: Peril) -> EventCard:
    return world.rules.cards[peril.card]


def mark_for(world: World, target: Target) -> Mark:
    """What befalls a nation is its ruler's fortune."""
    mark = mark_of(world, NOBODY, target)
    ruler = world.gods.get(mark.nation.ruler) if mark.nation else None
    return mark._replace(god=ruler) if ruler else mark


def mark_of_peril(world: World, peril: Peril) -> Mark:
    return mark_for(world, world.regions[peril.region])


def cast_for(world: World, mark: Mark, it: str = "") -> Cast:
    believer = mark.leader or mark.group
    creed = world.ethoi.get(believer.ethos) if believer else None
    return replace(cast_of(mark), creed=creed.name if creed else "", it=it)


def cast_of_peril(world: World, peril: Peril) -> Cast:
    return cast_for(world, mark_of_peril(world, peril), peril.name)


def foretell_peril(
    draft: Draft,
    key: str,
    group: Group,
    *,
    camp: Group | None = None,
    odds: tuple[int, int] | None = None,
) -> Peril:
    """It strikes when next week closes, so there is always a whole week in which to answer."""
    world, card = draft.world, draft.rules.cards[key]
    raider = world.nations[camp.nation] if camp else None
    strength = card.strength
    if card.host != "none" and not camp:
        strength += stat(world, group, "population") // world.rules.events.people_for_strength
    peril = draft.create(
        Peril,
        name=_name(draft, key, group, raider),
        card=key,
        region=group.id,
        week=world.week + 1,
        blows=card.weeks,
        strength=strength,
        camp=id_of(camp),
        nation=id_of(raider),
    )
    omen, cast = line_of(world.rules, "cards", key, "omen"), cast_of_peril(world, peril)
    draft.tell(EVERYONE, PerilForetold(peril.ref, key, cast, omen, peril.week, odds))
    return peril


def _name(draft: Draft, key: str, group: Group, raider: Nation | None) -> str:
    world = draft.world
    parts = {
        "place": world.regions[group.id].name,
        "word": raider.name if raider else coin_name(draft.dice, set()),
    }
    called = re.sub(r"\{(\w+)\}", lambda found: parts[found[1]], world.rules.cards[key].called)
    return world.perils.spare_name(" ".join(called.split())[: limits.NAME_LENGTH] or title(key))


def end_peril(draft: Draft, peril: Peril, how: Ending) -> None:
    draft.tell(EVERYONE, PerilEnded(peril.ref, cast_of_peril(draft.world, peril), how))
    draft.remove(peril)
