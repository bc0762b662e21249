"""A week of proselytizing. The game, the forecast and the simulator all call `spread_ethoi`."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from rules.base.event import EVERYONE, Public
from rules.core.modifiers import ideals_matter
from rules.draft import Draft
from rules.ethos.attack import Odds, odds, strike
from rules.ethos.congregations import Congregation, Hearer, Realm
from rules.ethos.conversion import convert, drift_faith, mourn_ethoi
from rules.ethos.modifiers import Voice, modifier_of
from rules.ethos.rings import Ring, Rings
from rules.ethos.status import new_cults, policy_key, strengths
from rules.ruleset.spread import SpreadRules
from rules.world import Ethos, Group, Nation, World
from rules.world.table import id_of


class Attempt(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """One point of Population's try. It holds as much as it came to."""

    source: int
    proselytize: int
    urge: int
    """The roll for whether to preach at all."""
    kind: str | None = None
    ring: int | None = None
    target: int | None = None
    modifier: int = 0
    conviction: int = 0
    rolls: Sequence[int] = []
    """The attack, its chain, the conversion, and the winner's two. Empty if the target was spared."""
    hits: int = 0
    converted: bool = False


class Proselytized(Public, frozen=True):
    attempts: Sequence[Attempt]


def spread_ethoi(draft: Draft) -> None:
    """Proselytizing, then Faith drift."""
    before = draft.world
    if before.ethoi:
        proselytize(draft)
        mourn_ethoi(draft, before)
        drift_faith(draft)


def proselytize(draft: Draft) -> None:
    week = _Week(draft, list(draft.world.nations))
    voices = [flock for flock in week.flocks for _ in range(flock.voices)]
    attempts = []
    for flock in draft.dice.shuffled(voices):
        if not flock.converted:
            attempts.append(week.attempt(flock))
    week.drift_to_base()
    week.finish()
    draft.tell(EVERYONE, Proselytized(attempts))


def preach(draft: Draft, ethos: Ethos | None, species: str, strength: int, group: Group) -> Attempt:
    """One Local attack from outside any region, which earns no reward."""
    before = draft.world
    week = _Week(draft, [before.nations[group.nation]])
    target = next(flock for flock in week.flocks if flock.id == group.id)
    modifier = _preachers_modifier(before, ethos, species, group)
    blow = week.attack(id_of(ethos), strength + modifier, target)
    week.finish()
    mourn_ethoi(draft, before)
    return Attempt(0, strength, 0, None, None, group.id, modifier, *blow)


def preaching_odds(
    world: World, ethos: Ethos | None, species: str, strength: int, group: Group
) -> Odds:
    modifier = _preachers_modifier(world, ethos, species, group)
    return odds(world.rules.spread, strength + modifier, strengths(world, group).conviction)


def _preachers_modifier(world: World, ethos: Ethos | None, species: str, group: Group) -> int:
    nation = world.nations[group.nation]
    theirs = world.species_of(group).casefold()
    hearer = Hearer(group.ethos, theirs, policy_key(world, nation), nation.dogma)
    return modifier_of(world, Voice(id_of(ethos), species.casefold()), hearer)


class _Kind(NamedTuple):
    """A kind of attack: where it looks for targets first, and what it makes of likeness."""

    key: str
    rings: Sequence[Ring]
    multiplier: int


class _Blow(NamedTuple):
    """What one attack came to. These are the last fields of an `Attempt`."""

    conviction: int
    rolls: list[int]
    hits: int
    converted: bool


def _kind(rules: SpreadRules, key: str) -> _Kind:
    kind = rules.kinds[key]
    return _Kind(key, sorted(Ring, key=lambda ring: kind.priorities[ring]), kind.modifiers)


class _Week:
    def __init__(self, draft: Draft, nations: Sequence[Nation]) -> None:
        world = draft.world
        self.draft = draft
        self.dice = draft.dice
        self.rules = world.rules.spread
        landed = [nation for nation in nations if world.groups_of(nation)]
        realms = {nation.id: Realm(world, nation, world.groups_of(nation)) for nation in landed}
        self.flocks = [flock for realm in realms.values() for flock in realm.flocks]
        self.rings = Rings(world, realms)
        self._cults = new_cults(world)
        self._most_gained = world.rules.events.most_conviction_gained if ideals_matter(world) else 0
        self._zealous = {each.id for each in world.ethoi if each.zealous >= world.week}
        self._zealous_attacks = world.rules.events.sect_attacks if ideals_matter(world) else 0
        self._kinds = [_kind(self.rules, key) for key in self.rules.kind_by_roll]

    def attempt(self, source: Congregation) -> Attempt:
        """Roll for the urge to preach, then for the kind of attack, and then for its target."""
        strength = max(0, source.base_proselytize + source.proselytize)
        urge = self.dice.roll(self.rules.die)
        if urge > strength:
            return Attempt(source.id, strength, urge)
        kind = self.dice.choose(self._kinds)
        found = self.rings.targets(source, kind.rings, kind.multiplier)
        if found is None:
            return Attempt(source.id, strength, urge, kind.key)
        ring, tier = found
        target = self.dice.choose(tier.flocks)
        aim = (source.id, strength, urge, kind.key, int(ring), target.id)
        is_spared = 0 < self.rules.attacks_suffered <= target.suffered
        if is_spared and not self._sweeps(source, target):
            return Attempt(*aim)
        target.suffered += 1
        blow = self.attack(source.ethos, strength + tier.modifier, target)
        if blow.converted:
            blow.rolls.extend(self._reward(source))
        return Attempt(*aim, tier.modifier, *blow)

    def _sweeps(self, source: Congregation, target: Congregation) -> bool:
        """A zealous sect is not held to the usual limit on attacks."""
        return source.ethos in self._zealous and target.suffered < self._zealous_attacks

    def attack(self, ethos: int | None, strength: int, target: Congregation) -> _Blow:
        conviction = max(0, target.base_conviction + target.conviction)
        rolls, hits, converted = strike(self.dice, self.rules, strength, conviction)
        converted = converted and target.ethos not in self._cults
        if converted:
            self._convert(target, ethos)
        elif hits:
            target.shift(1 - hits, -hits)
        return _Blow(conviction, rolls, hits, converted)

    def _convert(self, target: Congregation, ethos: int | None) -> None:
        former = target.ethos
        target.become(convert(self.draft, target.group, ethos))
        target.converted = True
        target.realm.take_census(self.draft.world, former)
        target.realm.take_census(self.draft.world, ethos)
        self.rings.forget(target.realm)

    def _reward(self, winner: Congregation) -> tuple[int, int]:
        """Returns the two rolls."""
        zeal, resolve = self.rules.proselytize_reward, self.rules.conviction_reward
        zeal_roll = self.dice.roll(len(zeal))
        resolve_roll = self.dice.roll(len(resolve))
        winner.shift(zeal[zeal_roll - 1], resolve[resolve_roll - 1])
        if self._most_gained:
            winner.conviction = min(winner.conviction, self._most_gained)
        return zeal_roll, resolve_roll

    def drift_to_base(self) -> None:
        if self.rules.recovery_percent or self.rules.fading_percent:
            for flock in self.flocks:
                flock.shift(self._drift(flock.proselytize), self._drift(flock.conviction))

    def _drift(self, gained: int) -> int:
        """Gains fade and losses mend, a point at a time."""
        if gained > 0 and self.dice.roll(100) <= self.rules.fading_percent:
            return -1
        if gained < 0 and self.dice.roll(100) <= self.rules.recovery_percent:
            return 1
        return 0

    def finish(self) -> None:
        self.draft.put(*(flock.as_group() for flock in self.flocks))
