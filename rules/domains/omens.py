"""A great miracle is foretold, and other gods may take a side in the week that it falls."""

from collections import defaultdict
from fractions import Fraction

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Flag, Waiting
from rules.base.event import EVERYONE, Hostile, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.domains import rite_of
from rules.core.hostility import (
    open_hostilities,
    partners_among,
    warn_of_hostility,
)
from rules.core.lines import Line, line_of
from rules.core.orders import file_order, filed, resolve_orders, withdraw_order
from rules.core.promises import promises_to_spare
from rules.core.targets import is_on_the_map, require_target, target_with
from rules.domains.finale import is_due
from rules.domains.miracles import (
    chance_of_miracle,
    check_may_fall,
    fall,
    is_hostile,
    regions_harmed,
    victims_of,
)
from rules.draft import Draft
from rules.effects.marks import NOBODY, Cast, Mark, cast_of, mark_of
from rules.gods.conflict import most_lost
from rules.world import God, Nation, Omen, World
from rules.world.orders import Cost
from rules.world.table import ref_of


class Foretold(Public, frozen=True):
    miracle: str
    cast: Cast
    target: Ref
    omen: Line
    hostile: bool
    falls: int | None = None
    """The last week, for an omen of the finale."""
    rite: Ref | None = None


class OmenFaded(Public, frozen=True):
    """Its god has back whatever it paid."""

    miracle: str
    rite: Ref | None = None


class Backing(Hostile, frozen=True):
    omen: int
    miracle: str
    target: Ref
    against: bool
    stake: int
    """The most Belief that losing a contest would cost."""
    rite: Ref | None = None


def foretell(
    draft: Draft,
    key: str,
    mark: Mark,
    paid: int,
    called: str | None = None,
    falls: int | None = None,
) -> Omen:
    """It takes the place of any that the god has, so the finale's can be aimed again."""
    world, god = draft.world, mark.god
    draft.remove(*world.omens.where("god", god.id))
    hostile = is_hostile(world.rules.miracles[key], mark)
    omen = line_of(world.rules, "miracles", key, "omen")
    rite = ref_of(rite_of(world, god, key))
    draft.tell(EVERYONE, Foretold(key, cast_of(mark), mark.target.ref, omen, hostile, falls, rite))
    return draft.create(
        Omen,
        miracle=key,
        target=mark.target.id,
        week=falls or world.week + 1,
        signed_by=god.id,
        god=god.id,
        paid=paid,
        called=called,
        ruled=mark.is_ruled,
    )


def mark_of_omen(world: World, omen: Omen) -> Mark:
    god = world.gods.get(omen.god or omen.signed_by) or NOBODY
    return mark_of(world, god, target_with(world, omen.target))


def rite_of_omen(world: World, omen: Omen) -> Ref | None:
    """An unsigned omen has none, since the name would tell whose it is."""
    return ref_of(rite_of(world, world.gods.get(omen.signed_by), omen.miracle))


def omens_in_force(world: World) -> list[Omen]:
    """Less those whose target has gone, which can only fade."""
    if not world.rules.systems.on("domains"):
        return []
    return [omen for omen in world.omens if is_on_the_map(world, omen.target)]


def _victims_of_omen(world: World, omen: Omen) -> list[Nation | None]:
    return victims_of(world, world.rules.miracles[omen.miracle], mark_of_omen(world, omen))


def _regions_harmed_by(world: World, omen: Omen) -> set[int]:
    return regions_harmed(world, world.rules.miracles[omen.miracle], mark_of_omen(world, omen))


def chance_of_omen(world: World, omen: Omen, backing: int = 0) -> Fraction:
    miracle = world.rules.miracles[omen.miracle]
    return chance_of_miracle(world, miracle, mark_of_omen(world, omen), backing)


@action(
    "domains",
    listings=[
        Listing(
            phrase("Oppose an omen"),
            "divine",
            key="oppose_omen",
            fixed={"against": True},
            careful=True,
        ),
        Listing(phrase("Back an omen"), "divine", fixed={"against": False}, careful=True),
    ],
    options={"omen_id": Waiting(Omen), "against": Flag(among=lambda _: (True, False))},
    costs=("belief",),
    sealed="always",
    warns=True,
)
def back_omen(draft: Draft, god: God, omen_id: int, against: bool = True) -> None:
    """It replaces any side that the god has taken."""
    world, omen = draft.world, draft.world.omens.get(omen_id)
    if omen is None:
        raise Refusal("That omen has passed.")
    target = require_target(world, omen.target).ref
    if omen.god == god.id:
        raise Refusal("That omen is your own. Only other gods can move its odds.")
    if not is_due(world, omen):
        raise Refusal(
            "You can back or oppose that omen only in Week {week}, when it falls.", week=omen.week
        )
    for order, sealed in filed(world, Backing, god):
        if sealed.omen == omen.id and sealed.against == against:
            raise Refusal("You have taken that side already.", way_out="orders")
        if sealed.omen == omen.id:
            withdraw_order(draft, order)
    stake = most_lost(world, world.rules.divinity.contested_scale)
    victims, upon = _victims_of_omen(world, omen), _regions_harmed_by(world, omen)
    betrays = not against and warn_of_hostility(draft, god, victims, *upon)
    rite = rite_of_omen(world, omen)
    intent = Backing(omen.id, omen.miracle, target, against, stake, rite, betrays=betrays)
    # The odds must not tell whose an unsigned omen is.
    falls = chance_of_omen(world, replace(omen, god=None), -1 if against else 1)
    cost = Cost(belief=world.rules.divinity.backing_belief)
    file_order(draft, god, intent, cost, phrase("Taking a side"), 1 - falls if against else falls)


def let_omens_fall(draft: Draft) -> None:
    due = [omen for omen in draft.world.omens if is_due(draft.world, omen)]
    for omen in draft.dice.shuffled(due):
        draft.remove(omen)
        try:
            with draft.attempt():
                _fall(draft, omen)
        except Refusal:
            pay_back(draft, omen)
    resolve_orders(draft, Backing, _too_late)


def pay_back(draft: Draft, omen: Omen) -> None:
    """For one that fades."""
    if god := draft.world.gods.get(omen.god):
        draft.add(god, belief=omen.paid)
    draft.tell(EVERYONE, OmenFaded(omen.miracle, rite_of_omen(draft.world, omen)))


def _fall(draft: Draft, omen: Omen) -> None:
    draft.rules.systems.require("domains")
    require_target(draft.world, omen.target)
    mark = mark_of_omen(draft.world, omen)
    check_may_fall(draft.world, omen.miracle, mark)
    if omen.ruled and not mark.is_ruled:
        raise Refusal("Its target had changed sides.")
    victims, upon = _victims_of_omen(draft.world, omen), _regions_harmed_by(draft.world, omen)
    if omen.signed_by and promises_to_spare(draft.world, draft.world.nation_of(mark.god), *upon):
        raise Refusal("Its god had promised since to leave that region alone.")
    if omen.signed_by and partners_among(draft.world, mark.god, victims):
        raise Refusal("Its god had made peace since.")
    sides: dict[bool, list[God]] = defaultdict(list)

    def take_side(_: Draft, god: God, backing: Backing) -> None:
        if not backing.against:
            open_hostilities(draft, god, victims, backing, *upon)
        sides[backing.against].append(god)

    resolve_orders(draft, Backing, take_side, only=lambda backing: backing.omen == omen.id)
    # A game may hold an omen from when a great miracle could be unsigned.
    unsigned = omen.signed_by is None
    fall(draft, omen.miracle, mark, omen.called, sides[False], sides[True], unsigned=unsigned)


def _too_late(*_: object) -> None:
    raise Refusal("The omen had faded.")
