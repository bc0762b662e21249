"""The rules of Divine Week: no Discord, SQL, clock or global randomness.

The names exported here are the Python interface that docs/python.md describes. Everything else,
in this package and in the others, is internal.
"""

from rules.base.dice import Dice, SeededDice
from rules.base.refusal import Refusal
from rules.effects import vocabulary as _vocabulary  # noqa: F401  No ruleset can be read without it.
from rules.ruleset import Ruleset, load_ruleset

__all__ = ["Dice", "Refusal", "Ruleset", "SeededDice", "load_ruleset"]
