"""A computer god takes its turn."""

from collections.abc import Collection, Sequence

from rules.base.dice import Dice
from rules.base.event import EVERYONE, Audience, Public, Ref, Report
from rules.base.phrases import Text
from rules.computers.ideas import Stage
from rules.computers.memory import note_dealings
from rules.computers.mind import Mind, mind_of
from rules.computers.rounds import ROUNDS, TurnRecord, play_rounds
from rules.computers.unplayed.bargains import answer_for_the_unplayed
from rules.dealings.offers import OfferSettled
from rules.draft import Draft
from rules.gods.pantheons import awaited_by
from rules.rivals.foresight import Resolve, first_thought, look_ahead, looks_ahead
from rules.view import seen_by
from rules.world import Computer, Offer, Petition, Route, World
from rules.world.table import id_of


class Answered(Public, frozen=True):
    god: Ref
    why: Text


def take_turn(draft: Draft, computer: Computer, shuns: Collection[str] = ()) -> TurnRecord:
    """It thinks on the secret dice, since the published ones would give its orders away."""
    return act_on(draft, computer, think(draft, computer, shuns), shuns)


def think(
    draft: Draft, computer: Computer, shuns: Collection[str] = (), *, hurried: bool = False
) -> Resolve | None:
    """The slow part of a turn, which changes nothing. None for a god who does not look ahead."""
    world, mind = draft.world, mind_of(computer)._replace(shuns=shuns)
    if not looks_ahead(world, mind):
        return None
    if hurried:
        return first_thought(draft.secret_dice)
    return look_ahead(seen_by(world, world.gods[computer.id]), mind, draft.secret_dice)


def act_on(
    draft: Draft, computer: Computer, resolve: Resolve | None, shuns: Collection[str] = ()
) -> TurnRecord:
    """The seat may have changed since it thought, and then its resolve is dropped."""
    draft.update(computer, played=draft.world.week)
    mind, dice = mind_of(computer)._replace(shuns=shuns), draft.secret_dice
    if resolve and looks_ahead(draft.world, mind):
        mind, dice = resolve.applied_to(mind), resolve.dice()
    return _play(draft, computer, mind, dice, ROUNDS)


def _play(
    draft: Draft, computer: Computer, mind: Mind, dice: Dice, rounds: Sequence[Sequence[Stage]]
) -> TurnRecord:
    god, told = draft.world.gods[computer.id], len(draft.reports)
    turn = play_rounds(draft, god, mind, dice, rounds)
    note_dealings(draft, draft.world.current(computer), draft.reports[told:])
    return turn


def yet_to_play(world: World) -> list[Computer]:
    if world.campaign.ended or not world.rules.systems.has_map:
        return []
    due = (computer for computer in world.computers if computer.played < world.week)
    return [computer for computer in due if not world.gods[computer.id].retired]


def play_computers(draft: Draft) -> list[TurnRecord]:
    """Every turn that is due, in a new order each week. Then they answer each other."""
    turns = [take_turn(draft, each) for each in draft.dice.shuffled(yet_to_play(draft.world))]
    return turns + answer_questions(draft)


def has_new_questions(before: World, after: World) -> bool:
    return any(after.table(kind) is not before.table(kind) for kind in (Offer, Route, Petition))


def answer_questions(draft: Draft) -> list[TurnRecord]:
    """A computer god answers at once, and says why."""
    answer_for_the_unplayed(draft)
    return [turn for computer in draft.world.computers for turn in answer_as(draft, computer)]


def answer_as(draft: Draft, computer: Computer) -> list[TurnRecord]:
    turns = []
    while is_asked(draft.world, computer):
        start = len(draft.reports)
        turn = _play(draft, computer, mind_of(computer), draft.secret_dice, [("answers",)])
        turns.append(turn)
        if not turn.actions:
            break
        god = draft.world.gods[computer.id]
        for audience in _hearers(draft.reports[start:]):
            draft.tell(audience, Answered(god.ref, turn.ideas[-1].why))
    return turns


def _hearers(reports: Sequence[Report]) -> list[Audience]:
    """The reason for answering a private offer is as private as the offer."""
    settled = (report for report in reports if isinstance(report.event, OfferSettled))
    private = [report.audience for report in settled if report.audience != EVERYONE]
    return list(dict.fromkeys(private)) or [EVERYONE]


def is_asked(world: World, computer: Computer) -> bool:
    """Whether an offer, a proposal or a petition waits for it."""
    nation = id_of(world.nation_of(world.gods[computer.id]))
    if world.offers.where("taker", nation):
        return True
    if any(not route.open for route in world.routes.where("partner", nation)):
        return True
    return any(god.id == computer.id for each in world.petitions for god in awaited_by(world, each))
