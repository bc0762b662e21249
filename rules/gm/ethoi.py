"""A GM adds and edits ethoi."""

from collections.abc import Mapping

from rules.base.event import GMS
from rules.base.names import pick_many, split_list, title, yes_or_no
from rules.core.territory import group_in
from rules.draft import Draft
from rules.ethos.founding import checked_creed, checked_ideals, create_ethos, plant
from rules.gm.fields import NAME, Added, Field, Values, declared_fields, edit, plain
from rules.world import Ethos, World


def ethos_fields(world: World) -> Mapping[str, Field[Ethos]]:
    ideals = plain(
        "ideals", lambda world, text: checked_ideals(world.rules.ethos, split_list(text))
    )
    return {
        "name": NAME,
        **declared_fields(world, Ethos),
        "ideals": Field(lambda _, ethos: ", ".join(map(title, ethos.ideals)), ideals.set),
        "holy_see": Field(
            lambda world, ethos: world.campaign.holy_see == ethos.id,
            _set_see,
            lambda _: ("yes", "no"),
        ),
    }


def _set_see(draft: Draft, ethos: Ethos, text: str) -> None:
    draft.update(draft.world.campaign, holy_see=ethos.id if yes_or_no(text, "Holy see") else None)


def add_ethos(
    draft: Draft, name: str, world_view: str, ideals: str, regions: str | None = None
) -> Ethos:
    ethos = create_ethos(draft, checked_creed(draft.world, name, world_view, split_list(ideals)))
    draft.tell(GMS, Added(ethos.ref, "ethos"))
    for region in pick_many(regions or "", draft.world.regions.by_name(), "region"):
        plant(draft, ethos, group_in(draft.world, region))
    return ethos


def edit_ethos(draft: Draft, ethos: Ethos, values: Values) -> Ethos:
    return edit(draft, ethos, ethos_fields(draft.world), values)
