"""New peoples, for a god who already has land."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.computers import worth
from rules.computers.appraisers.gods.favours import best_trait
from rules.computers.appraisers.nations.settling import open_land
from rules.computers.ideas import Idea, appraises
from rules.computers.outlook import Outlook
from rules.gods.peoples import NewPeople, create_people, people_cost
from rules.nations.settling import (
    Settle,
)

_HEAD_START = 0.45
"""The share of a region's worth gained by peopling it now with AP, and not settling it later."""


@appraises(create_people, stage="divine")
def new_peoples(outlook: Outlook) -> Iterator[Idea]:
    if not (frontier := open_land(outlook)):
        return
    # Settlers are already on their way to the first.
    region, kin = frontier[-1], outlook.view.capital_of(outlook.nation)
    regional = best_trait(outlook, region, "regional")
    move = create_people.move(
        outlook.god, region, kin.people, None, kin.lifestyle, regional, kin.social
    )
    yield Idea(
        "growth",
        worth.of_new_land(outlook) * (_HEAD_START if outlook.rules.systems.nations else 1),
        phrase("Create a people in {region}", region=region.name),
        phrase("new land, for no Production"),
        [move],
        people_cost(outlook.view.known, outlook.god),
        [NewPeople, (Settle, region.id)],
    )
