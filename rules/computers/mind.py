"""What sets one computer player apart: its tastes, its level, and what it thinks about."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from rules.ruleset import read_data
from rules.ruleset.ages import Contest, Tally
from rules.ruleset.domains import Kind
from rules.ruleset.economy import Perk
from rules.ruleset.effects import Gainable, Modifiable
from rules.ruleset.events import Venture
from rules.ruleset.quirks import Occasion, Setting
from rules.ruleset.section import Section, Stat
from rules.world import Computer

Aim: TypeAlias = Literal[
    "growth", "faith", "learning", "safety", "war", "relics", "intrigue", "friendship"
]
Tastes: TypeAlias = Mapping[Aim, float]
Skill: TypeAlias = Literal["founding", "ambition", "wonders", "relics"]
Wrong: TypeAlias = Literal["attack", "betrayal", "smite", "theft", "intrigue"]


class Values(Section, frozen=True):
    horizon: int
    production: float
    tech: float
    gold: float
    belief: float
    ap: float
    new_land: float
    culture: float
    arms: float
    guard: float
    leader: float
    enmity: float
    caution: float
    spread: float
    weeks_between_deals: int
    weeks_between_offers: int
    treaty_weeks: int
    malice: float
    pride: float
    laurel: float
    person: float
    envy: float
    belief_kept: int
    perks: Mapping[Perk, float]
    modifiers: Mapping[Modifiable, float]


class Level(Section, frozen=True):
    blur: int
    overlooks: int
    pools: bool
    """It sends Production next door, to where it does more."""
    recruits: int
    spite: float
    """How much of a rival's loss it counts as its own gain."""
    looks_ahead: bool = False
    skills: frozenset[Skill] = frozenset()


class ContestWorth(Section, frozen=True):
    point: float
    swing: float
    """By how much the gap between two gods commonly moves in a week."""


class QuirkWorths(Section, frozen=True):
    weighed: int
    regions: int
    occasions: Mapping[Occasion, float]
    settings: Mapping[Setting, float]
    gains: Mapping[Gainable, float]
    aims: Mapping[Modifiable, Aim]


class Leaning(Section, frozen=True):
    tastes: Tastes
    keenness: Mapping[Contest, float]


class Means(Section, frozen=True):
    region: float
    harvest: float
    leader: float
    advancement: float
    stats: Mapping[Stat, float]
    paid: float


class Foresight(Section, frozen=True):
    closes: int
    regions: int
    leanings: tuple[Leaning, ...]
    means: Means
    ambitions: Mapping[Tally, float]
    other_ambitions: float


class Founding(Section, frozen=True):
    gifts: tuple[str, ...]
    flaws: tuple[str, ...]
    social: str
    ideals: tuple[tuple[str, ...], tuple[str, ...]]


class Pursuit(Section, frozen=True):
    aim: Aim
    actions: tuple[str, ...]


class Regents(Section, frozen=True):
    weeks: int
    duties: frozenset[str]
    rations: Mapping[str, int]
    level: Level
    ventures: Mapping[Venture, Pursuit]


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
    values: Values
    quirks: QuirkWorths
    contests: Mapping[Contest, ContestWorth]
    grudges: Mapping[Wrong, int]
    styles: Mapping[str, Tastes]
    stewards: Mapping[str, Tastes]
    levels: Mapping[str, Level]
    foresight: Foresight
    founding: Founding
    offices: Mapping[str, frozenset[str]]
    regents: Regents
    deals: Deals
    favours: Favours
    league: League
    domains: Mapping[str, tuple[str, ...]]
    ambitions: Mapping[Tally, Aim]
    names: Mapping[Kind, Mapping[str, tuple[str, ...]]]


_DATA = msgspec.convert(read_data("computers"), _Data)
VALUES = _DATA.values
QUIRKS = _DATA.quirks
CONTEST_WORTHS = _DATA.contests
GRUDGES = _DATA.grudges
STYLES = _DATA.styles
AIMS_OF_STEWARDS = _DATA.stewards
LEVELS = _DATA.levels
FORESIGHT = _DATA.foresight
FOUNDING = _DATA.founding
OFFICES = _DATA.offices
REGENTS = _DATA.regents
DEALS = _DATA.deals
FAVOURS = _DATA.favours
LEAGUE = _DATA.league
DOMAINS = _DATA.domains
AMBITIONS = _DATA.ambitions
NAMES = _DATA.names
DEFAULT_STYLE = "builder"
DEFAULT_LEVEL = "normal"


class Mind(NamedTuple):
    tastes: Tastes
    level: Level
    cautious: bool = False
    """It acts for a player, so it does nothing bold, and leaves a region's own plan to work."""

    steward: bool = False
    """It spends only the Production that plans have left, and begins no settlement."""
    shuns: Collection[str] = ()
    """Actions that it never takes, by name."""
    keenness: Mapping[Contest, float] = {}
    """It multiplies the worth of a point in each contest."""
    advises: bool = False
    """A player sees each idea before it is done."""

    attends: frozenset[str] | None = None
    """The only actions that it thinks about. A god thinks about them all."""
    rations: Mapping[str, int] = {}
    """How often it may take each of these actions in a turn."""

    regent: bool = False
    """It governs an unplayed nation, so its attack on a player is foretold."""
    guard: int = 0
    """The Military that it keeps on a foreign border, even with no danger there."""
    least_odds: int = 0
    """In percent, for an attack."""
    spares: Collection[int] = ()
    """Nations that it will not attack."""

    @property
    def acts_unasked(self) -> bool:
        return self.cautious and not self.advises

    @property
    def leaves_plans(self) -> bool:
        return self.cautious and not self.steward

    def knows(self, skill: Skill) -> bool:
        """A stand-in only minds the seat."""
        return skill in self.level.skills and not self.cautious

    def taste(self, aim: Aim) -> float:
        wariness = VALUES.caution if self.cautious and aim == "safety" else 1
        return self.tastes.get(aim, 1.0) * wariness


def mind_of(computer: Computer) -> Mind:
    tastes = STYLES.get(computer.style, {})
    return Mind(tastes, LEVELS.get(computer.level, LEVELS[DEFAULT_LEVEL]), computer.stand_in)


def steward(tastes: Tastes | None) -> Mind:
    return adviser(tastes)._replace(steward=True, attends=OFFICES["steward"])


def adviser(tastes: Tastes | None = None) -> Mind:
    """The mind that advises a player. It neither guesses nor overlooks."""
    level = Level(blur=0, overlooks=0, pools=True, recruits=0, spite=0)
    return Mind(tastes or {}, level, cautious=True)
