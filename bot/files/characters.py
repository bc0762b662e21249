"""Characters exported from Foundry VTT and from Parasite. Every maximum is worked out afresh."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.files.uploads import Upload, json_as, json_text, unpacked
from bot.parsing.characters import changes_typed, currency_named, key_for
from rules import limits
from rules.actions.hands import Hand
from rules.characters.goods import take_up
from rules.characters.making import create_character
from rules.draft import Draft
from rules.names import clean_name, fold, quoted, title
from rules.refusal import Refusal, listed
from rules.ruleset import read_data
from rules.ruleset.characters import CharacterRules
from rules.view import seen_by
from rules.world import Character
from rules.world.characters import Item, Potential, Stats

_WANTED = "a character exported from Foundry VTT or Parasite"
_TRACKS = {"ego": "ego_spent", "spore": "spores", "fleshwounds": "flesh_wounds", "trauma": "trauma"}
_GEAR = ("weapon", "armor", "shield", "equipment", "ammunition", "artifact", "transportation")
_MOST_ITEMS = 500
_ONE_SUM = re.compile(
    r"(?i)[^\d-]*(\d{1,3}(?:[., ]?\d{3}){0,2})\s*(cd|dinars?|(?:chronicler )?drafts?)?\s*"
)


class _Value(Struct):
    value: int | str | None = None


class _System(Struct):
    attributes: dict[str, _Value]
    skills: dict[str, _Value] = {}
    backgrounds: dict[str, _Value] = {}
    details: dict[str, Any] = {}
    condition: dict[str, Any] = {}


class _FoundryItem(Struct):
    name: str
    type: str = ""
    system: dict[str, Any] = {}
    data: dict[str, Any] = {}

    @property
    def stats(self) -> dict[str, Any]:
        return self.system or self.data


class _Foundry(Struct):
    name: str
    system: _System | None = None
    data: _System | None = None
    items: list[_FoundryItem] = []


class _Parasite(Struct):
    cult: str
    attributes: list[tuple[str, int]]
    name: str = ""
    culture: str = ""
    concept: str = ""
    rank: str = ""
    skills: list[tuple[str, int]] = []
    origins: list[tuple[str, int]] = []
    potentials: list[tuple[str, int]] = []


class _Marks(Struct, rename="camel"):
    type: str = ""
    storage_version: str = ""


class Imported(NamedTuple):
    name: str
    details: Mapping[str, str]
    scores: Mapping[str, int | str | None]
    potentials: Sequence[Potential]
    gear: Sequence[Item] = ()
    tracks: Mapping[str, int] = {}
    left_behind: Sequence[str] = ()


def read_character(upload: Upload) -> Imported:
    text = json_text(unpacked(upload)[0])
    marks = json_as(text, _Marks, _WANTED)
    if marks.storage_version == "v1":
        return _from_parasite(json_as(text, _Parasite, _WANTED))
    if marks.type == "character":
        return _from_foundry(json_as(text, _Foundry, _WANTED))
    found = marks.type or marks.storage_version
    kind = f" Its kind is {quoted(found)}." if found else ""
    raise Refusal(
        f"That file is not {_WANTED}.{kind} Export a player character as JSON, or use `/character create`."
    )


def _spaced(identifier: str) -> str:
    return title(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", identifier))


def _from_parasite(build: _Parasite) -> Imported:
    details = {
        "cult": build.cult,
        "culture": _spaced(build.culture),
        "concept": _spaced(build.concept),
        "rank": build.rank,
    }
    potentials = tuple(
        Potential(clean_name(_spaced(name)), level) for name, level in build.potentials if level
    )
    scores = dict(build.attributes + build.skills + build.origins)
    return Imported(build.name, details, scores, potentials)


def _from_foundry(actor: _Foundry) -> Imported:
    if not (system := actor.system or actor.data):
        raise Refusal(f"That file is not {_WANTED}: it has no attributes.")
    details = {
        key: str(detail.get("value") or "")
        for key, detail in system.details.items()
        if isinstance(detail, dict)
    }
    scores = {
        key: score.value
        for part in (system.attributes, system.skills, system.backgrounds)
        for key, score in part.items()
    }
    tracks = {field: _number(system.condition.get(key)) for key, field in _TRACKS.items()}
    if len(actor.items) > _MOST_ITEMS:
        raise Refusal(f"That character has over {_MOST_ITEMS:,} items, which is the limit.")
    potentials, gear, notes = _possessions(actor.items)
    return Imported(actor.name, details, scores, potentials, gear, tracks, notes)


def _possessions(items: Sequence[_FoundryItem]) -> tuple[list[Potential], list[Item], list[str]]:
    """With notes on what could not be carried over."""
    potentials: list[Potential] = []
    gear: list[Item] = []
    unread: list[str] = []
    formulas: list[str] = []
    for item in items:
        name = clean_name(item.name[: limits.NAME_LENGTH])
        if item.type == "potential":
            potentials.append(Potential(name, _number(item.stats.get("level")) or 1))
        elif item.type in _GEAR:
            if count := _number(item.stats.get("quantity", 1)):
                gear.append(_told_apart(Item(name, count, _gear_stats(item.stats)), gear))
            damage = item.stats.get("damage")
            if damage and not str(damage).isdecimal():
                formulas.append(f"{name} ({damage})")
        else:
            unread.append(name)
    notes = []
    if unread:
        notes.append(f"Items that are neither gear nor Potentials: {listed(unread)}.")
    if gear:
        notes.append("Gear keeps its name, count, distance, armour and damage, but no other rule.")
    if formulas:
        notes.append(f"Only the fixed part of the damage is kept for {listed(formulas)}.")
    return potentials, gear, notes


def _told_apart(item: Item, gear: Sequence[Item]) -> Item:
    """Foundry lets two unlike things share a name, so the later one gets a number."""
    unlike = {fold(each.name) for each in gear if each.stats != item.stats}
    stem = item.name[: limits.NAME_LENGTH - 4]
    names = [item.name, *(f"{stem} {number}" for number in range(2, len(unlike) + 2))]
    return replace(item, name=next(name for name in names if fold(name) not in unlike))


def _gear_stats(stats: Mapping[str, Any]) -> Stats:
    return Stats(
        damage=_number(stats.get("damage")),
        distance=_distance(stats.get("distance")),
        armour=_number(stats.get("AP")),
    )


def _number(value: object) -> int:
    found = re.match(r"\d{1,4}", str(value.get("value") if isinstance(value, dict) else value))
    return int(found[0]) if found else 0


def _distance(value: object) -> str:
    """Foundry keeps a short and a far one."""
    spans = value.values() if isinstance(value, dict) else [value]
    given = [str(span) for span in map(_number, spans) if span]
    return "/".join(given[:2])


def _rank_level(cult: str, rank: str) -> int | None:
    """From a builder's id, a rank's name, or a number."""
    typed = fold(rank.rpartition("-")[2] if cult == "clanners" else rank).replace(" ", "")
    for level, ranks in enumerate(read_data("ranks").get(cult, ()), 1):
        if typed in ranks.lower().split():
            return level
    digit = re.search(r"\b\d\b", rank)
    return max(1, int(digit[0])) if digit else None


def bring_in(
    draft: Draft, hand: Hand, imported: Imported, name: str | None, npc: bool
) -> tuple[Character, list[str]]:
    """The character, and what could not be carried over."""
    rules = draft.rules.characters
    details = dict(imported.details)
    notes = list(imported.left_behind)
    if not (name or imported.name.strip()):
        raise Refusal("That file gives its character no name. Add one with the “name” option.")
    if not details.get("cult", "").strip():
        raise Refusal(
            "That file names no Cult. Choose one in the tool that made it, and export again."
        )
    cult = key_for(details.pop("cult"), rules.cults, "Cult")
    rank = details.pop("rank", "")
    if not (level := _rank_level(cult, rank)):
        notes.append(f"I do not know the rank {quoted(rank)}, so I assumed level 1.")
    scores, unknown = _known_scores(rules, imported.scores)
    typed = {
        **scores,
        "cult": cult,
        "rank": level or 1,
        "culture": details.pop("culture", ""),
        "concept": details.pop("concept", ""),
    }
    changes = changes_typed(seen_by(draft.world, None), typed)
    character = create_character(draft, hand, name or imported.name, changes, npc)
    potentials = tuple(imported.potentials[: limits.POSSESSIONS])
    character = replace(character, potentials=potentials, **imported.tracks)
    money = details.pop("dinars", "")
    if found := _ONE_SUM.fullmatch(money):
        amount = int(re.sub(r"\D", "", found[1]))
        currency = currency_named(rules, found[2]) if found[2] else rules.cults[cult].currency
        purse = {currency: amount}
        character = replace(character, purse=purse, untouched=False)
    elif money:
        notes.append(
            f"I could not read {quoted(money)} as one sum, so I gave the starting fortune."
        )
    draft.put(character)
    told = len(draft.reports)
    for item in imported.gear:
        character = take_up(draft, character, item.name, item.count, asdict(item.stats))
    del draft.reports[told:]
    if dropped := [*unknown, *(key for key, value in details.items() if value)]:
        notes.append(f"The sheet has no place for: {listed(map(_spaced, dropped))}.")
    return character, notes


def _known_scores(
    rules: CharacterRules, scores: Mapping[str, int | str | None]
) -> tuple[dict[str, int | str | None], list[str]]:
    keys = {key.replace("_", ""): key for key in rules.scores} | {"artifact": "artifact_lore"}
    known, unknown = {}, []
    for name, score in scores.items():
        if key := keys.get(name.lower()):
            known[key] = score or None
        elif score:
            unknown.append(name)
    return known, unknown
