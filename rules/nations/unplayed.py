"""Nations that nobody plays."""

from rules.draft import Draft


def govern_unplayed(draft: Draft) -> None:
    pass
