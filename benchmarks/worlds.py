"""Worlds to measure on, and servers' files that hold them."""

from contextlib import suppress
from pathlib import Path

from bot.campaign import timekeeping
from bot.clock import Clock
from bot.model.game import Game, ServerSettings
from bot.store import Store
from rules.base.dice import SeededDice
from rules.base.event import Sealed
from rules.base.refusal import Refusal
from rules.core.production import harvested
from rules.core.stats import set_stat
from rules.draft import Draft, play
from rules.geography.borders import neighbours
from rules.gm.gods import add_god
from rules.gm.nations import edit_nation
from rules.gods.guide import Guide
from rules.lab.model import build_model
from rules.nations.plans import set_plan
from rules.relics.leaders import create_leader
from rules.relics.missions import send
from rules.relics.ruins import scatter_ruins
from rules.war.attacks import attack
from rules.world import Order, World
from rules.world.orders import Cost

PLAYERS = 6
_UNBROKEN = "[ages]\nturning = false\ncount = 4"
"""A Turning would empty the world that is being timed, or end its game."""


def peopled(regions: int, preset: str = "book", *, fog: bool = False) -> World:
    """Every region has people and an ethos, in nations of about twelve."""
    dice = SeededDice("benchmarks")
    house_rules = f"{_UNBROKEN}\n[systems]\nfog = true" if fog else _UNBROKEN
    return play(World.blank(preset, house_rules), dice, dice, build_model, regions).world


def enthrone(draft: Draft, first_member: int | None) -> None:
    """Gods for the first six nations, each with armies, a leader, and plans that never run out."""
    scatter_ruins(draft, len(draft.world.regions) // 20)
    for n, nation in enumerate(list(draft.world.nations)[:PLAYERS], 1):
        member = first_member if n == 1 else None
        god = add_god(draft, f"God {n}", member, None, {"born": -9, "ap": 1_000_000})
        create_leader(draft, draft.update(nation, ruler=god.id), None)
        for group in draft.world.groups_of(nation):
            draft.update(god, ethos=group.ethos)
            group = draft.update(set_stat(draft, group, "production", 5), patron=god.id, military=2)
            draft.put(harvested(draft.world, group))
            draft.run(set_plan, god, ["theatre", "research"], draft.world.regions[group.id])


def file_orders(draft: Draft) -> None:
    """An attack and a search for each god."""
    for god in draft.world.gods:
        groups = draft.world.groups_of(draft.world.nation_of(god))
        fronts = [
            (g.id, n)
            for g in groups
            for n in neighbours(draft.world, g.id)
            if n in draft.world.groups and draft.world.groups[n].nation != g.nation
        ]
        with suppress(Refusal):
            draft.run(send, god, "investigate", None)
        for source, target in draft.dice.shuffled(fronts)[:1]:
            with suppress(Refusal):
                draft.run(attack, god, draft.world.regions[target], draft.world.regions[source])


async def save_game(
    data: Path,
    guild: int,
    channel: int,
    member: int,
    regions: int,
    weeks: int = 0,
    preset: str = "book",
    *,
    fog: bool = False,
) -> World:
    """`member` plays the first god. Past weeks have their history, and no post waiting."""
    store = Store(data, Clock())
    game = Game.new(guild, peopled(regions, preset, fog=fog), ServerSettings(0, channel))
    async with store.change(guild, "setup", start=game) as change:
        change.play(enthrone, change.key_of(member))
        change.set_first_week(change.key_of(member), 0)
    for _ in range(weeks):
        async with store.change(guild, "schedule") as change:
            timekeeping.close_turn(change, change.turn)
            for post in change.game.posts:
                change.drop_post(post)
    async with store.change(guild, "benchmark") as change:
        change.play(_end_exile)
    await store.close()
    return change.game.world


def _end_exile(draft: Draft) -> None:
    """In a saga, a god that never plays loses its land."""
    god = next(iter(draft.world.gods))
    if not draft.world.groups_of(draft.world.nation_of(god)):
        unplayed = next(each for each in draft.world.nations.where("ruler", None) if each.capital)
        edit_nation(draft, unplayed, {"ruler": god.name})


def crowd(draft: Draft, gods: int, orders: int) -> None:
    """Gods up to this number, each guiding this many regions."""
    regions = list(draft.world.regions)
    while len(draft.world.gods) < gods:
        add_god(draft, f"God {len(draft.world.gods) + 1}", None, None, {"ap": orders})
    sealed = []
    for god in draft.world.gods:
        targets = draft.dice.shuffled(regions)[:orders]
        for number, region in zip(draft.new_ids(orders), targets, strict=True):
            sealed.append(Order(number, god.id, Sealed.of(Guide(region.ref, 1)), Cost(ap=1)))
    draft.put(*sealed)
