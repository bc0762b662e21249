"""The parts of a sum, kept so that a sheet can show its working."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.base.phrases import Text


class Term(NamedTuple):
    label: Text
    value: int


def total_of(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms)
