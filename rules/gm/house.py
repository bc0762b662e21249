"""House rules: TOML laid over the preset, and checked against what is in play."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec
import tomli_w

from rules.draft import Draft
from rules.events import EVERYONE, Event
from rules.gm.fields import Edit
from rules.names import fold, pick_key, pick_many, title, unknown, whole_number, yes_or_no
from rules.refusal import Refusal
from rules.ruleset import PRESETS, Ruleset, load_ruleset
from rules.ruleset.systems import SYSTEMS
from rules.world import World

Path = tuple[str, ...]


class RulesChanged(Event, frozen=True):
    edits: tuple[Edit, ...]


def values_of(rules: Ruleset) -> Mapping[Path, Any]:
    """Every value that is set, by its keys."""
    return dict(_leaves(msgspec.json.decode(msgspec.json.encode(rules)), ()))


def _leaves(table: Mapping[str, Any], path: Path) -> Iterator[tuple[Path, Any]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, (*path, key))
        elif value is not None:
            yield (*path, key), value


def as_toml(values: Mapping[Path, Any]) -> str:
    document: dict[str, Any] = {}
    for (*tables, key), value in values.items():
        table = document
        for name in tables:
            table = table.setdefault(name, {})
        table[key] = value
    return tomli_w.dumps(document)


def set_house_rules(draft: Draft, toml: str, preset: str | None = None) -> None:
    """Replace them all. Only what differs from the preset is kept, so a whole ruleset will do."""
    preset = pick_key(preset or draft.world.campaign.preset, PRESETS, "preset")
    old, new, book = (
        values_of(rules)
        for rules in (draft.rules, load_ruleset(preset, toml), load_ruleset(preset))
    )
    added = {path[:-1] for path in new} - {path[:-1] for path in book}
    differences = {
        path: value for path, value in new.items() if book.get(path) != value or path[:-1] in added
    }
    draft.update(draft.world.campaign, preset=preset, house_rules=as_toml(differences))
    for table, keys, used in _in_play(draft.world):
        if stranded := sorted({key for key in used if key and key not in keys}):
            raise Refusal(
                f"Those rules drop {table}.{stranded[0]}, which is in play. Change what has it first."
            )
    edits = [
        Edit(".".join(p), _shown(old.get(p)), _shown(new.get(p)))
        for p in {**old, **new}
        if old.get(p) != new.get(p)
    ]
    if edits:
        draft.tell(EVERYONE, RulesChanged(tuple(edits)))


def _shown(value: object) -> str:
    return (
        "none" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    )


def _in_play(world: World) -> list[tuple[str, Iterable[str], Iterable[str | None]]]:
    rules, groups = world.rules, world.groups
    planned = {work for group in groups for work in group.plan} - {"research", "training"}
    return [
        ("groups.terrains", rules.groups.terrains, (region.terrain for region in world.regions)),
        (
            "groups.traits",
            rules.groups.traits,
            (trait for group in groups for trait in group.traits),
        ),
        (
            "groups.improvements",
            rules.groups.improvements,
            planned.union(*(g.improvements for g in groups)),
        ),
        (
            "economy.advancements",
            rules.economy.advancements,
            (a for n in world.nations for a in n.advancements),
        ),
        ("ethos.policies", rules.ethos.policies, (nation.policy for nation in world.nations)),
        ("ethos.world_views", rules.ethos.world_views, (ethos.world_view for ethos in world.ethoi)),
        (
            "ethos.opposed_ideals",
            rules.ethos.ideals,
            (ideal for ethos in world.ethoi for ideal in ethos.ideals),
        ),
        (
            "characters.cults",
            rules.characters.cults,
            (character.cult for character in world.characters),
        ),
        (
            "characters.skills",
            rules.characters.scores,
            (key for c in world.characters for key in c.scores),
        ),
    ]


def set_rule(draft: Draft, key: str, text: str) -> None:
    """Change one value, or put it back with "default"."""
    values, book = values_of(draft.rules), values_of(load_ruleset(draft.world.campaign.preset))
    paths = {".".join(path): path for path in values}
    if not (
        path := next((p for p in values if fold(" ".join(p)) == fold(key.replace(".", " "))), None)
    ):
        raise unknown(key, paths, "rule")
    value = (
        book[path]
        if fold(text) == "default" and path in book
        else _parsed(".".join(path), values[path], text)
    )
    if value == values[path]:
        raise Refusal(f"{'.'.join(path)} is already {_shown(value)}.")
    set_house_rules(draft, as_toml({**values, path: value}))


def _parsed(key: str, present: object, text: str) -> object:
    if isinstance(present, bool):
        return yes_or_no(text, key)
    if isinstance(present, int):
        return whole_number(text.rstrip("% "), key, -1_000)
    if not isinstance(present, list):
        return text.strip()
    try:
        return tomllib.loads(f"list = {text if text.lstrip().startswith('[') else f'[{text}]'}")[
            "list"
        ]
    except tomllib.TOMLDecodeError:
        return [fold(item).replace(" ", "_") for item in text.strip("[] ").split(",")]


def systems_named(text: str) -> list[str]:
    spellings = {
        name: system for system in SYSTEMS for name in (title(system), system.removesuffix("s"))
    }
    return list(SYSTEMS) if fold(text) == "all" else list(pick_many(text, spellings, "system"))


def switch_systems(draft: Draft, on: str | None, off: str | None) -> None:
    """Off goes first, so that "all" off and one on leaves just that one."""
    switches = {
        system: state
        for text, state in ((off, False), (on, True))
        for system in systems_named(text or "")
    }
    wanted: dict[Path, bool] = {("systems", system): state for system, state in switches.items()}
    set_house_rules(draft, as_toml({**values_of(draft.rules), **wanted}))
