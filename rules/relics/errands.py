"""The missions on which a god can send a leader. `operations` has what each one does."""

from rules.actions.action import action
from rules.actions.candidates import OWN_LEADER, own_leaders
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.phrases import phrase
from rules.core.creations import living_creatures
from rules.draft import Draft
from rules.relics.custody import OWN_RELIC
from rules.relics.making import can_make_relic
from rules.relics.missions import send, within_reach
from rules.view import View
from rules.world import Creation, God, Leader, Region, Relic


def _reachable(view: View, leader: Leader | None) -> list[Region]:
    """Ruins first."""
    leaders = [leader] if leader else own_leaders(view)
    near = dict.fromkeys(region for each in leaders for region in within_reach(view, each))
    ruins_first = sorted(near, key=lambda region: not view.ruins.where("region", region))
    return [view.regions[region] for region in ruins_first]


REACHABLE = Pick(Region, among=_reachable)
LOST_RELIC = Pick(Relic, among=lambda view: view.relics.where("state", "lost"))


@action(
    "relics",
    listings=[Listing(phrase("Travel"), "leaders", used="often")],
    options={"leader": OWN_LEADER, "region": REACHABLE},
    sealed="always",
)
def move_leader(draft: Draft, god: God, region: Region, leader: Leader | None = None) -> None:
    send(draft, god, "move", leader, region)


@action(
    "relics",
    listings=[
        Listing(
            phrase("Search a place"),
            "leaders",
            used="often",
            note=phrase("For ruins and lost relics"),
        )
    ],
    options={"leader": OWN_LEADER, "region": REACHABLE},
    sealed="always",
    warns=True,
)
def investigate(
    draft: Draft, god: God, region: Region | None = None, leader: Leader | None = None
) -> None:
    send(draft, god, "investigate", leader, region)


@action(
    "relics",
    "ethos",
    listings=[Listing(phrase("Preach"), "leaders", used="often")],
    options={"leader": OWN_LEADER, "region": REACHABLE},
    sealed="always",
    warns=True,
)
def send_preacher(
    draft: Draft, god: God, region: Region | None = None, leader: Leader | None = None
) -> None:
    send(draft, god, "preach", leader, region)


@action(
    "relics",
    listings=[
        Listing(
            phrase("Persuade a leader"), "leaders", prompts={"target": phrase("Persuade whom?")}
        )
    ],
    options={"leader": OWN_LEADER, "target": Pick(Leader)},
    sealed="always",
    warns=True,
)
def persuade(draft: Draft, god: God, target: Leader, leader: Leader | None = None) -> None:
    send(draft, god, "persuade", leader, subject=target)


@action(
    "relics",
    listings=[Listing(phrase("Steal a relic"), "leaders")],
    options={"leader": OWN_LEADER, "relic": Pick(Relic)},
    sealed="always",
    warns=True,
)
def steal(draft: Draft, god: God, relic: Relic, leader: Leader | None = None) -> None:
    send(draft, god, "steal", leader, subject=relic)


@action(
    "relics",
    listings=[Listing(phrase("Sabotage a relic"), "leaders")],
    options={"leader": OWN_LEADER, "relic": Pick(Relic)},
    sealed="always",
    warns=True,
)
def sabotage(draft: Draft, god: God, relic: Relic, leader: Leader | None = None) -> None:
    send(draft, god, "sabotage", leader, subject=relic)


@action(
    "relics",
    listings=[Listing(phrase("Research a lost relic"), "leaders")],
    options={"leader": OWN_LEADER, "relic": LOST_RELIC},
    sealed="always",
)
def research_relic(draft: Draft, god: God, relic: Relic, leader: Leader | None = None) -> None:
    send(draft, god, "research", leader, subject=relic)


@action(
    "relics",
    listings=[Listing(phrase("Repair a relic"), "leaders")],
    options={"leader": OWN_LEADER, "relic": OWN_RELIC},
    costs=("gold",),
    sealed="always",
)
def repair(draft: Draft, god: God, relic: Relic, leader: Leader | None = None) -> None:
    send(draft, god, "repair", leader, subject=relic)


@action(
    "relics",
    "domains",
    listings=[
        Listing(
            phrase("Hunt a creature"),
            "leaders",
            note=phrase("Its remains may become a relic"),
            careful=True,
        )
    ],
    options={"leader": OWN_LEADER, "creature": Pick(Creation, among=living_creatures)},
    sealed="always",
    warns=True,
)
def hunt_creature(draft: Draft, god: God, creature: Creation, leader: Leader | None = None) -> None:
    send(draft, god, "hunt", leader, subject=creature)
    if not can_make_relic(draft.world, draft.world.nation_of(god)):
        draft.warn(phrase("The world has relics enough, so its remains would not become one."))
