"""Computer gods and stand-ins."""

from bot.cards import lines
from bot.cards.text import bold, key_name, name, names, plain
from bot.locales import tr, tr_plural
from bot.present.wording import Topic, Weight, tells
from rules.base.names import mentioned
from rules.base.phrases import Text
from rules.computers.league import LeagueEnded, LeagueFormed
from rules.computers.rounds import TurnTaken
from rules.computers.seats import ComputerLeft, ComputerSeated, StandInSeated, StandInsSet
from rules.computers.stewards import StewardSet
from rules.gods.absence import PatienceSet, SeatAskedFor, SeatTaken
from rules.rivals.turn import Answered


@tells(Topic.TABLE, Weight.LOG)
def computer_seated(event: ComputerSeated) -> str:
    return tr(
        "The computer plays {god}: {style}, {level}.",
        god=bold(event.god),
        style=key_name(event.style),
        level=plain(mentioned(event.level)),
    )


@tells(Topic.TABLE, Weight.DETAIL)
def stand_in_seated(event: StandInSeated) -> str:
    god = bold(event.god)
    if event.until:
        return tr(
            "A stand-in minds {god} until Week {week} closes. It starts no war, and gives nothing "
            "away.",
            god=god,
            week=event.until,
        )
    return tr(
        "A stand-in minds {god} until its player returns. It starts no war, and gives nothing "
        "away.",
        god=god,
    )


@tells(Topic.TABLE, Weight.DETAIL)
def computer_left(event: ComputerLeft) -> str:
    if event.stand_in:
        return tr("The stand-in has handed {god} back.", god=bold(event.god))
    return tr("The computer has handed {god} back.", god=bold(event.god))


@tells(Topic.TABLE, Weight.LOG)
def stand_ins_set(event: StandInsSet) -> str:
    if not event.after:
        return tr("A player who misses weeks gets no stand-in.")
    return tr_plural(
        "A player who misses {count} week in a row gets a stand-in.",
        "A player who misses {count} weeks in a row gets a stand-in.",
        event.after,
    )


@tells(Topic.TABLE, Weight.DETAIL)
def turn_taken(event: TurnTaken) -> str:
    """Deeds that share a reason share a line."""
    deeds: dict[Text, list[str]] = {}
    for reason in event.reasons:
        deeds.setdefault(reason.why, []).append(plain(reason.what))
    told = (
        f"↳ {', '.join(dict.fromkeys(what))}: {plain(why).removesuffix('.')}."
        for why, what in deeds.items()
    )
    if event.steward:
        return lines(tr("The steward acted for {god}.", god=name(event.god)), *told)
    return lines(tr("The computer acted for {god}.", god=name(event.god)), *told)


@tells(Topic.DEALS, Weight.LOG)
def answered(event: Answered) -> str:
    return tr("{god} gives its reason: {why}.", god=bold(event.god), why=plain(event.why))


@tells(Topic.DEALS, Weight.HEADLINE)
def league_formed(event: LeagueFormed) -> str:
    return tr_plural(
        "{leader} is so far ahead that {members} will make no deal with it, and will strike at it "
        "first until its lead shrinks.",
        "{leader} is so far ahead that {members} are in league. They will make no deal with it, "
        "and will strike at it first until its lead shrinks.",
        len(event.members),
        leader=bold(event.leader),
        members=names(event.members),
    )


@tells(Topic.DEALS, Weight.NOTABLE)
def league_ended(event: LeagueEnded) -> str:
    return tr("The league against {leader} has broken up.", leader=bold(event.leader))


@tells(Topic.NATIONS, Weight.LOG)
def steward_set(event: StewardSet) -> str:
    if not event.aim:
        return tr("{nation} has no steward now.", nation=bold(event.nation))
    return tr(
        "At each close, a steward spends what {nation} has left, on **{aim}**.",
        nation=bold(event.nation),
        aim=plain(mentioned(event.aim)),
    )


@tells(Topic.TABLE, Weight.LOG)
def patience_set(event: PatienceSet) -> str:
    def when(weeks: int | None) -> str:
        if not weeks:
            return tr("never")
        return tr_plural("after {count} week", "after {count} weeks", weeks)

    return tr(
        "For weeks missed in a row: a private word {word}; a stand-in {stand_in}; the seat offered "
        "to the table {offer}.",
        word=when(event.word),
        stand_in=when(event.stand_in),
        offer=when(event.offer),
    )


@tells(Topic.TABLE, Weight.DETAIL)
def seat_taken(event: SeatTaken) -> str:
    return tr("{god} has a new player.", god=bold(event.god))


@tells(Topic.TABLE, Weight.LOG)
def seat_asked_for(event: SeatAskedFor) -> str:
    return tr(
        "A member asks for the seat of {god}. A GM can answer with `/gm queue`.",
        god=bold(event.god),
    )
