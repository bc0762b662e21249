"""A GM adds and edits ethoi."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.base.event import GMS
from rules.base.names import called, mentioned, pick_many, split_list, yes_or_no
from rules.base.phrases import joined, phrase
from rules.core.stats import showing, stat
from rules.core.territory import group_in
from rules.draft import Draft
from rules.ethos.founding import checked_creed, checked_ideals, create_ethos, plant
from rules.gm.fields import NAME, NO, YES, Added, Field, Values, declared_fields, edit
from rules.ruleset.section import STATS
from rules.world import Ethos, World

_ON_A_SHEET = [which for which in STATS if which != "offense"]


def ethos_fields(world: World) -> Mapping[str, Field[Ethos]]:
    return {
        "name": NAME,
        **declared_fields(world, Ethos),
        "ideals": Field(lambda _, ethos: joined(map(called, ethos.ideals), "commas"), _set_ideals),
        "holy_see": Field(
            lambda world, ethos: world.campaign.holy_see == ethos.id,
            _set_see,
            lambda _: (YES, NO),
        ),
    }


def _set_ideals(draft: Draft, ethos: Ethos, text: str) -> None:
    """The figures of its peoples stay as they are, unless it is a god's own."""
    before = draft.world
    draft.update(ethos, ideals=checked_ideals(draft.rules.ethos, split_list(text)))
    if before.gods.where("ethos", ethos.id):
        return
    world, groups = draft.world, []
    for old in before.groups.where("ethos", ethos.id):
        group = old
        for which in _ON_A_SHEET:
            if stat(world, old, which) != stat(before, old, which):
                group = showing(world, group, which, stat(before, replace(old, swell=0), which))
        groups.append(group)
    draft.put(*groups)


def _set_see(draft: Draft, ethos: Ethos, text: str) -> None:
    draft.update(
        draft.world.campaign, holy_see=ethos.id if yes_or_no(text, phrase("Holy see")) else None
    )


def add_ethos(
    draft: Draft, name: str, world_view: str, ideals: str, regions: str | None = None
) -> Ethos:
    ethos = create_ethos(draft, checked_creed(draft.world, name, world_view, split_list(ideals)))
    draft.tell(GMS, Added(ethos.ref, "ethos"))
    for region in pick_many(regions or "", draft.world.regions.by_name(), mentioned("region")):
        plant(draft, ethos, group_in(draft.world, region))
    return ethos


def edit_ethos(draft: Draft, ethos: Ethos, values: Values) -> Ethos:
    return edit(draft, ethos, ethos_fields(draft.world), values)
