"""When a computer god has cause to write to a player, and what it says."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

import msgspec
from msgspec.structs import replace

from rules.actions.action import perform
from rules.base.dice import SeededDice
from rules.base.event import EVERYONE, Event, Report
from rules.base.phrases import Phrase, content
from rules.base.refusal import Refusal
from rules.computers.league import LeagueFormed
from rules.computers.memory import favours_in
from rules.computers.mind import GRUDGES
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed, PromiseEnded
from rules.dealings.offers import OfferMade, OfferSettled
from rules.domains.finale import FinaleBegan
from rules.draft import rehearse
from rules.geography.borders import neighbours
from rules.gods.seats import played_gods
from rules.letters.sending import LetterSent, send_letter
from rules.ruleset import read_data
from rules.world import Computer, Offer, World
from rules.world.table import id_of

Cause: TypeAlias = Literal[
    "betrayed", "conquered", "league", "threat", "plea", "attacked", "meddled", "finale", "kept",
    "peace", "bargain", "neighbours", "overtaken", "gift", "answer",
]  # fmt: skip
"""The weightiest first."""
_CAUSES: tuple[Cause, ...] = get_args(Cause)
_REPLIES: tuple[Cause, ...] = ("gift", "answer")
_WORTH_A_LETTER = (
    Betrayed, BattleFought, LetterSent, LeagueFormed, FinaleBegan, OfferMade, OfferSettled,
    PromiseEnded,
)  # fmt: skip
"""Each writer goes through what it heard for each reader, so all else is set aside first."""

VOICES = msgspec.convert(read_data("letters"), dict[str, dict[Cause, tuple[str, ...]]])
"""By style."""
_REPLY_LINES = {
    line for voice in VOICES.values() for cause in _REPLIES for line in voice.get(cause, ())
}


class Note(NamedTuple):
    """A letter that a computer god has cause to write."""

    cause: Cause
    writer: int
    reader: int
    names: Mapping[str, str] = {}
    offer: int | None = None


class Received(NamedTuple):
    """A computer's letter that the reader has had in this age."""

    writer: int
    week: int
    words: Phrase


def notes_on(before: World, world: World, reports: Sequence[Report]) -> list[Note]:
    """What a change gave cause for, the weightiest first. Each writer knows only what it heard."""
    writers = [each for each in world.computers if not each.stand_in]
    if not (writers and world.rules.systems.on("letters")):
        return []
    readers = [god for god in played_gods(world) if god.id not in map(id_of, writers)]
    reports = [report for report in reports if isinstance(report.event, _WORTH_A_LETTER)]
    notes: list[Note] = []
    # A different god has the first word each week.
    for computer in SeededDice("letters", change=world.week).shuffled(writers):
        heard = [report.event for report in reports if _hears(report, computer.id)]
        is_as_it_was = world.week == before.week and before.computers.get(computer.id) == computer
        if is_as_it_was and not heard:
            continue
        for reader in readers:
            note = Note("answer", computer.id, reader.id)
            notes += _grievances(before, world, note, heard)
            notes += _other_news(before, world, note, heard)
            notes += _rivalry(before, world, note)
    return sorted(notes, key=lambda note: _CAUSES.index(note.cause))


def _hears(report: Report, god: int) -> bool:
    """A letter is told only to its writer, and is known to its readers by arriving."""
    if isinstance(report.event, LetterSent):
        return god in report.event.to and not report.event.unsigned
    return report.audience in (EVERYONE, god) or god in (report.witnesses or ())


def _nations(world: World, note: Note) -> tuple[int | None, int | None]:
    """The writer's and the reader's."""
    writer, reader = world.gods[note.writer], world.gods[note.reader]
    return id_of(world.nation_of(writer)), id_of(world.nation_of(reader))


def _grievances(before: World, world: World, note: Note, heard: Sequence[Event]) -> Iterator[Note]:
    ours, theirs = _nations(world, note)
    betrayals = [each for each in heard if isinstance(each, Betrayed) and each.traitor.id == theirs]
    if any(each.partner.id == ours for each in betrayals):
        yield note._replace(cause="betrayed")
    for battle in (each for each in heard if isinstance(each, BattleFought)):
        if (battle.attacker.nation.id, battle.defender.nation.id) == (theirs, ours):
            cause: Cause = "conquered" if battle.conquered else "attacked"
            yield note._replace(cause=cause, names={"region": battle.defender.region.name})
    # It thinks less of one who betrays another, but that is no wrong to write about.
    if theirs and not betrayals and _has_new_grudge(before, world.computers[note.writer], theirs):
        yield note._replace(cause="meddled")


def _other_news(before: World, world: World, note: Note, heard: Sequence[Event]) -> Iterator[Note]:
    computer, (ours, theirs) = world.computers[note.writer], _nations(world, note)
    is_haggling = any(isinstance(each, OfferSettled) and each.how == "countered" for each in heard)
    for event in heard:
        match event:
            case LetterSent(writer=note.reader):
                yield note._replace(cause="answer")
            case LeagueFormed(leader) if computer.foe == leader.id:
                cause: Cause = "league" if leader.id == note.reader else "plea"
                yield note._replace(cause=cause, names={"leader": leader.name})
            case FinaleBegan():
                yield note._replace(cause="finale")
            case OfferMade(deal) if deal.giver.id == ours and not is_haggling:
                for offer in world.offers.where("giver", ours):
                    if offer.taker == theirs and offer.id not in before.offers:
                        yield _covering(world, computer, note, offer)
            case OfferSettled() | PromiseEnded():
                if any(other == theirs for other, _ in favours_in(world, event, ours)):
                    yield note._replace(cause="kept" if isinstance(event, PromiseEnded) else "gift")


def _rivalry(before: World, world: World, note: Note) -> Iterator[Note]:
    """From what a close has shown to everybody."""
    if world.week == before.week or not (note.writer in before.gods and note.reader in before.gods):
        return
    if _are_neighbours(world, note) and not _are_neighbours(before, note):
        yield note._replace(cause="neighbours")
    if _lead(before, note) > 0 > _lead(world, note):
        yield note._replace(cause="overtaken")


def _are_neighbours(world: World, note: Note) -> bool:
    ours, theirs = _nations(world, note)
    theirs_by_id = {group.id for group in world.groups.where("nation", theirs)}
    home = world.groups.where("nation", ours)
    return any(not theirs_by_id.isdisjoint(neighbours(world, group.id)) for group in home)


def _lead(world: World, note: Note) -> int:
    """The writer's, in places. It is 0 until both have one."""
    writer, reader = world.gods[note.writer].standing, world.gods[note.reader].standing
    return reader - writer if writer and reader else 0


def _has_new_grudge(before: World, computer: Computer, nation: int) -> bool:
    """For something less than an attack."""
    old = before.computers.get(computer.id)
    was = old.grudges.get(nation, 0) if old else 0
    return was < computer.grudges.get(nation, 0) < GRUDGES["attack"]


def _covering(world: World, computer: Computer, note: Note, offer: Offer) -> Note:
    note, promise = note._replace(offer=offer.id), offer.give.promise
    if offer.treaty and computer.foe:
        return note._replace(cause="plea", names={"leader": world.gods[computer.foe].name})
    if promise and promise.about and offer.want.gold:
        return note._replace(cause="threat", names={"region": promise.about.name})
    return note._replace(cause="peace" if offer.treaty else "bargain")


def letter_for(world: World, note: Note, received: Collection[Received]) -> LetterSent | None:
    """None if the reader has heard enough this week, or the writer has nothing new to say."""
    if not _is_welcome(note, [each for each in received if each.week == world.week]):
        return None
    writer, reader = world.gods[note.writer], world.gods[note.reader]
    said = {each.words.template for each in received}
    voice = VOICES.get(world.computers[writer.id].style, {})
    if not (lines := [line for line in voice.get(note.cause, ()) if line not in said]):
        return None
    line = SeededDice(writer.name, reader.name, world.week).choose(lines)
    try:
        sent = rehearse(world, perform, send_letter.move(writer, [reader], offer_id=note.offer))
    except Refusal:
        return None
    return replace(sent.result, words=content(line, you=reader.name, **note.names))


def _is_welcome(note: Note, this_week: Sequence[Received]) -> bool:
    """A player has one letter a week unasked, and one reply from each god that they approach."""
    if note.cause in _REPLIES:
        replies = (each for each in this_week if each.words.template in _REPLY_LINES)
        return all(each.writer != note.writer for each in replies)
    return all(each.words.template in _REPLY_LINES for each in this_week)
