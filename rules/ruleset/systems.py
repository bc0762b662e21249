"""Which parts of the game are in play."""

from typing import Literal, TypeAlias, get_args

from rules.base.names import mentioned
from rules.base.refusal import Refusal
from rules.ruleset.section import Section

System: TypeAlias = Literal[
    "gods",
    "nations",
    "ethos",
    "relics",
    "characters",
    "domains",
    "events",
    "ages",
    "letters",
    "fog",
]
SYSTEMS: tuple[System, ...] = get_args(System)


class SystemRules(Section, frozen=True):
    gods: bool
    nations: bool
    ethos: bool
    relics: bool
    characters: bool
    domains: bool
    events: bool
    ages: bool
    letters: bool
    fog: bool

    @property
    def has_map(self) -> bool:
        return self.gods or self.nations or self.ethos or self.relics

    def on(self, system: System | None) -> bool:
        if system == "domains":
            return self.domains and self.gods
        if system == "events":
            return self.events and self.nations
        if system == "ages":
            return self.ages and self.has_map
        if system == "letters":
            return self.letters and self.has_map
        if system == "fog":
            return self.fog and self.has_map
        return system is None or bool(getattr(self, system))

    def all_on(self, *systems: System) -> bool:
        return all(map(self.on, systems))

    def require(self, *systems: System) -> None:
        for system in systems:
            if not self.on(system):
                raise Refusal(
                    "The {system} system is switched off here.",
                    system=mentioned(system),
                    way_out="gm_systems",
                )
