"""House rules: TOML laid over the preset, and checked against what is in play."""

import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any

import msgspec
import tomli_w

from rules.ages.reckoning import take_up_ages
from rules.base.event import EVERYONE, Public
from rules.base.names import (
    called,
    fold,
    means_all,
    mentioned,
    pick_key,
    pick_many,
    title,
    unknown,
    whole_number,
    yes_or_no,
)
from rules.base.phrases import joined
from rules.base.refusal import Refusal
from rules.base.typed import READER
from rules.core.creations import powers_for
from rules.draft import Draft
from rules.gm.fields import Edit
from rules.nations.plans import OTHER_WORKS
from rules.ruleset import PRESETS, Ruleset, load_ruleset
from rules.ruleset.agreement import unclear_names
from rules.ruleset.bounds import check_bounds
from rules.ruleset.systems import SYSTEMS
from rules.world import World

Path = tuple[str, ...]


class RulesChanged(Public, frozen=True):
    edits: tuple[Edit, ...]
    added: tuple[Path, ...] = ()
    """Whole entries that are new, such as a domain. Their values are not among the edits."""
    dropped: tuple[Path, ...] = ()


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
    preset = pick_key(preset or draft.world.campaign.preset, PRESETS, mentioned("preset"))
    new = values_of(load_ruleset(preset, toml))
    check_bounds(load_ruleset(preset, toml), draft.rules)
    _check_names(load_ruleset(preset, toml), draft.rules)
    differences = _differences(values_of(load_ruleset(preset)), new)
    was = draft.rules
    draft.update(draft.world.campaign, preset=preset, house_rules=as_toml(differences))
    _check_nothing_stranded(draft.world, was)
    systems = draft.rules.systems
    if draft.world.campaign.interlude == "genesis" and not (systems.gods and systems.nations):
        raise Refusal("Genesis needs gods and nations. Close it before you switch either off.")
    if draft.rules.systems.on("ages") and not was.systems.on("ages"):
        take_up_ages(draft)
    if was != draft.rules:
        draft.tell(EVERYONE, changes_between(was, draft.rules))


def _check_names(rules: Ruleset, before: Ruleset) -> None:
    old = set(unclear_names(before))
    if faults := [fault for fault in unclear_names(rules) if fault not in old]:
        raise Refusal(
            "Those house rules cannot be used: {fault}", fault=joined(faults, "sentences")
        )


def change_preset(draft: Draft, preset: str) -> None:
    """The house rules stay, laid over the new one."""
    set_house_rules(draft, draft.world.campaign.house_rules, preset)


def changes_between(before: Ruleset, after: Ruleset) -> RulesChanged:
    old_entries, new_entries = [*_entries(before, ())], [*_entries(after, ())]
    added = _outermost(new_entries, but=set(old_entries))
    dropped = _outermost(old_entries, but=set(new_entries))
    whole = {*added, *dropped}
    old, new = values_of(before), values_of(after)
    edits = tuple(
        Edit(".".join(path), _shown(old.get(path)), _shown(new.get(path)))
        for path in {**old, **new}
        if old.get(path) != new.get(path) and not _lies_in(path, whole)
    )
    return RulesChanged(edits, added, dropped)


def _entries(part: object, path: Path) -> Iterator[Path]:
    """The named entries of every table, such as ("domains", "storm")."""
    if isinstance(part, msgspec.Struct):
        for key, value in msgspec.structs.asdict(part).items():
            yield from _entries(value, (*path, key))
    elif isinstance(part, Mapping):
        for key, value in part.items():
            if isinstance(value, msgspec.Struct):
                yield (*path, key)
                yield from _entries(value, (*path, key))


def _outermost(entries: Iterable[Path], but: Collection[Path]) -> tuple[Path, ...]:
    rest = dict.fromkeys(path for path in entries if path not in but)
    return tuple(path for path in rest if not _lies_in(path[:-1], rest))


def _lies_in(path: Path, entries: Collection[Path]) -> bool:
    return any(path[:end] in entries for end in range(1, len(path) + 1))


def _differences(preset: Mapping[Path, Any], values: Mapping[Path, Any]) -> Mapping[Path, Any]:
    """A table that the preset lacks is kept whole."""
    tables = {path[:-1] for path in preset}
    return {
        path: value
        for path, value in values.items()
        if preset.get(path) != value or path[:-1] not in tables
    }


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_shown(each)}" for key, each in value.items() if each)
    if isinstance(value, list):
        is_nested = any(isinstance(each, Mapping | list) for each in value)
        return ("; " if is_nested else ", ").join(map(_shown, value)) or "none"
    return str(value)


def _check_nothing_stranded(world: World, was: Ruleset) -> None:
    groups, nations = world.groups, world.nations
    # Works half paid for, and sealed orders, hold keys of several tables among other words.
    pending = {key for group in groups for key in group.progress}
    for order in world.orders:
        pending.update(_words_in(msgspec.json.decode(order.intent.details)))

    def check(table: str, used: Iterable[str | None], keys: str | None = None) -> None:
        keys_of = attrgetter(keys or table)
        in_play = {*filter(None, used), *pending.intersection(keys_of(was))}
        if stranded := in_play.difference(keys_of(world.rules)):
            raise Refusal(
                "Those rules drop {rule}, which is in play. Change what has it first.",
                rule=f"{table}.{min(stranded)}",
            )

    works = {work for group in groups for work in (*group.plan, *group.improvements)}
    check("groups.terrains", (region.terrain for region in world.regions))
    check("groups.traits", (key for group in groups for key in group.traits))
    check("groups.improvements", works.difference(OTHER_WORKS))
    check("economy.advancements", (key for nation in nations for key in nation.advancements))
    check("ethos.policies", (nation.policy for nation in nations))
    check("ethos.world_views", (each.world_view for each in world.ethoi))
    ideals = (ideal for ethos in world.ethoi for ideal in ethos.ideals)
    check("ethos.opposed_ideals", ideals, "ethos.ideals")
    check("characters.cults", (each.cult for each in world.characters))
    check("domains", (key for god in world.gods for key in god.domains))
    check("gifts", (race.gift for race in world.races))
    check("flaws", (race.flaw for race in world.races))
    check("ranks", (god.rank for god in world.gods))
    check("miracles", (omen.miracle for omen in world.omens))
    check("cards", (peril.card for peril in world.perils))
    check("temperaments", (nation.temperament for nation in nations))
    check("wonders", (each.wonder for each in world.undertakings))
    check("ages.efforts", (each.effort for each in world.undertakings))
    check("prayers", (plea.prayer for plea in world.pleas))
    for creation in world.creations:
        if creation.power not in powers_for(world.rules, creation):
            raise Refusal(
                "Those rules drop the power of {creation}. Change what has it first.",
                creation=creation.name,
            )
    scores = (key for character in world.characters for key in character.scores)
    check("characters.skills", scores, "characters.scores")


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words_in(each)


def set_rule(draft: Draft, key: str, text: str) -> None:
    """Change one value, or put it back with "default"."""
    values, preset = values_of(draft.rules), values_of(load_ruleset(draft.world.campaign.preset))
    path = _path_named(key, values)
    key = ".".join(path)
    restored = fold(text) == "default" and path in preset
    value = preset[path] if restored else _parsed(key, values[path], text)
    if value == values[path]:
        raise Refusal("{rule} is already {value}.", rule=key, value=_shown(value))
    set_house_rules(draft, as_toml({**values, path: value}))


def _path_named(key: str, paths: Collection[Path]) -> Path:
    for path in paths:
        if fold(" ".join(path)) == fold(key.replace(".", " ")):
            return path
    raise unknown(key, [".".join(path) for path in paths], mentioned("rule"))


def _parsed(key: str, present: object, text: str) -> object:
    """Read as a value of the same kind as the present one."""
    match present:
        case bool():
            return yes_or_no(text, key)
        case int():
            return whole_number(text.rstrip("% "), key, -1_000)
        case str() if present == _as_key(present):
            return _as_key(text)
        case list():
            return _list(text.strip())
        case _:
            return text.strip()


def _list(text: str) -> object:
    try:
        return tomllib.loads(f"list = {text}" if text.startswith("[") else f"list = [{text}]")[
            "list"
        ]
    except tomllib.TOMLDecodeError:
        return [_as_key(item) for item in text.strip("[] ").split(",")]


def _as_key(text: str) -> str:
    return fold(text).replace(" ", "_")


def systems_named(text: str) -> list[str]:
    spellings = {
        name: system for system in SYSTEMS for name in (title(system), system.removesuffix("s"))
    }
    spellings = {READER.get().word(called(system)): system for system in SYSTEMS} | spellings
    if means_all(text):
        return list(SYSTEMS)
    return list(pick_many(text, spellings, mentioned("system")))


def switch_systems(draft: Draft, on: str | None, off: str | None) -> None:
    """Off goes first, so that "all" off and one on leaves just that one."""
    switches = dict.fromkeys(systems_named(off or ""), False)
    switched_on = systems_named(on or "")
    if means_all(on or ""):
        # A game takes up a later system only by name, since that changes its rules.
        preset = load_ruleset(draft.world.campaign.preset).systems
        switched_on = [each for each in switched_on if getattr(preset, each)]
    switches |= dict.fromkeys(switched_on, True)
    wanted: dict[Path, bool] = {("systems", system): state for system, state in switches.items()}
    set_house_rules(draft, as_toml({**values_of(draft.rules), **wanted}))
