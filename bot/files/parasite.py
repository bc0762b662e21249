"""A build from Parasite, the Degenesis character builder."""

from collections import Counter
from typing import Any

from msgspec import Struct, field
from msgspec.structs import asdict

from bot.files.builds import Build, Gear, check_count, fitted, naming, read_as, spaced
from bot.locales import tr
from rules.base.phrases import phrase
from rules.world.characters import Potential

_HIGHEST_SKILL = 6
_NO_PLACE = (
    "age", "gender", "height", "weight", "experience", "portrait", "clan", "cult_relationships",
)  # fmt: skip


class _Purchase(Struct, rename="camel"):
    item_id: str
    purchased_with_resources: bool = False
    decremented_resources: bool = False
    level: int | None = None
    free: bool = False


class _Artifact(Struct):
    name: str = ""


class _Other(Struct, rename="camel"):
    artifacts: list[_Artifact] = []
    scars_value: Any = None
    group_name: Any = None
    alignment: Any = None
    constellation: Any = None
    infamy: Any = None
    complications: Any = None
    notes: Any = None


class _Saved(Struct, rename="camel"):
    cult: str
    attributes: list[tuple[str, int]]
    name: str = ""
    culture: str = ""
    concept: str = ""
    rank: str = ""
    skills: list[tuple[str, int]] = []
    origins: list[tuple[str, int]] = []
    potentials: list[tuple[str, int]] = []
    legacies: list[tuple[str, int]] | None = None
    gifted_bonuses: dict[str, int] | None = None
    inventory: list[_Purchase] | None = None
    editor_mode: str | None = None
    money: float | None = field(default=None, name="manualLC")
    mental_power_choice: str | None = None
    mental_resistance_choice: str | None = None
    age: Any = None
    gender: Any = None
    height: Any = None
    weight: Any = None
    experience: Any = None
    portrait: Any = None
    clan: Any = None
    cult_relationships: Any = None
    other: _Other = field(default_factory=_Other)


def read_parasite(text: bytes) -> Build:
    saved = read_as(text, _Saved)
    purchases = saved.inventory or []
    legacies = [name for name, level in saved.legacies or () if level]
    other = asdict(saved.other)
    artifacts = [fitted(each.name) for each in other.pop("artifacts") if each.name]
    unplaced = {key: getattr(saved, key) for key in _NO_PLACE} | other
    for items in (purchases, artifacts, legacies, saved.potentials):
        check_count(items)
    choices = (saved.mental_power_choice, saved.mental_resistance_choice)
    details = {
        "cult": saved.cult,
        "culture": saved.culture and spaced(saved.culture),
        "concept": saved.concept and spaced(saved.concept),
        "rank": saved.rank,
        "leanings": ", ".join(filter(None, choices)),
        **{key: "given" for key, value in unplaced.items() if _is_filled(value)},
    }
    # Parasite heeds a typed sum only in its free mode.
    if saved.money is not None and (saved.editor_mode or "free").lower() == "free":
        details["dinars"] = f"{saved.money:.0f}"
    scores = dict(saved.attributes + saved.skills + saved.origins)
    gifts = (saved.gifted_bonuses or {}) if "gifted" in legacies else {}
    for skill, bonus in gifts.items():
        scores[skill] = min(_HIGHEST_SKILL, scores.get(skill, 0) + bonus)
    potentials = [Potential(spaced(name), level) for name, level in saved.potentials if level]
    counts = Counter([*map(_name, purchases), *artifacts])
    gear = [Gear(name, count) for name, count in counts.items()]
    return Build(
        saved.name,
        details,
        scores,
        potentials,
        gear,
        assumed=naming(phrase("I added Gifted's points to: {names}."), map(spaced, gifts)),
        left_behind=_left_behind(purchases, legacies),
    )


def _is_filled(value: object) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    return any(map(_is_filled, value)) if isinstance(value, list) else bool(value)


def _name(purchase: _Purchase) -> str:
    level = f" {purchase.level}" if purchase.level and purchase.level > 1 else ""
    return spaced(purchase.item_id + level)


def _left_behind(purchases: list[_Purchase], legacies: list[str]) -> list[str]:
    bought = [each for each in purchases if not (each.purchased_with_resources or each.free)]
    costly = [each for each in purchases if each.decremented_resources]
    notes = [
        *naming(phrase("Legacies, and what they add: {names}."), map(spaced, legacies)),
        *naming(
            phrase("The file has no prices, so no money was taken for: {names}."),
            map(_name, bought),
        ),
        *naming(phrase("Resources were not lowered for: {names}."), map(_name, costly)),
    ]
    if purchases:
        notes.append(
            tr(
                "The file has no damage or armour, so gear has only what this game's price list gives it."
            )
        )
    return notes
