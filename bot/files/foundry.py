"""An actor from Foundry VTT's Degenesis system."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.files.builds import WANTED, Build, Gear, check_count, fitted, naming, read_as
from bot.locales import listed, tr
from rules.base import limits
from rules.base.names import called, fold
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.world.characters import Potential

_TRACKS = {"ego": "ego_spent", "spore": "spores", "fleshwounds": "flesh_wounds", "trauma": "trauma"}
_GEAR = (
    "weapon", "armor", "shield", "equipment", "ammunition", "artifact", "transportation", "mod",
    "burn",
)  # fmt: skip
_CLOSE_GROUPS = ("brawl", "armedMelee")
_RANGED_GROUPS = ("thrown", "projectiles", "handguns", "rifles", "heavy", "explosives", "sonic")
_OWN_SKILL = {"brawl": called("brawl"), "sonic": called("engineering")}
_FORCE_BONUS = re.compile(r"F/?([1-9])?")


class _Value(Struct):
    value: int | str | None = None


class _System(Struct):
    attributes: dict[str, _Value]
    skills: dict[str, _Value] = {}
    backgrounds: dict[str, _Value] = {}
    details: dict[str, Any] = {}
    condition: dict[str, Any] = {}
    state: dict[str, Any] = {}
    scars: Any = None
    relationships: Any = None
    biography: Any = None


class _Item(Struct):
    name: str
    type: str = ""
    system: dict[str, Any] = {}
    data: dict[str, Any] = {}
    flags: Any = None

    def get(self, *path: str) -> Any:
        return _at(self.system or self.data, *path)

    @property
    def label(self) -> str:
        return fitted(self.name)

    @property
    def is_equipped(self) -> bool:
        """Old files do not say."""
        return self.get("equipped") is not False

    @property
    def mods(self) -> list[Any]:
        return _list(_at(self.flags, "degenesis", "mods"))

    def modified(self, key: str) -> int:
        """Foundry saves an item's figures without the mods that are fitted to it."""
        figure = _number(self.get(key))
        for mod in self.mods:
            for change in _list(_at(mod, "system", "changes") or _at(mod, "data", "changes")):
                if _at(change, "key") == key and (amount := _signed(_at(change, "value"))):
                    figure = amount if _at(change, "mode") == "override" else figure + amount
        return max(0, figure)


class _Actor(Struct):
    name: str
    system: _System | None = None
    data: _System | None = None
    items: list[_Item] = []


def read_foundry(text: bytes) -> Build:
    actor = read_as(text, _Actor)
    if not (system := actor.system or actor.data):
        raise Refusal("That file is not {wanted}: it has no attributes.", wanted=WANTED)
    check_count(actor.items)
    scores = {
        key: score.value
        for part in (system.attributes, system.skills, system.backgrounds)
        for key, score in part.items()
    }
    tracks = {field: _number(system.condition.get(key)) for key, field in _TRACKS.items()}
    force = (_number(scores.get("body")) or 1) + _number(scores.get("force"))
    items = [item for item in actor.items if item.get("quantity") not in (0, "0")]
    details = _details(system)
    assumed = naming(
        phrase(
            "Damage includes the bonus for Body + Force {force}, and will not follow a change "
            "in them: {names}."
        ).filled(force=force),
        (f"{item.label} +{bonus}" for item in items if (bonus := _force_bonus(item, force))),
    )
    if not details.get("dinars"):
        assumed.append(tr("The file has no money, so I gave the starting fortune."))
    potentials, gear = _potentials(items), _gear(items, force)
    return Build(
        actor.name, details, scores, potentials, gear, tracks, assumed, _left_behind(items)
    )


def _details(system: _System) -> dict[str, str]:
    details = {key: _at(detail, "value") for key, detail in system.details.items()}
    scars = system.scars.values() if isinstance(system.scars, dict) else ()
    details |= {
        "cover": _signed(system.state.get("cover")),
        "biography": bool(system.biography),
        "relationships": bool(system.relationships),
        "scars": any(_at(scar, "value") for scar in scars),
        "permanentSpores": _at(system.condition, "spore", "permanent"),
        "changedMaximums": any(_at(system.condition, track, "override") for track in _TRACKS),
    }
    if isinstance(money := details.get("dinars"), float):
        details["dinars"] = round(money)
    return {key: str(value or "") for key, value in details.items()}


def _potentials(items: Sequence[_Item]) -> list[Potential]:
    return [
        Potential(item.label, _number(item.get("level")) or 1)
        for item in items
        if item.type == "potential"
    ]


def _gear(items: Sequence[_Item], force: int) -> list[Gear]:
    extra_damage = sum(_bonus(item, "damage") for item in items)
    extra_armour = sum(_bonus(item, "armor") for item in items)
    gear: list[Gear] = []
    for item in items:
        if item.type not in _GEAR and not _bonus(item, "p_defense"):
            continue
        damage = item.modified("damage") + _force_bonus(item, force)
        defense = _number(item.get("defense", "p_defense")) + _bonus(item, "p_defense")
        armour = item.modified("AP") + (extra_armour if item.type == "armor" else 0)
        stats: dict[str, int | str] = {
            "damage": damage + (extra_damage if item.type == "weapon" else 0),
            "distance": _distance(item),
            "armour": armour if item.is_equipped else 0,
            "defense": defense if item.is_equipped else 0,
        }
        gear.append(_told_apart(Gear(item.label, _number(item.get("quantity")) or 1, stats), gear))
    return gear


def _bonus(item: _Item, action: str) -> int:
    """What a modifier that is switched on adds to this."""
    applies = item.type == "modifier" and item.get("action") == action and not item.get("disabled")
    return _number(item.get("number")) if applies else 0


def _damage_bonus(item: _Item) -> str:
    """Such as F2 or T. Old files have it in the damage, as in 4+F/2."""
    written = re.sub(r"^\d*\+?", "", str(item.get("damage") or "").replace(" ", ""))
    return str(item.get("damageBonus") or written).upper()[:20]


def _force_bonus(item: _Item, force: int) -> int:
    found = _FORCE_BONUS.fullmatch(_damage_bonus(item))
    return math.ceil(force / int(found[1] or 1)) if found else 0


def _distance(item: _Item) -> str:
    """Every weapon has a reach and two ranges, and its group says which of them hold."""
    group, reach = item.get("group"), _number(item.get("distance", "melee"))
    spans = (item.get("distance"), item.get("distance", "short"), item.get("distance", "far"))
    ranges = "/".join(str(span) for span in map(_number, spans) if span)
    if group in _RANGED_GROUPS:
        return ranges or "ranged"
    if group in _CLOSE_GROUPS or not ranges:
        return f"melee {reach}" if reach else ""
    return ranges


def _told_apart(item: Gear, gear: Sequence[Gear]) -> Gear:
    """Foundry lets two unlike things share a name, so the later one gets a number."""
    unlike = {fold(each.name) for each in gear if each.stats != item.stats}
    stem = item.name[: limits.NAME_LENGTH - 4]
    names = [item.name, *(f"{stem} {number}" for number in range(2, len(unlike) + 2))]
    return replace(item, name=next(name for name in names if fold(name) not in unlike))


def _left_behind(items: Sequence[_Item]) -> list[str]:
    gear = [item for item in items if item.type in _GEAR]
    packed = [
        f"{item.label} ({protection})"
        for item in gear
        if not item.is_equipped and (protection := _protection(item))
    ]
    worn = [item.label for item in gear if item.is_equipped and item.modified("AP")]
    varying = [
        f"{item.label} (+{bonus})"
        for item in gear
        if (bonus := _damage_bonus(item)) and not _FORCE_BONUS.fullmatch(bonus)
    ]
    skilled = [
        tr("{item} ({skill})", item=item.label, skill=skill)
        for item in gear
        if (skill := _OWN_SKILL.get(str(item.get("group"))))
    ]
    counted = ("p_defense", "damage", "armor") if worn else ("p_defense", "damage")
    unread = [
        item.label
        for item in items
        if item.type not in (*_GEAR, "potential")
        and not any(_bonus(item, action) for action in counted)
    ]
    ruled = [item.label for item in items if item.get("rules") or item.get("effect")]
    return [
        *naming(phrase("Not equipped, so carried with no protection: {names}."), packed),
        *naming(phrase("Only the best armour counts, of: {names}."), worn if len(worn) > 1 else ()),
        *naming(phrase("Damage from Triggers or dice: {names}."), varying),
        *naming(
            phrase("A weapon's own skill, so give it as “skill” when you attack: {names}."), skilled
        ),
        *naming(phrase("Other rules of gear: {names}."), filter(None, map(_other_rules, gear))),
        *naming(phrase("The written rules of: {names}."), ruled),
        *naming(phrase("Items that are neither gear nor Potentials: {names}."), unread),
    ]


def _protection(item: _Item) -> str:
    if armour := item.modified("AP"):
        return tr("armour {armour}", armour=armour)
    defense = _number(item.get("defense", "p_defense"))
    return tr("Passive Defense {defense}", defense=defense) if defense else ""


def _other_rules(item: _Item) -> str:
    rules = {
        phrase("handling"): _signed(item.get("handling")),
        phrase("Active Defense dice"): _signed(item.get("defense", "D")),
        phrase("attack dice"): _signed(item.get("attack", "D")),
        phrase("qualities"): item.get("qualities"),
        phrase("magazine"): _number(item.get("mag", "size")),
        phrase("damage type"): item.get("damageType") in ("ego", "trauma"),
        phrase("mods, but for damage and armour"): item.mods,
    }
    lost = listed((rule for rule, present in rules.items() if present), "commas")
    return f"{item.label} ({lost})" if lost else ""


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _signed(value: object) -> int:
    figure = value.get("value") if isinstance(value, dict) else value
    found = re.match(r"[+-]?\d{1,4}", str(figure))
    return int(found[0]) if found else 0


def _number(value: object) -> int:
    return max(0, _signed(value))
