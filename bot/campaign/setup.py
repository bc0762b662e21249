"""Starting a campaign, starting over, and moving it to another channel."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.campaign.genesis import has_a_myth
from bot.campaign.importing import scratch_store
from bot.campaign.timekeeping import pledge_seed, post_again
from bot.clock import Clock
from bot.model.game import GENESIS, Game, PostKind, ServerSettings
from bot.store import Change, Store
from bot.store.change import User
from bot.workers import run_slow
from rules.base.dice import SeededDice
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.seats import add_rivals
from rules.draft import play
from rules.gods.absence import USUAL_PATIENCE, adopt_patience
from rules.ruleset.systems import SYSTEMS
from rules.start import DEFAULT_PRESET, WorldKind, begin
from rules.world import Turn, World

ALREADY_RUNNING = phrase(
    "This server already has a campaign, so give only a channel, a role, a language or rivals. "
    "`/gm campaign restart` begins another."
)


class Opening(NamedTuple):
    world: WorldKind | None = None
    regions: int | None = None
    preset: str | None = None
    systems: str | None = None
    rivals: int | None = None
    """With None, computers fill the table when Genesis closes."""


async def begin_campaign(
    store: Store,
    guild: int,
    server: ServerSettings,
    opening: Opening,
    by: User,
    after: Game | None = None,
) -> Change:
    start = Game.new(guild, World.blank(opening.preset or DEFAULT_PRESET), server)
    dice, secret_dice = SeededDice(start.seeds.public), SeededDice(start.seeds.secret)
    begun = await run_slow(
        play, start.world, dice, secret_dice, begin, opening.world, opening.regions, opening.systems
    )
    async with store.change(guild, "gm setup", by, start=start) as change:
        if change.game.seeds is not start.seeds:
            raise Refusal(ALREADY_RUNNING)
        change.adopt(begun)
        change.turn = change.world.turn
        look_after_absent_players(change)
        if opening.rivals is not None:
            change.play(add_rivals, opening.rivals)
        if after:
            _keep_settings(change, after)
        pledge_seed(change)
        change.post(PostKind.WELCOME)
    return change


def look_after_absent_players(change: Change) -> None:
    """As every new campaign does, whether it is set up or imported."""
    change.play(adopt_patience, USUAL_PATIENCE)


async def repost(change: Change, week: int) -> Turn:
    if week == 0 and await has_a_myth(change.history):
        if not any(post.kind == PostKind.MORNING for post in change.game.posts.where("subject", 1)):
            change.post(PostKind.MORNING, GENESIS.week)
        return GENESIS
    if change.week == 1:
        raise Refusal("No week has closed yet, so there is no post to send again.")
    if not 1 <= week < change.week:
        raise Refusal(
            "Week {week} has no post. The last week to close was {last}.",
            week=week,
            last=change.week - 1,
        )
    post_again(change, week)
    return Turn(week)


async def restart_campaign(
    store: Store, clock: Clock, guild: int, world: WorldKind | None, regions: int | None, by: User
) -> None:
    """The old one is archived. The new one keeps its preset, systems, rivals and settings."""
    game = await store.game(guild)
    server = replace(game.server, status=None)
    systems = ", ".join(each for each in SYSTEMS if game.world.rules.systems.on(each))
    rivals = [each for each in game.world.computers if not game.world.seats.where("god", each.id)]
    opening = Opening(world, regions, game.world.campaign.preset, systems, len(rivals) or None)
    async with scratch_store(clock) as scratch:
        await begin_campaign(scratch, 0, server, opening, by, after=game)
        await store.replace(guild, scratch)


def _keep_settings(change: Change, old: Game) -> None:
    campaign, timetable = old.world.campaign, old.timetable
    joining = {
        "by_approval": campaign.by_approval,
        "most_players": campaign.most_players,
        "word_after": campaign.word_after,
        "stand_in_after": campaign.stand_in_after,
        "offer_after": campaign.offer_after,
        "patience_chosen": campaign.patience_chosen,
    }
    change.play(lambda draft: draft.update(draft.world.campaign, **joining))
    change.set_timetable(
        early=timetable.early,
        reminder_hours=timetable.reminder_hours,
        hold_hours=timetable.hold_hours,
    )
    change.keep_stale_copies(copy.orphaned() for copy in old.stale_copies)
    change.keep_quotations(each.orphaned() for each in old.quotations if each.stale)


def move_campaign(change: Change, channel: int | None, gm_role: int | None) -> None:
    if gm_role:
        change.set_server(gm_role=gm_role)
    if channel and channel != change.game.server.channel:
        change.set_server(channel=channel, status=None)
        change.renew_status()
        change.post(PostKind.WELCOME)
        # A post that was cut short starts again, so that the new channel has all of it.
        for post in change.game.posts:
            fresh = replace(post, parts_sent=0, head=None, thread=None, tried_at=None, problem=None)
            change.keep_post(fresh)
