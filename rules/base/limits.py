"""Bounds on input. They protect the host, so no house rule and no GM lifts them."""

from typing import Final

NAME_LENGTH: Final = 80
NUMBER: Final = 1_000_000
FIGURE: Final = 1_000
"""Any one number that a GM gives a people."""
GODS: Final = 200
UNPLAYED_NATIONS: Final = 500
ROWS: Final = {
    "regions": 2_000,
    "nations": UNPLAYED_NATIONS + GODS,
    "gods": GODS,
    "leaders": 2_000,
    "relics": 2_000,
    "characters": 2_000,
    "ethoi": 2_000,
    "wares": 2_000,
    "conditions": 2_000,
    "creations": 2_000,
    "perils": 2_000,
    "races": 5_000,
}
ORDERS: Final = 200
"""For each god, in one week."""

FORECAST_RUNS: Final = 1_000
FORECAST_WEEKS: Final = 104

POSSESSIONS: Final = 100
"""Kinds of gear, or Potentials, of one character."""

PROMISE_WEEKS: Final = 52
PROMISES: Final = 10
OFFERS: Final = 20
FREE_ACTS: Final = 10
"""Open at once, for each player."""

READERS: Final = 8
"""Of one letter. Their ids must fit in a button's."""

BORDERS: Final = 20_000


VOICES: Final = 100
"""How many times one region preaches in a week, whatever its Population."""
HITS: Final = 100
"""In one proselytizing attack."""
RIVALS: Final = 24
"""Gods that the computer plays outright."""
