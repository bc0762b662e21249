"""In an age, one god may give another only so much more than it gets back.

The account is kept for each pair, so it holds nothing that either of the two does not know.
"""

from msgspec.structs import replace

from rules.base.refusal import Refusal
from rules.core.ages import last_week_of_age, renown_of
from rules.core.promises import promises_by
from rules.draft import Draft
from rules.world import God, Nation, World
from rules.world.dealings import Goods

_NOTHING = Goods()


def _bound_gods(world: World, one: Nation, other: Nation) -> tuple[God, God] | None:
    """The two rulers, if the limit holds between them."""
    if not (world.rules.dealings.gift_limit and world.rules.systems.on("ages")):
        return None
    first, second = world.gods.get(one.ruler), world.gods.get(other.ruler)
    if first and second and first.id != second.id and not (first.retired or second.retired):
        return first, second
    return None


def _worth(world: World, goods: Goods) -> int:
    """Its promise aside."""
    named = len(goods.regions) + len(goods.relics)
    return goods.gold + goods.tech + goods.production + named * world.rules.dealings.named_worth


def _due(world: World, gold: int, until: int) -> int:
    """What a weekly payment will come to in this age."""
    return gold * max(0, min(until, last_week_of_age(world)) - world.week + 1)


def _promised(world: World, goods: Goods) -> int:
    terms = goods.promise
    return _due(world, terms.gold, world.week + terms.weeks - 1) if terms else 0


def _room(world: World, giver: Nation, taker: Nation, given: int) -> int:
    """How much more the giver may give in this age.

    A promised payment counts against its giver at once, but for its taker only as it is paid.
    Otherwise a promise that was never meant to be kept would make room for any gift.
    """
    payments = [each for each in promises_by(world, giver, "pay") if each.taker == taker.id]
    owed = sum(_due(world, each.terms.gold, each.until) for each in payments)
    return max(0, world.rules.dealings.gift_limit - given - owed)


def room_to_give(world: World, nation: Nation, other: Nation) -> int | None:
    """None where there is no limit."""
    if not (gods := _bound_gods(world, nation, other)):
        return None
    return _room(world, nation, other, renown_of(world, gods[0]).given.get(gods[1].id, 0))


def check_giving(
    world: World, nation: Nation, other: Nation, gives: Goods, gets: Goods = _NOTHING
) -> None:
    """In both directions. It reads only what the ruler of `nation` knows."""
    if not (gods := _bound_gods(world, nation, other)):
        return
    given = renown_of(world, gods[0]).given.get(gods[1].id, 0)
    for giver, taker, so_far, out, back in (
        (nation, other, given, gives, gets),
        (other, nation, -given, gets, gives),
    ):
        more = _worth(world, out) + _promised(world, out) - _worth(world, back)
        if more > (room := _room(world, giver, taker, so_far)):
            raise Refusal(
                "{giver} would give {taker} {more} more than it gets back, and has room for "
                "{room} in this age. Gold, Tech and Production count 1 each, and a region or a "
                "relic {named}. Promised Gold counts as given at once, and as got back only "
                "when it is paid.",
                giver=giver.name,
                taker=taker.name,
                more=more,
                room=room,
                named=world.rules.dealings.named_worth,
            )


def note_giving(draft: Draft, giver: Nation, taker: Nation, goods: Goods) -> None:
    gods, worth = _bound_gods(draft.world, giver, taker), _worth(draft.world, goods)
    if gods and worth:
        for god, other, change in ((gods[0], gods[1], worth), (gods[1], gods[0], -worth)):
            renown = renown_of(draft.world, god)
            total = renown.given.get(other.id, 0) + change
            draft.put(replace(renown, given={**renown.given, other.id: total}))
