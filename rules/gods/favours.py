"""Swell and Bless."""

from rules.draft import Draft


def bring_blessings(draft: Draft) -> None:
    pass


def lapse_swells(draft: Draft) -> None:
    pass
