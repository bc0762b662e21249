"""A computer god takes its turn."""

from collections.abc import Collection, Sequence

from rules.base.event import EVERYONE, Audience, Public, Ref, Report
from rules.base.phrases import Text
from rules.computers.ideas import Stage
from rules.computers.memory import note_dealings
from rules.computers.mind import mind_of
from rules.computers.rounds import ROUNDS, Turn, play_rounds
from rules.computers.unplayed.bargains import answer_for_the_unplayed
from rules.dealings.offers import OfferSettled
from rules.draft import Draft
from rules.gods.pantheons import awaited_by
from rules.world import Computer, Offer, Petition, Route, World
from rules.world.table import id_of


class Answered(Public, frozen=True):
    god: Ref
    why: Text


def take_turn(draft: Draft, computer: Computer, shuns: Collection[str] = ()) -> Turn:
    """It thinks on the secret dice, since the published ones would give its orders away."""
    draft.update(computer, played=draft.world.week)
    return _play(draft, computer, ROUNDS, shuns)


def _play(
    draft: Draft, computer: Computer, rounds: Sequence[Sequence[Stage]], shuns: Collection[str] = ()
) -> Turn:
    god, told = draft.world.gods[computer.id], len(draft.reports)
    mind = mind_of(computer)._replace(shuns=shuns)
    turn = play_rounds(draft, god, mind, draft.secret_dice, rounds)
    note_dealings(draft, draft.world.current(computer), draft.reports[told:])
    return turn


def yet_to_play(world: World) -> list[Computer]:
    if world.campaign.ended or not world.rules.systems.has_map:
        return []
    due = (computer for computer in world.computers if computer.played < world.week)
    return [computer for computer in due if not world.gods[computer.id].retired]


def play_computers(draft: Draft) -> list[Turn]:
    """Every turn that is due, in a new order each week. Then they answer each other."""
    turns = [take_turn(draft, each) for each in draft.dice.shuffled(yet_to_play(draft.world))]
    return turns + answer_questions(draft)


def has_new_questions(before: World, after: World) -> bool:
    return any(after.table(kind) is not before.table(kind) for kind in (Offer, Route, Petition))


def answer_questions(draft: Draft) -> list[Turn]:
    """A computer god answers at once, and says why."""
    answer_for_the_unplayed(draft)
    return [turn for computer in draft.world.computers for turn in answer_as(draft, computer)]


def answer_as(draft: Draft, computer: Computer) -> list[Turn]:
    turns = []
    while is_asked(draft.world, computer):
        start = len(draft.reports)
        turns.append(turn := _play(draft, computer, [("answers",)]))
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
