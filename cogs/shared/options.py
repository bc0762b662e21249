"""Options that autocomplete, and accept what people type. They see only what the member may."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Any, TypeAlias, TypeVar

from discord import app_commands
from discord.app_commands import Choice, Transformer

from bot.client import DivineWeek, Interaction
from bot.locales import worded
from bot.model.game import Game
from bot.parsing.options import spelling, value_typed
from bot.store import StoreError
from cogs.shared.access import acting_god, asker_of, game_of, needs, sight_in
from rules.actions.action import AnyAction
from rules.actions.askers import character_for
from rules.actions.candidates import OWN_LEADER, OWN_REGION, all_regions
from rules.actions.everywhere import EVERY_REGION
from rules.actions.options import Key, Option, Pick, Picks, Words
from rules.base.names import called, fold, means_all
from rules.base.phrases import Text, joined, phrase
from rules.base.refusal import Refusal
from rules.characters.goods import CURRENCY
from rules.nations.plans import WORKS
from rules.races.making import create_race
from rules.ruleset.systems import SYSTEMS
from rules.view import View, seen_by, seen_by_umpire
from rules.world import (
    Character,
    Creation,
    Ethos,
    God,
    Leader,
    Named,
    Nation,
    Peril,
    Race,
    Region,
    Relic,
)

T = TypeVar("T")

_LONGEST_CHOICE = 100


def shared(**descriptions: str) -> Callable[[T], T]:
    """`app_commands.describe`, safe to reuse: that keeps one dict, which a second decorator adds to."""
    return lambda command: app_commands.describe(**descriptions)(command)


Names: TypeAlias = Callable[[View], Iterable[Text]]
"""The names worth suggesting to whoever has this view."""


def matching(typed: str, names: Iterable[Text]) -> list[Choice[Any]]:
    """As many names as Discord shows: those that start with the text, then those that hold it.

    A phrase is shown in the reader's language, and is sent back in the English that is parsed.
    """
    wanted, meant = fold(typed), {worded(name): str(name) for name in names}
    found = [name for name in meant if wanted in fold(name) and len(name) <= _LONGEST_CHOICE]
    found.sort(key=lambda name: not fold(name).startswith(wanted))
    return [Choice(name=name, value=meant[name]) for name in found[:25]]


class Asked(Transformer[DivineWeek]):
    """Text with suggestions that depend on who asks, or on another option. The action checks it."""

    def __init__(
        self, offer: Callable[[Interaction, Game], Iterable[Text]], *, many: bool = False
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
        if not done:
            return found
        start = f"{done}{comma} ".lstrip()
        longer = (Choice(name=start + each.name, value=start + each.value) for each in found)
        return [each for each in longer if max(len(each.name), len(each.value)) <= _LONGEST_CHOICE]


def _acting_view(interaction: Interaction, game: Game) -> View:
    """That of the god who would act, which for a GM may be the one named by `as`."""
    with suppress(Refusal):
        as_ = getattr(interaction.namespace, "as") or None
        return seen_by(game.world, acting_god(interaction, game, as_))
    return sight_in(interaction, game)


def _naming_view(interaction: Interaction, game: Game) -> View:
    """The public view is ready made, and serves if it sees every region."""
    return game.public if game.public.sight is None else _acting_view(interaction, game)


class Suggested(Asked):
    """Text with suggestions from the view."""

    def __init__(self, names: Names, *, many: bool = False) -> None:
        super().__init__(lambda asking, game: names(_acting_view(asking, game)), many=many)


class Thing(Suggested):
    """Any row of a table, by name."""

    def __init__(self, kind: type[Named], names: Names | None = None) -> None:
        super().__init__(names or (lambda view: view.table(kind).by_name()))
        self._kind = kind

    async def transform(self, interaction: Interaction, value: str, /) -> Named:
        game = await game_of(interaction)
        seen = _naming_view(interaction, game).table(self._kind)
        # A GM who also plays can still edit what their god cannot see, by its exact name.
        if not seen.has_name(value) and asker_of(interaction, game).is_gm:
            every = seen_by_umpire(game.world).table(self._kind)
            seen = every if every.has_name(value) else seen
        return seen.named(value)


class Parsed(Transformer[DivineWeek]):
    """An action's option, typed in full."""

    def __init__(self, option: Option) -> None:
        self.option = option

    async def transform(self, interaction: Interaction, value: str, /) -> Any:
        game = await game_of(interaction)
        character = _character_for(self.option, interaction, game)
        has_own_names = isinstance(self.option, Key) and self.option.own_names
        view = (_acting_view if has_own_names else _naming_view)(interaction, game)
        return value_typed(view, self.option, value, character)


class Offered(Parsed, Asked):
    """An action's option, with its candidates as suggestions."""

    def __init__(self, option: Option, others: Mapping[str, Option] | None = None) -> None:
        self._others = others or {}
        Parsed.__init__(self, option)
        Asked.__init__(self, self._candidates, many=isinstance(option, Picks) or option is WORKS)

    def _candidates(self, interaction: Interaction, game: Game) -> list[Text]:
        chosen = {"character": _character_for(self.option, interaction, game)}
        view = _acting_view(interaction, game)
        values = self.option.candidates(view, chosen | self._keys_typed(interaction, view))
        if isinstance(self.option, Key) and self.option.own_names:
            return [self.option.called(view, key) for key in values]
        return list(filter(None, map(self._suggestion, values)))

    def _suggestion(self, value: object) -> Text:
        if value is None and isinstance(self.option, Pick):
            return self.option.none
        if isinstance(value, tuple):
            return joined(map(self._suggestion, value), "commas")
        is_key = isinstance(value, str) and not isinstance(self.option, Words)
        return called(str(value)) if is_key and value else spelling(self.option, value)

    def _keys_typed(self, interaction: Interaction, view: View) -> dict[str, Any]:
        """Those already filled in, such as the miracle that a target is for."""
        keys = {}
        for name, other in self._others.items():
            if isinstance(other, Key) and (typed := getattr(interaction.namespace, name)):
                with suppress(Refusal):
                    keys[name] = value_typed(view, other, typed)
        return keys


class OfferedOrAll(Offered):
    """A region, or every one of the god's own. A region that is called All keeps its name."""

    async def transform(self, interaction: Interaction, value: str, /) -> Any:
        names = (await game_of(interaction)).public.regions.by_name()
        if means_all(value, names):
            return EVERY_REGION
        return await super().transform(interaction, value)

    def _candidates(self, interaction: Interaction, game: Game) -> list[Text]:
        names = super()._candidates(interaction, game)
        has_several = len(_acting_view(interaction, game).own_groups) > 1
        return [phrase("All"), *names] if has_several else names


def _character_for(option: Option, interaction: Interaction, game: Game) -> Character | None:
    """The one that the command is about, if the option is about its belongings."""
    if "character" not in option.depends_on:
        return None
    typed = interaction.namespace.character
    named = game.public.characters.named(typed) if typed else None
    return character_for(game.public, asker_of(interaction, game), named)


def option_of(action: AnyAction, name: str) -> Offered:
    return Offered(action.options[name], action.options)


class Fixed(Transformer[DivineWeek]):
    """Text with suggestions that need no game."""

    def __init__(self, names: Callable[[], Iterable[Text]]) -> None:
        self._names = names

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        return matching(value, self._names())


def keys(of: Callable[[View], Iterable[str]]) -> Suggested:
    """One of the ruleset's keys, as text."""
    return Suggested(lambda view: map(called, of(view)))


def _all_regions(view: View) -> list[str]:
    return [region.name for region in all_regions(view)]


def _keepers(view: View) -> list[str]:
    return [*view.leaders.by_name(), *view.nations.by_name()]


def _gods_and_pantheons(view: View) -> list[str]:
    return [*view.gods.by_name(), *view.pantheons.by_name()]


AnyPeril = Annotated[Peril, Thing(Peril)]
AnyCreation = Annotated[Creation, Thing(Creation)]
AnyLeader = Annotated[Leader, Thing(Leader)]
OwnLeader = Annotated[Leader, Offered(OWN_LEADER)]
AnyRelic = Annotated[Relic, Thing(Relic)]
Keeper = Annotated[str, Suggested(_keepers)]
AnyEthos = Annotated[Ethos, Thing(Ethos)]
AnyRace = Annotated[Race, Thing(Race)]
Gift = Annotated[str, option_of(create_race, "gift")]
Flaw = Annotated[str, option_of(create_race, "flaw")]
Lifestyle = Annotated[str, option_of(create_race, "lifestyle")]
Regional = Annotated[str, option_of(create_race, "regional")]
Social = Annotated[str, option_of(create_race, "social")]
AnyGod = Annotated[God, Thing(God)]
AnyNation = Annotated[Nation, Thing(Nation)]
AnyRegion = Annotated[Region, Thing(Region, _all_regions)]
OwnRegion = Annotated[Region, Offered(OWN_REGION)]
OwnRegions = Annotated[Region, OfferedOrAll(OWN_REGION)]
GodName = Annotated[str, Suggested(lambda view: view.gods.by_name())]
GodNames = Annotated[str, Suggested(_gods_and_pantheons, many=True)]
RegionName = Annotated[str, Suggested(_all_regions)]
RegionNames = Annotated[str, Suggested(_all_regions, many=True)]
Terrain = Annotated[str, keys(lambda view: view.rules.groups.terrains)]
EthosName = Annotated[str, Suggested(lambda view: [*view.ethoi.by_name(), phrase("None")])]
WorldView = Annotated[str, keys(lambda view: view.rules.ethos.world_views)]
Currency = Annotated[str, Offered(CURRENCY)]
Systems = Annotated[str, Suggested(lambda _: [phrase("All"), *map(called, SYSTEMS)], many=True)]


gear_stats = shared(
    damage="As a weapon",
    distance="Its range, if it is shot or thrown",
    armour="Taken off damage",
    defense="Added to Passive Defense",
)
in_own_region = shared(region="One of yours, or All")
may_draw = shared(
    draw="Have your other regions send the Production that it lacks, for the least fees"
)


def for_player(command: T) -> T:
    """Spell and describe the `as_` option, with which a GM acts for a player."""
    described = app_commands.describe(as_="GMs: the god to act for")(command)
    return app_commands.rename(as_="as")(described)


def performs(action: AnyAction) -> Callable[[T], T]:
    """Mark the command for an action. It needs the action's systems, and a god's takes `as_`."""

    def mark(command: T) -> T:
        vars(command)["performs"] = action
        command = needs(*action.systems)(command)
        return for_player(command) if action.actor is God else command

    return mark
