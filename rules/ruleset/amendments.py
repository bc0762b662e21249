"""How house rules that an earlier version took are brought up to date."""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import tomli_w

from rules.base.phrases import Phrase, phrase
from rules.ruleset import read_data
from rules.ruleset.systems import SYSTEMS

Document: TypeAlias = dict[str, Any]
Amendment: TypeAlias = Callable[[Document, str], list[Phrase]]
"""Edits the house rules of a campaign with this preset, and returns what its table must be told."""


class Amended(NamedTuple):
    house_rules: str
    news: list[Phrase]


class Retired(NamedTuple):
    """A key that the rules no longer have."""

    section: str
    """Its tables, joined by dots. A star stands for any."""
    key: str
    now: Phrase
    """The rule that holds in its place."""
    only_at_zero: bool = False
    """The number remains, but it can no longer switch its rule off."""


def amend(amendment: Amendment, house_rules: str, preset: str) -> Amended:
    """Text that is not TOML is left for `load_ruleset` to refuse."""
    try:
        document = tomllib.loads(house_rules)
    except (tomllib.TOMLDecodeError, RecursionError):
        return Amended(house_rules, [])
    news = amendment(document, preset)
    is_same = document == tomllib.loads(house_rules)
    return Amended(house_rules if is_same else tomli_w.dumps(document), news)


def drop_retired(document: Document, preset: str) -> list[Phrase]:
    """The amendment for a file that a GM or a host brings."""
    _turn_peace_into_sanctuary(document, preset)
    return [_gone(each) for each in _drop(document, _RETIRED)]


def _section(document: Document, name: str) -> Document:
    section = document.get(name)
    return section if isinstance(section, dict) else {}


def _drop(document: Document, retired: Iterable[Retired]) -> list[Retired]:
    """Returns those that it held."""
    return [each for each in retired if _drop_from(document, each.section.split("."), each)]


def _drop_from(table: Document, path: list[str], retired: Retired) -> bool:
    """A table that this leaves empty goes too."""
    if not path:
        is_held = retired.key in table and (table[retired.key] == 0 or not retired.only_at_zero)
        if is_held:
            del table[retired.key]
        return is_held
    names = list(table) if path[0] == "*" else path[:1]
    holders = [name for name in names if _drop_from(_section(table, name), path[1:], retired)]
    for name in holders:
        if not table[name]:
            del table[name]
    return bool(holders)


def _fill_in(table: Document, values: Document) -> None:
    """What a GM has set stays."""
    for key, value in values.items():
        if isinstance(value, dict) and isinstance(table.get(key), dict):
            _fill_in(table[key], value)
        else:
            table.setdefault(key, value)


def _gone(retired: Retired) -> Phrase:
    key = f"{retired.section}.{retired.key}"
    if retired.only_at_zero:
        return phrase("{key} can no longer be 0. {now}", key=key, now=retired.now)
    return phrase("{key} is no longer a rule. {now}", key=key, now=retired.now)


_SANCTUARY = phrase(
    "A new god has sanctuary in place of its weeks of peace, and for as long. "
    "Sanctuary shelters its own followers and relics, and ends if it acts against a player."
)
_ONE_WAR = (
    Retired("war", "paid_attackers", phrase("An attack needs a paid unit.")),
    Retired("war", "home_support", phrase("A defender's own regions on its border help it.")),
    Retired("war", "march_steps", phrase("Armies can march through their own land."), True),
    Retired("war", "siege_weeks", phrase("A god's last region falls only after a siege."), True),
    Retired("relics", "vault_guard", phrase("A vault's guard resists a thief."), True),
    Retired("dealings", "any_wrong_betrays", phrase("Any hostile act betrays a treaty.")),
    Retired("dealings", "private_offers", phrase("An offer can be made in private.")),
)
_PEACE = Retired("nations", "peace_weeks", phrase("Sanctuary is a new god's only protection."))
_PEACE_WEEKS = 3
"""How long the peace lasted, unless a house rule said otherwise."""


def _had_peace(document: Document, preset: str) -> bool:
    """The peace held wherever sanctuary was 0, as it was in every preset but the saga."""
    weeks = _section(document, "nations").get("sanctuary_weeks")
    return preset != "saga" if weeks is None else bool(weeks == 0)


def _turn_peace_into_sanctuary(document: Document, preset: str) -> None:
    nations = _section(document, "nations")
    if "peace_weeks" in nations and _had_peace(document, preset):
        nations["sanctuary_weeks"] = nations["peace_weeks"]


def _one_war(document: Document, preset: str) -> list[Phrase]:
    """Every preset takes up the saga's war, dealings and sanctuary."""
    news = [_SANCTUARY] if _had_peace(document, preset) else []
    if preset != "saga":
        news += [each.now for each in _ONE_WAR if each.key not in _section(document, each.section)]
        if "militia" not in _section(document, "war"):
            news.append(phrase("A capital has a militia, which adds to its defence."))
    nations = _section(document, "nations")
    if nations.get("sanctuary_weeks") == 0 and "peace_weeks" not in nations:
        nations["sanctuary_weeks"] = _PEACE_WEEKS
    _turn_peace_into_sanctuary(document, preset)
    return news + [_gone(each) for each in _drop(document, (*_ONE_WAR, _PEACE))]


_LAST_CLOSE = phrase("Contests are judged at an age's last close alone.")
_NO_CHALLENGER = phrase("A god who is behind wins no extra laurels.")
_NO_ISLANDS = phrase("No islands rise as an age begins.")
_LATE_AP = phrase("A latecomer has a full purse of AP, and no more.")
_NO_ROUT = phrase("The loser of a battle loses more, the more it is beaten by.")
_ONE_AGE = (
    Retired("ages", "weeks_judged", _LAST_CLOSE),
    Retired("ages", "challenger_gap", _NO_CHALLENGER),
    Retired("ages", "challenger_laurels", _NO_CHALLENGER),
    Retired("ages", "late_ap", _LATE_AP),
    Retired("ages", "gods_for_an_island", _NO_ISLANDS),
    Retired("ages", "island_features", _NO_ISLANDS),
    Retired("ages.names.*", "terrains", _NO_ISLANDS),
    Retired("war", "rout_margin", _NO_ROUT),
    Retired("war", "rout_loss", _NO_ROUT),
)
_AGES = frozenset({"dawn", "heroes", "empires", "prophets"})
"""A saga had these, and any that a house rule added."""
_SAGAS_OWN = ("domains", "events", "ages")
_NEWS: tuple[tuple[tuple[str, ...], Phrase], ...] = (
    (
        ("ages",),
        phrase(
            "This campaign keeps its land, Temples, laurels and all its ages, with no Turning "
            "between them. A new saga is one age."
        ),
    ),
    (("ages",), _LAST_CLOSE),
    (("ages",), phrase("Glory is no longer a contest, but still breaks a tie in laurels.")),
    (("ages",), _NO_CHALLENGER),
    (
        ("ages",),
        phrase("Standings show the laurels that each god would have if the age ended now."),
    ),
    (("ages",), phrase("No deal may hold land or relics in an age's last three weeks.")),
    (("ages",), _LATE_AP),
    (("ages",), _NO_ISLANDS),
    (("ages",), phrase("A crowning brings epithets, epilogues and a place in the hall of fame.")),
    (("ages", "domains"), phrase("A work scores only for its maker.")),
    (
        ("ages", "domains"),
        phrase("Three closes from an age's end, every god is given its great miracle, free."),
    ),
    (("domains",), phrase("Great miracles reach anywhere, and do more.")),
    (("domains",), phrase("Bless is one act a week, which covers the realm.")),
    (("nations",), _NO_ROUT),
    (("nations",), phrase("Any work can draw on the realm's Production.")),
    (("saga", "nations"), phrase("One region counts at most 10 Military in a battle.")),
    (
        ("saga", "relics"),
        phrase("Once there are two relics for each god, only a nation with none can make another."),
    ),
)
"""Each with the systems that must be on for it, and the preset where it is only one's."""


def _is_on(document: Document, preset: str, system: str) -> bool:
    by_default = preset == "saga" or system not in _SAGAS_OWN
    return bool(_section(document, "systems").get(system, by_default))


def _one_age(document: Document, preset: str) -> list[Phrase]:
    """A new saga is one age and then a Turning. A running campaign goes on as it began."""
    ages = len(_AGES.union(_section(_section(document, "ages"), "names")))
    if preset == "saga" or ages != len(_AGES):
        _fill_in(document, {"ages": {"count": ages}})
    if preset == "saga":
        _fill_in(document, read_data("running_saga"))
    in_play = {preset, *(each for each in SYSTEMS if _is_on(document, preset, each))}
    dropped = _drop(document, _ONE_AGE)
    said_with_key = {each.now for each in dropped}
    news = [now for needs, now in _NEWS if in_play.issuperset(needs) and now not in said_with_key]
    return news + [_gone(each) for each in dropped]


_RETIRED = (*_ONE_WAR, _PEACE, *_ONE_AGE)
AMENDMENTS: Mapping[str, Amendment] = {"one_war": _one_war, "one_age": _one_age}
"""By the name with which a migration asks for each. A released one is never changed."""
