"""Guide Populace."""

from rules.draft import Draft


def resolve_guiding(draft: Draft) -> None:
    pass
