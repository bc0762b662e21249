"""The parts of a sum, kept so that a sheet can show its working."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.base.phrases import Text


class Term(NamedTuple):
    label: Text
    value: int


def total_of(terms: Iterable[Term]) -> int:
    total = 0
    for term in terms:
        total += term.value
    return total
