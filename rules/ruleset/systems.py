"""Which parts of the game are in play."""

from functools import cached_property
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


class SystemRules(Section, frozen=True, dict=True):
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

    @cached_property
    def in_play(self) -> frozenset[System]:
        """Those that are switched on, and have what they need."""
        can_run = {"domains": self.gods, "events": self.nations}
        can_run |= dict.fromkeys(("ages", "letters", "fog"), self.has_map)
        return frozenset(
            system for system in SYSTEMS if getattr(self, system) and can_run.get(system, True)
        )

    def on(self, system: System | None) -> bool:
        return system is None or system in self.in_play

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
