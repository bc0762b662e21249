"""Looking ahead: a few whole plans are played out on the god's own view, and the best is kept."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from rules.base.dice import Dice, SeededDice
from rules.computers.hope import hope_of
from rules.computers.mind import FORESIGHT, Leaning, Mind
from rules.computers.outlook import Outlook
from rules.computers.rounds import play_rounds
from rules.draft import Draft
from rules.view import View, seen_by
from rules.week import STEPS
from rules.world import God, World

_SEEDS = 2**48
_FINALISTS = 2


class Resolve(NamedTuple):
    """What a god has settled on. It holds no moves, so it never goes stale.

    On the same view it gives the plan that was tried, and on another, the nearest that is legal.
    """

    leaning: Leaning
    seed: str

    def applied_to(self, mind: Mind) -> Mind:
        tastes = dict(mind.tastes)
        for aim, times in self.leaning.tastes.items():
            tastes[aim] = tastes.get(aim, 1.0) * times
        return mind._replace(tastes=tastes, keenness=self.leaning.keenness)

    def dice(self) -> Dice:
        return SeededDice(self.seed, "plan")


class _Trial(NamedTuple):
    resolve: Resolve
    world: World
    """The god's view, with the plan carried out."""
    hopes: list[float]


def looks_ahead(world: World, mind: Mind) -> bool:
    """A stand-in only minds the seat, and an interlude has no week to close."""
    return mind.level.looks_ahead and not mind.cautious and not world.campaign.interlude


def first_thought(dice: Dice) -> Resolve:
    return Resolve(FORESIGHT.leanings[0], str(dice.roll(_SEEDS)))


def look_ahead(view: View, mind: Mind, dice: Dice) -> Resolve:
    """Every plan gets one close. The closes that are left go to the best two, to tell luck apart."""
    god, first = view.viewer, first_thought(dice)
    assert god
    closes = min(FORESIGHT.closes, FORESIGHT.regions // max(1, len(view.regions)))
    if closes < _FINALISTS:
        return first
    resolves = [first._replace(leaning=each) for each in FORESIGHT.leanings[:closes]]
    trials = [_Trial(each, _planned(view.known, god, mind, each), []) for each in resolves]
    trials = _ranked(trials, god, mind, first.seed)
    for _ in range((closes - len(trials)) // _FINALISTS):
        trials = _ranked(trials[:_FINALISTS], god, mind, first.seed)
    return trials[0].resolve


def _planned(world: World, god: God, mind: Mind, resolve: Resolve) -> World:
    dice = SeededDice(resolve.seed, "moves")
    draft = Draft(world, dice, dice)
    play_rounds(draft, god, resolve.applied_to(mind), resolve.dice())
    return draft.world


def _ranked(trials: Sequence[_Trial], god: God, mind: Mind, seed: str) -> list[_Trial]:
    """After one more close of each, on the same dice for all."""
    for trial in trials:
        closed = _closed(trial.world, f"{seed} {len(trial.hopes)}")
        view = seen_by(closed, closed.current(god))
        trial.hopes.append(hope_of(Outlook(view, mind, SeededDice(seed))))
    return sorted(trials, key=lambda trial: -fsum(trial.hopes))


def _closed(world: World, seed: str) -> World:
    """Each step has dice of its own, so that one more battle changes no other luck."""
    for number, (system, step) in enumerate(STEPS):
        if world.rules.systems.on(system):
            dice = SeededDice(seed, "close", number)
            draft = Draft(world, dice, dice)
            step(draft)
            world = draft.world
    return world
