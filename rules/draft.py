"""The working copy through which an action turns one immutable world into the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from msgspec.structs import replace

from rules.base import limits
from rules.base.dice import Dice, SeededDice
from rules.base.event import Audience, Event, Report
from rules.base.names import mentioned
from rules.base.phrases import Text
from rules.base.refusal import Refusal
from rules.ruleset import Ruleset
from rules.world import TABLES, Row, World
from rules.world.table import R

P = ParamSpec("P")
T = TypeVar("T")


class Draft:
    """An action's working copy. A refusal throws it away, so a check may come at any point."""

    def __init__(self, world: World, dice: Dice, secret_dice: Dice) -> None:
        self.world = world
        self.dice = dice
        self.secret_dice = secret_dice
        """For rolls that must stay unknown after the week's seed is published."""
        self.reports: list[Report] = []
        self.warnings: list[Text] = []
        self.cause: int | None = None
        """Set by `because`."""

    @property
    def rules(self) -> Ruleset:
        return self.world.rules

    def run(
        self, action: Callable[Concatenate["Draft", P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call an action. Rows among its arguments are looked up afresh, so none is stale."""
        fresh = self._fresh
        return action(self, *map(fresh, args), **{k: fresh(v) for k, v in kwargs.items()})

    def _fresh(self, value: Any) -> Any:
        kind = type(value)
        if kind in TABLES:
            return self.world.require(value)
        return kind(map(self._fresh, value)) if kind is list or kind is tuple else value

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Run a step whose changes are dropped if it is refused. The caller can catch that and go
        on.
        """
        world, told, warned = self.world, len(self.reports), len(self.warnings)
        try:
            yield
        except Refusal:
            self.world = world
            del self.reports[told:]
            del self.warnings[warned:]
            raise

    @contextmanager
    def because(self, cause: int | None) -> Iterator[None]:
        """Mark the events told within the block as caused by this order or free act."""
        outer, self.cause = self.cause, cause
        try:
            yield
        finally:
            self.cause = outer

    def create(self, kind: type[R], /, **fields: Any) -> R:
        """Add a row under a new id."""
        name = TABLES[kind]
        if name in limits.ROWS and len(self.world.table(kind)) >= limits.ROWS[name]:
            raise Refusal(
                "A campaign holds at most {most} {things}.",
                most=limits.ROWS[name],
                things=mentioned(name),
            )
        row = kind(self.new_ids(1)[0], **fields)
        self.put(row)
        return row

    def new_ids(self, count: int) -> range:
        last = self.world.campaign.last_id + count
        self.put(replace(self.world.campaign, last_id=last))
        return range(last - count + 1, last + 1)

    def put(self, *rows: Row) -> None:
        self.world = self.world.put(*rows)

    def update(self, row: R, /, **fields: Any) -> R:
        """Set fields on the row as it stands now, however old the copy in hand."""
        row = replace(self.world.current(row), **fields)
        self.world = self.world.put(row)
        return row

    def add(self, row: R, **amounts: int) -> R:
        """Add to numbers on the row as it stands now."""
        row = self.world.current(row)
        return self.update(row, **{f: getattr(row, f) + amount for f, amount in amounts.items()})

    def remove(self, *rows: Row) -> None:
        self.world = self.world.without(*rows)

    def tell(self, audience: Audience | None, event: Event, at: int | None = None) -> None:
        """Report an event to an audience.

        With None, as for the ruler of an unplayed nation, nobody hears it. `at` is an earlier
        length of `reports`, to put the event before others that it led to.
        """
        if audience is not None:
            place = len(self.reports) if at is None else at
            self.reports.insert(place, Report(event, audience, self.cause))

    def warn(self, sentence: Text) -> None:
        """Name a cost that the player may not expect. It is plain text, as a refusal is."""
        self.warnings.append(sentence)


@dataclass(frozen=True)
class Outcome(Generic[T]):
    world: World
    reports: tuple[Report, ...]
    result: T
    warnings: tuple[Text, ...] = ()


def play(
    world: World,
    dice: Dice,
    secret_dice: Dice,
    action: Callable[Concatenate[Draft, P], T],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Outcome[T]:
    """Run an action, which may raise `Refusal`. The world passed in is never changed."""
    draft = Draft(world, dice, secret_dice)
    result = draft.run(action, *args, **kwargs)
    return Outcome(draft.world, tuple(draft.reports), result, tuple(draft.warnings))


def rehearse(
    world: World, action: Callable[Concatenate[Draft, P], T], *args: P.args, **kwargs: P.kwargs
) -> Outcome[T]:
    """Play an action on throwaway dice, to show what it would do."""
    return play(world, SeededDice(""), SeededDice(""), action, *args, **kwargs)
