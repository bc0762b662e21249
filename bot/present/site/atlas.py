"""The ground and the data from which `atlas.js` draws any week."""

from collections.abc import Iterator

import numpy as np

from bot.present.cards import File
from bot.present.maps.bases import painting_of, plan_for
from bot.present.maps.layers import attacks_in, holders_of
from bot.present.maps.scene import Base
from bot.present.site.record import Record, page_of, script
from rules.geography.outlines import Points
from rules.names import title


def atlas_files(record: Record, base: Base) -> Iterator[File]:
    plan, view = plan_for(base), record.view
    regions = {
        region: {
            "name": view.regions[region].name,
            "terrain": title(view.regions[region].terrain),
            "outline": "".join(f"{_path(ring)}Z" for ring in land.rings),
            "heart": land.heart.round().tolist(),
        }
        for region, land in plan.lands.items()
    }
    pages = {thing.id: page_of(thing) for thing in record.things}
    holders = {
        holder: {
            "name": each.name,
            "colour": each.colour,
            "played": each.is_played,
            "page": pages.get(holder),
        }
        for survey in record.surveys
        for layer in holders_of(view, survey).values()
        for holder, each in layer.items()
    }
    entries = record.by_week()
    weeks = [
        {
            "week": survey.week,
            "plots": {
                region: [
                    plot.nation,
                    plot.patron,
                    plot.ethos,
                    plot.population,
                    survey.armies.get(region, 0),
                ]
                for region, plot in survey.plots.items()
            },
            "capitals": survey.capitals,
            "attacks": list(attacks_in(entry.event for entry in entries[survey.week])),
        }
        for survey in record.surveys
    ]
    atlas = {
        "size": plan.size,
        "grain": plan.grain,
        "regions": regions,
        "edges": [(edge.inside, edge.outside, _path(edge.points)) for edge in plan.edges],
        "holders": holders,
        "weeks": weeks,
    }
    yield script("atlas-data.js", "ATLAS", atlas)
    yield File("ground.jpg", painting_of(base).whole)


def _path(points: Points) -> str:
    return "M" + " ".join(f"{each:g}" for each in np.round(points, 1).ravel().tolist())
