"""A free act: the player describes anything, and it waits for a GM however long that takes."""

from typing import Literal, TypeAlias

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Amount, Compound, Flag, Waiting
from rules.base import limits
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import check_funds, pay_first
from rules.draft import Draft
from rules.view import View
from rules.world import FreeAct, God, World
from rules.world.orders import Cost

Stage: TypeAlias = Literal["offered", "repriced", "agreed", "withdrawn", "approved", "declined"]


class FreeActMoved(Public, frozen=True):
    god: Ref
    stage: Stage
    cost: Cost


def _tell(draft: Draft, act: FreeAct, stage: Stage, cost: Cost) -> None:
    with draft.because(act.id):
        god = draft.world.gods[act.god]
        draft.tell(god.id if act.secret else EVERYONE, FreeActMoved(god.ref, stage, cost))


def _price(ap: int | str, belief: int | str) -> Cost:
    return Cost(
        ap=whole_number(ap or 0, phrase("AP")), belief=whole_number(belief or 0, phrase("Belief"))
    )


@action(
    "gods",
    listings=[
        Listing(
            phrase("Ask a GM for a free act"),
            "divine",
            used="seldom",
            note=phrase("Anything that the rules do not cover"),
            prompts={"secret": phrase("Keep it secret?")},
        )
    ],
    options={
        "ap": Amount(detail=True),
        "belief": Amount(among=lambda _: (5, 10, 20, 30, 50, 100), detail=True),
        "secret": Flag(),
    },
    costs=("ap", "belief"),
)
def offer_act(
    draft: Draft, god: God, ap: int = 0, belief: int = 0, secret: bool = False
) -> FreeAct:
    if len(draft.world.free_acts.where("god", god.id)) >= limits.FREE_ACTS:
        raise Refusal(
            "A god may have {most} free acts waiting. Withdraw one first.",
            most=limits.FREE_ACTS,
            way_out="withdraw_act",
        )
    check_funds(draft.world, god, cost := _price(ap, belief), phrase("That act"))
    act = draft.create(FreeAct, god=god.id, cost=cost, secret=secret)
    _tell(draft, act, "offered", cost)
    return act


def waiting_act(world: World, act_id: int) -> FreeAct:
    if act := world.free_acts.get(act_id):
        return act
    raise Refusal("That free act has been settled already.")


def check_price(world: World, act_id: int, seen: Cost) -> None:
    """A GM approves the price that was on the screen, or nothing."""
    if waiting_act(world, act_id).cost != seen:
        raise Refusal("Its price has changed since you looked. Open the queue again.")


def check_agreed(world: World, act_id: int) -> None:
    if waiting_act(world, act_id).asked:
        raise Refusal(
            "Its player has not answered the new price, so this would charge the old one. "
            "Wait for the answer, or reprice it back to what was offered."
        )


def reprice(draft: Draft, act_id: int, ap: str, belief: str) -> FreeAct:
    act, asked = waiting_act(draft.world, act_id), _price(ap.strip(), belief.strip())
    _tell(draft, act, "repriced", asked)
    # What the player has offered needs no answer.
    return draft.update(act, asked=None if asked == act.cost else asked)


def _price_asked(view: View, act_id: int | None) -> list[Cost]:
    return [act.asked or act.cost for act in view.acts if act.id == act_id]


@action(
    listings=[
        Listing(phrase("Agree to a GM's price"), "orders", used="often", fixed={"agree": True}),
        Listing(
            phrase("Withdraw a free act"),
            "orders",
            key="withdraw_act",
            used="often",
            fixed={"agree": False},
        ),
    ],
    options={
        "act_id": Waiting(FreeAct, among=lambda view: [act.id for act in view.acts]),
        "agree": Flag(),
        "seen": Compound(Cost, among=_price_asked),
    },
    costs=("ap", "belief"),
    timing="during a hold",
)
def answer_price(draft: Draft, god: God, act_id: int, agree: bool, seen: Cost) -> None:
    """Agree to the GM's price as it was `seen`, or withdraw the act."""
    act = waiting_act(draft.world, act_id)
    if act.god != god.id:
        raise Refusal("That is another god's free act.")
    draft.remove(act)
    if agree and act.asked != seen:
        raise Refusal("That price no longer stands.", way_out="orders")
    if agree:
        check_funds(draft.world, god, seen, phrase("That act"))
        draft.put(FreeAct(act.id, act.god, seen, act.secret))
    _tell(draft, act, "agreed" if agree else "withdrawn", seen if agree else act.cost)


def settle_act(draft: Draft, act_id: int, approve: bool) -> FreeAct:
    """Approval takes the price that the player last agreed to."""
    act = waiting_act(draft.world, act_id)
    draft.remove(act)
    if approve:
        pay_first(draft, draft.world.gods[act.god], act.cost, phrase("That act"))
    _tell(draft, act, "approved" if approve else "declined", act.cost)
    return act
