"""Options that autocomplete, and accept what people type. They see only what the member may."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from discord import app_commands
from discord.app_commands import Choice, Transformer

from bot.client import DivineWeek, Interaction
from bot.model.game import Game
from bot.store import StoreError
from cogs.shared.access import acting_god, game_of
from cogs.shared.describing import shared
from rules.names import fold, title
from rules.refusal import Refusal
from rules.relics.leaders import leaders_of
from rules.ruleset.nations import TraitType
from rules.ruleset.systems import SYSTEMS
from rules.view import seen_by
from rules.world import Ethos, God, Leader, Named, Nation, Region, Relic, World

T = TypeVar("T")

Offer = Callable[[World, God | None], Iterable[str]]
"""The names worth suggesting to a member who plays this god."""


def matching(typed: str, names: Iterable[str]) -> list[Choice[Any]]:
    """As many names as Discord shows: those that start with the text, then those that hold it."""
    wanted = fold(typed)
    found = [name for name in dict.fromkeys(names) if wanted in fold(name) and len(name) <= 100]
    found.sort(key=lambda name: not fold(name).startswith(wanted))
    return [Choice(name=name, value=name) for name in found[:25]]


class Asked(Transformer[DivineWeek]):
    """Text with suggestions that depend on who asks, or on another option. The action checks it."""

    def __init__(
        self, offer: Callable[[Interaction, Game], Iterable[str]], *, many: bool = False
    ) -> None:
        self._offer = offer
        self._many = many

    async def transform(self, interaction: Interaction, value: str, /) -> Any:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        done, comma, typed = value.rpartition(",") if self._many else ("", "", value)
        try:
            found = matching(typed, self._offer(interaction, await game_of(interaction)))
        except (Refusal, StoreError):
            return []
        return matching("", (f"{done}{comma} {choice.name}".strip() for choice in found))


class Suggested(Asked):
    """Text with suggestions from the world, as the acting god sees it."""

    def __init__(self, offer: Offer, *, many: bool = False) -> None:
        def as_seen(interaction: Interaction, game: Game) -> Iterable[str]:
            god = None
            with suppress(Refusal):
                god = acting_god(interaction, game, getattr(interaction.namespace, "as") or None)
            return offer(seen_by(game.world, god), god)

        super().__init__(as_seen, many=many)


class Thing(Suggested):
    """A row of the world, by name."""

    def __init__(self, kind: type[Named], offer: Offer | None = None) -> None:
        super().__init__(offer or (lambda world, _: world.table(kind).by_name()))
        self._kind = kind

    async def transform(self, interaction: Interaction, value: str, /) -> Named:
        return (await game_of(interaction)).world.table(self._kind).named(value)


class Fixed(Transformer[DivineWeek]):
    """Text with suggestions that need no game."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._names = names

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        return matching(value, self._names())


def keys(of: Callable[[World], Iterable[str]]) -> Suggested:
    """One of the ruleset's keys."""
    return Suggested(lambda world, _: map(title, of(world)))


def _traits(trait_type: TraitType) -> Suggested:
    return keys(lambda world: world.rules.groups.traits_of(trait_type))


def own_regions(world: World, god: God | None) -> list[str]:
    groups = world.groups_of(world.nation_of(god))
    return [world.regions[group.id].name for group in groups]


def _own_leaders(world: World, god: God | None) -> list[str]:
    return [leader.name for leader in leaders_of(world, world.nation_of(god)) if leader.is_free]


def _all_regions(world: World, god: God | None) -> list[str]:
    return [*own_regions(world, god), *world.regions.by_name()]


def _keepers(world: World, _: God | None) -> list[str]:
    return [*world.leaders.by_name(), *world.nations.by_name()]


def _gods_and_pantheons(world: World, _: God | None) -> list[str]:
    return [*world.gods.by_name(), *world.pantheons.by_name()]


AnyLeader = Annotated[Leader, Thing(Leader)]
OwnLeader = Annotated[Leader, Thing(Leader, _own_leaders)]
AnyRelic = Annotated[Relic, Thing(Relic)]
Keeper = Annotated[str, Suggested(_keepers)]
AnyEthos = Annotated[Ethos, Thing(Ethos)]
AnyGod = Annotated[God, Thing(God)]
AnyNation = Annotated[Nation, Thing(Nation)]
AnyRegion = Annotated[Region, Thing(Region, _all_regions)]
OwnRegion = Annotated[Region, Thing(Region, own_regions)]
GodName = Annotated[str, Suggested(lambda world, _: world.gods.by_name())]
GodNames = Annotated[str, Suggested(_gods_and_pantheons, many=True)]
RegionName = Annotated[str, Suggested(_all_regions)]
RegionNames = Annotated[str, Suggested(_all_regions, many=True)]
Terrain = Annotated[str, keys(lambda world: world.rules.groups.terrains)]
EthosName = Annotated[str, Suggested(lambda world, _: [*world.ethoi.by_name(), "None"])]
WorldView = Annotated[str, keys(lambda world: world.rules.ethos.world_views)]
Ideal = Annotated[str, keys(lambda world: world.rules.ethos.ideals)]
Currency = Annotated[str, keys(lambda world: world.rules.characters.currencies)]
Systems = Annotated[str, Suggested(lambda *_: map(title, ("all", *SYSTEMS)), many=True)]
Lifestyle = Annotated[str, _traits("lifestyle")]
Regional = Annotated[str, _traits("regional")]
Social = Annotated[str, _traits("social")]


gear_stats = shared(
    damage="As a weapon",
    distance="Its range, if it is shot or thrown",
    armour="Taken off damage",
    defense="Added to Passive Defense",
)
in_own_region = shared(region="One of yours")


def for_player(command: T) -> T:
    """Spell and describe the `as_` option, with which a GM acts for a player."""
    described = app_commands.describe(as_="GMs: the god to act for")(command)
    return app_commands.rename(as_="as")(described)
