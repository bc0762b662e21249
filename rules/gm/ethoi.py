"""A GM adds and edits ethoi."""

from collections.abc import Mapping

from rules.base.event import GMS
from rules.base.names import called, mentioned, pick_many, split_list, yes_or_no
from rules.base.phrases import joined, phrase
from rules.core.territory import group_in
from rules.draft import Draft
from rules.ethos.founding import checked_creed, checked_ideals, create_ethos, plant
from rules.gm.fields import NAME, NO, YES, Added, Field, Values, declared_fields, edit, plain
from rules.world import Ethos, World


def ethos_fields(world: World) -> Mapping[str, Field[Ethos]]:
    ideals = plain(
        "ideals", lambda world, text: checked_ideals(world.rules.ethos, split_list(text))
    )
    return {
        "name": NAME,
        **declared_fields(world, Ethos),
        "ideals": Field(lambda _, ethos: joined(map(called, ethos.ideals), "commas"), ideals.set),
        "holy_see": Field(
            lambda world, ethos: world.campaign.holy_see == ethos.id,
            _set_see,
            lambda _: (YES, NO),
        ),
    }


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
