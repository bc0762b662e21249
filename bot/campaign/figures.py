"""A stored row in the words and figures of its sheet, so that two moments can be compared."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from bot.cards.text import key_name, mention, name, plain, price, shortened, signed
from bot.model.game import Member
from bot.present.wording import headline
from bot.store.journal import LINKS
from rules.catalogue import intent_of
from rules.characters.sheet import ego_left, passive_defense, score_of
from rules.core.stats import military, stat
from rules.ethos.status import policy_key, strengths
from rules.gm.fields import label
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
from rules.world.orders import Cost

Figures: TypeAlias = dict[str, object]
"""Values by their labels. Text in either is markdown."""

LONGEST = 200

TITLES: Mapping[str, str] = {
    "campaigns": "the campaign",
    "seats": "the seat of {member} as {god}",
    "regions": "the region {name}",
    "borders": "the border of {low} and {high}",
    "pantheons": "the pantheon {name}",
    "gods": "the god {name}",
    "nations": "the nation {name}",
    "groups": "the people of {id}",
    "shapes": "the outline of {id}",
    "orders": "a sealed order of {god}: {intent}",
    "routes": "the trade route of {proposer} and {partner}",
    "sways": "the sway of {nation} over {target}",
    "spies": "the spies of {nation} in {target}",
    "petitions": "the petition of {god} for {name}",
    "ethoi": "the ethos {name}",
    "leaders": "the leader {name}",
    "relics": "the relic {name}",
    "ruins": "the ruin {name}",
    "characters": "the character {name}",
    "wares": "the ware {name}",
    "blows": "the attack of {attacker} on {defender}",
    "offers": "the offer of {giver} to {taker}",
    "treaties": "the {kind} of {low} and {high}",
    "conditions": "the condition {name} on {target}",
    "free_acts": "a free act of {god}",
    "applications": "the request to join as {name}",
    "wilds": "a stretch of wild land",
    "computers": "the computer's seat as {id}",
    "creations": "the {kind} {name}",
    "omens": "the omen of {miracle} over {target}",
    "pleas": "the prayer of {region} to {god}",
    "perils": "the peril {name}",
    "renowns": "the renown of {id}",
    "undertakings": "the work of {nation} on {wonder}",
}

UNSHOWN: Mapping[str, str] = {
    "campaigns": "last_id house_rules drawn",
    "gods": "acted absent prayed fought sanctuary standing",
    "renowns": "laurels best marks partners ambitions dealt late refuge",
    "nations": "grudges dealt siege",
    "conditions": "source",
    "omens": "ruled",
    "pleas": "heard",
    "computers": "played grudges dealt asked",
    "applications": "member",
    "characters": "player used_by untouched leanings",
    "groups": "gathered upkeep swell_kept strayed_from",
    "offers": "give want",
    "shapes": "outlines",
    "wilds": "outlines",
}
"""Bookkeeping, and what the change's own event says better."""

IN_TOTALS: Mapping[str, str] = {
    "regions": "features",
    "nations": "policy",
    "groups": (
        "improvements adjustments military production received progress spirit proselytize "
        "conviction unbelief"
    ),
    "characters": "scores purse gear potentials ego_spent",
    "wares": "stats",
}
"""Columns that a sheet shows only through what they come to."""

_LABELS = {
    "aggressed": "Last attacked in Week",
    "zealous": "Zealous until Week",
    "age_began": "The age began in Week",
    "banned_in": "Persecuted in",
    "blows": "Blows left",
    "body": "Embodied in",
    "made": "Has made a creation at this rank",
    "paid": "Paid",
    "asked": "GM's price",
    "born": "Born in Week",
    "by_approval": "Joining by approval",
    "capital_moved": "Capital last moved in Week",
    "ceded": "Ceded in Week",
    "founded": "Founded in Week",
    "high": "Other side",
    "holy_see": "Holy See",
    "intent": "Order",
    "last_founding": "Last founded an ethos in Week",
    "low": "One side",
    "missed": "Weeks missed",
    "monolith_god": "Monolith raised by",
    "most_players": "Seats",
    "next_auction": "Next auction in Week",
    "next_blessing": "Blessing for next week",
    "place": "Region",
    "sea": "By sea",
    "site": "Lost in",
    "stand_in_after": "Missed weeks before a stand-in",
    "until": "Until Week",
    "wounded_until": "Wounded until Week",
}
_TYPED = {
    "name",
    "called",
    "domain",
    "language",
    "people",
    "species",
    "tradition",
    "concept",
    "culture",
}
"""Members' own text. All other text is a key of the rules."""


def thing_numbered(world: World, number: int | None) -> Named | None:
    tables = (world.table(kind) for kind in TABLES if issubclass(kind, Named))
    return next(filter(None, (table.get(number) for table in tables)), None)


def title_of(world: World, row: Row, members: Table[Member]) -> str:
    columns = {column: _value(world, row, column) for column in row.__struct_fields__}
    columns["id"] = _name_of(world, row.id)
    if isinstance(row, Seat):
        columns["member"] = mention(members[row.id])
    return TITLES[TABLES[type(row)]].format_map(columns)


def figures_of(world: World, row: Row) -> Figures:
    table = TABLES[type(row)]
    left_out = f"id {UNSHOWN.get(table, '')} {IN_TOTALS.get(table, '')}".split()
    figures = _TOTALS[type(row)](world, row) if type(row) in _TOTALS else {}
    for column in row.__struct_fields__:
        if column not in left_out:
            figures[_LABELS.get(column) or label(column)] = _value(world, row, column)
    return figures


def _name_of(world: World, number: int) -> str:
    thing = thing_numbered(world, number)
    return name(thing) if thing else "something now gone"


def _value(world: World, row: Row, column: str) -> object:
    value = getattr(row, column)
    if column == "intent":
        return headline(intent_of(value))
    if isinstance(value, tuple):
        return _list(str(_single(world, column, each)) for each in value)
    return _single(world, column, value)


def _single(world: World, column: str, value: object) -> object:
    match value:
        case None | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case int() if column in LINKS:
            return _name_of(world, value)
        case str():
            return plain(value) if column in _TYPED or column == "kind" else key_name(value)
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
