"""Time zones as people type them."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

import msgspec

from rules.base.names import fold, quoted, unknown
from rules.base.phrases import ENGLISH, Language, phrase
from rules.base.refusal import Refusal
from rules.base.typed import READER

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?(\d\d))?")
_SEASON = re.compile(r"( (standard|daylight|summer))? time$")


class _Spellings(msgspec.Struct):
    names: dict[str, list[str]]
    offsets: dict[str, str]


@cache
def _spellings() -> _Spellings:
    text = (files("bot.parsing") / "zones.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text), _Spellings)


@cache
def zone_suggestions() -> tuple[str, ...]:
    nicknames = {name for names in _spellings().names.values() for name in names}
    return (*zone_names(), *sorted(nicknames.difference(zone_names())))


@cache
def zone_names() -> tuple[str, ...]:
    """The zones of tzdata, so that every host offers the same ones."""
    return tuple(sorted((files("tzdata") / "zones").read_text("utf-8").split()))


@cache
def _zones_by_spelling() -> Mapping[str, Sequence[str]]:
    # Longest first, so that a city goes to its shortest name, and a continent's before an alias.
    ranked = sorted(zone_names(), key=lambda zone: (not zone.startswith("Europe"), len(zone)))
    cities = {
        fold(zone.rpartition("/")[2]): zone for zone in reversed(ranked) if "Etc/" not in zone
    }
    whole = {fold(zone.replace("/", " ")): zone for zone in ranked}
    nicknames: dict[str, list[str]] = {}
    for zone, names in _spellings().names.items():
        for name in names:
            nicknames.setdefault(fold(name), []).append(zone)
    return {name: [zone] for name, zone in (cities | whole).items()} | nicknames


def _table(name: str) -> list[list[str]]:
    text = (files("tzdata") / "zoneinfo" / name).read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def _by_country(countries: Iterable[Sequence[str]]) -> dict[str, list[str]]:
    """Each country comes as its code and its name."""
    places = _table("zone.tab")
    return {
        fold(country): [zone for where, _, zone, *_ in places if where == code]
        for code, country in countries
    }


@cache
def _zones_by_country() -> Mapping[str, Sequence[str]]:
    return _by_country(_table("iso3166.tab"))


@cache
def places_in(reader: Language) -> Mapping[str, Sequence[str]]:
    """The zones of each country and city, by the name that Babel has for it in that language."""
    if reader is ENGLISH:
        return {}
    cities = {
        fold(names["city"]): [zone]
        for zone, names in reader.locale.time_zones.items()
        if "city" in names and zone in zone_names()
    }
    countries = _by_country(reader.locale.territories.items())
    return {name: zones for name, zones in countries.items() if zones} | cities


def _keep_one_time(zones: Sequence[str]) -> bool:
    def offsets(zone: str) -> tuple[object, ...]:
        days = (datetime(2026, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        return tuple(day.utcoffset() for day in days)

    return len(set(map(offsets, zones))) == 1


def zones_meant(text: str) -> Sequence[str]:
    """A zone's name, its city or country, an offset such as UTC+2, or an abbreviation.

    Only an abbreviation, such as IST, can mean several.
    """
    typed = text.strip("()[] ")
    if typed in zone_names() and "/" in typed:
        return [typed]
    if offset := _OFFSET.fullmatch("".join(typed.lower().replace("−", "-").split())):
        if zone := _fixed_zone(offset[1], int(offset[2]), int(offset[3] or 0)):
            return [zone]
        raise Refusal(
            "No zone is fixed at {typed}. Name a city, such as Adelaide.", typed=quoted(text)
        )
    place = _SEASON.sub("", fold(typed.replace("/", " ")))
    if known := _zones_by_spelling().get(place):
        return known
    if zones := _zones_by_country().get(place) or places_in(READER.get()).get(place):
        if not _keep_one_time(zones):
            raise Refusal(
                "{typed} has several time zones. Name one, such as {zone}.",
                typed=quoted(text),
                zone=zones[0],
            )
        return zones[:1]
    raise unknown(text, zone_suggestions(), phrase("time zone"))


def _fixed_zone(sign: str, hours: int, minutes: int) -> str | None:
    if minutes:
        if minutes not in (30, 45) or hours > 13:
            return None
        offset = f"{sign}{hours}:{minutes}"
        return _spellings().offsets.get(offset, f"UTC{offset}")
    # tzdata's fixed zones carry the opposite sign.
    zone = f"Etc/GMT{'-' if sign == '+' else '+'}{hours}"
    return zone if zone in zone_names() else None
