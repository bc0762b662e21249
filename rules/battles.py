"""Where war meets the other systems."""

from rules.draft import Draft


def resolve_attacks(draft: Draft) -> None:
    pass
