"""Unrest is a weekly pressure, with no roll. It moves Alienation, and that brings revolt."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from rules.base.event import EVERYONE, Event, Local, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.modifiers import modifiers_on
from rules.core.sanctuary import protector_of
from rules.core.stats import military, stat
from rules.core.terms import Term, total_of
from rules.draft import Draft
from rules.ethos.status import is_persecuted
from rules.events.perils import foretell_peril
from rules.geography.borders import rings_around
from rules.ruleset.events import REVOLT
from rules.world import Group, Nation, World

_WIDE_REALM = phrase("a wide realm")
_FAR_FROM_CAPITAL = phrase("far from the capital")
_FOREIGN_CREED = phrase("a foreign creed")
_PERSECUTION = phrase("persecution")
_DOGMA = phrase("Official Dogma")
_CULTURE = phrase("Culture")
_GARRISON = phrase("garrison")


class UnrestGrew(Local, frozen=True):
    SEEN_AT = ("region",)

    region: Ref
    alienation: int
    terms: tuple[Term, ...]
    on_the_brink: bool

    def from_afar(self) -> Event | None:
        """Its causes would tell the size of the garrison."""
        return replace(self, terms=())


def steps_from_capital(world: World, nation: Nation) -> Mapping[int, int]:
    """Of each of its regions. One with no road there is as far as any."""
    left, steps, far = {group.id for group in world.groups_of(nation)}, {}, 0
    for far, ring in enumerate(rings_around(world, filter(None, [nation.capital]))):
        steps.update(dict.fromkeys(left.intersection(ring), far))
        left.difference_update(ring)
        if not left:
            break
    return steps | dict.fromkeys(left, far)


def creed_of(world: World, nation: Nation) -> int | None:
    """Its Dogma, or else its god's ethos, or else its capital's."""
    ruler, capital = world.gods.get(nation.ruler), world.groups.get(nation.capital)
    return nation.dogma or (ruler.ethos if ruler else None) or (capital.ethos if capital else None)


def unrest_terms(world: World, group: Group, steps: int | None = None) -> list[Term]:
    rules, nation = world.rules.unrest, world.nations[group.nation]
    if steps is None:
        steps = steps_from_capital(world, nation)[group.id]
    causes = [
        (_WIDE_REALM, len(world.groups_of(nation)) // rules.regions_for_sprawl),
        (_FAR_FROM_CAPITAL, steps // rules.steps_for_sprawl),
    ]
    if world.rules.systems.ethos:
        causes += [
            (_FOREIGN_CREED, rules.foreign_creed * (group.ethos != creed_of(world, nation))),
            (_PERSECUTION, rules.persecution * is_persecuted(world, nation, group.ethos)),
            (_DOGMA, -rules.dogma * bool(group.ethos and group.ethos == nation.dogma)),
        ]
    causes += [
        (_CULTURE, -(stat(world, group, "culture") // rules.culture_for_calm)),
        (_GARRISON, -min(military(world, group), rules.most_garrison)),
    ]
    every = (*modifiers_on(world, group, "unrest"), *causes)
    return [Term(label, value) for label, value in every if value]


def drift_under(world: World, unrest: int) -> int:
    """What a week at this unrest does to Alienation."""
    if unrest >= world.rules.unrest.rises_at:
        return 1
    return -1 if unrest <= 0 else 0


def can_revolt(world: World, group: Group) -> bool:
    return world.nations[group.nation].capital != group.id and not protector_of(world, group)


def is_in_revolt(world: World, group: Group) -> bool:
    return group.alienation >= world.rules.unrest.revolt_at and can_revolt(world, group)


def stir_unrest(draft: Draft) -> None:
    world, stirred = draft.world, []
    for nation in world.nations:
        steps = steps_from_capital(world, nation)
        for group in world.groups_of(nation):
            terms = unrest_terms(world, group, steps[group.id])
            after = _drifted(world, group, drift_under(world, total_of(terms)))
            if after.alienation != group.alienation:
                stirred.append(after)
            if after.alienation > group.alienation and nation.ruler:
                is_near = after.alienation == world.rules.unrest.revolt_at - 1
                is_near = is_near and can_revolt(world, group)
                grew = UnrestGrew(world.regions[group.id].ref, after.alienation, (*terms,), is_near)
                draft.tell(EVERYONE, grew)
    draft.put(*stirred)


def _drifted(world: World, group: Group, drift: int) -> Group:
    most = world.rules.unrest.revolt_at
    if drift > 0 and group.alienation < (most if can_revolt(world, group) else most - 1):
        return replace(group, alienation=group.alienation + 1)
    if drift < 0 and group.alienation:
        alienation = min(group.alienation, most) - 1
        return replace(
            group, alienation=alienation, agitator=group.agitator if alienation else None
        )
    return group


def foretell_revolts(draft: Draft) -> None:
    world = draft.world
    risen = {peril.region for peril in world.perils.where("card", REVOLT)}
    for group in world.groups:
        if is_in_revolt(world, group) and group.id not in risen:
            # With the table of perils full, the rebels wait for a later week.
            with suppress(Refusal):
                foretell_peril(draft, REVOLT, group)
