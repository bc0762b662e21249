"""Computer gods and stand-ins."""

from bot.cards import lines
from bot.cards.text import bold, key_name, name, plain
from bot.present.wording import Topic, Weight, tells
from rules.base.phrases import Text
from rules.base.refusal import counted
from rules.computers.seats import ComputerLeft, ComputerSeated, StandInSeated, StandInsSet
from rules.computers.stewards import StewardSet
from rules.computers.turn import Answered, TurnTaken


@tells(Topic.TABLE, Weight.LOG)
def computer_seated(event: ComputerSeated) -> str:
    return f"The computer plays {bold(event.god)}: {key_name(event.style)}, {plain(event.level)}."


@tells(Topic.TABLE, Weight.DETAIL)
def stand_in_seated(event: StandInSeated) -> str:
    term = f"until Week {event.until} closes" if event.until else "until its player returns"
    return f"A stand-in minds {bold(event.god)} {term}. It starts no war, and gives nothing away."


@tells(Topic.TABLE, Weight.DETAIL)
def computer_left(event: ComputerLeft) -> str:
    who = "The stand-in" if event.stand_in else "The computer"
    return f"{who} has handed {bold(event.god)} back."


@tells(Topic.TABLE, Weight.LOG)
def stand_ins_set(event: StandInsSet) -> str:
    if not event.after:
        return "A player who misses weeks gets no stand-in."
    return f"A player who misses {counted(event.after, 'week')} in a row gets a stand-in."


@tells(Topic.TABLE, Weight.DETAIL)
def turn_taken(event: TurnTaken) -> str:
    """Deeds that share a reason share a line."""
    deeds: dict[Text, list[str]] = {}
    for reason in event.reasons:
        deeds.setdefault(reason.why, []).append(plain(reason.what))
    told = (f"↳ {', '.join(dict.fromkeys(what))}: {plain(why)}." for why, what in deeds.items())
    who = "The steward" if event.steward else "The computer"
    return lines(f"{who} acted for {name(event.god)}.", *told)


@tells(Topic.DEALS, Weight.LOG)
def answered(event: Answered) -> str:
    return f"{bold(event.god)} gives its reason: {plain(event.why)}."


@tells(Topic.NATIONS, Weight.LOG)
def steward_set(event: StewardSet) -> str:
    if not event.aim:
        return f"{bold(event.nation)} has no steward now."
    return f"At each close, a steward spends what {bold(event.nation)} has left, on **{plain(event.aim)}**."
