"""Every table and number of the game: `data/book/`, under a preset and house rules."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any

import msgspec

from rules.base.names import mentioned, pick_key
from rules.base.phrases import Phrase, joined, phrase
from rules.base.refusal import Refusal
from rules.ruleset.ages import AgeRules, Ambition, Wonder
from rules.ruleset.agreement import faults_of
from rules.ruleset.bounds import past_bounds
from rules.ruleset.characters import CharacterRules
from rules.ruleset.domains import CreationKind, DivinityRules, Domain, Kind, Miracle, Prayer, Rank
from rules.ruleset.economy import EconomyRules
from rules.ruleset.errors import misfit_in
from rules.ruleset.ethos import EthosRules
from rules.ruleset.events import EventCard, EventRules, Ordeal, Temperament, UnrestRules
from rules.ruleset.gods import BeliefRules, GloryRules, GodRules, SmiteRules
from rules.ruleset.nations import GroupRules, NationRules
from rules.ruleset.quirks import Quirks
from rules.ruleset.races import RaceRules
from rules.ruleset.relics import AuctionRules, LeaderRules, RelicRules, RuinRules
from rules.ruleset.section import Section
from rules.ruleset.spread import SpreadRules
from rules.ruleset.systems import SystemRules
from rules.ruleset.turning import GreatChange, TurningRules
from rules.ruleset.war import DealingRules, InfluenceRules, WarRules

_LAYERS = {"book": (), "balanced": ("balanced",), "saga": ("balanced", "saga")}
"""The files that each preset lays over the book."""
PRESETS = tuple(_LAYERS)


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
    divinity: DivinityRules
    domains: Mapping[str, Domain]
    ranks: Mapping[str, Rank]
    miracles: Mapping[str, Miracle]
    creations: Mapping[Kind, CreationKind]
    prayers: Mapping[str, Prayer]
    events: EventRules
    unrest: UnrestRules
    cards: Mapping[str, EventCard]
    temperaments: Annotated[Mapping[str, Temperament], msgspec.Meta(min_length=1)]
    ordeals: Mapping[str, Ordeal]
    ages: AgeRules
    ambitions: Mapping[str, Ambition]
    wonders: Mapping[str, Wonder]
    turning: TurningRules
    great_changes: Mapping[str, GreatChange]
    races: RaceRules
    gifts: Quirks
    flaws: Quirks

    @property
    def notes(self) -> list[Phrase]:
        """For the GM: each stored house rule that could no longer be set."""
        return list(past_bounds(self))


@lru_cache(maxsize=128)
def load_ruleset(preset: str = "book", house_rules: str = "") -> Ruleset:
    """The rules of a preset, with any house rules, given as TOML, laid over them."""
    data = dict(_book())
    for layer in _LAYERS[pick_key(preset, PRESETS, mentioned("preset"))]:
        data = _overlay(data, read_data(layer))
    try:
        data = _overlay(data, tomllib.loads(house_rules))
        rules = msgspec.convert(data, Ruleset)
    except msgspec.ValidationError as error:
        fault = misfit_in(data, Ruleset) or str(error)
        raise Refusal("Those house rules cannot be used: {fault}", fault=fault) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal("Those house rules cannot be used: `{fault}`.", fault=str(error)) from error
    if faults := list(faults_of(rules)):
        raise Refusal(joined([phrase("Those house rules cannot be used."), *faults], "lines"))
    return rules


@cache
def _book() -> Mapping[str, Any]:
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
