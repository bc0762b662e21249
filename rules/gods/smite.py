"""Smite."""

from rules.draft import Draft


def resolve_smiting(draft: Draft) -> None:
    pass
