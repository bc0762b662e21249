"""Effects, applied. One that does not fit its mark does nothing."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rules.base.names import title
from rules.core.stats import forgive_debts, shift_stat
from rules.dealings.treaties import sign
from rules.draft import Draft, rehearse
from rules.effects.deeds import DEEDS
from rules.effects.marks import NOBODY, EffectResult, Mark, groups_under, nation_under
from rules.effects.mortals import STIRRINGS
from rules.effects.plights import conditions_over, curses_on
from rules.nations.building import (
    TRAINING,
    buildable,
    hindrance,
    improvement_for,
    owed,
    worked,
    works_under_way,
)
from rules.ruleset.effects import Build, Cleanse, Effect, Gain, Modify, Reshape, Truce, Work
from rules.ruleset.relics import ABILITIES
from rules.world import Condition, Group, Named, World

_WORKS = {**DEEDS, **STIRRINGS}


class Source(NamedTuple):
    """What lays a condition."""

    key: str
    called: str | None = None


def apply_effects(
    draft: Draft, mark: Mark, effects: Iterable[Effect], source: Source
) -> tuple[EffectResult, ...]:
    return tuple(felt for effect in effects for felt in _apply(draft, mark, effect, source))


def after_effects(world: World, mark: Mark, effects: Iterable[Effect], key: str) -> World:
    """The very same world, if they would change nothing."""
    return rehearse(world, apply_effects, mark, effects, Source(key)).world


def _apply(draft: Draft, mark: Mark, effect: Effect, source: Source) -> Iterable[EffectResult]:
    match effect:
        case Modify():
            return _modify(draft, mark, effect, source)
        case Gain():
            return _gain(draft, mark, effect)
        case Reshape():
            return _reshape(draft, mark, effect)
        case Cleanse():
            return _cleanse(draft, mark, effect)
        case Build():
            return _build(draft, mark, effect)
        case Truce():
            return _truce(draft, mark, effect)
        case Work():
            return _WORKS[effect.deed](draft, mark, effect.on)


def _bearers(world: World, mark: Mark, effect: Modify) -> list[Named]:
    is_ability = effect.stat in ABILITIES
    if is_ability and mark.leader and effect.on == "target":
        return [mark.leader]
    if is_ability or effect.on == "nation":
        nation = nation_under(world, mark, effect.on)
        return [nation] if nation else []
    return [world.regions[group.id] for group in groups_under(world, mark, effect.on)]


def _modify(draft: Draft, mark: Mark, effect: Modify, source: Source) -> Iterator[EffectResult]:
    """One source's condition is renewed and never doubled, whatever it is called."""
    until = draft.world.week + effect.weeks - 1
    for bearer in _bearers(draft.world, mark, effect):
        laid = draft.world.conditions.where("target", bearer.id)
        draft.remove(
            *(each for each in laid if (each.source, each.stat) == (source.key, effect.stat))
        )
        draft.create(
            Condition,
            name=source.called or title(source.key),
            target=bearer.id,
            stat=effect.stat,
            amount=effect.amount,
            until=until,
            source=source.key,
        )
        yield EffectResult("modify", bearer.ref, effect.stat, effect.amount, effect.weeks)


def _gain(draft: Draft, mark: Mark, effect: Gain) -> Iterator[EffectResult]:
    world, what = draft.world, effect.what
    if what in ("belief", "ap", "gold", "tech"):
        owner = mark.god if what in ("belief", "ap") else nation_under(world, mark, effect.on)
        if (
            owner
            and owner.id
            and (moved := max(effect.amount, -getattr(world.current(owner), what)))
        ):
            draft.add(owner, **{what: moved})
            yield EffectResult("gain", owner.ref, what, moved)
        return
    for group in groups_under(world, mark, effect.on):
        if moved := _shift(draft, group, effect):
            yield EffectResult("gain", world.regions[group.id].ref, what, moved)


def _shift(draft: Draft, group: Group, effect: Gain) -> int:
    """Returns how far it really moved."""
    match effect.what:
        case "population" | "production" | "culture" | "faith" as which:
            return shift_stat(draft, group, which, effect.amount)
    rules, had = draft.rules, getattr(group, effect.what)
    limits = {
        "training": rules.economy.most_training,
        "alienation": rules.influence.most_alienation,
    }
    has = max(0, had + effect.amount)
    if effect.what in limits:
        has = min(has, max(had, limits[effect.what]))
    if has != had:
        draft.update(group, **{effect.what: has})
    return int(has - had)


def reshape(draft: Draft, region_id: int, terrain: str) -> bool:
    region = draft.world.regions[region_id]
    if region.terrain == terrain:
        return False
    draft.update(region, terrain=terrain)
    if group := draft.world.groups.get(region_id):
        forgive_debts(draft, group)
    return True


def _reshape(draft: Draft, mark: Mark, effect: Reshape) -> Iterator[EffectResult]:
    regions = [group.id for group in groups_under(draft.world, mark, effect.on)]
    for region in regions or [mark.region.id]:
        if reshape(draft, region, effect.to):
            yield EffectResult("terrain", draft.world.regions[region].ref, effect.to)


def _cleanse(draft: Draft, mark: Mark, effect: Cleanse) -> Iterator[EffectResult]:
    """A condition on a whole nation takes a miracle of that size."""
    harmful = mark.is_own or effect.on == "home" or mark.god is NOBODY
    for group in groups_under(draft.world, mark, effect.on):
        laid = conditions_over(draft.world, group, harmful=harmful)
        ended = [each for each in laid if each.target == group.id or effect.on == "nation"]
        curses = curses_on(draft.world, group) if harmful else []
        if ended or curses:
            draft.remove(*ended, *curses)
        for name in dict.fromkeys(each.name for each in chain(ended, curses)):
            yield EffectResult("cleanse", draft.world.regions[group.id].ref, name)


def _work_for(world: World, group: Group, effect: Build) -> str | None:
    if effect.stat:
        works = [improvement_for(world, group, effect.stat)]
    else:
        cheapest = sorted(buildable(world, group), key=lambda work: owed(world, group, work))
        works = [*works_under_way(world, group), *cheapest]
    known = (TRAINING, *world.rules.groups.improvements)
    return next(
        (work for work in works if work in known and not hindrance(world, group, work)), None
    )


def _build(draft: Draft, mark: Mark, effect: Build) -> Iterator[EffectResult]:
    for group in groups_under(draft.world, mark, effect.on):
        if work := _work_for(draft.world, group, effect):
            draft.put(worked(draft.world, group, work, owed(draft.world, group, work)))
            yield EffectResult("build", draft.world.regions[group.id].ref, work)


def _truce(draft: Draft, mark: Mark, effect: Truce) -> Iterator[EffectResult]:
    world = draft.world
    home, other = world.nation_of(mark.god), mark.nation
    if home and other and home.id != other.id and not world.treaty_between(home.id, other.id):
        sign(draft, home, other, "peace", effect.weeks)
        yield EffectResult("truce", other.ref, home.name, weeks=effect.weeks)
