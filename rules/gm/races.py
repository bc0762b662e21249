"""A GM adds and edits races."""

from collections.abc import Mapping

from rules.base.event import GMS
from rules.draft import Draft
from rules.gm.fields import NAME, Added, Field, Values, apply_edits, declared_fields, edit
from rules.world import Race, World


def race_fields(world: World) -> Mapping[str, Field[Race]]:
    return {"name": NAME, **declared_fields(world, Race)}


def add_race(draft: Draft, name: str, values: Values) -> Race:
    race = draft.create(Race, name=draft.world.races.free_name(name))
    apply_edits(draft, race, race_fields(draft.world), values)
    draft.tell(GMS, Added(race.ref, "race"))
    return draft.world.current(race)


def edit_race(draft: Draft, race: Race, values: Values) -> Race:
    return edit(draft, race, race_fields(draft.world), values)
