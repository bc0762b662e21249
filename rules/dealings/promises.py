"""A promise is made in a deal, and binds its giver until it is kept, broken or let go."""

from collections.abc import Sequence

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Waiting
from rules.base import limits
from rules.base.event import Private, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.ages import last_week_of_age
from rules.core.giving import note_giving
from rules.core.hostility import betray, end_promise, warn_of_breaking
from rules.core.promises import gold_due
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.gods.windfalls import note_partners
from rules.world import God, Nation, Promise, World
from rules.world.dealings import Goods, PromiseTerms


class PromisePaid(Private, frozen=True):
    giver: Ref
    taker: Ref
    gold: int


def check_promise(world: World, giver: Nation, taker: Nation, terms: PromiseTerms | None) -> None:
    """Refuse one that could not be judged."""
    if terms is None:
        return
    whole_number(terms.weeks, phrase("A promise's term in weeks"), 1, limits.PROMISE_WEEKS)
    if len(world.promises.where("giver", giver.id)) >= limits.PROMISES:
        raise Refusal(
            "{nation} has {most} promises to keep, which is the most at one time.",
            nation=giver.name,
            most=limits.PROMISES,
        )
    if terms.about is None:
        whole_number(terms.gold, phrase("The weekly payment"), least=1)
    elif terms.kind == "spare":
        _check_region(world, giver, terms.about)
    else:
        _check_third_nation(world, giver, taker, terms.about)


def _rules(world: World, nation: Nation, region: int) -> bool:
    return region in world.groups and world.groups[region].nation == nation.id


def _check_region(world: World, giver: Nation, about: Ref) -> None:
    region = world.regions.require(about)
    if _rules(world, giver, region.id):
        raise Refusal(
            "{nation} rules {region}, so it cannot promise to leave it alone.",
            nation=giver.name,
            region=region.name,
        )


def _check_third_nation(world: World, giver: Nation, taker: Nation, about: Ref) -> None:
    third = world.nations.require(about)
    if third.id in (giver.id, taker.id):
        raise Refusal(
            "A promise to make no treaty names a third nation, and {nation} is in the deal.",
            nation=third.name,
        )


def _last_week(world: World, weeks: int) -> int:
    """This week is its first. No promise outlasts a Turning."""
    until = world.week + weeks - 1
    return min(until, last_week_of_age(world)) if _has_turnings(world) else until


def _has_turnings(world: World) -> bool:
    return world.rules.systems.on("ages") and world.rules.ages.turning


def warn_of_promises(draft: Draft, nation: Nation, gives: Goods, gets: Goods) -> None:
    """Whatever the nation's ruler might not expect of a deal's promises, before it is struck."""
    world, own, theirs = draft.world, gives.promise, gets.promise
    gold = nation.gold - gives.gold + gets.gold
    weeks = max((terms.weeks for terms in (own, theirs) if terms), default=0)
    if weeks and (until := _last_week(world, weeks)) < world.week + weeks - 1:
        draft.warn(
            phrase("The age ends as Week {week} closes, and every promise with it.", week=until)
        )
    if own and own.gold and (due := own.gold + gold_due(world, nation)) > gold:
        draft.warn(
            phrase(
                "You would owe {due} Gold each week, and have {gold} after this deal. "
                "To miss a payment is a betrayal.",
                due=due,
                gold=gold,
            )
        )


def give_promise(
    draft: Draft, giver: Nation, taker: Nation, terms: PromiseTerms, *, private: bool
) -> None:
    until = _last_week(draft.world, terms.weeks)
    draft.create(Promise, giver=giver.id, taker=taker.id, terms=terms, until=until, private=private)


def _waiting(world: World, promise_id: int) -> Promise:
    if not (promise := world.promises.get(promise_id)):
        raise Refusal("That promise has come to its end.")
    return promise


@action(
    "nations",
    listings=[
        Listing(phrase("Release a nation from its promise"), "deals", used="seldom", careful=True)
    ],
    options={"promise_id": Waiting(Promise)},
)
def release_promise(draft: Draft, god: God, promise_id: int) -> None:
    promise = _waiting(draft.world, promise_id)
    if promise.taker != ruled_nation(draft.world, god).id:
        raise Refusal("That promise was not made to you.")
    end_promise(draft, promise, "released")


@action(
    "nations",
    listings=[Listing(phrase("Break a promise"), "deals", used="seldom", careful=True, news=True)],
    options={"promise_id": Waiting(Promise)},
    warns=True,
)
def break_promise(draft: Draft, god: God, promise_id: int) -> None:
    """This is how payments are stopped."""
    promise, nation = _waiting(draft.world, promise_id), ruled_nation(draft.world, god)
    if promise.giver != nation.id:
        raise Refusal("That promise is not yours to break.")
    warn_of_breaking(draft, [promise])
    betray(draft, nation, broken=[promise])


def promise_between(world: World, giver: Nation, taker: Nation) -> Promise:
    made = [each for each in world.promises.where("giver", giver.id) if each.taker == taker.id]
    if not made:
        raise Refusal(
            "{giver} has no promise to keep to {taker}.", giver=giver.name, taker=taker.name
        )
    if len(made) > 1:
        raise Refusal(
            plural_phrase(
                "{giver} has {count} promise to keep to {taker}, so choose which.",
                "{giver} has {count} promises to keep to {taker}, so choose which.",
                len(made),
                giver=giver.name,
                taker=taker.name,
            ),
            way_out="deals",
        )
    return made[0]


def judge_promises(draft: Draft) -> None:
    """After the rollover, so that the week's income counts towards a payment."""
    for promise in draft.world.promises:
        if _is_void(draft.world, promise):
            end_promise(draft, promise, "void")
        else:
            # It may have been made in an earlier age, whose partners are forgotten.
            note_partners(draft, *_parties(draft.world, promise))
    payments = [each for each in draft.world.promises if each.terms.kind == "pay"]
    for promise in _pay_all(draft, payments):
        # An earlier default may have released its giver.
        if promise.id in draft.world.promises:
            betray(draft, draft.world.nations[promise.giver], broken=[promise])
    world = draft.world
    is_turning = _has_turnings(world) and world.week == last_week_of_age(world)
    for promise in world.promises:
        if promise.until <= world.week or is_turning:
            end_promise(draft, promise, "kept")


def _parties(world: World, promise: Promise) -> tuple[Nation, Nation]:
    return world.nations[promise.giver], world.nations[promise.taker]


def _is_void(world: World, promise: Promise) -> bool:
    """Nothing is left to judge. A region that passes to a third nation is still to be spared."""
    giver, taker = _parties(world, promise)
    if not (giver.capital and taker.capital and world.rules.systems.nations):
        return True
    if (about := promise.terms.about) is None:
        return False
    if promise.terms.kind == "shun":
        return about.id not in world.nations
    return about.id not in world.regions or _rules(world, giver, about.id)


def _pay_all(draft: Draft, payments: Sequence[Promise]) -> Sequence[Promise]:
    """Returns those that cannot be paid, even out of what the others bring in."""
    unpaid = [promise for promise in payments if not _pay(draft, promise)]
    return _pay_all(draft, unpaid) if len(unpaid) < len(payments) else unpaid


def _pay(draft: Draft, promise: Promise) -> bool:
    """In full, or not at all. Only the two rulers hear of it."""
    (giver, taker), gold = _parties(draft.world, promise), promise.terms.gold
    if giver.gold < gold:
        return False
    draft.add(giver, gold=-gold)
    draft.add(taker, gold=gold)
    note_giving(draft, giver, taker, Goods(gold=gold))
    for ruler in (giver.ruler, taker.ruler):
        draft.tell(ruler, PromisePaid(giver.ref, taker.ref, gold))
    return True
