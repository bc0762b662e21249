"""Words a waiting post from the game as it stands, so that no member's name waits in the outbox."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeAlias, assert_never

from msgspec.structs import replace

from bot.campaign.failures import recent_gms, report_failure
from bot.campaign.maps import map_of, timelapse_of
from bot.cards import Card, File, lines, sections
from bot.cards.text import bold, plain
from bot.gazette import weekly
from bot.gazette.past import REMEMBERED, Past
from bot.locales import tr, worded
from bot.model.game import Game, Post, PostKind
from bot.model.seeds import digest_of
from bot.present.ages.sheets import reckoning_cards
from bot.present.dealings.sheets import act_status, price_buttons
from bot.present.gm.failures import failure_notice
from bot.present.gods import seats
from bot.present.turn import status
from bot.present.wording import news_card
from bot.present.writing import scenes
from bot.present.writing.stories import story_card
from bot.store import NoCampaign, Store, StoreError
from bot.workers import run_slow
from rules.base.event import EVERYONE
from rules.base.phrases import phrase

MAP_SECONDS = 30
_UNWRITTEN = phrase("I could not write this post. `/play` shows where the game stands.")
Mapmaker: TypeAlias = Callable[[Store, Game, str, int | None], Awaitable[File]]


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
            return Worded([status.standing_status(game)])
        case PostKind.REMINDER:
            return Worded(status.reminder(game, post.subject))
        case PostKind.SCENE | PostKind.NUDGE:
            scene = game.scenes.get(post.subject)
            word = scenes.nudge if post.kind == PostKind.NUDGE else scenes.scene_opening
            return Worded([word(game, scene)] if scene else [])
        case PostKind.PRICE:
            return Worded(_price(game, post.subject))
        case PostKind.SEAT:
            return Worded(seats.greeting(game, post.subject))
        case PostKind.NOTICE:
            return Worded(await _notice(store, game, post.subject))
        case PostKind.WEEK:
            return await _week(store, game, post.subject)
        case PostKind.AGE:
            return Worded(await _age(store, game, post.subject))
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


async def _welcome(store: Store, game: Game) -> Card:
    pledge = tr(
        "Week {week}'s seed has the SHA-256 {digest}",
        week=game.seeds.week,
        digest=digest_of(game.seeds.public),
    )
    card = replace(status.welcome(game), sections=sections((tr("Dice"), [pledge])))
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
        past = Past(week)
        for kind, span in REMEMBERED.items():
            weeks = range(week - span if span else 1, week)
            past.remember(await history.entries([EVERYONE], kind=kind, weeks=weeks))
    head = await run_slow(weekly.headlines, game, entries, stories, past)
    detail = await run_slow(weekly.detail, entries, past)
    told = [story_card(*story) for story in stories]
    return Worded([await _with_map(head, store, game, week, map_of)], [detail, *told])


async def _age(store: Store, game: Game, week: int) -> list[Card]:
    async with store.history(game.guild) as history:
        entries = await history.entries([EVERYONE], week=week, bulky=False)
    cards = reckoning_cards([entry.event for entry in entries])
    if cards:
        cards[0] = await _with_map(cards[0], store, game, week, timelapse_of)
    return cards


async def _with_map(card: Card, store: Store, game: Game, week: int | None, draw: Mapmaker) -> Card:
    """A map that cannot be drawn, or not soon, must not hold up the post."""
    if not game.world.regions:
        return card
    try:
        async with asyncio.timeout(MAP_SECONDS):
            return replace(card, picture=await draw(store, game, "nations", week))
    except StoreError:
        raise  # The post waits for the file, and then has its map.
    except Exception as error:
        await report_failure(store, game.guild, error, "map", week or game.world.week)
        return card
