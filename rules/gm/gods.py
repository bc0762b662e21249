"""A GM adds and edits gods."""

from collections.abc import Mapping

from rules.actions.askers import god_of
from rules.ages.contests import award
from rules.base.event import EVERYONE, GMS, Private, Public, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.seats import unseat_computer
from rules.core.ages import laurels_held
from rules.draft import Draft
from rules.gm.domains import divine_fields
from rules.gm.fields import Field, Values, apply_edits, declared_fields, edit, link
from rules.gods.pantheons import leave_pantheon
from rules.gods.seats import add_seat, create_god, free_patron_name, seat_player
from rules.world import God, Pantheon, World
from rules.world.table import id_of


class PlayerSeated(Private, frozen=True):
    god: Ref
    played: bool


class PlayerLeft(Private, frozen=True):
    god: Ref


class GodRetired(Public, frozen=True):
    god: Ref


def god_fields(world: World) -> Mapping[str, Field[God]]:
    return {
        "name": Field(lambda _, god: god.name, _rename),
        **declared_fields(world, God),
        "pantheon": link("pantheon", Pantheon, set_pantheon),
        **divine_fields(world),
        **(
            {"laurels": Field(laurels_held, _set_laurels)} if world.rules.systems.on("ages") else {}
        ),
    }


def _set_laurels(draft: Draft, god: God, text: str) -> None:
    award(draft, god, whole_number(text, phrase("Laurels")) - laurels_held(draft.world, god))


def set_pantheon(draft: Draft, god: God, pantheon: Pantheon | None) -> None:
    if god.pantheon and god.pantheon != id_of(pantheon):
        leave_pantheon.rule(draft, god)
    draft.update(god, pantheon=id_of(pantheon))


def _rename(draft: Draft, god: God, text: str) -> None:
    draft.update(god, name=free_patron_name(draft.world, text, god.id))


def add_god(draft: Draft, name: str, player: int | None, domain: str | None, values: Values) -> God:
    god = create_god(draft, player, name, domain)
    apply_edits(draft, god, god_fields(draft.world), values)
    return draft.world.current(god)


def edit_god(draft: Draft, god: God, values: Values) -> God:
    return edit(draft, god, god_fields(draft.world), values)


def change_player(draft: Draft, god: God, player: int | None) -> None:
    seat_player(draft, god, player)
    if player is not None and god.id in draft.world.computers:
        unseat_computer(draft, god)
    draft.tell(GMS, PlayerSeated(god.ref, player is not None))


def add_player(draft: Draft, god: God, player: int) -> None:
    add_seat(draft, god, player)
    draft.tell(GMS, PlayerSeated(god.ref, True))


def remove_player(draft: Draft, player: int) -> None:
    if not (god := god_of(draft.world, player)):
        raise Refusal("That member plays no god.")
    draft.remove(draft.world.seats[player])
    draft.tell(GMS, PlayerLeft(god.ref))


def retire_god(draft: Draft, god: God) -> None:
    """The god stays in the world, worshipped but silent."""
    if god.pantheon:
        leave_pantheon.rule(draft, god)
    world = draft.world
    seat_player(draft, god, None)
    draft.update(god, retired=True)
    draft.remove(
        *world.computers.where("id", god.id),
        *world.orders.where("god", god.id),
        *world.free_acts.where("god", god.id),
        *world.omens.where("god", god.id),
        *world.pleas.where("god", god.id),
        *(petition for petition in world.petitions if god.id in (petition.god, *petition.invited)),
    )
    if nation := world.nation_of(god):
        draft.update(nation, ruler=None)
        draft.remove(*(offer for offer in world.offers if nation.id in (offer.giver, offer.taker)))
    draft.tell(EVERYONE, GodRetired(god.ref))
