"""What follows every real change under fog: gods remember, and the standings are published."""

from msgspec.structs import replace

from rules.gods.measures import treasure_of
from rules.relics.making import relics_in_play
from rules.view.memory import sighting_of
from rules.view.sight import in_sight, is_foggy
from rules.world import God, Sighting, World
from rules.world.campaign import Published


def with_sightings(before: World, after: World) -> World:
    """The world after a change, with each region that it took out of a god's sight remembered."""
    if after is before or not is_foggy(after):
        return after
    last_id, sightings = after.campaign.last_id, list[Sighting]()
    for god in after.gods.where("retired", False):
        seen, regions = _passing(before, after, god)
        earlier = {each.region: each.id for each in after.sightings.where("god", god.id) if regions}
        for region in sorted(regions):
            if region not in earlier:
                last_id = earlier[region] = last_id + 1
            sightings.append(sighting_of(seen, earlier[region], god, region))
    treasures = {god.id: treasure_of(after, god) for god in after.gods}
    published = Published(relics_in_play(after), treasures)
    campaign = replace(after.campaign, last_id=last_id, published=published)
    if campaign == after.campaign and not sightings:
        return after
    return after.put(campaign, *sightings)


def _passing(before: World, after: World, god: God) -> tuple[World, frozenset[int]]:
    """The regions that the god no longer sees, and the world in which it last saw them."""
    everywhere = frozenset(region.id for region in after.regions)
    if _opens_an_age(before, after):
        return after, everywhere - in_sight(after, god)
    # A game that takes up fog before its first week has closed starts in the dark.
    if god.id not in before.gods or not (is_foggy(before) or before.week > 1):
        return before, frozenset()
    return before, (in_sight(before, before.current(god)) - in_sight(after, god)) & everywhere


def _opens_an_age(before: World, after: World) -> bool:
    """All was revealed as the last one ended, so everybody knows how this one starts."""
    return before.campaign.interlude == "turning" or before.campaign.age < after.campaign.age
