"""The missions of an unplayed nation."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.computers.ideas import Idea, appraises
from rules.computers.outlook import Outlook
from rules.events.missions import send_mission


@appraises(send_mission, stage="divine")
def missions(outlook: Outlook) -> Iterator[Idea]:
    """Each is worth as much as there are people to win."""
    for target in outlook.foreigners if outlook.mind.regent else ():
        for post in outlook.reach[target.id]:
            if post.ethos not in (None, target.ethos):
                region = outlook.region(post)
                yield Idea(
                    "faith",
                    1 + outlook.stat(target, "population"),
                    phrase("Send a mission from {region}", region=region.name),
                    phrase("it lets your ethos spread"),
                    [send_mission.move(outlook.god, region)],
                    uses=[(send_mission, post.id)],
                )
