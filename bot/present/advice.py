"""What is worth doing next, for this member in this game."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.game import Game
from bot.present.cards import Button, Card, lines, sections
from bot.present.manual import TOPICS, page_card
from bot.present.text import bold, name
from bot.present.turn import deadline_line, ready_button
from rules.nations.purse import free_ap, free_production
from rules.world import God, World


def advice(game: Game | None, god: God | None, *, is_gm: bool) -> Card:
    more = ("More", [f"`/help topic:` has {', '.join(TOPICS['help'])}. `/rules` has the rules."])
    if game is None:
        step = "Start it with `/gm setup`." if is_gm else "Ask a GM to run `/gm setup`."
        about = "Players are gods who rule nations. I keep the books and close each week on time."
        return Card(
            "Divine Week", lines(about, f"This server has no campaign yet. {step}"), sections(more)
        )
    if not game.world.rules.systems.has_map:
        page = page_card("help", "characters", game.world.rules)
        return replace(page, buttons=[Button("Create a character", "character-form", (0, 0))])
    return Card(
        "What to do next",
        deadline_line(game),
        sections(
            ("As a GM", (f"- {step}" for step in _gm_steps(game) if is_gm)),
            ("As a player", (f"- {step}" for step in _player_steps(game.world, god))),
            more,
        ),
        [Button("My god", "god"), ready_button(game)] if god else [],
    )


def _gm_steps(game: Game) -> Iterator[str]:
    if any(post.problem for post in game.posts):
        yield "A post cannot be sent. `/gm status` says why."
    if not game.world.regions:
        yield "The map is empty. Add land with `/gm-add region`."
    if not game.timetable.schedule:
        yield "Say when weeks close with `/gm schedule`."
    if game.timetable.paused:
        yield "The clock is paused. `/gm resume` starts it."
    yield "`/gm status` shows who is ready. `/gm conflict` settles Belief after a clash."


def _player_steps(world: World, god: God | None) -> Iterator[str]:
    if god is None:
        yield "Join the game with `/god create`."
        return
    groups = world.groups_of(world.nation_of(god))
    if not groups:
        yield f"{bold(god)} has no people. Pick a region and create them with `/god people`."
        return
    if god.ethos is None:
        yield "Give your people something to believe. Your first `/ethos found` is free."
    bare = [world.regions[group.id] for group in groups if not world.regions[group.id].monolith]
    ap = free_ap(world, god)
    if bare and ap >= world.rules.gods.monolith_ap:
        yield f"You have {ap} AP. `/god monolith` would make {name(bare[0])} thrive."
    elif ap >= world.rules.gods.weekly_ap:
        yield f"You have {ap} AP: try `/god shape`, or another `/god people` on your border."
    if idle := [group for group in groups if free_production(world, group) and not group.plan]:
        yield (
            f"{name(world.regions[idle[0].id])} has {free_production(world, idle[0])} Production, "
            "which expires with the week. `/nation build` spends it, and `/nation plan` does so for you."
        )
    if world.orders.where("god", god.id):
        yield "`/turn orders` shows what you have sealed."
    else:
        yield "Look at the `/map`. To reach further: `/nation settle`, `influence` or `attack`."
    if god.ready:
        yield "You are ready. You can still act until the week closes."
    else:
        yield "When you are done for the week, say so with `/turn ready`."
