"""Standing plans."""

from rules.draft import Draft


def follow_plans(draft: Draft) -> None:
    pass
