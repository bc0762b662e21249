"""The price of a race, and the forms of those that the dice invent."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from rules.ruleset.effects import Wording
from rules.ruleset.section import Count, Section


class Form(Section, frozen=True):
    names: tuple[Annotated[str, Meta(min_length=1)], ...]
    text: Wording
    """Its lore, until its maker writes some."""
    suits: str | None = None
    """A race with this gift takes this form before others."""


class RaceRules(Section, frozen=True):
    another_ap: Count
    forms: Annotated[Mapping[str, Form], Meta(min_length=1)]
