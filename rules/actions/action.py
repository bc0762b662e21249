"""An action's declaration, and `perform`, through which every action runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from inspect import signature
from typing import Any, Concatenate, Generic, Literal, ParamSpec, TypeAlias, TypeVar, cast, get_args

from msgspec import Struct

from rules.actions.askers import Asker, character_for, check_unsworn, plays
from rules.actions.beliefs import act_on_belief
from rules.actions.everywhere import EVERY_REGION, in_every_region
from rules.actions.listings import Listing
from rules.actions.options import Option
from rules.base.phrases import Phrase
from rules.base.refusal import Refusal
from rules.core.purse import check_offers_covered
from rules.draft import Draft
from rules.ruleset.systems import System
from rules.world import Character, God, Interlude, Leader, Relic, Turn, World

Actor: TypeAlias = God | Character | Asker
Resource: TypeAlias = Literal["ap", "belief", "gold", "tech", "production"]
Sealing: TypeAlias = Literal["never", "always", "after the first"]
Timing: TypeAlias = Literal["open week", "during a hold", "after the end"]
"""How late an action can still be taken, as a week is locked or a game ends."""
Turns: TypeAlias = tuple[Interlude | None, ...]
"""The kinds of turn in which an action can be taken. None is an ordinary week."""

WEEKS: Turns = (None,)
EVERY_TURN: Turns = (None, *get_args(Interlude))

_HIDDEN_BY_FOG = frozenset((Leader, Relic))

A = TypeVar("A", bound=Actor)
P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Action(Generic[A, P, T]):
    """Calling one performs it, as its own actor asks, in a week that is not held."""

    rule: Callable[Concatenate[Draft, A, P], T]
    systems: tuple[System, ...]
    listings: tuple[Listing, ...]
    options: Mapping[str, Option]
    costs: tuple[Resource, ...]
    """What it is paid in. The amounts are the rule's, and a `Quote` has them."""
    sealed: Sealing
    timing: Timing
    turns: Turns
    bears_on_others: Callable[[Mapping[str, Any]], bool] | None
    """Says, from the options' values, whether the move can affect other players.

    Such a move needs a GM while its character serves as a leader.
    """
    warns: bool
    """Its rule may call `Draft.warn`, so a player is shown its `Quote` first."""
    needs_gm: Callable[[World, Character], Phrase | None] | None
    """Why, as its character now stands, only a GM may take it."""
    is_anonymous: Callable[[Mapping[str, Any]], bool] | None
    """Says, from the options' values, whether the move must not mark its god as present.

    Everybody can see who is absent, so the mark would show who sent an unsigned letter.
    """

    def __post_init__(self) -> None:
        if set(self.options) != set(self._parameters):
            raise TypeError(f"{self.name} must declare the options {self._parameters}")
        for listing in self.listings:
            if unknown := listing.options_named - set(self.options):
                raise TypeError(f"{listing.key} names {unknown}, which {self.name} does not take")

    @property
    def name(self) -> str:
        return self.rule.__name__

    @cached_property
    def _parameters(self) -> list[str]:
        return list(signature(self.rule).parameters)[2:]

    @cached_property
    def required(self) -> list[str]:
        """The options that are no mere detail, in the order of choosing them."""
        return [name for name, option in self.options.items() if not option.detail]

    @cached_property
    def actor(self) -> type[Actor]:
        """Which kind takes it."""
        _, actor, *_ = signature(self.rule).parameters.values()
        return cast("type[Actor]", actor.annotation)

    def move(self, actor: A, /, *args: P.args, **kwargs: P.kwargs) -> "Move[T]":
        values = {}
        for place, value in enumerate(args):
            values[self._parameters[place]] = value
        return Move(self, actor, values | kwargs if kwargs else values)

    def __call__(self, draft: Draft, actor: A, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return perform(draft, self.move(actor, *args, **kwargs))


AnyAction: TypeAlias = Action[Any, ..., Any]


class Move(Struct, Generic[T], frozen=True):
    """An action, who takes it, and the values of its options."""

    action: Action[Any, ..., T]
    actor: Actor
    values: Mapping[str, Any]


def action(
    *systems: System,
    listings: Sequence[Listing],
    options: Mapping[str, Option] | None = None,
    costs: tuple[Resource, ...] = (),
    sealed: Sealing = "never",
    timing: Timing = "open week",
    turns: Turns = WEEKS,
    bears_on_others: Callable[[Mapping[str, Any]], bool] | None = None,
    warns: bool = False,
    needs_gm: Callable[[World, Character], Phrase | None] | None = None,
    is_anonymous: Callable[[Mapping[str, Any]], bool] | None = None,
) -> Callable[[Callable[Concatenate[Draft, A, P], T]], Action[A, P, T]]:
    """Declare a rule as a player's action. Give its options in the order of choosing them."""

    def declare(rule: Callable[Concatenate[Draft, A, P], T]) -> Action[A, P, T]:
        return Action(
            rule=rule,
            systems=systems,
            listings=tuple(replace(each, key=each.key or rule.__name__) for each in listings),
            options=options or {},
            costs=costs,
            sealed=sealed,
            timing=timing,
            turns=turns,
            bears_on_others=bears_on_others,
            warns=warns,
            needs_gm=needs_gm,
            is_anonymous=is_anonymous,
        )

    return declare


def perform(draft: Draft, move: Move[T], by: Asker | None = None, *, held: bool = False) -> T:
    """Check every guard, then run the rule.

    `by` is the member who asks, if any does. `held` says that the week is locked while GMs rule.
    """
    world, declared, actor = draft.world, move.action, move.actor
    world.rules.systems.require(*declared.systems)
    if not isinstance(actor, Asker):
        world.require(actor)
    if declared.timing != "after the end":
        check_playing(world)
    if not is_in_season(world, declared):
        raise _out_of_season(world, declared)
    if isinstance(actor, God):
        for_another = by is not None and not plays(world, by, actor)
        if held and declared.timing == "open week" and not for_another:
            raise Refusal(
                "The game is locked while the GMs rule. You can act again when {turn} closes.",
                turn=world.turn.name,
            )
        is_anonymous = declared.is_anonymous and declared.is_anonymous(move.values)
        if by and not (for_another or is_anonymous):
            _mark_present(draft, actor)
    if isinstance(actor, Character) and by:
        character_for(world, by, actor)
        if declared.bears_on_others and declared.bears_on_others(move.values):
            check_unsworn(world, by, actor)
        reason = declared.needs_gm(world, world.current(actor)) if declared.needs_gm else None
        if reason and not by.is_gm:
            raise Refusal(reason)
    for name, value in move.values.items():
        declared.options[name].check(world.rules, value)
    result = _run_as_believed(draft, move)
    if isinstance(actor, God):
        check_offers_covered(world, draft.world, actor)
    return result


def is_in_season(world: World, declared: AnyAction) -> bool:
    """Whether the open turn is of a kind in which the action can be taken."""
    return world.campaign.interlude in declared.turns


def _out_of_season(world: World, declared: AnyAction) -> Refusal:
    if None in declared.turns:
        return Refusal(
            "The world stands still during {turn}. You can do that when Week {week} opens.",
            turn=world.turn.name,
            week=world.week,
            way_out="panel",
        )
    return Refusal(
        "That can be done only during {turn}, and it is now {now}.",
        turn=Turn(world.week, declared.turns[0]).name,
        now=world.turn.name,
    )


def _run_as_believed(draft: Draft, move: Move[T]) -> T:
    """Run the rule on what the god believes, if the move could touch what fog hides.

    Only an order, or a move that names a leader or a relic, can do that.
    """
    names_one = not _HIDDEN_BY_FOG.isdisjoint(map(type, move.values.values()))
    if isinstance(move.actor, God) and (names_one or move.action.sealed != "never"):
        return act_on_belief(draft, move.actor, lambda believed: _run(believed, move))
    return _run(draft, move)


def _run(draft: Draft, move: Move[T]) -> T:
    rule, actor, values = move.action.rule, move.actor, move.values
    spread = next((name for name, value in values.items() if value is EVERY_REGION), None)
    if spread is None or not isinstance(actor, God):
        return draft.run(rule, actor, **values)
    return in_every_region(
        draft, actor, lambda region: draft.run(rule, actor, **{**values, spread: region})
    )


def _mark_present(draft: Draft, god: God) -> None:
    if not draft.world.current(god).acted:
        draft.update(god, acted=True)


def check_playing(world: World) -> None:
    if world.campaign.ended:
        raise Refusal("The game has ended.", way_out="gm_goal")
