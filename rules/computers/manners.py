"""The numbers by which computer gods deal, remember favours and league together."""

import msgspec

from rules.ruleset import read_data
from rules.ruleset.section import Section


class Deals(Section, frozen=True):
    spread: float
    gold_of_use: int
    production_of_use: int
    weeks_to_spend: int
    lots: tuple[int, ...]
    short_treaty: int
    quiet_weeks: int
    least_tribute: int
    most_tribute: int
    goodwill: float
    trust: float


class Favours(Section, frozen=True):
    gold: float
    tech: float
    production: float
    thing: float
    spared: float
    most: int


class League(Section, frozen=True):
    laurels: int
    glory: int
    share: float
    first_week: int
    least_gods: int
    spite: float
    goodwill: float


class _Data(Section, frozen=True):
    deals: Deals
    favours: Favours
    league: League


_DATA = msgspec.convert(read_data("manners"), _Data)
DEALS = _DATA.deals
FAVOURS = _DATA.favours
LEAGUE = _DATA.league
