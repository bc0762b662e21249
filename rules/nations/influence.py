"""Influence."""

from rules.draft import Draft


def resolve_influence(draft: Draft) -> None:
    pass
