"""The rules alone: a world to play actions on, with scripted or seeded dice."""

from itertools import pairwise

from bot.parsing.options import value_typed
from rules.actions.action import Action, Move, perform
from rules.base.dice import Dice, SeededDice
from rules.core.production import harvested
from rules.core.stats import stat
from rules.draft import play
from rules.fog import with_sightings
from rules.gm.ethoi import add_ethos, edit_ethos
from rules.gm.gods import add_god, edit_god
from rules.gm.house import set_house_rules
from rules.gm.nations import add_nation, edit_nation
from rules.gm.regions import add_region, edit_region
from rules.gm.relics import add_leader, add_relic, edit_leader, edit_relic
from rules.interludes import close_turn
from rules.start.sample import build_sample
from rules.view import seen_by
from rules.world import World


class ScriptedDice(Dice):
    """Shows these faces in order. Shuffles keep their order and use none of them."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces, f"an unexpected d{sides} was rolled"
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face

    def shuffled(self, items):
        return list(items)


class Board:
    def __init__(self, house_rules="", preset="book", seed="board"):
        self.world = World.blank(preset, house_rules)
        self.reports = ()
        self.dice = SeededDice(seed)

    @classmethod
    def sample(cls, **options):
        board = cls(**options)
        board.do(build_sample)
        return board

    @property
    def view(self):
        return seen_by(self.world, None)

    def do(self, action, *args, dice=None, by=None, **kwargs):
        """Play a rule. `dice` lists every face that it must roll, secret ones included.

        A player's action goes through its guards, and takes any option as a player would type it.
        """
        if isinstance(action, Action):
            action, args, kwargs = perform, (self._typed(action.move(*args, **kwargs)), by), {}
        script = None if dice is None else ScriptedDice(*dice)
        rolls = script or self.dice
        outcome = play(self.world, rolls, rolls, action, *args, **kwargs)
        assert not (script and script.faces), f"{script.faces} were never rolled"
        self.world, self.reports = with_sightings(self.world, outcome.world), outcome.reports
        return outcome.result

    def _typed(self, move):
        values = dict(move.values)
        for name, value in values.items():
            if isinstance(value, str):
                values[name] = value_typed(self.view, move.action.options[name], value, move.actor)
        return Move(move.action, move.actor, values)

    def close(self, weeks=1):
        for _ in range(weeks):
            self.do(close_turn, self.world.turn)

    def told(self, kind, audience=None):
        """The last action's events of this kind."""
        reports = [r for r in self.reports if audience in (None, r.audience)]
        return [report.event for report in reports if isinstance(report.event, kind)]

    # Each of these finds a thing by name, or adds it, and applies any /gm-edit fields.

    def god(self, name, /, **values):
        if not self.world.gods.has_name(name):
            return self.do(add_god, name, None, None, values)
        god = self.world.gods.named(name)
        return self.do(edit_god, god, values) if values else god

    def region(self, name, /, **values):
        if not self.world.regions.has_name(name):
            return self.do(add_region, name, values)
        region = self.world.regions.named(name)
        return self.do(edit_region, region, values) if values else region

    def nation(self, name, /, **values):
        if not self.world.nations.has_name(name):
            return self.do(add_nation, name, values)
        nation = self.world.nations.named(name)
        return self.do(edit_nation, nation, values) if values else nation

    def ethos(self, name, world_view, ideals):
        if not self.world.ethoi.has_name(name):
            return self.do(add_ethos, name, world_view, ideals)
        return self.do(
            edit_ethos, self.world.ethoi.named(name), {"world_view": world_view, "ideals": ideals}
        )

    def leader(self, name, serves=None, **values):
        if serves:
            return self.do(add_leader, name, self.nation(serves), values)
        leader = self.world.leaders.named(name)
        return self.do(edit_leader, leader, values) if values else leader

    def relic(self, name, /, **values):
        if not self.world.relics.has_name(name):
            return self.do(add_relic, name, values)
        relic = self.world.relics.named(name)
        return self.do(edit_relic, relic, values) if values else relic

    def road(self, *names):
        """Regions in a line, each bordering the next."""
        self.region(names[0])
        for before, name in pairwise(names):
            self.region(name, neighbours=before)

    def house_rules(self, toml):
        self.do(set_house_rules, toml)

    def harvest(self):
        """Determine Production now, without closing the week."""
        self.world = self.world.put(*(harvested(self.world, g) for g in self.world.groups))

    def group(self, name):
        return self.world.groups[self.world.regions.named(name).id]

    def stat(self, name, which):
        return stat(self.world, self.group(name), which)
