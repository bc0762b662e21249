"""Which miracles a god knows, what they cost and may strike, and how one falls."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.base.event import EVERYONE, Event, Local, Private, Ref
from rules.base.names import called, mentioned
from rules.base.phrases import joined, plural_phrase
from rules.base.refusal import Refusal
from rules.core.domains import first_domain, gift, rank_of, rite_of
from rules.core.hostility import expose, ruler_and_patrons, void_offers
from rules.core.lines import Line, line_of
from rules.core.modifiers import quality
from rules.core.sanctuary import check_unprotected
from rules.core.stats import stat
from rules.core.targets import Target
from rules.domains.finale import is_finale
from rules.draft import Draft
from rules.effects.applying import after_effects, apply_effects
from rules.effects.effect import Effect, Source
from rules.effects.marks import (
    Cast,
    EffectResult,
    Mark,
    cast_of,
    felt_from_afar,
    groups_under,
    mark_of,
)
from rules.effects.plights import PLIGHTS, is_in
from rules.geography.borders import regions_within
from rules.gods.conflict import parties_of, party_of, settle_conflict
from rules.gods.income import belief_income
from rules.ruleset.domains import Miracle
from rules.world import God, Leader, Nation, Region, World, once_for_each_world
from rules.world.table import ref_of


class MiracleWorked(Local, frozen=True):
    SEEN_AT = ("cast.place",)

    miracle: str
    cast: Cast
    target: Ref
    told: Line
    hostile: bool
    great: bool
    came: bool
    felt: tuple[EffectResult, ...] = ()
    roll: int | None = None
    needed: int = 0
    backers: tuple[Ref, ...] = ()
    opposers: tuple[Ref, ...] = ()
    name: str | None = None
    """What its god called it this once."""
    rite: Ref | None = None
    """Its god's own name for it. An unsigned one has none."""
    written: str | None = None
    """The rite's line. It is members' writing, so it is never stored here, but added when read."""

    def from_afar(self) -> Event | None:
        return None if self.cast.leader else replace(self, felt=felt_from_afar(self.felt))


class WorkedUnseen(Private, frozen=True):
    """For the god alone, so that its story stays a secret too."""

    miracle: str
    target: Ref


def miracles_of(world: World, god: God) -> list[str]:
    """Its domains' first. A great one is listed even before its rank can work it."""
    rules, domain = world.rules, first_domain(world, god)
    keys = [rules.domains[key].lesser for key in god.domains]
    keys += [domain.great] if domain else []
    keys += rules.divinity.common_miracles
    usable = (key for key in keys if all(map(rules.systems.on, rules.miracles[key].needs)))
    return list(dict.fromkeys(usable))


def price_of(world: World, god: God, miracle: Miracle, *, unsigned: bool = False) -> int:
    if unsigned and not gift(world, god, "unsigned"):
        return miracle.belief * world.rules.divinity.unsigned_factor
    if not miracle.is_great:
        return miracle.belief
    if is_finale(world):
        return 0
    best = max(god.best_income, belief_income(world, god))
    return max(rank_of(world, god).great_floor, best * world.rules.divinity.great_weeks)


def reach_of(world: World, god: God) -> int:
    return max(0, world.rules.divinity.reach + gift(world, god, "wrath_reach"))


def in_reach(world: World, god: God) -> list[int]:
    """Regions, the nearest to its followers and its nation first."""
    own = [*world.followers_of(god), *world.groups_of(world.nation_of(god))]
    return regions_within(world, (group.id for group in own), reach_of(world, god))


def marks_for(world: World, god: God, miracle: Miracle, *, unsigned: bool = False) -> list[Mark]:
    """Those that are worth checking, the nearest first."""
    anywhere = miracle.anywhere or miracle.is_great or unsigned
    marks = _marks(world, god.id, miracle.target, anywhere=anywhere)
    if miracle.whose != "any":
        marks = [mark for mark in marks if _suits(miracle, mark)]
    return [mark for mark in marks if _is_apt(world, miracle, mark)]


@once_for_each_world
def _marks(world: World, god_id: int, kind: str, *, anywhere: bool) -> Sequence[Mark]:
    god = world.gods[god_id]
    places = in_reach(world, god)
    if anywhere:
        places = list(dict.fromkeys([*places, *(region.id for region in world.regions)]))
    targets: Iterable[Target]
    if kind == "region":
        targets = (world.regions[place] for place in places)
    elif kind == "leader":
        targets = (leader for place in places for leader in world.leaders.where("place", place))
    else:
        nations = dict.fromkeys(
            world.groups[each].nation for each in places if each in world.groups
        )
        targets = (world.nations[nation] for nation in nations)
    return [mark_of(world, god, target) for target in targets]


def is_hostile(miracle: Miracle, mark: Mark) -> bool:
    return miracle.scale is not None and not mark.is_ruled


def effects_of(miracle: Miracle, mark: Mark) -> Sequence[Effect]:
    return miracle.upon_own if miracle.upon_own and mark.is_ruled else miracle.effects


def victims_of(world: World, miracle: Miracle, mark: Mark) -> list[Nation | None]:
    if not is_hostile(miracle, mark):
        return []
    return ruler_and_patrons(world, mark.group) if mark.target is mark.region else [mark.nation]


def regions_harmed(world: World, miracle: Miracle, mark: Mark) -> set[int]:
    """Where it is aimed, unless that is at a leader, and wherever its effects spread."""
    if not is_hostile(miracle, mark):
        return set()
    spreads = {effect.on for effect in miracle.effects if effect.on in ("around", "nation")}
    reached = {group.id for extent in spreads for group in groups_under(world, mark, extent)}
    return reached if mark.leader else reached | {mark.region.id}


def told_of(world: World, key: str, mark: Mark) -> Line:
    of_own = world.rules.miracles[key].told_of_own and mark.is_ruled
    return line_of(world.rules, "miracles", key, "told_of_own" if of_own else "told")


def aim(world: World, god: God, key: str, target: Target | None, *, unsigned: bool = False) -> Mark:
    """Refuse a target that the miracle cannot take. With none, it is the god's capital.

    A great one reaches anywhere. So does an unsigned one, or the map would show who was near enough.
    """
    miracle = world.rules.miracles[key]
    mark = mark_of(world, god, as_wanted(world, god, key, target))
    check_may_fall(world, key, mark)
    if mark.group and is_hostile(miracle, mark):
        check_unprotected(world, god, mark.group, worship=True)
    name = mark.target.name
    if not _is_apt(world, miracle, mark):
        wanted = joined((PLIGHTS[each].says for each in miracle.when), "or")
        raise Refusal(
            "{miracle} needs a {kind} that {plight}, and {target} is not one.",
            miracle=called(key),
            kind=mentioned(miracle.target),
            plight=wanted,
            target=name,
        )
    if not (miracle.anywhere or miracle.is_great or unsigned or _is_near(world, mark)):
        raise Refusal(
            plural_phrase(
                "{target} is more than {count} step from your people.",
                "{target} is more than {count} steps from your people.",
                reach_of(world, god),
                target=name,
            )
        )
    if after_effects(world, mark, effects_of(miracle, mark), key) is world:
        raise Refusal(
            "{miracle} would change nothing for {target}.", miracle=called(key), target=name
        )
    return mark


def check_may_fall(world: World, key: str, mark: Mark) -> None:
    miracle, name = world.rules.miracles[key], mark.target.name
    world.rules.systems.require(*miracle.needs)
    if not _suits(miracle, mark):
        if miracle.whose == "own":
            raise Refusal(
                "{miracle} needs a {kind} that is your own, and {target} is not.",
                miracle=called(key),
                kind=mentioned(miracle.target),
                target=name,
            )
        raise Refusal(
            "{miracle} needs a {kind} that is a rival's, and {target} is yours.",
            miracle=called(key),
            kind=mentioned(miracle.target),
            target=name,
        )
    if is_hostile(miracle, mark) and mark.group is None:
        raise Refusal("{target} has no people to feel it.", target=name)


def as_wanted(world: World, god: God, key: str, target: Target | None) -> Target:
    """A region stands for its nation, and a nation for its capital."""
    miracle = world.rules.miracles[key]
    if target is None and miracle.whose != "other" and miracle.target != "leader":
        target = world.nation_of(god)
    if target is None:
        raise Refusal(
            "Say which {kind} is the target of {miracle}.",
            kind=mentioned(miracle.target),
            miracle=called(key),
        )
    if isinstance(target, Leader) != (miracle.target == "leader"):
        raise Refusal(
            "The target of {miracle} is a {kind}, and {target} is not one.",
            miracle=called(key),
            kind=mentioned(miracle.target),
            target=target.name,
        )
    if isinstance(target, Nation) and miracle.target == "region":
        return world.regions[world.capital_of(target).id]
    if isinstance(target, Region) and miracle.target == "nation":
        if nation := mark_of(world, god, target).nation:
            return nation
        raise Refusal("Nobody lives in {target}.", target=target.name)
    return target


def _suits(miracle: Miracle, mark: Mark) -> bool:
    return miracle.whose == "any" or mark.is_own == (miracle.whose == "own")


def _is_apt(world: World, miracle: Miracle, mark: Mark) -> bool:
    return not miracle.when or any(is_in(world, mark, each) for each in miracle.when)


def _is_near(world: World, mark: Mark) -> bool:
    if mark.is_ruled and not mark.leader:
        return True
    near = set(in_reach(world, mark.god))
    if isinstance(mark.target, Nation):
        return any(group.id in near for group in world.groups_of(mark.target))
    return mark.region.id in near


def needed_roll(world: World, miracle: Miracle, mark: Mark, backing: int = 0) -> int:
    """The least face that brings it about. `backing` counts the gods for it, less those against."""
    rules, needed = world.rules.divinity, miracle.least_roll
    if miracle.scale and mark.group and is_hostile(miracle, mark):
        resistance = rules.resistance + quality(world, mark.group, "ward")
        resistance += stat(world, mark.group, "faith") // rules.faith_divisor
        bonus = world.rules.belief.scales[miracle.scale].multiplier
        needed = max(needed, resistance + 1 - bonus)
    return max(1, needed - backing * rules.backing_step)


def chance_of_miracle(world: World, miracle: Miracle, mark: Mark, backing: int = 0) -> Fraction:
    die = world.rules.divinity.die
    return Fraction(max(0, die + 1 - needed_roll(world, miracle, mark, backing)), die)


def can_be_unsigned(world: World, key: str) -> bool:
    """Only if any god could have worked it, and nothing that it does points to one."""
    miracle = world.rules.miracles[key]
    is_common = key in world.rules.divinity.common_miracles and not miracle.is_great
    points = any(each.on == "home" or not each.anonymous for each in miracle.effects)
    return is_common and miracle.whose == "other" and miracle.scale is not None and not points


def is_unsigned(world: World, god: God, key: str, wish: bool | None = None) -> bool:
    """With no wish given, a god with the gift leaves unsigned whatever it can."""
    if wish is not None:
        return wish
    return bool(gift(world, god, "unsigned")) and can_be_unsigned(world, key)


def fall(
    draft: Draft,
    key: str,
    mark: Mark,
    name: str | None = None,
    backers: Sequence[God] = (),
    opposers: Sequence[God] = (),
    *,
    unsigned: bool = False,
) -> None:
    """Roll for it, apply it, and settle its conflict on the Spirit that there was before."""
    eve, miracle, start = draft.world, draft.rules.miracles[key], len(draft.reports)
    needed = needed_roll(eve, miracle, mark, len(backers) - len(opposers))
    roll = draft.dice.roll(eve.rules.divinity.die) if needed > 1 else None
    came = roll is None or roll >= needed
    signed = not (unsigned and came)
    with draft.because(draft.cause if signed else None):
        effects = effects_of(miracle, mark) if came else ()
        event = MiracleWorked(
            key,
            cast_of(mark, signed=signed),
            mark.target.ref,
            told_of(eve, key, mark),
            hostile=is_hostile(miracle, mark),
            great=miracle.is_great,
            came=came,
            felt=apply_effects(draft, mark, effects, Source(key, name)),
            roll=roll,
            needed=needed,
            backers=tuple(god.ref for god in backers),
            opposers=tuple(god.ref for god in opposers),
            name=name,
            rite=ref_of(rite_of(eve, mark.god, key)) if signed else None,
        )
        draft.tell(EVERYONE, event, at=start)
    if unsigned and not came:
        upon = regions_harmed(eve, miracle, mark)
        expose(draft, mark.god, victims_of(eve, miracle, mark), *upon)
    if signed:
        # An omen has had a week in which to draw new offers.
        void_offers(draft, mark.god, victims_of(eve, miracle, mark))
        _contend(draft, eve, event, mark, backers, opposers)
    else:
        draft.tell(mark.god.id, WorkedUnseen(key, mark.target.ref))


def _contend(
    draft: Draft,
    eve: World,
    worked: MiracleWorked,
    mark: Mark,
    backers: Sequence[God],
    opposers: Sequence[God],
) -> None:
    """A contested omen is a conflict of only those gods who took a side."""
    ours = party_of(eve, mark.god)
    scale = eve.rules.miracles[worked.miracle].scale
    if opposers:
        scale = eve.rules.divinity.contested_scale
        ours += [party for god in backers for party in party_of(eve, god)]
        theirs = [party for god in opposers for party in party_of(eve, god)]
    elif scale and worked.hostile and mark.group:
        theirs = parties_of(eve, [mark.group])
    else:
        return
    winners, losers = (ours, theirs) if worked.came else (theirs, ours)
    settle_conflict(draft, scale, winners, losers, place=mark.region.ref)
