"""What each action of the catalogue is worth. A module of appraisers is listed here."""

from rules.players.appraisers import (
    ages,
    attacks,
    beginnings,
    creations,
    creeds,
    deals,
    defence,
    divine,
    envoys,
    leaders,
    learning,
    miracles,
    missions,
    perils,
    settling,
    works,
    wrath,
)
from rules.players.ideas import Appraiser

_MODULES = (
    beginnings, deals, divine, wrath, creeds, works, learning, settling, defence, attacks, envoys,
    leaders, missions, miracles, creations, perils, ages,
)  # fmt: skip

APPRAISERS = [
    each for module in _MODULES for each in vars(module).values() if isinstance(each, Appraiser)
]

OF_STEWARDS = [
    works.improvements,
    defence.defences,
    settling.settlements,
    learning.studies,
    learning.spare_study,
]
