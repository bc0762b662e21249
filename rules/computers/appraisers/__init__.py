"""What each action of the catalogue is worth, with a module or a package for each system."""

from importlib import import_module

from rules.base.discovery import modules_in
from rules.computers.appraisers.nations import research, settling, works
from rules.computers.appraisers.war import defence
from rules.computers.ideas import Appraiser

APPRAISERS = [
    each
    for module in modules_in(__name__)
    for each in vars(import_module(module)).values()
    if isinstance(each, Appraiser)
]

OF_STEWARDS = [
    works.improvements,
    defence.defences,
    settling.settlements,
    research.studies,
    research.spare_study,
]
