"""Settling."""

from rules.draft import Draft


def resolve_settling(draft: Draft) -> None:
    pass
