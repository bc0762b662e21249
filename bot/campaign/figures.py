"""A stored row in the words and figures of its sheet, so that two moments can be compared."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from bot.cards.text import key_name, mention, name, plain, price, shortened, signed
from bot.locales import listed, tr, worded
from bot.model.game import Member
from bot.present.wording import headline
from rules.base.event import Sealed
from rules.base.names import mentioned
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
    return name(thing) if thing else tr("something now gone")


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
            return tr("none")
        case bool():
            return tr("yes") if value else tr("no")
        case int() if column.link:
            return _name_of(world, value)
        case str() if OWN_WORDS in column.flags:
            return plain(value)
        case str():
            # A kind is a common noun in the middle of a title, and takes no capital.
            return plain(mentioned(value)) if column.name == "kind" else key_name(value)
        case Cost():
            return price(value)
        case _:
            return value


def _list(items: Iterable[str]) -> str:
    return shortened(listed(items, "commas") or tr("none"), LONGEST)


def _region(world: World, region: Region) -> Figures:
    return {
        tr("{stat} features", stat=key_name(which)): signed(n)
        for which, n in region.features.items()
    }


def _nation(world: World, nation: Nation) -> Figures:
    return {tr("Policy"): key_name(policy_key(world, nation))}


def _group(world: World, group: Group) -> Figures:
    proselytize, conviction = strengths(world, group)
    figures: Figures = {
        tr("Population"): stat(world, group, "population"),
        tr("Production"): group.stock,
        tr("Potential"): stat(world, group, "production"),
        tr("Culture"): stat(world, group, "culture"),
        tr("Faith"): stat(world, group, "faith"),
        tr("Military"): f"{stat(world, group, 'offense')}/{stat(world, group, 'defense')}",
        tr("Units"): military(world, group),
        tr("Spirit"): str(spirit_of(world, group)),
        tr("Proselytize"): proselytize,
        tr("Conviction"): conviction,
        tr("Paid towards a new unit"): group.progress.get(ARMY, 0),
    }
    for kind, count in group.improvements.items():
        figures[tr("{improvement} built", improvement=key_name(kind))] = count
    for work in works_under_way(world, group):
        figures[tr("Paid towards {work}", work=key_name(work))] = group.progress[work]
    for target, paid in settlements_begun(world, group).items():
        figures[tr("Paid towards settling {region}", region=_name_of(world, target))] = paid
    return figures


def _character(world: World, character: Character) -> Figures:
    rules = world.rules.characters
    figures: Figures = {
        tr("Ego"): ego_left(rules, character),
        tr("Passive Defense"): passive_defense(rules, character),
    }
    for key in rules.scores:
        figures[tr("{ability} score", ability=key_name(key))] = score_of(rules, character, key)
    for currency, amount in character.purse.items():
        figures[key_name(currency)] = amount
    for item in character.gear:
        figures[tr("{item} carried", item=plain(item.name))] = item.count
    for potential in character.potentials:
        figures[tr("{potential} level", potential=plain(potential.name))] = potential.level
    return figures


def _ware(world: World, ware: Ware) -> Figures:
    stats = ware.stats
    return {
        tr("Damage"): stats.damage,
        tr("Distance"): plain(stats.distance) or tr("none"),
        tr("Armour"): stats.armour,
        tr("Defense"): stats.defense,
    }


_TOTALS: Mapping[type[Row], Callable[[World, Any], Figures]] = {
    Region: _region,
    Nation: _nation,
    Group: _group,
    Character: _character,
    Ware: _ware,
}
