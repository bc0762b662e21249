"""How house rules that an earlier version took are brought up to date."""

import tomllib
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

import tomli_w

from rules.base.phrases import Phrase, phrase

Document: TypeAlias = dict[str, Any]
Amendment: TypeAlias = Callable[[Document, str], list[Phrase]]
"""Edits the house rules of a campaign with this preset, and returns what its table must be told."""


class Amended(NamedTuple):
    house_rules: str
    news: list[Phrase]


class Retired(NamedTuple):
    """A key that the rules no longer have."""

    section: str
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
    dropped = []
    for each in retired:
        section = _section(document, each.section)
        if each.key in section and (section[each.key] == 0 or not each.only_at_zero):
            dropped.append(each)
            del section[each.key]
            if not section:
                del document[each.section]
    return dropped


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
_RETIRED = (*_ONE_WAR, _PEACE)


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


AMENDMENTS: Mapping[str, Amendment] = {"one_war": _one_war}
"""By the name with which a migration asks for each. A released one is never changed."""
