"""Drawing the week's cards: first whom each falls on, and then one that fits there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from rules.base.event import EVERYONE, Event, Local
from rules.base.refusal import Refusal
from rules.core.ages import present_age
from rules.core.lines import Line, line_of
from rules.core.sanctuary import in_sanctuary, protector_of
from rules.draft import Draft
from rules.effects.applying import after_effects, apply_effects
from rules.effects.effect import Source
from rules.effects.marks import Cast, EffectResult, Mark, felt_from_afar
from rules.effects.plights import draw_a_fit, fits, would_reveal
from rules.events.perils import cast_for, foretell_peril, mark_for
from rules.gods.glory import Standing
from rules.ruleset.events import EventCard
from rules.ruleset.section import draw_by_weight
from rules.world import Nation, World

_MOST_PLACES = 12
"""Of a nation's regions, so many are tried for a card. It keeps a close quick."""


class CardPlayed(Local, frozen=True):
    SEEN_AT = ("cast.place",)

    card: str
    cast: Cast
    told: Line
    lucky: bool
    felt: tuple[EffectResult, ...]
    odds: tuple[int, int] | None = None
    """The chances that it had of falling on this ruler, and how many there were."""
    revealing: bool = False
    """That it happened at all tells of an army, a work, a purse or a relic."""

    def from_afar(self) -> Event | None:
        if self.revealing or self.cast.leader:
            return None
        return replace(self, felt=felt_from_afar(self.felt))


def note_standings(draft: Draft, table: Sequence[Standing]) -> None:
    """The deck leans by the standings of the last close, which everybody has seen."""
    if draft.rules.systems.on("events"):
        for each in table:
            if (god := draft.world.gods[each.god.id]).standing != each.place:
                draft.update(god, standing=each.place)


def draw_cards(draft: Draft) -> None:
    """A small table has empty seats, whose cards go to the unplayed nations."""
    world, rules = draft.world, draft.rules.events
    gods = sorted(
        world.gods.where("retired", False), key=lambda god: (not god.standing, god.standing)
    )
    ranked = map(world.nation_of, gods)
    realms = [nation.id for nation in ranked if nation and nation.capital]
    count, rest = divmod(max(len(realms), rules.gods_for_a_card), rules.gods_for_a_card)
    count += bool(rest) and draft.dice.roll(rules.gods_for_a_card) <= rest
    for _ in range(count):
        lucky = draft.dice.roll(100) <= rules.lucky_percent
        if not (chances := chances_by_nation(draft.world, realms, lucky=lucky)):
            continue
        drawn = draw_by_weight(draft.dice, chances)
        nation = draft.world.nations[drawn] if drawn else draft.dice.choose(_unplayed(draft.world))
        odds = (chances[drawn], sum(chances.values())) if drawn else None
        # A limit on rows must not stop a close.
        with suppress(Refusal), draft.attempt():
            _draw_for(draft, nation, odds, lucky=lucky)


def _unplayed(world: World) -> list[Nation]:
    return [nation for nation in world.nations.where("ruler", None) if nation.capital]


def chances_by_nation(world: World, realms: Sequence[int], *, lucky: bool) -> Mapping[int, int]:
    """`realms` has the leader's first. 0 stands for the unplayed nations together."""
    rules, steps = world.rules.events, max(1, len(realms) - 1)
    middling = steps * (1 + rules.lean) // 2
    chances = {}
    for place, nation in enumerate(reversed(realms) if lucky else realms):
        is_sheltered = in_sanctuary(world, world.gods.get(world.nations[nation].ruler))
        if lucky or not is_sheltered:
            leaning = steps + (steps - place) * (rules.lean - 1)
            chances[nation] = leaning if len(realms) > 1 else middling
    if _unplayed(world):
        chances[0] = middling * max(1, rules.gods_for_a_card - len(realms))
    return chances


def _draw_for(draft: Draft, nation: Nation, odds: tuple[int, int] | None, *, lucky: bool) -> None:
    world, marks = draft.world, list(_marks_in(draft, nation))
    weights = {
        key: _weight_of(world, key) for key, card in _in_the_deck(world) if card.lucky == lucky
    }
    if drawn := draw_a_fit(draft.dice, weights, marks, partial(suits, world)):
        play_card(draft, *drawn, odds)


def _weight_of(world: World, key: str) -> int:
    age, weight = present_age(world), world.rules.cards[key].weight
    if age and key in age.spares:
        return 0
    return weight * world.rules.ages.favour if age and key in age.favours else weight


def _in_the_deck(world: World) -> Iterator[tuple[str, EventCard]]:
    since = world.week - world.rules.events.weeks_between_draws
    for key, card in world.rules.cards.items():
        is_rested = key not in world.campaign.drawn or world.campaign.drawn[key] < since
        if card.weight and is_rested and world.rules.systems.all_on(*card.needs):
            yield key, card


def _marks_in(draft: Draft, nation: Nation) -> Iterator[Mark]:
    """The capital is always among them, since some cards need it."""
    world = draft.world
    groups = draft.dice.shuffled(world.groups_of(nation))
    for place, group in enumerate(groups):
        if place < _MOST_PLACES or group.id == nation.capital:
            yield mark_for(world, world.regions[group.id])
    for leader in world.leaders.where("nation", nation.id) if world.rules.systems.relics else ():
        yield mark_for(world, leader)


def suits(world: World, key: str, mark: Mark) -> bool:
    """One peril at a time in a region, and no card that would change nothing."""
    card = world.rules.cards[key]
    if mark.group is None or not fits(world, mark, card.when, card.terrains):
        return False
    if not card.lucky and protector_of(world, mark.group):
        return False
    if card.is_peril:
        return not world.perils.where("region", mark.group.id)
    return after_effects(world, mark, card.effects, key) is not world


def play_card(draft: Draft, key: str, mark: Mark, odds: tuple[int, int] | None = None) -> None:
    world, card, start = draft.world, draft.rules.cards[key], len(draft.reports)
    draft.update(world.campaign, drawn={**world.campaign.drawn, key: world.week})
    if card.is_peril and mark.group:
        foretell_peril(draft, key, mark.group, odds=odds)
        return
    felt = apply_effects(draft, mark, card.effects, Source(key))
    told = line_of(world.rules, "cards", key, "told")
    revealing = would_reveal(world, card.when)
    played = CardPlayed(key, cast_for(world, mark), told, card.lucky, felt, odds, revealing)
    draft.tell(EVERYONE, played, at=start)
