"""The finale: as an age or a game nears its end, every god is given its great miracle."""

from rules.base.event import EVERYONE, Public
from rules.core.ages import last_week_of_age
from rules.core.domains import first_domain
from rules.draft import Draft
from rules.world import God, Omen, World


class FinaleBegan(Public, frozen=True):
    falls: int
    """The week at whose close the miracles fall."""


def last_week(world: World) -> int | None:
    """Of the age, or else of the game. None where nothing ends."""
    if world.rules.systems.on("ages"):
        return last_week_of_age(world)
    return world.campaign.final_week


def is_finale(world: World) -> bool:
    """Whether the free miracle can be aimed now. The last week is for taking sides."""
    last, campaign = last_week(world), world.campaign
    if last is None or campaign.ended or campaign.interlude:
        return False
    is_near = 0 < last - world.week < world.rules.divinity.finale_closes
    return is_near and world.rules.systems.on("domains")


def finale_miracle(world: World, god: God) -> str | None:
    """The one that the god may aim now, if any."""
    domain = first_domain(world, god)
    if domain and is_finale(world) and not god.retired:
        needs = world.rules.miracles[domain.great].needs
        return domain.great if world.rules.systems.all_on(*needs) else None
    return None


def is_due(world: World, omen: Omen) -> bool:
    """None outlasts the end, even if a GM has brought that forward."""
    return omen.week <= world.week or world.week == last_week(world)


def announce_finale(draft: Draft) -> None:
    last = last_week(draft.world)
    if last and last - draft.world.week == draft.rules.divinity.finale_closes:
        draft.tell(EVERYONE, FinaleBegan(last))
