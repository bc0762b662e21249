"""Time zones as people type them."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from rules.names import fold, quoted, unknown
from rules.refusal import Refusal

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?(\d\d))?")

# People who type an abbreviation mean the place, summer time and all.
_ZONE_NICKNAMES = {
    "America/New_York": ("est", "edt", "et", "eastern", "boston", "atlanta", "miami"),
    "America/Chicago": ("cst", "cdt", "ct", "central", "dallas", "houston"),
    "America/Denver": ("mst", "mdt", "mt", "mountain"),
    "America/Los_Angeles": ("pst", "pdt", "pt", "pacific", "san francisco", "seattle"),
    "Europe/Berlin": ("cet", "cest", "central european"),
    "Europe/Athens": ("eet", "eest", "eastern european"),
    "Europe/London": ("bst", "uk", "british", "united kingdom", "england", "scotland", "wales"),
    "Australia/Sydney": ("aest", "aedt", "australian eastern"),
    "Asia/Tokyo": ("jst",),
    "UTC": ("utc", "gmt", "z", "greenwich mean"),
}
_SEASON = re.compile(r"( (standard|daylight|summer))? time$")


@cache
def zone_names() -> tuple[str, ...]:
    """The zones of tzdata, so that every host offers the same ones."""
    return tuple(sorted((files("tzdata") / "zones").read_text("utf-8").split()))


@cache
def _zones_by_spelling() -> Mapping[str, str]:
    # Longest first, so that a city goes to its shortest name, and a continent's before an alias.
    ranked = sorted(zone_names(), key=lambda zone: (not zone.startswith("Europe"), len(zone)))
    cities = {
        fold(zone.rpartition("/")[2]): zone for zone in reversed(ranked) if "Etc/" not in zone
    }
    whole = {fold(zone.replace("/", " ")): zone for zone in ranked}
    nicknames = {name: zone for zone, names in _ZONE_NICKNAMES.items() for name in names}
    return cities | whole | nicknames


@cache
def _zones_by_country() -> Mapping[str, Sequence[str]]:
    def table(name: str) -> list[list[str]]:
        text = (files("tzdata") / "zoneinfo" / name).read_text("utf-8")
        return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]

    places = table("zone.tab")
    return {
        fold(country): [zone for where, _, zone, *_ in places if where == code]
        for code, country in table("iso3166.tab")
    }


def _keep_one_time(zones: Sequence[str]) -> bool:
    def offsets(zone: str) -> tuple[object, ...]:
        days = (datetime(2026, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        return tuple(day.utcoffset() for day in days)

    return len(set(map(offsets, zones))) == 1


def parse_zone(text: str) -> str:
    """A zone's name, its city or country, a common abbreviation, or an offset such as UTC+2."""
    if text.strip() in zone_names() and "/" in text:
        return text.strip()
    if offset := _OFFSET.fullmatch("".join(text.lower().replace("−", "-").split())):
        # tzdata's fixed zones carry the opposite sign.
        zone = f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
        if zone in zone_names() and not int(offset[3] or 0):
            return zone
        raise Refusal(f"No zone is fixed at {quoted(text)}. Name a city, such as Kolkata.")
    place = _SEASON.sub("", fold(text.replace("/", " ")))
    if place == "ist":
        raise Refusal("IST could be India, Ireland or Israel. Name a city, such as Kolkata.")
    if known := _zones_by_spelling().get(place):
        return known
    if zones := _zones_by_country().get(place):
        if not _keep_one_time(zones):
            raise Refusal(f"{quoted(text)} has several time zones. Name one, such as {zones[0]}.")
        return zones[0]
    raise unknown(text, zone_names(), "time zone")
