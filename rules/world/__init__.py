"""The whole state of one game, frozen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Concatenate, Final, ParamSpec, TypeVar, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from rules.base.lazy import lazy
from rules.base.refusal import Refusal
from rules.ruleset import Ruleset, load_ruleset
from rules.world.ages import Renown, Undertaking
from rules.world.campaign import Application, Campaign, Interlude, Seat, Turn
from rules.world.characters import Blow, Character, Ware
from rules.world.computers import Computer
from rules.world.dealings import Condition, FreeAct, Offer, Promise, Treaty
from rules.world.domains import Creation, Omen, Plea, Rite
from rules.world.ethos import Ethos
from rules.world.events import Peril
from rules.world.fog import Sighting
from rules.world.geography import Border, Region, Shape, Wild
from rules.world.gods import God, Pantheon, Petition
from rules.world.legends import Legend
from rules.world.nations import Group, Nation, Route
from rules.world.orders import Order
from rules.world.races import Race
from rules.world.relics import Leader, Relic, Ruin
from rules.world.table import Named, R, Row, Table
from rules.world.war import Spy, Sway

__all__ = [
    "TABLES",
    "Application",
    "Blow",
    "Border",
    "Campaign",
    "Character",
    "Computer",
    "Condition",
    "Creation",
    "Ethos",
    "FreeAct",
    "God",
    "Group",
    "Interlude",
    "Leader",
    "Legend",
    "Named",
    "Nation",
    "Offer",
    "Omen",
    "Order",
    "Pantheon",
    "Peril",
    "Petition",
    "Plea",
    "Promise",
    "Race",
    "Region",
    "Relic",
    "Renown",
    "Rite",
    "Route",
    "Row",
    "Ruin",
    "Seat",
    "Shape",
    "Sighting",
    "Spy",
    "Sway",
    "Table",
    "Treaty",
    "Turn",
    "Undertaking",
    "Ware",
    "Wild",
    "World",
    "once_for_each_world",
]

P = ParamSpec("P")
T = TypeVar("T")


class World(Struct, frozen=True, dict=True):
    """Each field is stored as the SQL table of the same name."""

    campaigns: Table[Campaign]
    seats: Table[Seat]
    regions: Table[Region]
    borders: Table[Border]
    pantheons: Table[Pantheon]
    gods: Table[God]
    nations: Table[Nation]
    groups: Table[Group]
    shapes: Table[Shape]
    orders: Table[Order]
    routes: Table[Route]
    sways: Table[Sway]
    spies: Table[Spy]
    petitions: Table[Petition]
    ethoi: Table[Ethos]
    leaders: Table[Leader]
    relics: Table[Relic]
    ruins: Table[Ruin]
    characters: Table[Character]
    wares: Table[Ware]
    blows: Table[Blow]
    offers: Table[Offer]
    treaties: Table[Treaty]
    promises: Table[Promise]
    conditions: Table[Condition]
    free_acts: Table[FreeAct]
    applications: Table[Application]
    wilds: Table[Wild]
    computers: Table[Computer]
    creations: Table[Creation]
    omens: Table[Omen]
    pleas: Table[Plea]
    perils: Table[Peril]
    renowns: Table[Renown]
    undertakings: Table[Undertaking]
    legends: Table[Legend]
    rites: Table[Rite]
    races: Table[Race]
    sightings: Table[Sighting]

    @classmethod
    def empty(cls) -> "World":
        """No rows at all: what a new world is compared with."""
        return cls(**{name: Table(kind) for kind, name in TABLES.items()})

    @classmethod
    def blank(cls, preset: str = "book", house_rules: str = "") -> "World":
        return cls.empty().put(Campaign(0, preset=preset, house_rules=house_rules))

    @lazy
    def campaign(self) -> Campaign:
        return self.campaigns[0]

    @lazy
    def week(self) -> int:
        return self.campaign.week

    @property
    def turn(self) -> Turn:
        return self.campaign.turn

    @lazy
    def rules(self) -> Ruleset:
        return load_ruleset(self.campaign.preset, self.campaign.house_rules)

    @lazy
    def sums(self) -> dict[tuple[int, str], int]:
        """Its groups' stats and its nations' perks, as they are worked out. They never change."""
        return {}

    @lazy
    def answers(self) -> dict[object, Any]:
        """What the functions marked `once_for_each_world` have said of it."""
        return {}

    @lazy
    def modifiers(self) -> dict[str, Any]:
        """What may modify each stat or quality in it, as that is gathered."""
        return {}

    @lazy
    def _conditions_by_stat(self) -> Mapping[str, Mapping[int, list[Condition]]]:
        return self.conditions.derive(_by_stat)

    def table(self, kind: type[R]) -> Table[R]:
        table: Table[R] = getattr(self, TABLES[kind])
        return table

    def current(self, row: R) -> R:
        """The row as it stands in this world."""
        table: Table[R] = getattr(self, TABLES[type(row)])
        return table[row.id]

    def require(self, row: R) -> R:
        """As `current`, for a row that was chosen a while ago. One that has gone is refused."""
        table = self.table(type(row))
        return table.get(row.id) or table.require(row.ref if isinstance(row, Named) else row.id)

    def put(self, *rows: Row) -> "World":
        if not rows:
            # The same world keeps all that has been worked out about it.
            return self
        if len(rows) == 1:
            # Nearly every change is of one row, and needs no sorting by kind.
            name = TABLES[type(rows[0])]
            return replace(self, **{name: getattr(self, name).changed(rows)})
        tables = {TABLES[k]: self.table(k).changed(put=same) for k, same in _by_kind(rows).items()}
        return replace(self, **tables)

    def without(self, *rows: Row) -> "World":
        if not rows:
            return self
        tables = {
            TABLES[kind]: self.table(kind).changed(remove={row.id for row in same})
            for kind, same in _by_kind(rows).items()
        }
        return replace(self, **tables)

    def changes_since(self, old: "World") -> Iterator[tuple[Row | None, Row | None]]:
        for kind in TABLES:
            yield from self.table(kind).changes_since(old.table(kind))

    def nation_of(self, god: God | None) -> Nation | None:
        ruled = self.nations.where("ruler", god.id) if god else ()
        return ruled[0] if ruled else None

    def groups_of(self, nation: Nation | None) -> Sequence[Group]:
        return self.groups.where("nation", nation.id) if nation else ()

    def species_of(self, group: Group) -> str:
        """The name of its race."""
        return self.races[group.race].name

    def capital_of(self, nation: Nation) -> Group:
        """The people of its capital. A nation with no land is refused."""
        if capital := self.groups.get(self.current(nation).capital):
            return capital
        raise Refusal("{nation} has no land.", nation=nation.name)

    def trade_partners(self, nation: Nation) -> list[int]:
        """The nations with land at the other end of its open routes."""
        ends = [route.partner for route in self.routes.where("proposer", nation.id) if route.open]
        ends += [route.proposer for route in self.routes.where("partner", nation.id) if route.open]
        return [other for other in ends if self.nations[other].capital]

    def treaty_between(self, one: int, other: int) -> Treaty | None:
        return self.treaties.derive(_by_parties).get((one, other))

    def keeper_of(self, relic: Relic) -> int | None:
        """The nation whose vault or leader has it."""
        return self.leaders[relic.holder].nation if relic.holder else relic.vault

    def relics_of(self, nation: Nation | None) -> list[Relic]:
        """Those in its vault, and those in its leaders' hands."""
        if nation is None:
            return []
        relics = list(self.relics.where("vault", nation.id))
        for leader in self.leaders.where("nation", nation.id):
            relics += self.relics.where("holder", leader.id)
        return relics

    def conditions_on(self, stat: str, bearer: int, nation: int) -> Sequence[Condition]:
        laid = self._conditions_by_stat.get(stat)
        if not laid or not (bearer in laid or nation in laid):
            return ()
        return sorted((*laid.get(bearer, ()), *laid.get(nation, ())), key=lambda each: each.id)

    def patron(self, patron_id: int | None) -> God | Pantheon | None:
        return self.gods.get(patron_id) or self.pantheons.get(patron_id)

    def gods_of(self, patron_id: int | None) -> Sequence[God]:
        """The god itself, or a pantheon's members."""
        if god := self.gods.get(patron_id):
            return (god,)
        return self.gods.where("pantheon", patron_id) if patron_id else ()

    def followers_of(self, patron: God | Pantheon) -> Sequence[Group]:
        """The groups that revere this patron, a god's pantheon included."""
        own = self.groups.where("patron", patron.id)
        if isinstance(patron, God) and patron.pantheon:
            return (*own, *self.groups.where("patron", patron.pantheon))
        return own


TABLES: Final[Mapping[type[Any], str]] = {
    get_args(hint)[0]: name for name, hint in get_type_hints(World).items()
}


def once_for_each_world(
    ask: Callable[Concatenate[World, P], T],
) -> Callable[Concatenate[World, P], T]:
    """Remember the answers of a function of a world and of ids or keys. Callers must not change one."""

    def remembering(world: World, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (ask, args, *kwargs.items())
        if key not in world.answers:
            world.answers[key] = ask(world, *args, **kwargs)
        answer: T = world.answers[key]
        return answer

    return remembering


def _by_stat(conditions: Table[Condition]) -> Mapping[str, Mapping[int, list[Condition]]]:
    """And then by target."""
    laid: dict[str, dict[int, list[Condition]]] = {}
    for each in conditions:
        laid.setdefault(each.stat, {}).setdefault(each.target, []).append(each)
    return laid


def _by_parties(treaties: Table[Treaty]) -> Mapping[tuple[int, int], Treaty]:
    """In either order."""
    found: dict[tuple[int, int], Treaty] = {}
    for each in treaties:
        found[each.high, each.low] = found.setdefault((each.low, each.high), each)
    return found


def _by_kind(rows: Sequence[Row]) -> dict[type[Row], list[Row]]:
    kinds: dict[type[Row], list[Row]] = {}
    for row in rows:
        kinds.setdefault(type(row), []).append(row)
    return kinds
