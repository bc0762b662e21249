"""Which moves are legal, and what they cost.

Each answer comes from a rehearsal: running the rule on the player's view, and throwing the result
away. So no answer can reveal a secret.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.actions.action import Actor, AnyAction, Move, perform
from rules.actions.askers import Asker
from rules.actions.options import DRAW
from rules.base.phrases import Text
from rules.base.refusal import Refusal, Shortfall
from rules.core.orders import OrderFiled
from rules.core.purse import free_ap, free_belief, free_gold, free_production
from rules.core.shipping import RealmDrawnOn
from rules.draft import Outcome, rehearse
from rules.view import View
from rules.world import Character, God, World, once_for_each_world
from rules.world.orders import Cost


@dataclass(frozen=True)
class Quote:
    """A move that would be accepted."""

    move: Move[Any]
    view: View
    outcome: Outcome[Any]

    @property
    def before(self) -> World:
        return self.view.known

    @property
    def warnings(self) -> tuple[Text, ...]:
        """What the player should hear first: a cost that is not plain, or a rival's gain."""
        return self.outcome.warnings

    @property
    def order(self) -> OrderFiled | None:
        """What it would file, if it is sealed."""
        events = (report.event for report in self.outcome.reports)
        return next((event for event in events if isinstance(event, OrderFiled)), None)

    @property
    def drawn(self) -> RealmDrawnOn | None:
        """What other regions would send."""
        events = (report.event for report in self.outcome.reports)
        return next((event for event in events if isinstance(event, RealmDrawnOn)), None)

    @property
    def divine_cost(self) -> Cost:
        """The AP and Belief alone, which are much quicker to find."""
        god, before, after = self.move.actor, self.before, self.outcome.world
        if self.order:
            return Cost(ap=self.order.cost.ap, belief=self.order.cost.belief)
        if not isinstance(god, God):
            return Cost()
        return Cost(
            ap=max(0, free_ap(before, god) - free_ap(after, god)),
            belief=max(0, free_belief(before, god) - free_belief(after, god)),
        )

    @property
    def cost(self) -> Cost:
        """What it would take or hold of the god's."""
        god, before, after = self.move.actor, self.before, self.outcome.world
        if self.order:
            fees = self.drawn.fees if self.drawn else 0
            return replace(self.order.cost, production=self.order.cost.production + fees)
        if not isinstance(god, God):
            return Cost()
        nation = before.nation_of(god)
        production = 0
        for group in before.groups_of(nation):
            production += max(0, free_production(before, group) - free_production(after, group))
        return replace(
            self.divine_cost,
            gold=max(0, free_gold(before, god) - free_gold(after, god)),
            tech=max(0, nation.tech - after.current(nation).tech) if nation else 0,
            production=production,
        )


def quote(view: View, move: Move[Any], by: Asker | None = None, *, held: bool = False) -> Quote:
    """Raises the refusal that the move would meet."""
    world = _with_present(view.known, view.viewer.id) if by and view.viewer else view.known
    return Quote(move, view, rehearse(world, perform, move, by, held=held))


@once_for_each_world
def _with_present(world: World, god_id: int) -> World:
    """A member's move marks their god present. Done once, it lets rehearsals share their sums."""
    return world.put(replace(world.gods[god_id], acted=True))


def could_draw(action: AnyAction, values: Mapping[str, Any], refusal: Refusal | None) -> bool:
    """Whether drawing on the realm is worth offering in answer to this refusal."""
    return isinstance(refusal, Shortfall) and DRAW in action.options and values.get(DRAW) is None


@dataclass(frozen=True)
class Choices:
    """What the catalogue offers one actor."""

    view: View
    actor: Actor
    by: Asker | None = None
    held: bool = False

    def moves(self, action: AnyAction, **chosen: Any) -> Iterator[Quote]:
        """Every legal way to finish choosing. Details are left at their defaults."""
        if not isinstance(self.actor, action.actor):
            return
        for values in self._completions(action, chosen, action.required):
            with suppress(Refusal):
                yield quote(self.view, Move(action, self.actor, values), self.by, held=self.held)

    def first(
        self, action: AnyAction, chosen: Mapping[str, Any], asked: Sequence[str]
    ) -> Quote | Refusal | None:
        """A legal way to choose the `asked` options, or else the likeliest reason that there is none.

        It draws on the realm if there is no other way to pay.
        """
        refusal = None
        for values in self._completions(action, dict(chosen), asked):
            try:
                return quote(self.view, Move(action, self.actor, values), self.by, held=self.held)
            except Refusal as error:
                if refusal is None or (
                    isinstance(error, Shortfall) and not isinstance(refusal, Shortfall)
                ):
                    refusal = error
        if could_draw(action, chosen, refusal):
            drawing = self.first(action, {**chosen, DRAW: True}, asked)
            return drawing if isinstance(drawing, Quote) else refusal
        return refusal

    def values(self, action: AnyAction, option: str, **chosen: Any) -> Iterator[Any]:
        """The values of one option that lead to a legal move."""
        for value in self.candidates(action, option, chosen):
            if any(self.moves(action, **chosen, **{option: value})):
                yield value

    def candidates(self, action: AnyAction, option: str, chosen: Mapping[str, Any]) -> list[Any]:
        known = {"character": self.actor, **chosen} if action.actor is Character else chosen
        return list(action.options[option].candidates(self.view, known))

    def _completions(
        self, action: AnyAction, chosen: dict[str, Any], asked: Sequence[str]
    ) -> Iterator[dict[str, Any]]:
        for name in asked:
            if name not in chosen:
                for value in self.candidates(action, name, chosen):
                    yield from self._completions(action, chosen | {name: value}, asked)
                return
        yield chosen
