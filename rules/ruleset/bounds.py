"""How large a house rule may be made, so that no ruleset makes a close or an answer slow.

The types of the sections hold the wider bounds of the first release, so what it stored still opens.
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import TYPE_CHECKING

import msgspec

from rules.base import limits
from rules.base.phrases import Phrase, joined, phrase, plural_phrase
from rules.base.refusal import Refusal

if TYPE_CHECKING:
    from rules.ruleset import Ruleset


_MOST = {
    # Each point of Population preaches once a week.
    "groups.max_rank": limits.VOICES,
    "groups.base.*": 100,
    "groups.monolith.*": 100,
    "relics.bonus": 100,
    "relics.known.*.bonus": 100,
    # Each point of an attack's margin may be another roll.
    "ethos.*.proselytize": 100,
    "ethos.*.conviction": 100,
    "ethos.none.*.dice": 10,
    "ethos.none.*.plus": 100,
    "ethos.policies.*": 100,
    "spread.*_reward": 100,
    "spread.kinds.*.modifiers": 10,
    "spread.same_world_view": 100,
    "spread.shared_ideal": 100,
    "spread.other_species": 100,
    "spread.opposed_ideals": 100,
    "leaders.ability.dice": 10,
    "leaders.ability.plus": 100,
    # A pool's exact odds are worked out die by die.
    "characters.most": 100,
    "characters.most_dice": 100,
}
"""Either way from 0, by a pattern for the key."""
_ENTRIES = 200
_LONG_TABLES = {"relics.known": limits.ROWS["relics"]}


def past_bounds(rules: "Ruleset") -> Iterator[Phrase]:
    """A sentence for each value that is too large. It starts with the key."""
    yield from _past_bounds(msgspec.to_builtins(rules), "")


@lru_cache(maxsize=8_192)
def bound_on(key: str) -> int | None:
    return min((most for each, most in _MOST.items() if fnmatchcase(key, each)), default=None)


def _past_bounds(value: object, key: str) -> Iterator[Phrase]:
    if isinstance(value, int):
        most = bound_on(key)
        if most and abs(value) > most:
            limit = most if value > 0 else -most
            yield phrase(
                "{key} is {value}, and the limit is {limit}.", key=key, value=value, limit=limit
            )
    elif isinstance(value, dict | list | tuple):
        most = _LONG_TABLES.get(key, _ENTRIES)
        if len(value) > most:
            yield plural_phrase(
                "{key} has {count} entry, and the limit is {limit}.",
                "{key} has {count} entries, and the limit is {limit}.",
                len(value),
                key=key,
                limit=most,
            )
        elif isinstance(value, dict):
            for name, each in value.items():
                yield from _past_bounds(each, f"{key}.{name}" if key else name)
        else:
            for each in value:
                yield from _past_bounds(each, key)


def check_bounds(rules: "Ruleset", before: "Ruleset") -> None:
    """What was past a bound `before` may stay, so that a GM can mend one rule at a time."""
    old = set(past_bounds(before))
    if faults := [fault for fault in past_bounds(rules) if fault not in old]:
        raise Refusal(
            joined([phrase("Those house rules would make the game slow."), *faults], "lines")
        )
