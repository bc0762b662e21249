"""Raising and training."""

from rules.draft import Draft


def resolve_raising(draft: Draft) -> None:
    pass
