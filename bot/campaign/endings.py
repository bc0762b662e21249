"""Reading how each age ended, and the hall of fame.

The hall is not stored. It is read from the history of the server's campaign and of its archives, so
whatever undoes a crowning, restores one or forgets a member does the same to the hall.
"""

from collections.abc import AsyncIterator, Sequence
from datetime import datetime
from typing import TypeAlias

from bot.cards.text import name
from bot.model.game import Game
from bot.present.ages.crowning import Champion, Crowning, Ending
from bot.present.ages.tributes import tributes_of
from bot.store import Entry, History, Store
from bot.workers import run_slow
from rules.ages.reckoning import AgeEnded, SagaEnded
from rules.base.event import EVERYONE, Ref
from rules.ethos.founding import EthosFounded
from rules.gods.ending import GameEnded
from rules.gods.peoples import PeopleCreated
from rules.week import WeekClosed

_Moment: TypeAlias = tuple[int, datetime]
"""A change's number and time, which are the same in every copy of a campaign."""


async def ages_ended(history: History) -> list[Entry]:
    return await history.entries([EVERYONE], kind=AgeEnded)


async def ending_of(history: History, game: Game, week: int) -> Ending | None:
    """Of the age that ended as this week closed, if one did."""
    ages = [entry for entry in await ages_ended(history) if entry.week <= week]
    if not ages or ages[-1].week != week:
        return None
    judged, close = ages[-1].event, ages[-1].change
    assert isinstance(judged, AgeEnded)
    weeks = range(ages[-2].week + 1 if len(ages) > 1 else 1, week + 1)
    entries = await history.entries([EVERYONE], weeks=weeks, bulky=False)
    crowned: Sequence[Ref] = ()
    for entry in entries:
        if entry.change == close and isinstance(entry.event, SagaEnded | GameEnded):
            crowned = entry.event.winners
    eves = await history.events([EVERYONE], WeekClosed, week=week - 1)
    gods, events = [each.god for each in judged.standings], [entry.event for entry in entries]
    owners = await _owners(history, game, week)
    tributes = await run_slow(tributes_of, gods, events, owners, close)
    return Ending(len(ages), weeks, judged, crowned, eves[-1].standings if eves else (), tributes)


async def _owners(history: History, game: Game, week: int) -> dict[int, int]:
    """The god of each nation and ethos. Who founded one counts before who has it now."""
    view, weeks = game.public, range(1, week + 1)
    owners = {nation.id: nation.ruler for nation in view.nations if nation.ruler}
    owners |= {god.ethos: god.id for god in view.gods if god.ethos}
    for kind in (PeopleCreated, EthosFounded):
        for entry in await history.entries([EVERYONE], kind=kind, weeks=weeks):
            if isinstance(event := entry.event, PeopleCreated) and event.founded:
                owners[event.nation.id] = event.god.id
            elif isinstance(event, EthosFounded) and event.god:
                owners[event.ethos.id] = event.god.id
    return owners


async def every_ending(history: History, game: Game) -> list[Ending]:
    endings = [await ending_of(history, game, entry.week) for entry in await ages_ended(history)]
    return [each for each in endings if each]


async def hall_of_fame(store: Store, guild: int) -> list[Crowning]:
    """The newest first. A campaign that was imported again counts once."""
    hall: dict[_Moment, Crowning] = {}
    async for campaigns, number in _campaigns(store, guild):
        game = await campaigns.game(number)
        async with campaigns.history(number) as history:
            for record in await history.journal.undone_tellers(SagaEnded, GameEnded):
                hall.pop((record.id, record.at), None)
            for entry in await _wins(history):
                record = await history.journal.record(entry.change)
                # The older copy is kept, since an export may bring back a forgotten name.
                if (record.id, record.at) not in hall:
                    hall[record.id, record.at] = await _crowning(history, game, entry, record.at)
    return sorted(hall.values(), key=lambda each: each.at)[::-1]


async def _campaigns(store: Store, guild: int) -> AsyncIterator[tuple[Store, int]]:
    """The oldest first."""
    if numbers := store.archived(guild):
        async with store.archives(guild) as archives:
            for number in sorted(numbers):
                yield archives, number
    yield store, guild


async def _wins(history: History) -> list[Entry]:
    """A game that ends with a crowning, or before the next close, has no second winner."""
    sagas = await history.entries([EVERYONE], kind=SagaEnded)
    wins = list(sagas)
    for end in await history.entries([EVERYONE], kind=GameEnded):
        closes = await history.entries([EVERYONE], kind=WeekClosed, weeks=range(1, end.week + 1))
        last = max((each.change for each in closes if each.change <= end.change), default=None)
        if all(saga.change != last for saga in sagas):
            wins.append(end)
    return [
        win for win in wins if isinstance(win.event, SagaEnded | GameEnded) and win.event.winners
    ]


async def _crowning(history: History, game: Game, win: Entry, at: datetime) -> Crowning:
    event = win.event
    assert isinstance(event, SagaEnded | GameEnded)
    ending = await ending_of(history, game, win.week)
    seats = await history.seats_at(win.change, game.world)
    champions = []
    for god in event.winners:
        tribute = ending.tributes.get(god.id) if ending else None
        players = (game.members[key].name for key, played in seats.items() if played == god.id)
        champions.append(
            Champion(tribute.title if tribute else name(god), [*filter(None, players)])
        )
    return Crowning(
        at,
        ending.judged.age if ending else None,
        champions,
        event.laurels,
        event.glory if isinstance(event, GameEnded) else 0,
        len(ending.tributes) if ending else None,
    )
