"""The numbers of war and influence."""

from rules.ruleset.section import Section


class WarRules(Section, frozen=True):
    pass


class InfluenceRules(Section, frozen=True):
    pass
