"""Marks: the targets of effects, each seen from the side of the god who causes the effect."""

from typing import Any, NamedTuple, cast

from msgspec import Struct

from rules.base.event import Ref
from rules.base.names import mentioned, unknown
from rules.core.sanctuary import in_sanctuary, protector_of
from rules.core.targets import Target
from rules.geography.borders import neighbours
from rules.ruleset.effects import Extent
from rules.world import God, Group, Leader, Nation, Region, Table, World
from rules.world.table import ref_of

NOBODY = God(0, "", belief=0, ap=0, born=0)
"""Stands in where no god, or none that is known, has a hand in it. It owns nothing."""


class Mark(NamedTuple):
    """A target as one god stands towards it."""

    god: God
    target: Target
    region: Region
    """A nation's capital, or where a leader is."""
    nation: Nation | None
    group: Group | None
    """Whose Faith resists. For a leader, the people of its nation's capital."""

    @property
    def leader(self) -> Leader | None:
        return self.target if isinstance(self.target, Leader) else None

    @property
    def is_ruled(self) -> bool:
        return self.nation is not None and self.nation.ruler == self.god.id

    @property
    def is_own(self) -> bool:
        """A region is the god's own if it rules there, or is revered there."""
        patron = self.group.patron if self.group and isinstance(self.target, Region) else None
        return self.is_ruled or (patron is not None and patron in (self.god.id, self.god.pantheon))


class Cast(Struct, frozen=True, omit_defaults=True):
    """Who and what a line of the ruleset's wording may name."""

    god: Ref | None
    """None is a god who does not sign its work."""
    place: Ref
    nation: Ref | None = None
    people: str = ""
    leader: Ref | None = None
    creed: str = ""
    it: str = ""
    """A peril's name."""


def mark_of(world: World, god: God, target: Target) -> Mark:
    target = world.current(target)
    if isinstance(target, Region):
        group = world.groups.get(target.id)
        return Mark(god, target, target, world.nations[group.nation] if group else None, group)
    if isinstance(target, Nation):
        capital = world.capital_of(target)
        return Mark(god, target, world.regions[capital.id], target, capital)
    nation = world.nations[target.nation]
    return Mark(god, target, world.regions[target.place], nation, world.groups.get(nation.capital))


def target_named(world: World, text: str, wanted: str = "region") -> Target:
    """Where several kinds of thing have the name, the `wanted` kind is meant."""
    tables: list[Table[Any]] = [world.regions, world.nations, world.leaders]
    for table in sorted(tables, key=lambda table: table.noun != wanted):
        if table.has_name(text):
            return cast("Target", table.named(text))
    raise unknown(text, (each.name for table in tables for each in table), mentioned(wanted))


def cast_of(mark: Mark, *, signed: bool = True) -> Cast:
    god, people = (
        mark.god.ref if signed and mark.god.id else None,
        mark.group.people if mark.group else "",
    )
    return Cast(god, mark.region.ref, ref_of(mark.nation), people, ref_of(mark.leader))


def nation_under(world: World, mark: Mark, extent: Extent) -> Nation | None:
    nation = world.nation_of(mark.god) if extent == "home" else mark.nation
    return world.current(nation) if nation else None


def groups_under(world: World, mark: Mark, extent: Extent) -> list[Group]:
    """Nothing spills over a border, or into another god's sanctuary."""
    nation = nation_under(world, mark, extent)
    if nation is None:
        return []
    groups = _within_extent(world, mark, extent, nation)
    if nation.ruler != mark.god.id and in_sanctuary(world, world.gods.get(nation.ruler)):
        return [group for group in groups if not protector_of(world, group)]
    return groups


def _within_extent(world: World, mark: Mark, extent: Extent, nation: Nation) -> list[Group]:
    if extent == "nation":
        return list(world.groups_of(nation))
    centre = nation.capital if extent == "home" or mark.leader else mark.region.id
    if extent == "around":
        near = neighbours(world, mark.region.id)
        return [each for each in world.groups_of(nation) if each.id == centre or each.id in near]
    group = world.groups.get(centre)
    return [group] if group and group.nation == nation.id else []


class EffectResult(Struct, frozen=True, omit_defaults=True):
    do: str
    """The kind of effect, or the deed."""
    where: Ref
    what: str = ""
    """A stat, a terrain, an improvement, or the name of a condition or another thing."""
    amount: int = 0
    weeks: int = 0


_PLAIN_TO_ALL = frozenset(
    ("worship", "modify", "gain", "cleanse", "terrain", "landmark", "passage", "banish", "truce", "tribe")
)  # fmt: skip
_OF_ARMIES = ("military", "training")


def felt_from_afar(felt: tuple[EffectResult, ...]) -> tuple[EffectResult, ...]:
    """Less what was done to armies, works and leaders, which fog hides."""
    return tuple(each for each in felt if each.do in _PLAIN_TO_ALL and each.what not in _OF_ARMIES)
