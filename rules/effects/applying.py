"""Effects, applied. One that does not fit its mark does nothing."""

from collections.abc import Iterable

from rules.draft import Draft, rehearse
from rules.effects.effect import Effect, Source
from rules.effects.marks import EffectResult, Mark
from rules.world import World


def apply_effects(
    draft: Draft, mark: Mark, effects: Iterable[Effect], source: Source
) -> tuple[EffectResult, ...]:
    results: list[EffectResult] = []
    for effect in effects:
        if found := effect.check(draft.world, mark):
            results += effect.apply(draft, mark, found, source)
    return tuple(results)


def after_effects(world: World, mark: Mark, effects: Iterable[Effect], key: str) -> World:
    """The very same world, if they would change nothing."""
    return rehearse(world, apply_effects, mark, effects, Source(key)).world
