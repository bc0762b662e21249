"""What a leader can do on arriving: for each, its check, its exact chance and its effect."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from rules.base.event import EVERYONE, Local, Private, Ref
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal
from rules.core.creations import is_ravaging
from rules.core.sanctuary import in_sanctuary
from rules.core.stats import perk
from rules.core.territory import group_in
from rules.draft import Draft
from rules.ethos.spread import Attempt, preach, preaching_odds
from rules.relics.abilities import (
    Trial,
    chance_of_score,
    chance_to_pass,
    put_to_test,
    score,
    try_score,
)
from rules.relics.custody import RelicHarmed, check_owned, move_relic, owner_of, place_of
from rules.relics.fate import suffer_fate
from rules.relics.hunting import check_quarry, hunt, hunting_modifier
from rules.relics.ruins import chance_in_ruin, explore
from rules.world import Creation, Ethos, Leader, Nation, Region, Relic, World
from rules.world.table import ref_of

Subject: TypeAlias = Relic | Leader | Creation | None


_GUARD = Ref(0, "The vault guard")


class Searched(Local, frozen=True):
    """In vain. It has no roll, so that a wrong guess reads exactly like a failed search."""

    SEEN_AT = ("region",)

    leader: Ref
    region: Ref


class RelicDivined(Private, frozen=True):
    relic: Ref
    trial: Trial
    site: Ref | None


class OperationTried(Local, frozen=True):
    SEEN_AT = ("subject",)

    operation: str
    subject: Ref
    trials: tuple[Trial, ...]
    """The leader's, then that of whoever resisted."""
    succeeded: bool


class Preached(Local, frozen=True):
    SEEN_AT = ("region",)

    leader: Ref
    region: Ref
    attempt: Attempt


class Task(NamedTuple):
    leader: Leader
    place: Region
    subject: Subject

    @property
    def relic(self) -> Relic:
        assert isinstance(self.subject, Relic)
        return self.subject

    @property
    def other(self) -> Leader:
        assert isinstance(self.subject, Leader)
        return self.subject

    @property
    def quarry(self) -> Creation:
        assert isinstance(self.subject, Creation)
        return self.subject


class Operation:
    def check(self, world: World, task: Task) -> Region:
        """Refuse what cannot be done, from public facts alone. Returns where it must be done."""
        return task.place

    def chance(self, world: World, task: Task) -> Fraction | None:
        return None

    def risk(self, world: World, task: Task) -> Fraction:
        """The chance of Leader Fate."""
        return Fraction()

    def long_shot(self, world: World, task: Task) -> Fraction | None:
        """The chance that it would have if a guess were right."""
        return None

    def warning(self, world: World, task: Task) -> Phrase | None:
        return None

    def victim(self, world: World, task: Task) -> Nation | None:
        """Whom it wrongs. Spreading a creed wrongs nobody."""
        return None

    def perform(self, draft: Draft, task: Task) -> None:
        """The leader is in place."""


class Travel(Operation):
    def check(self, world: World, task: Task) -> Region:
        if task.place.id == task.leader.place:
            raise Refusal(
                "{leader} is in {place} already.", leader=task.leader.name, place=task.place.name
            )
        return task.place


class Investigate(Operation):
    """Its odds use only what the leader's nation knows: the ruins, and the relics it has divined."""

    def chance(self, world: World, task: Task) -> Fraction | None:
        """Of coming away with something."""
        if self._divined(world, task):
            return self._search(world, task)
        if world.ruins.where("region", task.place.id):
            return self._search(world, task) - self.risk(world, task)
        return None

    def risk(self, world: World, task: Task) -> Fraction:
        if not world.ruins.where("region", task.place.id):
            return Fraction()
        # A relic is dug up first, and so helps in the ruin.
        dug_up = (replace(relic, holder=task.leader.id) for relic in self._divined(world, task))
        passes = chance_in_ruin(world.put(*dug_up), task.leader)
        return self._search(world, task) * (1 - passes)

    def long_shot(self, world: World, task: Task) -> Fraction | None:
        lost = world.relics.where("state", "lost")
        if any(task.leader.nation not in relic.known_to for relic in lost):
            return self._search(world, task)
        return None

    def warning(self, world: World, task: Task) -> Phrase | None:
        if self.chance(world, task) is None and self.long_shot(world, task) is None:
            return phrase(
                "There is nothing to find in {place}: no ruin, and no lost relic.",
                place=task.place.name,
            )
        return None

    def _divined(self, world: World, task: Task) -> list[Relic]:
        here = world.relics.where("site", task.place.id)
        return [relic for relic in here if task.leader.nation in relic.known_to]

    def _search(self, world: World, task: Task) -> Fraction:
        rules = world.rules.leaders
        needed = rules.investigate + perk(world, world.nations[task.leader.nation], "investigate")
        return Fraction(max(0, min(needed, rules.die)), rules.die)

    def perform(self, draft: Draft, task: Task) -> None:
        world, die = draft.world, draft.rules.leaders.die
        succeeded = draft.secret_dice.roll(die) <= self._search(world, task) * die
        relics = world.relics.where("site", task.place.id)
        ruins = world.ruins.where("region", task.place.id)
        if not (succeeded and (relics or ruins)):
            draft.tell(EVERYONE, Searched(task.leader.ref, task.place.ref))
            return
        for relic in relics:
            move_relic(draft, relic, task.leader, "retrieved", near=task.place.ref)
        if ruins:
            explore(draft, task.leader, ruins[0])


class Research(Operation):
    def check(self, world: World, task: Task) -> Region:
        if task.relic.state != "lost":
            raise Refusal("{relic} is not lost.", relic=task.relic.name)
        if task.leader.nation in task.relic.known_to:
            raise Refusal(
                "You know where {relic} lies already.", relic=task.relic.name, way_out="investigate"
            )
        return task.place

    def chance(self, world: World, task: Task) -> Fraction:
        return chance_to_pass(world, task.leader, "diplomacy")

    def perform(self, draft: Draft, task: Task) -> None:
        world, relic = draft.world, task.relic
        trial = put_to_test(world, draft.secret_dice, task.leader, "diplomacy")
        if trial.passed:
            draft.update(relic, known_to=(*relic.known_to, task.leader.nation))
        site = ref_of(world.regions.get(relic.site)) if trial.passed else None
        draft.tell(world.nations[task.leader.nation].ruler, RelicDivined(relic.ref, trial, site))


class Repair(Operation):
    def check(self, world: World, task: Task) -> Region:
        check_owned(world, world.nations[task.leader.nation], task.relic)
        if not task.relic.damaged:
            raise Refusal("{relic} is not damaged.", relic=task.relic.name)
        if task.relic.holder == task.leader.id:
            return task.place
        return place_of(world, task.relic) or task.place

    def chance(self, world: World, task: Task) -> Fraction:
        return chance_to_pass(world, task.leader, "diplomacy")

    def perform(self, draft: Draft, task: Task) -> None:
        trial = put_to_test(draft.world, draft.dice, task.leader, "diplomacy")
        draft.tell(EVERYONE, OperationTried("repair", task.relic.ref, (trial,), trial.passed))
        if trial.passed:
            draft.update(task.relic, damaged=False)
            draft.tell(EVERYONE, RelicHarmed(task.relic.ref, False, task.leader.ref))


class Intrigue(Operation):
    """Charisma, undone if whoever resists then passes Loyalty."""

    def resister(self, world: World, task: Task) -> Leader | None:
        return world.leaders.get(task.relic.holder)

    def chance(self, world: World, task: Task) -> Fraction:
        if resister := self.resister(world, task):
            resisted = chance_to_pass(world, resister, "loyalty")
        else:
            resisted = chance_of_score(world, world.rules.relics.vault_guard)
        return chance_to_pass(world, task.leader, "charisma") * (1 - resisted)

    def contest(self, draft: Draft, task: Task, operation: str) -> bool:
        assert task.subject
        world, guard = draft.world, draft.rules.relics.vault_guard
        trials = [put_to_test(world, draft.dice, task.leader, "charisma")]
        if trials[0].passed and (resister := self.resister(world, task)):
            trials.append(put_to_test(world, draft.dice, resister, "loyalty"))
        elif trials[0].passed:
            trials.append(try_score(world, draft.dice, _GUARD, "loyalty", guard))
        succeeded = trials[0].passed and not any(trial.passed for trial in trials[1:])
        draft.tell(EVERYONE, OperationTried(operation, task.subject.ref, tuple(trials), succeeded))
        return succeeded


def check_can_rob(world: World, owner: Nation) -> None:
    if perk(world, owner, "vigilance"):
        raise Refusal(
            "The god of {owner} has a gift that makes every thief fail.", owner=owner.name
        )
    if in_sanctuary(world, world.gods.get(owner.ruler)):
        raise Refusal("The god of {owner} has sanctuary.", owner=owner.name)


class Steal(Intrigue):
    def check(self, world: World, task: Task) -> Region:
        owner, place = owner_of(world, task.relic), place_of(world, task.relic)
        if not (owner and place) or owner.id == task.leader.nation:
            raise Refusal(
                "{relic} is not in another nation's hands or vault.", relic=task.relic.name
            )
        check_can_rob(world, owner)
        return place

    def victim(self, world: World, task: Task) -> Nation | None:
        return owner_of(world, task.relic)

    def risk(self, world: World, task: Task) -> Fraction:
        return 1 - self.chance(world, task)

    def perform(self, draft: Draft, task: Task) -> None:
        if self.contest(draft, task, "steal"):
            move_relic(draft, task.relic, task.leader, "stolen")
        else:
            suffer_fate(draft, task.leader, owner_of(draft.world, task.relic))


class Sabotage(Steal):
    def check(self, world: World, task: Task) -> Region:
        if task.relic.damaged:
            raise Refusal("{relic} is damaged already.", relic=task.relic.name)
        return super().check(world, task)

    def perform(self, draft: Draft, task: Task) -> None:
        if self.contest(draft, task, "sabotage"):
            draft.update(task.relic, damaged=True)
            draft.tell(EVERYONE, RelicHarmed(task.relic.ref, True, task.leader.ref))
        else:
            suffer_fate(draft, task.leader, owner_of(draft.world, task.relic))


class Persuade(Intrigue):
    def resister(self, world: World, task: Task) -> Leader:
        return task.other

    def check(self, world: World, task: Task) -> Region:
        if task.other.dead:
            raise Refusal("{other} is dead.", other=task.other.name)
        if task.other.ethos == task.leader.ethos:
            raise Refusal(
                "{other} already believes as {leader} does.",
                other=task.other.name,
                leader=task.leader.name,
            )
        return world.regions[task.other.place]

    def warning(self, world: World, task: Task) -> Phrase | None:
        return _stray_creed(world, task.leader, task.other.name)

    def perform(self, draft: Draft, task: Task) -> None:
        if self.contest(draft, task, "persuade"):
            draft.update(task.other, ethos=task.leader.ethos)


class Preach(Operation):
    def check(self, world: World, task: Task) -> Region:
        # The system may have been switched off since the order was filed.
        world.rules.systems.require("ethos")
        if group_in(world, task.place).ethos == task.leader.ethos:
            raise Refusal(
                "{place} already believes as {leader} does.",
                place=task.place.name,
                leader=task.leader.name,
            )
        return task.place

    def chance(self, world: World, task: Task) -> Fraction:
        return preaching_odds(world, *_voice(world, task.leader), world.groups[task.place.id]).hit

    def warning(self, world: World, task: Task) -> Phrase | None:
        return _stray_creed(world, task.leader, task.place.name)

    def perform(self, draft: Draft, task: Task) -> None:
        world = draft.world
        attempt = preach(draft, *_voice(world, task.leader), world.groups[task.place.id])
        draft.tell(EVERYONE, Preached(task.leader.ref, task.place.ref, attempt))


class Hunt(Operation):
    def check(self, world: World, task: Task) -> Region:
        return check_quarry(world, task.leader, task.quarry)

    def victim(self, world: World, task: Task) -> Nation | None:
        """A creature that ravages is fair game."""
        if is_ravaging(world, task.quarry):
            return None
        return world.nation_of(world.gods.get(task.quarry.god))

    def chance(self, world: World, task: Task) -> Fraction:
        return chance_to_pass(
            world, task.leader, "combat", hunting_modifier(world, task.leader, task.quarry)
        )

    def risk(self, world: World, task: Task) -> Fraction:
        return 1 - self.chance(world, task)

    def perform(self, draft: Draft, task: Task) -> None:
        hunt(draft, task.leader, task.quarry)


def _stray_creed(world: World, leader: Leader, hearer: str) -> Phrase | None:
    """A leader keeps the ethos that it was recruited in, whatever its god has founded since."""
    god = world.gods.get(world.nations[leader.nation].ruler)
    creed = world.ethoi.get(leader.ethos)
    if creed is None:
        return phrase(
            "{leader} follows no ethos, so success leaves {hearer} with none.",
            leader=leader.name,
            hearer=hearer,
        )
    if god and god.ethos != creed.id:
        return phrase(
            "{leader} would turn {hearer} to {creed}, which is not your ethos.",
            leader=leader.name,
            hearer=hearer,
            creed=creed.name,
        )
    return None


def _voice(world: World, leader: Leader) -> tuple[Ethos | None, str, int]:
    """A leader is of its capital's species."""
    capital = world.groups.get(world.nations[leader.nation].capital)
    species = world.species_of(capital) if capital else world.rules.groups.default_species
    return world.ethoi.get(leader.ethos), species, score(world, leader, "charisma")


OPERATIONS: dict[str, Operation] = {
    "move": Travel(),
    "investigate": Investigate(),
    "research": Research(),
    "repair": Repair(),
    "steal": Steal(),
    "sabotage": Sabotage(),
    "persuade": Persuade(),
    "preach": Preach(),
    "hunt": Hunt(),
}
