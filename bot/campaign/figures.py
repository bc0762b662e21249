"""A stored row in the words and figures of its sheet, so that two moments can be compared."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from bot.cards.text import key_name, mention, name, plain, price, shortened, signed
from bot.locales import worded
from bot.model.game import Member
from bot.present.wording import headline
from rules.base.event import Sealed
from rules.catalogue import intent_of
from rules.characters.sheet import ego_left, passive_defense, score_of
from rules.core.stats import military, stat
from rules.ethos.status import policy_key, strengths
from rules.gods.spirit import spirit_of
from rules.nations.building import works_under_way
from rules.nations.settling import settlements_begun
from rules.war.army import ARMY
from rules.world import (
    TABLES,
    Character,
    Group,
    Named,
    Nation,
    Region,
    Row,
    Seat,
    Table,
    Ware,
    World,
)
from rules.world.columns import OWN_WORDS, Column, columns_of
from rules.world.orders import Cost

Figures: TypeAlias = dict[str, object]
"""Values by their labels. Text in either is markdown."""

LONGEST = 200


def thing_numbered(world: World, number: int | None) -> Named | None:
    tables = (world.table(kind) for kind in TABLES if issubclass(kind, Named))
    return next(filter(None, (table.get(number) for table in tables)), None)


def title_of(world: World, row: Row, members: Table[Member]) -> str:
    columns = columns_of(type(row)).values()
    values = {column.name: str(_value(world, row, column)) for column in columns}
    values["id"] = _name_of(world, row.id)
    if isinstance(row, Seat):
        values["member"] = mention(members[row.id])
    return worded(row.TITLE.filled(**values))


def figures_of(world: World, row: Row) -> Figures:
    figures = _TOTALS[type(row)](world, row) if type(row) in _TOTALS else {}
    for column in columns_of(type(row)).values():
        if column.label:
            figures[worded(column.label)] = _value(world, row, column)
    return figures


def _name_of(world: World, number: int) -> str:
    thing = thing_numbered(world, number)
    return name(thing) if thing else "something now gone"


def _value(world: World, row: Row, column: Column) -> object:
    value = getattr(row, column.name)
    if isinstance(value, Sealed):
        return headline(intent_of(value))
    if isinstance(value, tuple):
        return _list(str(_single(world, column, each)) for each in value)
    return _single(world, column, value)


def _single(world: World, column: Column, value: object) -> object:
    match value:
        case None | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case int() if column.link:
            return _name_of(world, value)
        case str():
            # A kind is a common noun in the middle of a title, and takes no capital.
            as_it_is = OWN_WORDS in column.flags or column.name == "kind"
            return plain(value) if as_it_is else key_name(value)
        case Cost():
            return price(value)
        case _:
            return value


def _list(items: Iterable[str]) -> str:
    return shortened(", ".join(items) or "none", LONGEST)


def _region(world: World, region: Region) -> Figures:
    return {f"{key_name(which)} features": signed(n) for which, n in region.features.items()}


def _nation(world: World, nation: Nation) -> Figures:
    return {"Policy": key_name(policy_key(world, nation))}


def _group(world: World, group: Group) -> Figures:
    proselytize, conviction = strengths(world, group)
    figures: Figures = {
        "Population": stat(world, group, "population"),
        "Production": group.stock,
        "Potential": stat(world, group, "production"),
        "Culture": stat(world, group, "culture"),
        "Faith": stat(world, group, "faith"),
        "Military": f"{stat(world, group, 'offense')}/{stat(world, group, 'defense')}",
        "Units": military(world, group),
        "Spirit": str(spirit_of(world, group)),
        "Proselytize": proselytize,
        "Conviction": conviction,
        "Paid towards a new unit": group.progress.get(ARMY, 0),
    }
    for kind, count in group.improvements.items():
        figures[f"{key_name(kind)} built"] = count
    for work in works_under_way(world, group):
        figures[f"Paid towards {key_name(work)}"] = group.progress[work]
    for target, paid in settlements_begun(world, group).items():
        figures[f"Paid towards settling {_name_of(world, target)}"] = paid
    return figures


def _character(world: World, character: Character) -> Figures:
    rules = world.rules.characters
    figures: Figures = {
        "Ego": ego_left(rules, character),
        "Passive Defense": passive_defense(rules, character),
    }
    for key in rules.scores:
        figures[f"{key_name(key)} score"] = score_of(rules, character, key)
    for currency, amount in character.purse.items():
        figures[key_name(currency)] = amount
    for item in character.gear:
        figures[f"{plain(item.name)} carried"] = item.count
    for potential in character.potentials:
        figures[f"{plain(potential.name)} level"] = potential.level
    return figures


def _ware(world: World, ware: Ware) -> Figures:
    stats = ware.stats
    return {
        "Damage": stats.damage,
        "Distance": plain(stats.distance) or "none",
        "Armour": stats.armour,
        "Defense": stats.defense,
    }


_TOTALS: Mapping[type[Row], Callable[[World, Any], Figures]] = {
    Region: _region,
    Nation: _nation,
    Group: _group,
    Character: _character,
    Ware: _ware,
}
