"""Recruiting leaders, and getting them back."""

from collections.abc import Sequence

from rules.actions.action import action
from rules.actions.candidates import OWN_LEADER, OWN_REGION, one_of
from rules.actions.listings import Listing
from rules.actions.options import Amount, Pick, Waiting, Words
from rules.base.event import EVERYONE, Local, Ref
from rules.base.names import fold, whole_number
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.giving import check_giving, note_giving
from rules.core.purse import pay
from rules.core.removal import take_out
from rules.core.territory import own_group, ruled_nation
from rules.draft import Draft
from rules.geography.naming import coin_name, names_in_use
from rules.relics.abilities import Trial, put_to_test
from rules.relics.custody import VAULT, move_relic
from rules.relics.fate import send_home
from rules.ruleset.relics import ABILITIES
from rules.view import View
from rules.world import God, Leader, Nation, Region, World
from rules.world.dealings import Goods
from rules.world.orders import Cost
from rules.world.table import id_of


class Recruited(Local, frozen=True):
    SEEN_AT = ("leader",)

    leader: Ref
    nation: Ref


class Dismissed(Local, frozen=True):
    SEEN_AT = ("leader",)

    leader: Ref
    nation: Ref


class RansomAsked(Local, frozen=True):
    SEEN_AT = ("leader",)

    leader: Ref
    captor: Ref
    gold: int


class Released(Local, frozen=True):
    SEEN_AT = ("leader",)

    leader: Ref
    captor: Ref
    gold: int


class EscapeTried(Local, frozen=True):
    SEEN_AT = ("trial.leader",)

    captor: Ref
    trial: Trial


def leaders_of(world: World, nation: Nation | None) -> list[Leader]:
    """The living, captives included."""
    return [leader for leader in world.leaders.where("nation", id_of(nation)) if not leader.dead]


def has_room(world: World, nation: Nation, spare: int = 0) -> bool:
    return (
        bool(nation.capital) and len(leaders_of(world, nation)) < world.rules.leaders.most + spare
    )


def own_leader(world: World, god: God, leader: Leader | None) -> Leader:
    """One of the god's leaders at liberty. A god with only one need not name it."""
    free = [each for each in leaders_of(world, world.nation_of(god)) if each.is_free]
    if not free:
        raise Refusal(
            "You have no leader at liberty, so the next costs nothing.", way_out="recruit"
        )
    return one_of(free, leader, "leader", "command")


def only_leader(world: World, god: God) -> Leader:
    """The one that a god means by naming none, who may be a captive."""
    own = leaders_of(world, world.nation_of(god))
    return own[0] if len(own) == 1 else own_leader(world, god, None)


def create_leader(
    draft: Draft, nation: Nation, name: str | None, place: Region | None = None
) -> Leader:
    world = draft.world
    if not (home := place or world.regions.get(nation.capital)):
        raise Refusal("{nation} has no land for a leader to start in.", nation=nation.name)
    name = world.leaders.free_name(name or coin_name(draft.dice, names_in_use(world)))
    if fold(name) == fold(str(VAULT)):
        raise Refusal("“Vault” is where relics are kept. Choose another name.")
    group = world.groups.get(home.id)
    abilities = {ability: draft.rules.leaders.ability.roll(draft.dice) for ability in ABILITIES}
    ethos = group.ethos if group else None
    return draft.create(
        Leader,
        name=name,
        nation=nation.id,
        place=home.id,
        language=nation.language,
        ethos=ethos,
        **abilities,
    )


@action(
    "relics",
    listings=[
        Listing(
            phrase("Recruit a leader"),
            "leaders",
            used="often",
            unset={"region": phrase("your capital")},
        )
    ],
    options={"region": OWN_REGION.as_detail(), "name": Words(detail=True)},
    costs=("gold",),
    warns=True,
)
def recruit(
    draft: Draft, god: God, name: str | None = None, region: Region | None = None
) -> Leader:
    """A leader has the ethos of the region where it is recruited: by default, the capital."""
    world, rules = draft.world, draft.rules.leaders
    nation = ruled_nation(world, god)
    living = leaders_of(world, nation)
    if len(living) >= rules.most:
        raise Refusal(
            plural_phrase(
                "{nation} has {count} leader, captives included, and that is the most.",
                "{nation} has {count} leaders, captives included, and that is the most.",
                rules.most,
                nation=nation.name,
            )
        )
    if any(each.is_free for each in living):
        pay(draft, god, Cost(gold=rules.price), phrase("A leader"))
        if rules.price:
            draft.warn(
                phrase(
                    "You have a leader at liberty, so another costs {price} Gold.",
                    price=rules.price,
                )
            )
    home = world.regions[own_group(world, god, region).id] if region else None
    leader = create_leader(draft, nation, name, home)
    draft.tell(EVERYONE, Recruited(leader.ref, nation.ref))
    return leader


@action(
    "relics",
    listings=[Listing(phrase("Dismiss a leader"), "leaders", used="seldom", careful=True)],
    options={"leader": OWN_LEADER},
)
def dismiss(draft: Draft, god: God, leader: Leader) -> None:
    leader = own_leader(draft.world, god, leader)
    nation = draft.world.nations[leader.nation]
    if sum(each.is_free for each in leaders_of(draft.world, nation)) == 1:
        # Otherwise the free replacement could be rolled again and again.
        raise Refusal(
            "{leader} is your only leader at liberty. Recruit another first.", leader=leader.name
        )
    draft.tell(EVERYONE, Dismissed(leader.ref, nation.ref))
    strike_off(draft, leader)


def strike_off(draft: Draft, leader: Leader) -> None:
    """Its relics go to the vault."""
    for relic in draft.world.relics.where("holder", leader.id):
        move_relic(draft, relic, draft.world.nations[leader.nation], "decreed")
    take_out(draft, leader)


def _captives(view: View) -> Sequence[Leader]:
    return view.leaders.where("captor", view.nation.id) if view.nation else ()


@action(
    "relics",
    listings=[
        Listing(
            phrase("Free or ransom a captive"),
            "leaders",
            used="seldom",
            unset={"ransom": phrase("none, and they go free now")},
        )
    ],
    options={"leader": Pick(Leader, among=_captives), "ransom": Amount(detail=True)},
)
def release(draft: Draft, god: God, leader: Leader, ransom: int = 0) -> Leader:
    """Free a captive now, or name the Gold that will."""
    captor = ruled_nation(draft.world, god)
    if leader.captor != captor.id:
        raise Refusal(
            "{leader} is not a captive of {captor}.", leader=leader.name, captor=captor.name
        )
    if whole_number(ransom, phrase("A ransom")):
        draft.update(leader, ransom=ransom)
        draft.tell(EVERYONE, RansomAsked(leader.ref, captor.ref, ransom))
    else:
        send_home(draft, leader)
        draft.tell(EVERYONE, Released(leader.ref, captor.ref, 0))
    return draft.world.current(leader)


def _ransom_asked(view: View, leader_id: int | None) -> list[int]:
    return [view.leaders.require(leader_id).ransom] if leader_id else []


@action(
    "relics",
    listings=[Listing(phrase("Pay a ransom"), "leaders", used="seldom")],
    options={"leader_id": Waiting(Leader), "gold": Amount(among=_ransom_asked)},
    costs=("gold",),
)
def pay_ransom(draft: Draft, god: God, leader_id: int, gold: int) -> None:
    """`gold` is the price that the payer saw."""
    leader = draft.world.leaders.require(leader_id)
    if (nation := draft.world.nations[leader.nation]).ruler != god.id:
        raise Refusal(
            "Only the ruler of {nation} can ransom {leader}.",
            nation=nation.name,
            leader=leader.name,
        )
    if not (leader.captor and leader.ransom) or leader.ransom != gold:
        raise Refusal(
            "That price for {leader} no longer stands.", leader=leader.name, way_out="leaders"
        )
    captor = draft.world.nations[leader.captor]
    check_giving(draft.world, nation, captor, Goods(gold=gold))
    pay(draft, god, Cost(gold=gold), phrase("The ransom"))
    draft.add(captor, gold=gold)
    note_giving(draft, nation, captor, Goods(gold=gold))
    send_home(draft, leader)
    draft.tell(EVERYONE, Released(leader.ref, captor.ref, gold))


def try_escapes(draft: Draft) -> None:
    modifier = -draft.rules.leaders.escape_penalty
    for leader in draft.world.leaders:
        if captor := draft.world.nations.get(leader.captor):
            trial = put_to_test(draft.world, draft.dice, leader, "loyalty", modifier)
            if trial.passed:
                send_home(draft, leader)
            draft.tell(EVERYONE, EscapeTried(captor.ref, trial))
