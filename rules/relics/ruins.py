"""Ruins: Trade Centers until their discoveries are gone."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from rules.base.event import EVERYONE, Local, Public, Ref
from rules.base.refusal import Refusal
from rules.core.legends import pass_into_legend
from rules.core.lines import Line, line_of
from rules.draft import Draft
from rules.geography.naming import coin_name
from rules.nations.trade import can_reach
from rules.relics.abilities import Trial, chance_to_pass, chances_on, put_to_test
from rules.relics.custody import move_relic
from rules.relics.fate import suffer_fate
from rules.relics.making import next_relic, players_nations
from rules.ruleset.relics import Discovery
from rules.ruleset.section import roll_on
from rules.world import Leader, Nation, Region, Ruin, World

RUIN_FORMS = (
    "The Drowned Temple",
    "The Broken Towers",
    "The Barrows",
    "The Buried City",
    "The Silent Halls",
    "The Great Stair",
)


class RuinAppeared(Public, frozen=True):
    ruin: Ref
    region: Ref


class RuinEntered(Local, frozen=True):
    SEEN_AT = ("ruin",)

    ruin: Ref
    roll: int
    trial: Trial
    tale: tuple[Line, ...] = ()
    """What the leader met, and how that went."""


class Discovered(Local, frozen=True):
    SEEN_AT = ("ruin",)

    leader: Ref
    ruin: Ref
    roll: int
    discovery: Discovery
    amount: int = 0
    charted: Ref | None = None

    def parties(self) -> Iterator[int]:
        """A nation that was charted knows nothing of it."""
        yield self.leader.id


class RuinDepleted(Public, frozen=True):
    ruin: Ref


def create_ruin(draft: Draft, region: Region, name: str | None = None) -> Ruin:
    ruins = draft.world.ruins
    if ruins.where("region", region.id):
        raise Refusal("{region} already has a ruin.", region=region.name)
    name = ruins.free_name(
        name
        or ruins.spare_name(f"{draft.dice.choose(RUIN_FORMS)} of {coin_name(draft.dice, set())}")
    )
    ruin = found_ruin(draft, region, name)
    draft.tell(EVERYONE, RuinAppeared(ruin.ref, region.ref))
    return ruin


def found_ruin(draft: Draft, region: Region, name: str) -> Ruin:
    """With no check and no news."""
    discoveries = draft.rules.ruins.discoveries.roll(draft.secret_dice)
    return draft.create(Ruin, name=name, region=region.id, discoveries=discoveries)


def scatter_ruins(draft: Draft, count: int) -> None:
    bare = [
        region for region in draft.world.regions if not draft.world.ruins.where("region", region.id)
    ]
    for _ in range(min(count, len(bare))):
        create_ruin(draft, bare.pop(draft.dice.roll(len(bare)) - 1))


def uncover_ruins(draft: Draft) -> None:
    rules = draft.rules.ruins
    percent = min(rules.most_percent, rules.percent * len(players_nations(draft.world)))
    if draft.dice.roll(100) <= percent:
        scatter_ruins(draft, 1)


def chance_in_ruin(world: World, leader: Leader) -> Fraction:
    """Of passing its test, whichever ability that turns out to be of."""
    tests = chances_on(world.rules.ruins.test)
    passes = (share * chance_to_pass(world, leader, ability) for ability, share in tests.items())
    return sum(passes, Fraction())


def explore(draft: Draft, leader: Leader, ruin: Ruin) -> None:
    """After a successful Investigate Location. Only a discovery uses the ruin up."""
    roll, ability = roll_on(draft.dice, draft.rules.ruins.test)
    trial = put_to_test(draft.world, draft.dice, leader, ability)
    draft.tell(EVERYONE, RuinEntered(ruin.ref, roll, trial, _tale_of(draft, trial)))
    if not trial.passed:
        suffer_fate(draft, leader, in_ruin=True)
        return
    _discover(draft, leader, ruin)
    if ruin.discoveries > 1:
        draft.add(ruin, discoveries=-1)
    else:
        pass_into_legend(draft, ruin)
        draft.tell(EVERYONE, RuinDepleted(ruin.ref))


def _tale_of(draft: Draft, trial: Trial) -> tuple[Line, ...]:
    rules = draft.rules
    keys = [key for key, ordeal in rules.ordeals.items() if ordeal.ability == trial.ability]
    if not (keys and rules.systems.on("events")):
        return ()
    key, outcome = draft.dice.choose(keys), "passed" if trial.passed else "failed"
    return line_of(rules, "ordeals", key, "met"), line_of(rules, "ordeals", key, outcome)


def _discover(draft: Draft, leader: Leader, ruin: Ruin) -> None:
    """Maps of a world that is all known, or a relic with no room for it, are worth Gold instead."""
    rules, nation = draft.rules.ruins, draft.world.nations[leader.nation]
    roll, discovery = roll_on(draft.dice, rules.discovery)
    found = partial(Discovered, leader.ref, ruin.ref, roll)
    if discovery == "maps" and (far := _uncharted(draft.world, nation)):
        charted = draft.dice.choose(far)
        draft.update(nation, charted=(*nation.charted, charted.id))
        draft.tell(EVERYONE, found("maps", charted=charted.ref))
    elif discovery == "relic" and (relic := next_relic(draft)):
        draft.tell(EVERYONE, found("relic"))
        move_relic(draft, relic, leader, "unearthed", near=ruin.ref)
    elif discovery == "tech":
        tech = rules.tech.roll(draft.dice)
        draft.add(nation, tech=tech)
        draft.tell(EVERYONE, found("tech", tech))
    else:
        gold = rules.gold.roll(draft.dice)
        draft.add(nation, gold=gold)
        draft.tell(EVERYONE, found("gold", gold))


def _uncharted(world: World, nation: Nation) -> list[Nation]:
    others = (other for other in world.nations if other.capital and other.id != nation.id)
    return [other for other in others if not can_reach(world, nation, other)]
