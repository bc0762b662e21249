"""How much the viewer knows, in words, so that no blank or old figure passes for a fact."""

from collections.abc import Iterable

from bot.cards.text import name
from bot.locales import listed, tr, tr_plural
from rules.view import View
from rules.world import Nation


def dated(view: View, region: int, told: str) -> str:
    """With the week in which it was seen, if that is all that the viewer has to go by."""
    week = view.week_seen(region)
    if week is None or view.sees(region):
        return told
    return tr("{fact} (seen in Week {week})", fact=told, week=week)


def region_sight(view: View, region: int) -> str | None:
    if view.sees(region):
        return None
    if (week := view.week_seen(region)) is None:
        return tr("🌑 **In the dark.** Nothing is known of its army, works and leaders.")
    return tr(
        "☁️ **Last seen in Week {week}.** Its army, works and leaders may have changed.", week=week
    )


def nation_sight(view: View, nation: Nation) -> str | None:
    """How much of it the sheet covers, if not all."""
    regions = [group.id for group in view.groups_of(nation)]
    seen, dark = sum(map(view.sees, regions)), sum(map(view.is_dark, regions))
    if seen == len(regions):
        return None
    remembered = len(regions) - seen - dark
    counts = [
        (seen, tr_plural("{count} in sight", "{count} in sight", seen)),
        (remembered, tr_plural("{count} remembered", "{count} remembered", remembered)),
        (dark, tr_plural("{count} in the dark", "{count} in the dark", dark)),
    ]
    return tr(
        "☁️ Its regions: {counts}. It may have armies, leaders and relics that are not shown.",
        counts=listed((told for count, told in counts if count), "commas"),
    )


def perhaps_more(view: View) -> str | None:
    """Under a list of things that can be out of sight."""
    if all(view.sees(region.id) for region in view.regions):
        return None
    return tr("☁️ Only what has been seen is listed. The fog may hide more.")


def basis_of_odds(view: View, region: int) -> str | None:
    """For odds that depend on what stands in the region."""
    if view.sees(region):
        return None
    place = name(view.regions[region])
    if (week := view.week_seen(region)) is None:
        return tr("🌑 The odds are a guess, since you have never seen {region}.", region=place)
    return tr(
        "☁️ The odds rest on what you saw of {region} in Week {week}.", region=place, week=week
    )


def least_known(view: View, regions: Iterable[int]) -> int | None:
    """Of those that are out of sight, a dark one, or else the one that was seen longest ago."""
    unseen = (region for region in regions if not view.sees(region))
    return min(unseen, key=lambda region: view.week_seen(region) or 0, default=None)
