"""Pantheons: gods who agree to be revered together."""

from collections.abc import Sequence

from rules.actions.action import action
from rules.actions.candidates import regions_of
from rules.actions.listings import Listing
from rules.actions.options import Flag, Pick, Picks, Waiting, Words
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import fold
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import check_funds, pay_first
from rules.core.removal import take_out
from rules.core.stats import forgive_debts, stat
from rules.core.territory import group_in
from rules.draft import Draft
from rules.gods.seats import free_patron_name
from rules.gods.windfalls import unearned
from rules.view import View
from rules.world import God, Group, Pantheon, Petition, Region, World
from rules.world.orders import Cost
from rules.world.table import id_of


class Petitioned(Public, frozen=True):
    god: Ref
    name: str
    joining: bool
    awaited: tuple[Ref, ...]


class PetitionDropped(Public, frozen=True):
    god: Ref
    name: str


class PantheonJoined(Public, frozen=True):
    pantheon: Ref
    gods: tuple[Ref, ...]
    formed: bool


class PantheonLeft(Public, frozen=True):
    god: Ref
    pantheon: Ref
    dissolved: bool


class Revered(Public, frozen=True):
    region: Ref
    patron: Ref


def awaited_by(world: World, petition: Petition) -> list[God]:
    """The founders, or the pantheon's present members, who have not yet agreed."""
    asked = world.gods_of(petition.pantheon) or filter(None, map(world.gods.get, petition.invited))
    return [god for god in asked if god.id not in petition.agreed]


def pantheon_names(view: View) -> list[str]:
    """Of those formed or forming."""
    return [*view.pantheons.by_name(), *(petition.name for petition in view.petitions)]


def _other_gods(view: View) -> list[tuple[God]]:
    return [(god,) for god in view.gods if god.id != id_of(view.viewer) and not god.pantheon]


def _names_to_seek(view: View) -> list[str]:
    return [*pantheon_names(view), *Words().every(view)]


@action(
    "gods",
    listings=[
        Listing(phrase("Form a pantheon"), "deals", prompts={"others": phrase("With whom?")}),
        Listing(phrase("Join a pantheon"), "deals", key="join_pantheon", fixed={"others": ()}),
    ],
    options={"name": Words(among=_names_to_seek), "others": Picks(God, among=_other_gods)},
    costs=("ap",),
)
def seek_pantheon(draft: Draft, god: God, name: str, others: Sequence[God] = ()) -> Petition | None:
    """Agree to a petition of this name, or else make one. Returns it while it still waits."""
    world = draft.world
    for petition in world.petitions:
        if fold(petition.name) == fold(name) and god in awaited_by(world, petition):
            return answer_petition(draft, god, petition.id, True)
    _check_free(world, god)
    check_funds(world, god, Cost(ap=world.rules.gods.pantheon_ap), phrase("A pantheon"))
    draft.remove(*world.petitions.where("god", god.id))
    if world.pantheons.has_name(name):
        pantheon = world.pantheons.named(name)
        fields = {"name": pantheon.name, "pantheon": pantheon.id}
        return _proceed(draft, draft.create(Petition, god=god.id, **fields))
    invited = [other for other in others if other.id != god.id]
    if not invited:
        raise Refusal("No pantheon has that name. To form one, name at least one other god too.")
    for other in invited:
        _check_free(world, other)
    name, ids = free_patron_name(world, name), tuple(other.id for other in invited)
    return _proceed(draft, draft.create(Petition, god=god.id, name=name, invited=ids))


@action(
    "gods",
    listings=[
        Listing(phrase("Agree to a pantheon"), "deals", fixed={"agree": True}),
        Listing(
            phrase("Refuse or drop a pantheon"),
            "deals",
            key="decline_petition",
            fixed={"agree": False},
        ),
    ],
    options={"petition_id": Waiting(Petition), "agree": Flag()},
    costs=("ap",),
)
def answer_petition(draft: Draft, god: God, petition_id: int, agree: bool) -> Petition | None:
    if not (petition := draft.world.petitions.get(petition_id)):
        raise Refusal("That petition has been settled or withdrawn.")
    withdrawing = petition.god == god.id and not agree
    if god not in awaited_by(draft.world, petition) and not withdrawing:
        raise Refusal("That petition is not waiting for {god}.", god=god.name)
    if agree and god.id in petition.invited:
        check_funds(draft.world, god, Cost(ap=draft.rules.gods.pantheon_ap), phrase("A pantheon"))
    if agree:
        return _proceed(draft, draft.update(petition, agreed=(*petition.agreed, god.id)))
    draft.remove(petition)
    draft.tell(EVERYONE, PetitionDropped(god.ref, petition.name))
    return None


def _proceed(draft: Draft, petition: Petition) -> Petition | None:
    """Nobody pays until everyone has agreed."""
    world, pantheon = draft.world, draft.world.pantheons.get(petition.pantheon)
    if awaited := tuple(god.ref for god in awaited_by(world, petition)):
        asker = world.gods[petition.god].ref
        draft.tell(EVERYONE, Petitioned(asker, petition.name, bool(pantheon), awaited))
        return petition
    joiners = [world.gods[god_id] for god_id in (petition.god, *petition.invited)]
    home = pantheon or draft.create(Pantheon, name=free_patron_name(world, petition.name))
    with unearned(draft, joiners):
        for god in joiners:
            _check_free(world, god)
            pay_first(draft, god, Cost(ap=world.rules.gods.pantheon_ap), phrase("A pantheon"))
            draft.update(god, pantheon=home.id)
            draft.remove(*draft.world.petitions.where("god", god.id))
    draft.tell(EVERYONE, PantheonJoined(home.ref, tuple(g.ref for g in joiners), not pantheon))
    return None


def _check_free(world: World, god: God) -> None:
    if pantheon := world.pantheons.get(god.pantheon):
        raise Refusal(
            "{god} already belongs to {pantheon}, and must leave it first.",
            god=god.name,
            pantheon=pantheon.name,
        )


@action(
    "gods",
    listings=[Listing(phrase("Leave your pantheon"), "deals", used="seldom", careful=True)],
)
def leave_pantheon(draft: Draft, god: God) -> None:
    """The god keeps the worship of those it rules. A pantheon of one is no more."""
    pantheon = _pantheon_of(draft.world, god)
    rest = [each for each in draft.world.gods_of(pantheon.id) if each.id != god.id]
    with unearned(draft, [god, *rest]):
        draft.update(god, pantheon=None)
        for group in draft.world.followers_of(pantheon):
            if draft.world.nations[group.nation].ruler == god.id or not rest:
                _turn(draft, group, god.id)
            else:
                _turn(draft, group, rest[0].id if len(rest) == 1 else pantheon.id)
    if dissolved := len(rest) < 2:
        for last in rest:
            draft.update(last, pantheon=None)
        take_out(draft, pantheon)
    draft.tell(EVERYONE, PantheonLeft(god.ref, pantheon.ref, dissolved))
    for petition in draft.world.petitions.where("pantheon", pantheon.id):
        if not awaited_by(draft.world, petition):
            _admit_or_drop(draft, petition)


def _admit_or_drop(draft: Draft, petition: Petition) -> None:
    """The petitioner's want of AP must not stop another god from leaving."""
    try:
        with draft.attempt():
            _proceed(draft, petition)
    except Refusal:
        draft.remove(petition)
        draft.tell(EVERYONE, PetitionDropped(draft.world.gods[petition.god].ref, petition.name))


def _shareable(view: View) -> list[Region]:
    god = view.viewer
    return regions_of(view, view.followers_of(god)) if god and god.pantheon else []


@action(
    "gods",
    listings=[Listing(phrase("Share or reclaim worship"), "deals", used="seldom")],
    options={"region": Pick(Region, among=_shareable)},
)
def revere(draft: Draft, god: God, region: Region) -> None:
    """Turn the god's own followers to its pantheon, or those that it rules back to itself."""
    pantheon, group = _pantheon_of(draft.world, god), group_in(draft.world, region)
    ruled = draft.world.nations[group.nation].ruler == god.id
    if not (group.patron == god.id or (group.patron == pantheon.id and ruled)):
        raise Refusal(
            "The worship of {region} is not {god}'s to give.", region=region.name, god=god.name
        )
    if not stat(draft.world, group, "faith"):
        raise Refusal(
            "{region} has no Faith, and heeds no god. A blessing may restore it.",
            region=region.name,
            way_out="bless",
        )
    patron = pantheon if group.patron == god.id else god
    with unearned(draft, (each for each in draft.world.gods_of(pantheon.id) if each.id != god.id)):
        _turn(draft, group, patron.id)
    draft.tell(EVERYONE, Revered(region.ref, patron.ref))


def _turn(draft: Draft, group: Group, patron: int) -> None:
    """A people that has strayed from its patron's ethos goes on straying."""
    strayed_from = patron if group.strayed_from == group.patron else None
    forgive_debts(draft, draft.update(group, patron=patron, strayed_from=strayed_from))


def _pantheon_of(world: World, god: God) -> Pantheon:
    if pantheon := world.pantheons.get(god.pantheon):
        return pantheon
    raise Refusal("{god} belongs to no pantheon.", god=god.name)
