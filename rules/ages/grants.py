"""Keeping a GM's import, or a change of ruler, from counting towards the contests of an age."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.ages.ambitions import ambitions_of, progress_in
from rules.core.ages import renown_of
from rules.draft import Draft
from rules.gods.measures import Measures, measures_of
from rules.world import God, Renown, World


@contextmanager
def granted(draft: Draft) -> Iterator[None]:
    """Whatever changes meanwhile leaves every god's scores and ambitions where they stood."""
    before = draft.world
    yield
    after = draft.world
    if after.rules.systems.on("ages"):
        moved = [(god, _moved(before, after, god)) for god in after.gods]
        draft.put(*(renown for god, renown in moved if renown != renown_of(after, god)))


def _moved(before: World, after: World, god: God) -> Renown:
    renown, old = renown_of(after, god), before.gods.get(god.id)
    was = measures_of(before, old) if old else {}
    now = measures_of(after, god)
    changes = {each: now[each] - was.get(each, 0) for each in now if now[each] != was.get(each, 0)}
    goals = dict(renown.ambitions)
    for key in ambitions_of(before, old):
        assert old
        goals[key] += progress_in(after, god, key) - progress_in(before, old, key)
    return replace(renown, best=_plus(renown.best, changes), ambitions=goals)


def _plus(measures: Measures, changes: Measures) -> Measures:
    changed = {each: max(0, measures.get(each, 0) + change) for each, change in changes.items()}
    return {**measures, **changed}
