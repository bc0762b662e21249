"""Perils strike, grow and move on."""

from msgspec.structs import replace

from rules.base.event import EVERYONE, Event, Local, Public, Ref
from rules.base.phrases import Text, phrase
from rules.base.refusal import Refusal
from rules.core.lines import Line, line_of
from rules.core.modifiers import held_back_by
from rules.core.sanctuary import protector_of
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.marks import Cast, EffectResult, felt_from_afar
from rules.events.hosts import assail, raid_of
from rules.events.perils import PerilEnded, card_of, cast_of_peril, end_peril, mark_of_peril
from rules.events.unrest import is_in_revolt
from rules.geography.borders import neighbours
from rules.ruleset.events import REVOLT
from rules.war.attacks import join_battle
from rules.world import Group, Peril, World


class PerilStruck(Local, frozen=True):
    SEEN_AT = ("cast.place",)

    peril: Ref
    cast: Cast
    told: Line
    felt: tuple[EffectResult, ...]

    def from_afar(self) -> Event | None:
        return None if self.cast.leader else replace(self, felt=felt_from_afar(self.felt))


class PerilHeldOff(Local, frozen=True):
    SEEN_AT = ("place",)

    peril: Ref
    place: Ref
    by: Text


class PerilMoved(Public, frozen=True):
    peril: Ref
    place: Ref
    nation: Ref
    strength: int
    by_trade: bool


def let_perils_strike(draft: Draft) -> None:
    """Revolts first. With the system off, each fades."""
    due = [peril for peril in draft.world.perils if peril.week <= draft.world.week]
    for peril in sorted(due, key=lambda peril: peril.card != REVOLT):
        if draft.world.perils.get(peril.id) != peril:
            # An earlier blow ended it, or gave its region a new ruler.
            continue
        try:
            with draft.attempt():
                _strike(draft, peril)
        except Refusal:
            # A limit on rows must not stop a close.
            end_peril(draft, peril, "faded")


def _has_cause(world: World, peril: Peril) -> bool:
    group = world.groups.get(peril.region)
    if group is None or not world.rules.systems.on("events"):
        return False
    if peril.camp:
        return raid_of(world, peril) is not None
    return peril.card != REVOLT or is_in_revolt(world, group)


def _strike(draft: Draft, peril: Peril) -> None:
    world, card = draft.world, card_of(draft.world, peril)
    if not _has_cause(world, peril):
        end_peril(draft, peril, "faded")
    elif shield := shield_of(world, peril, world.groups[peril.region]):
        draft.tell(EVERYONE, PerilHeldOff(peril.ref, world.regions[peril.region].ref, shield))
        _go_on(draft, peril)
    elif raid := raid_of(world, peril):
        draft.remove(peril)
        join_battle(draft, raid)
    elif card.host == "none":
        _inflict(draft, peril)
        _go_on(draft, peril)
    else:
        _give_battle(draft, peril)


def shield_of(world: World, peril: Peril, group: Group) -> Text | None:
    """The name of whatever keeps it out. Rebels are inside already."""
    if protector_of(world, group):
        return phrase("Sanctuary")
    is_army = card_of(world, peril).host != "none" and peril.card != REVOLT
    return held_back_by(world, group, "sheltered") if is_army else None


def _give_battle(draft: Draft, peril: Peril) -> None:
    fought = assail(draft, peril)
    if fought.conquered or not fought.won:
        draft.remove(peril)
    else:
        _inflict(draft, peril)
        _go_on(draft, peril)
    if peril.card == REVOLT and not fought.won:
        draft.update(draft.world.groups[peril.region], alienation=draft.rules.unrest.after_revolt)


def _inflict(draft: Draft, peril: Peril) -> None:
    world, start = draft.world, len(draft.reports)
    effects, source = card_of(world, peril).effects, Source(peril.card, peril.name)
    felt = apply_effects(draft, mark_of_peril(world, peril), effects, source)
    told = line_of(world.rules, "cards", peril.card, "told")
    draft.tell(EVERYONE, PerilStruck(peril.ref, cast_of_peril(world, peril), told, felt), at=start)


def _go_on(draft: Draft, peril: Peril) -> None:
    """Wherever it will strike next, that is a week away."""
    world, card = draft.world, card_of(draft.world, peril)
    if peril.id not in world.perils:
        return
    if peril.blows <= 1:
        _run_its_course(draft, peril)
        return
    peril = draft.add(peril, blows=-1, strength=card.growth)
    draft.update(peril, week=world.week + 1)
    abroad = _along_routes(world, peril) if card.moves == "by trade" else []
    if ways := abroad or _next_door(world, peril):
        group = draft.dice.choose(ways)
        draft.update(peril, region=group.id)
        place, nation = world.regions[group.id].ref, world.nations[group.nation].ref
        draft.tell(EVERYONE, PerilMoved(peril.ref, place, nation, peril.strength, bool(abroad)))


def _along_routes(world: World, peril: Peril) -> list[Group]:
    nation = world.nations[world.groups[peril.region].nation]
    markets = [world.capital_of(world.nations[each]) for each in world.trade_partners(nation)]
    return [group for group in markets if not shield_of(world, peril, group)]


def _next_door(world: World, peril: Peril) -> list[Group]:
    if card_of(world, peril).moves == "never":
        return []
    near = filter(None, map(world.groups.get, neighbours(world, peril.region)))
    return [group for group in near if not shield_of(world, peril, group)]


def _run_its_course(draft: Draft, peril: Peril) -> None:
    world, card, start = draft.world, card_of(draft.world, peril), len(draft.reports)
    mark = mark_of_peril(world, peril)
    finale = () if shield_of(world, peril, world.groups[peril.region]) else card.finale
    draft.remove(peril)
    felt = apply_effects(draft, mark, finale, Source(f"{peril.card} finale", peril.name))
    if card.ended or felt:
        told = line_of(world.rules, "cards", peril.card, "ended") if card.ended else None
        ended = PerilEnded(peril.ref, cast_of_peril(world, peril), "spent", told, felt)
        draft.tell(EVERYONE, ended, at=start)
