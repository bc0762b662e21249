"""What follows every real change under fog: gods remember, and the standings are published."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from rules.gods.measures import treasure_of
from rules.relics.making import relics_in_play
from rules.view.memory import sighting_of
from rules.view.sight import has_span_ended, in_sight, is_foggy
from rules.world import Sighting, World
from rules.world.campaign import Published


def with_sightings(before: World, after: World) -> World:
    """The world after a change, with each region that it took out of a god's sight remembered."""
    if after is before or not is_foggy(after):
        return after
    new_ids = count(after.campaign.last_id + 1)
    if _was_laid_bare(before, after):
        after = after.without(*after.sightings)
        sightings = [sighting_of(after, next(new_ids), None, each.id) for each in after.regions]
    else:
        sightings = list(_last_looks(before, after, new_ids))
    treasures = {god.id: treasure_of(after, god) for god in after.gods}
    published = Published(relics_in_play(after), treasures)
    campaign = replace(after.campaign, last_id=next(new_ids) - 1, published=published)
    if campaign == after.campaign and not sightings:
        return after
    return after.put(campaign, *sightings)


def _was_laid_bare(before: World, after: World) -> bool:
    """Whether everybody knows how the world stands, as fog comes down or an age opens."""
    if not is_foggy(before):
        # A game that takes up fog before its first week has closed starts in the dark.
        return before.week > 1
    return before.campaign.age < after.campaign.age or has_span_ended(before, after)


def _last_looks(before: World, after: World, new_ids: Iterator[int]) -> Iterator[Sighting]:
    """They are taken from before the change, since the god did not see how it left those regions."""
    for god in after.gods if is_foggy(before) else ():
        lost = in_sight(before, god) - in_sight(after, god)
        earlier = {each.region: each.id for each in after.sightings.where("god", god.id) if lost}
        for region in sorted(lost):
            if region in after.regions:
                yield sighting_of(before, earlier.get(region) or next(new_ids), god.id, region)
