"""The numbers of characters."""

from collections.abc import Mapping

from rules.ruleset.relics import Ability
from rules.ruleset.section import Count, Percent, Positive, Section


class Cult(Section, frozen=True):
    factor: Count
    currency: str


class CharacterRules(Section, frozen=True):
    most: Positive
    most_rank: Positive
    backgrounds: tuple[str, ...]
    success: Positive
    most_dice: Positive
    passive_defense: Count
    unarmed_damage: Count
    most_ego: Count
    sale_percent: Percent
    leader_difficulty: Count
    skills: Mapping[str, tuple[str, ...]]
    """By attribute."""
    as_leader: Mapping[Ability, tuple[str, ...]]
    cults: Mapping[str, Cult]

    @property
    def attribute_of(self) -> Mapping[str, str]:
        return {skill: attribute for attribute, skills in self.skills.items() for skill in skills}

    @property
    def scores(self) -> list[str]:
        return [*self.skills, *self.attribute_of, *self.backgrounds]

    @property
    def currencies(self) -> list[str]:
        return list(dict.fromkeys(cult.currency for cult in self.cults.values()))
