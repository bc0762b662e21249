"""A week of proselytizing. The game, the forecast and the simulator all call `spread_ethoi`."""

from collections.abc import Sequence

from msgspec import Struct

from rules.draft import Draft
from rules.ethos.attack import Odds, odds, strike
from rules.ethos.congregations import Congregation, Realm
from rules.ethos.conversion import convert, drift_faith, mourn_ethoi
from rules.ethos.rings import Rings
from rules.ethos.status import strengths
from rules.events import EVERYONE, Event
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


class Proselytized(Event, frozen=True):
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
    voices: list[Congregation] = []
    for flock in week.flocks:
        voices += [flock] * (
            flock.population + (flock.ethos is not None and flock.ethos == flock.realm.dogma)
        )
    attempts = [week.attempt(flock) for flock in draft.dice.shuffled(voices) if not flock.converted]
    week.drift_to_base()
    week.finish()
    draft.tell(EVERYONE, Proselytized(attempts))


def preach(draft: Draft, ethos: Ethos | None, species: str, strength: int, group: Group) -> Attempt:
    """One Local attack from outside any region, which earns no reward."""
    before, ethos_id = draft.world, id_of(ethos)
    week = _Week(draft, [before.nations[group.nation]])
    target = next(flock for flock in week.flocks if flock.id == group.id)
    modifier = week.rings.modifier((ethos_id, species, False, 1), target)
    blow = week.attack(ethos_id, strength + modifier, target)
    week.finish()
    mourn_ethoi(draft, before)
    return Attempt(0, strength, 0, None, None, group.id, modifier, *blow)


def preaching_odds(
    world: World, ethos: Ethos | None, species: str, strength: int, group: Group
) -> Odds:
    realm = Realm(world, world.nations[group.nation], world.groups.where("nation", group.nation))
    target = next(flock for flock in realm.flocks if flock.id == group.id)
    modifier = Rings(world, {realm.id: realm}).modifier((id_of(ethos), species, False, 1), target)
    return odds(world.rules.spread, strength + modifier, strengths(world, group).conviction)


class _Week:
    def __init__(self, draft: Draft, nations: Sequence[Nation]) -> None:
        world = draft.world
        self.draft, self.dice, self.rules = draft, draft.dice, world.rules.spread
        realms = {n.id: Realm(world, n, groups) for n in nations if (groups := world.groups_of(n))}
        self.flocks = [flock for realm in realms.values() for flock in realm.flocks]
        self.rings = Rings(world, realms)
        self._kinds = [
            (
                key,
                sorted(range(6), key=self.rules.kinds[key].priorities.__getitem__),
                self.rules.kinds[key].modifiers,
            )
            for key in self.rules.kind_by_roll
        ]

    def attempt(self, source: Congregation) -> Attempt:
        dice, rules = self.dice, self.rules
        strength, urge = source.base_proselytize + source.proselytize, dice.roll(rules.die)
        if urge > strength:
            return Attempt(source.id, strength if strength > 0 else 0, urge)
        kind, order, multiplier = dice.choose(self._kinds)
        if not (found := self.rings.targets(source, order, multiplier)):
            return Attempt(source.id, strength, urge, kind)
        ring, (modifier, targets) = found
        target = dice.choose(targets)
        if 0 < rules.attacks_suffered <= target.suffered:
            return Attempt(source.id, strength, urge, kind, ring, target.id)
        target.suffered += 1
        conviction, rolls, hits, converted = self.attack(source.ethos, strength + modifier, target)
        if converted:
            zeal, resolve = rules.proselytize_reward, rules.conviction_reward
            rolls += (dice.roll(len(zeal)), dice.roll(len(resolve)))
            source.shift(zeal[rolls[-2] - 1], resolve[rolls[-1] - 1])
        return Attempt(
            source.id,
            strength,
            urge,
            kind,
            ring,
            target.id,
            modifier,
            conviction,
            rolls,
            hits,
            converted,
        )

    def attack(
        self, ethos: int | None, strength: int, target: Congregation
    ) -> tuple[int, list[int], int, bool]:
        conviction = max(0, target.base_conviction + target.conviction)
        rolls, hits, converted = strike(self.dice, self.rules, strength, conviction)
        if converted:
            former = target.ethos
            target.group = convert(self.draft, target.group, ethos)
            target.ethos, target.converted = ethos, True
            target.proselytize = target.conviction = 0
            target.realm.take_census(self.draft.world, former)
            target.realm.take_census(self.draft.world, ethos)
            self.rings.forget(target.realm)
        elif hits:
            target.shift(1 - hits, -hits)
        return conviction, rolls, hits, converted

    def drift_to_base(self) -> None:
        if self.rules.recovery_percent or self.rules.fading_percent:
            for flock in self.flocks:
                flock.shift(self._drift(flock.proselytize), self._drift(flock.conviction))

    def _drift(self, gained: int) -> int:
        step, percent = (
            (-1, self.rules.fading_percent) if gained > 0 else (1, self.rules.recovery_percent)
        )
        return step if gained and self.dice.roll(100) <= percent else 0

    def finish(self) -> None:
        self.draft.put(*[flock.as_group() for flock in self.flocks])
