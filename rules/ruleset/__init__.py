"""Every table and number of the game: `data/book/`, under a preset and house rules."""

import tomllib
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from typing import Any

import msgspec

from rules.names import pick_key
from rules.refusal import Refusal
from rules.ruleset.agreement import faults_of
from rules.ruleset.bounds import past_bounds
from rules.ruleset.characters import CharacterRules
from rules.ruleset.economy import EconomyRules
from rules.ruleset.errors import in_plain_words
from rules.ruleset.ethos import EthosRules
from rules.ruleset.gods import BeliefRules, GloryRules, GodRules, SmiteRules
from rules.ruleset.nations import GroupRules, NationRules
from rules.ruleset.relics import AuctionRules, LeaderRules, RelicRules, RuinRules
from rules.ruleset.section import Section
from rules.ruleset.spread import SpreadRules
from rules.ruleset.systems import SystemRules
from rules.ruleset.war import DealingRules, InfluenceRules, WarRules

PRESETS = ("book", "balanced")


class Ruleset(Section, frozen=True):
    belief: BeliefRules
    gods: GodRules
    glory: GloryRules
    groups: GroupRules
    nations: NationRules
    economy: EconomyRules
    war: WarRules
    influence: InfluenceRules
    smite: SmiteRules
    ethos: EthosRules
    spread: SpreadRules
    leaders: LeaderRules
    relics: RelicRules
    auction: AuctionRules
    ruins: RuinRules
    systems: SystemRules
    characters: CharacterRules
    dealings: DealingRules

    @property
    def notes(self) -> list[str]:
        """For the GM: each stored house rule that could no longer be set."""
        return list(past_bounds(self))


@lru_cache(maxsize=128)
def load_ruleset(preset: str = "book", house_rules: str = "") -> Ruleset:
    """The rules of a preset, with any house rules, given as TOML, laid over them."""
    data = _overlay(_book(), read_data(pick_key(preset, PRESETS, "preset")))
    try:
        rules = msgspec.convert(_overlay(data, tomllib.loads(house_rules)), Ruleset)
    except msgspec.ValidationError as error:
        fault = in_plain_words(_with_key(error, data, house_rules))
        raise Refusal(f"Those house rules cannot be used: {fault}.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal(f"Those house rules cannot be used: {error}.") from error
    if faults := list(faults_of(rules)):
        raise Refusal("\n".join(["Those house rules cannot be used.", *faults]))
    return rules


def _with_key(error: Exception, data: Mapping[str, Any], house_rules: str) -> str:
    """msgspec writes "[...]" for a table's own key, so find which of them is at fault."""
    told = str(error).replace("`", "").replace("$.", "")
    if "[...]" in told:
        section, table = told.rpartition(" ")[2].partition("[")[0].split(".")[:2]
        for key, value in tomllib.loads(house_rules)[section][table].items():
            try:
                msgspec.convert(_overlay(data, {section: {table: {key: value}}}), Ruleset)
            except msgspec.ValidationError:
                return told.replace("[...]", f".{key}", 1)
    return told


def _book() -> dict[str, Any]:
    chapters = sorted((files("rules") / "data" / "book").iterdir(), key=lambda file: file.name)
    return tomllib.loads("\n".join(chapter.read_text("utf-8") for chapter in chapters))


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((files("rules") / "data" / f"{name}.toml").read_text("utf-8"))


def _overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        both_tables = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = _overlay(merged[key], value) if both_tables else value
    return merged
