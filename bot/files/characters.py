"""Characters exported from Foundry VTT and from Parasite. Every maximum is worked out afresh."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.files.uploads import Upload, json_as, json_text, unpacked
from rules import limits
from rules.characters.goods import currency_for, take_up
from rules.characters.making import create_character
from rules.characters.players import Hand
from rules.characters.typed import key_for
from rules.draft import Draft
from rules.names import clean_name, fold, quoted, title
from rules.refusal import Refusal, listed
from rules.ruleset import read_data
from rules.ruleset.characters import CharacterRules
from rules.world import Character
from rules.world.characters import Item, Potential, Stats

_WANTED = "a character exported from Foundry VTT or Parasite"
_TRACKS = {"ego": "ego_spent", "spore": "spores", "fleshwounds": "flesh_wounds", "trauma": "trauma"}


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
    potentials: tuple[Potential, ...]
    gear: tuple[Item, ...] = ()
    tracks: Mapping[str, int] = {}
    left_behind: tuple[str, ...] = ()


def read_character(upload: Upload) -> Imported:
    text = json_text(unpacked(upload)[0])
    marks: _Marks = json_as(text, _Marks, _WANTED)
    if marks.storage_version == "v1":
        return _from_parasite(json_as(text, _Parasite, _WANTED))
    if marks.type == "character":
        return _from_foundry(json_as(text, _Foundry, _WANTED))
    kind = (
        f" Its kind is {quoted(found)}." if (found := marks.type or marks.storage_version) else ""
    )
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
    return Imported(
        build.name, details, dict(build.attributes + build.skills + build.origins), potentials
    )


def _from_foundry(actor: _Foundry) -> Imported:
    if not (system := actor.system or actor.data):
        raise Refusal(f"That file is not {_WANTED}: it has no attributes.")
    details = {
        key: str(v.get("value") or "") for key, v in system.details.items() if isinstance(v, dict)
    }
    scores = {
        key: score.value
        for part in (system.attributes, system.skills, system.backgrounds)
        for key, score in part.items()
    }
    tracks = {field: _number(system.condition.get(key)) for key, field in _TRACKS.items()}
    potentials, gear, unread, formulas = [], list[Item](), [], []
    for item in actor.items:
        stats, name = item.system or item.data, clean_name(item.name[: limits.NAME_LENGTH])
        if item.type == "potential":
            potentials.append(Potential(name, _number(stats.get("level")) or 1))
        elif item.type in (
            "weapon",
            "armor",
            "shield",
            "equipment",
            "ammunition",
            "artifact",
            "transportation",
        ):
            known = Stats(
                _number(stats.get("damage")),
                _distance(stats.get("distance")),
                _number(stats.get("AP")),
            )
            gear += (
                [Item(name, count, known)] if (count := _number(stats.get("quantity", 1))) else []
            )
            if not str(stats.get("damage") or 0).isdecimal():
                formulas.append(f"{name} ({stats['damage']})")
        else:
            unread.append(name)
    notes = (
        f"Items that are neither gear nor Potentials: {listed(unread)}." if unread else "",
        "Gear keeps its name, count, distance, armour and damage, but no other rule."
        if gear
        else "",
        f"Only the fixed part of the damage is kept for {listed(formulas)}." if formulas else "",
    )
    return Imported(
        actor.name,
        details,
        scores,
        tuple(potentials),
        tuple(gear),
        tracks,
        tuple(filter(None, notes)),
    )


def _number(value: object) -> int:
    found = re.match(r"\d{1,4}", str(value.get("value") if isinstance(value, dict) else value))
    return int(found[0]) if found else 0


def _distance(value: object) -> str:
    """Foundry keeps a short and a far one."""
    spans = [
        span
        for span in map(_number, value.values() if isinstance(value, dict) else [value])
        if span
    ]
    return "/".join(map(str, spans[:2]))


def _rank_level(cult: str, rank: str) -> int | None:
    """From a builder's id, a rank's name, or a number."""
    typed = fold(rank.rpartition("-")[2] if cult == "clanners" else rank).replace(" ", "")
    for level, ranks in enumerate(read_data("ranks").get(cult, ()), 1):
        if typed in ranks.lower().split():
            return level
    return max(1, int(found[0])) if (found := re.search(r"\b\d\b", rank)) else None


def bring_in(
    draft: Draft, hand: Hand, imported: Imported, name: str | None, npc: bool
) -> tuple[Character, list[str]]:
    """The character, and what could not be carried over."""
    rules, details, notes = (
        draft.rules.characters,
        dict(imported.details),
        list(imported.left_behind),
    )
    if not details.get("cult", "").strip():
        raise Refusal(
            "That file names no Cult. Choose one in the tool that made it, and export again."
        )
    cult, rank = key_for(details.pop("cult", ""), rules.cults, "Cult"), details.pop("rank", "")
    if not (level := _rank_level(cult, rank)):
        notes.append(f"I do not know the rank {quoted(rank)}, so I assumed level 1.")
    scores, unknown = _known_scores(rules, imported.scores)
    typed = {
        **scores,
        "cult": cult,
        "rank": level or 1,
        **{key: details.pop(key, "") for key in ("culture", "concept")},
    }
    character = create_character(draft, hand, name or imported.name, typed, npc=npc)
    character = replace(
        character, potentials=imported.potentials[: limits.POSSESSIONS], **imported.tracks
    )
    money = details.pop("dinars", "")
    if found := re.fullmatch(
        r"(?i)[^\d-]*(\d{1,3}(?:[., ]?\d{3}){0,2})\s*(?:cd|dinars?|(?:chronicler )?drafts?)?\s*",
        money,
    ):
        purse = {currency_for(draft.world, character, None): int(re.sub(r"\D", "", found[1]))}
        character = replace(character, purse=purse, untouched=False)
    elif money:
        notes.append(
            f"I could not read {quoted(money)} as one sum, so I gave the starting fortune."
        )
    draft.put(character)
    told = len(draft.reports)
    for item in imported.gear:
        character = take_up(draft, character, item.name, item.count, item.stats)
    del draft.reports[told:]
    if dropped := [*unknown, *(key for key, value in details.items() if value)]:
        notes.append(f"The sheet has no place for: {listed(map(_spaced, dropped))}.")
    return character, notes


def _known_scores(
    rules: CharacterRules, scores: Mapping[str, int | str | None]
) -> tuple[dict[str, int | str | None], list[str]]:
    keys = {key.replace("_", ""): key for key in rules.scores} | {"artifact": "artifact_lore"}
    known = {
        keys[name.lower()]: score or None for name, score in scores.items() if name.lower() in keys
    }
    return known, [name for name, score in scores.items() if score and name.lower() not in keys]
