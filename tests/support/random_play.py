"""Random play from the catalogue: any action, by anyone, with a GM's blows in between."""

from contextlib import suppress

from rules.actions.action import Move, perform
from rules.actions.askers import Asker
from rules.actions.options import Amount
from rules.actions.quotes import Choices
from rules.base.refusal import Refusal
from rules.catalogue import ACTIONS
from rules.dealings.conditions import lay_condition
from rules.relics.fate import rule_on_fate
from rules.ruleset.section import STATS
from rules.view import seen_by
from rules.world import Character, God


class RandomPlay:
    """`board` is anything with a `world` and a `do`."""

    def __init__(self, board, chance):
        self.board, self.chance = board, chance

    def any(self, things):
        if not (things := list(things)):
            raise Refusal("There is nothing to choose from.")
        return self.chance.choice(things)

    def choices_for(self, action):
        """Those of some actor who could take it."""
        world = self.board.world
        if action.actor is God:
            god = self.any(world.gods)
            return Choices(seen_by(world, god), god)
        view = seen_by(world, None)
        if action.actor is Character:
            return Choices(view, self.any(world.characters))
        return Choices(view, Asker(self.chance.randint(1, 3)))

    def act(self, actions=None):
        """Try one move, which is often refused. True if it was allowed."""
        with suppress(Refusal):
            if self.chance.random() < 0.05:
                self._strike_as_gm()
            else:
                self.board.do(perform, self._any_move(self.any(actions or ACTIONS.values())))
            return True
        return False

    def _any_move(self, action):
        choices, values = self.choices_for(action), {}
        for name, option in action.options.items():
            if option.detail and self.chance.random() < 0.5:
                continue
            if isinstance(option, Amount) and self.chance.random() < 0.2:
                values[name] = self.any((-1, 0))
            else:
                values[name] = self.any(choices.candidates(action, name, values))
        return Move(action, choices.actor, values)

    def _strike_as_gm(self):
        world = self.board.world
        if self.chance.random() < 0.5:
            self.board.do(rule_on_fate, self.any(world.leaders), None, None)
        else:
            region, amount = self.any(world.regions).name, self.any((-2, -1, 1, 2))
            self.board.do(lay_condition, "Omen", region, self.any(STATS), amount, 2)
