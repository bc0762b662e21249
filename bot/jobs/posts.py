"""Words a waiting post from the game as it stands, so that no member's name waits in the outbox."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar, assert_never

from msgspec.structs import replace

from bot.campaign.endings import ending_of
from bot.campaign.failures import recent_gms, report_failure
from bot.campaign.maps import creation_of, map_of, timelapse_of
from bot.cards import Card, File, lines
from bot.cards.text import bold, plain
from bot.gazette import weekly
from bot.gazette.interludes import CARDS, farewell, opening
from bot.gazette.past import REMEMBERED, Past
from bot.gazette.stock import TOLD_FROM_STOCK, without_worn_lines
from bot.gazette.unveiling import seeds_cards, unveiled_by, unveiling_card
from bot.locales import tr, worded
from bot.model.game import GENESIS, Game, Post, PostKind
from bot.present.ages.crowning import crowning_card, the_rest
from bot.present.ages.sheets import dawn_card
from bot.present.dealings.sheets import act_status, price_buttons
from bot.present.gm.failures import failure_notice
from bot.present.gods import absence, seats
from bot.present.turn import status
from bot.present.wording import news_card
from bot.present.writing import scenes
from bot.present.writing.stories import story_card
from bot.store import NoCampaign, Store, StoreError
from bot.workers import run_slow
from rules.ages.reckoning import AgeBegan
from rules.base.event import EVERYONE
from rules.base.phrases import phrase
from rules.interludes import InterludeClosed
from rules.world import Turn

MAP_SECONDS = 30
_UNWRITTEN = phrase("I could not write this post. `/play` shows where the game stands.")
When = TypeVar("When", bound=int | Turn | None)
Mapmaker: TypeAlias = Callable[[Store, Game, str, When], Awaitable[File]]


class Worded(NamedTuple):
    head: Sequence[Card]
    """For the channel. Empty if the post no longer has anything to say."""
    detail: Sequence[Card] = ()
    """For a thread under it."""


async def word_post(store: Store, game: Game, post: Post) -> Worded:
    """A post that cannot be worded must not hold up those behind it."""
    try:
        return await _worded(store, game, post)
    except (NoCampaign, StoreError):
        raise
    except Exception as error:
        week = post.subject if post.kind in (PostKind.WEEK, PostKind.AGE) else game.world.week
        await report_failure(store, game.guild, error, "post", week)
        return Worded([Card(text=worded(_UNWRITTEN))])


async def _worded(store: Store, game: Game, post: Post) -> Worded:
    match post.kind:
        case PostKind.WELCOME:
            return Worded([await _welcome(store, game)])
        case PostKind.STATUS:
            return Worded([await _standing_status(store, game)])
        case (
            PostKind.REMINDER
            | PostKind.PRICE
            | PostKind.SEAT
            | PostKind.VACANCY
            | PostKind.INTERLUDE
            | PostKind.FAREWELL
        ):
            return Worded(_BRIEF[post.kind](game, post.subject))
        case PostKind.SCENE | PostKind.NUDGE:
            scene = game.scenes.get(post.subject)
            word = scenes.nudge if post.kind == PostKind.NUDGE else scenes.scene_opening
            return Worded([word(game, scene)] if scene else [])
        case PostKind.NOTICE:
            return Worded(await _notice(store, game, post.subject))
        case PostKind.WEEK:
            return await _week(store, game, post.subject)
        case PostKind.AGE:
            return await _age(store, game, post.subject)
        case PostKind.MORNING:
            return await _morning(store, game, post.subject)
        case PostKind.UNVEILING:
            return await _unveiling(store, game, post.subject)
        case PostKind.FAILURE:
            async with store.history(game.guild) as history:
                return Worded(failure_notice(game, await recent_gms(history)))
        case PostKind.AMENDMENT:
            return Worded([await _amendment(store, game, post.subject)])
    assert_never(post.kind)


async def _amendment(store: Store, game: Game, number: int) -> Card:
    async with store.history(game.guild) as history:
        news, gms = await history.news_of_amendment(number), await recent_gms(history)
    text = lines(
        tr("The bot has been upgraded, and these rules hold from now on. `/rules` explains them."),
        *(f"- {plain(worded(each))}" for each in news),
    )
    pings = [member for key in gms if (member := game.members[key].discord_id)]
    return Card(tr("The rules have changed"), text, pings=pings)


async def _standing_status(store: Store, game: Game) -> Card:
    """In Genesis it bears the map, so that one message shows every land as it is raised."""
    card = status.standing_status(game)
    if game.world.turn != GENESIS:
        return card
    return await _with_map(card, store, game, None, map_of)


async def _welcome(store: Store, game: Game) -> Card:
    card = status.welcome(game)
    if game.world.turn == GENESIS:
        return card
    return await _with_map(card, store, game, None, map_of)


def _price(game: Game, act_id: int) -> list[Card]:
    if not (act := game.world.free_acts.get(act_id)):
        return []
    text = tr(
        "The free act of {god}. {status}.",
        god=bold(game.world.gods[act.god]),
        status=act_status(act),
    )
    return [Card(text=text, buttons=price_buttons(act), pings=game.pings_for(act.god))]


_BRIEF: Mapping[PostKind, Callable[[Game, int], Sequence[Card]]] = {
    PostKind.REMINDER: status.reminder,
    PostKind.PRICE: _price,
    PostKind.SEAT: seats.greeting,
    PostKind.VACANCY: absence.vacancy,
    PostKind.INTERLUDE: opening,
    PostKind.FAREWELL: farewell,
}
"""The posts that need nothing but the game and their subject."""


async def _notice(store: Store, game: Game, change: int) -> list[Card]:
    async with store.history(game.guild) as history:
        entries = await history.entries([EVERYONE], change=change, bulky=False)
        stories = await history.stories(entries)
    cards = [story_card(*story) for story in stories]
    in_stories = [entry for story in stories for entry in story.entries]
    if rest := [entry.event for entry in entries if entry not in in_stories]:
        cards.append(news_card(rest))
    return cards


async def _week(store: Store, game: Game, week: int) -> Worded:
    async with store.history(game.guild) as history:
        entries = await history.entries([EVERYONE], week=week, bulky=False)
        stories = weekly.published(await history.stories(entries))
        past = Past(week, game.world.rules.ages.weeks)
        for kind, span in REMEMBERED.items():
            weeks = range(week - span if span else 1, week)
            past.remember(await history.entries([EVERYONE], kind=kind, weeks=weeks))
        for kind in TOLD_FROM_STOCK:
            weeks = past.weeks_of_this_age
            past.remember(await history.entries([EVERYONE], kind=kind, weeks=weeks))
        past.remember(
            await history.entries([EVERYONE], kind=InterludeClosed, weeks=range(week, week + 1))
        )
    head = await run_slow(weekly.headlines, game, entries, stories, past)
    detail = await run_slow(weekly.detail, entries, past)
    told = [story_card(*story) for story in stories]
    return Worded([await _with_map(head, store, game, week, map_of)], [detail, *told])


async def _age(store: Store, game: Game, week: int) -> Worded:
    async with store.history(game.guild) as history:
        ending = await ending_of(history, game, week)
        dawns = await history.events([EVERYONE], AgeBegan, week=week)
    if ending is None:
        return Worded([])
    card = await _with_map(crowning_card(ending), store, game, week, timelapse_of)
    return Worded([card, *map(dawn_card, dawns)], the_rest(ending))


async def _unveiling(store: Store, game: Game, change: int) -> Worded:
    async with store.history(game.guild) as history:
        entries = await unveiled_by(history, change)
    if not entries:
        return Worded([])
    return Worded([await run_slow(unveiling_card, entries)], seeds_cards(entries))


async def _morning(store: Store, game: Game, week: int) -> Worded:
    async with store.history(game.guild) as history:
        turn = await history.turn_before(Turn(week))
        if not turn.interlude:
            return Worded([])
        entries = await history.entries([EVERYONE], week=turn, bulky=False)
        stories = weekly.published(await history.stories(entries))
        descriptions = await history.descriptions()
    entries = without_worn_lines(entries, ())
    head = await run_slow(CARDS[turn.interlude].morning, game, turn, entries, descriptions)
    detail = await run_slow(weekly.detail, entries, Past(week), turn.interlude)
    told = [story_card(*story) for story in stories]
    draw: Mapmaker[Turn] = creation_of if turn == GENESIS else map_of
    return Worded([await _with_map(head, store, game, turn, draw)], [detail, *told])


async def _with_map(card: Card, store: Store, game: Game, week: When, draw: Mapmaker[When]) -> Card:
    """A map that cannot be drawn, or not soon, must not hold up the post."""
    if not (game.world.regions or game.world.turn == GENESIS):
        return card
    try:
        async with asyncio.timeout(MAP_SECONDS):
            return replace(card, picture=await draw(store, game, "nations", week))
    except StoreError:
        raise  # The post waits for the file, and then has its map.
    except Exception as error:
        number = week if isinstance(week, int) else game.world.week
        await report_failure(store, game.guild, error, "map", number)
        return card
