"""The ground, the signs and the data from which `atlas.js` draws any week."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image

from bot.cards import File
from bot.cards.text import capitalised
from bot.locales import worded
from bot.maps.art import MEANINGS
from bot.maps.badges import sign
from bot.maps.bases import painting_of, plan_for
from bot.maps.bygones import Form, former_forms, patches_for
from bot.maps.layers import Moment, attacks_in, holders_of, signs_of
from bot.maps.naming import NATION_LETTERS, REGION_LETTERS, short_names
from bot.maps.palette import STITCHES, legible_on, thread_on
from bot.maps.pen import Frame
from bot.maps.scene import Base
from bot.site.record import Record, page_of, page_of_turn, script
from rules.base.names import called
from rules.base.phrases import content
from rules.geography.outlines import Points
from rules.survey import Survey
from rules.view import View

_SIGN_SIZE = 56
Facts = Mapping[int, Mapping[str, Any]]
"""Of regions or of holders, by id."""


def atlas_files(record: Record, base: Base) -> Iterator[File]:
    plan, today = plan_for(base), base.geography.terrains
    terrains = [{each.id: each.terrain for each in view.regions} for view in record.lands]
    patches = patches_for(plan, today, terrains, Frame(*plan.size), is_ornate=True)
    numbers = {form: number for number, form in enumerate(patches)}
    weeks = list(_weeks(record, [former_forms(today, each) for each in terrains], numbers))
    regions = {
        region: {
            "outline": "".join(f"{_path(ring)}Z" for ring in land.rings),
            "heart": land.heart.round().tolist(),
        }
        for region, land in plan.lands.items()
    }
    signs = {name for week in weeks for names in week["signs"].values() for name in names}
    atlas = {
        "size": plan.size,
        "grain": plan.grain,
        "regions": regions,
        "edges": [(edge.inside, edge.outside, _path(edge.points)) for edge in plan.edges],
        "patches": [(each.left, each.top, *each.picture.size) for each in patches.values()],
        "signs": {
            name: worded(content(meaning)) for name, meaning in MEANINGS.items() if name in signs
        },
        "stitches": STITCHES,
        "weeks": weeks,
    }
    yield script("atlas-data.js", "ATLAS", atlas)
    yield File("ground.jpg", painting_of(base).whole)
    for number, patch in enumerate(patches.values()):
        yield _webp(f"patch-{number}", patch.picture)
    for name in sorted(signs):
        yield _webp(f"sign-{name}", sign(name, _SIGN_SIZE))


def _weeks(
    record: Record, forms: Sequence[Sequence[Form]], patches: Mapping[Form, int]
) -> Iterator[dict[str, Any]]:
    """Places and holders seldom change, so each week has only those that did."""
    entries = record.by_turn()
    pages = {thing.id: page_of(thing) for thing in record.things}
    places: Facts = {}
    holders: Facts = {}
    for survey, view, former in zip(record.surveys, record.lands, forms, strict=True):
        events = [entry.event for entry in entries[survey.turn]]
        old_places, places = places, _places(view)
        old_holders, holders = holders, _holders(view, survey, pages)
        yield {
            "week": survey.week,
            "link": (page_of_turn(survey.turn), capitalised(survey.turn.name)),
            "places": _changes(old_places, places),
            "holders": _changes(old_holders, holders),
            "patches": [patches[form] for form in former],
            "plots": {
                region: (plot.nation, plot.patron, plot.ethos, plot.race, plot.population)
                for region, plot in survey.plots.items()
            },
            "armies": survey.armies,
            "partial": survey.is_partial,
            "signs": signs_of(view, "nations", Moment(survey, None, events)),
            "attacks": list(attacks_in(events)),
        }


def _places(view: View) -> Facts:
    labels = short_names((region.name for region in view.regions), REGION_LETTERS)
    return {
        each.id: {
            "name": each.name,
            "label": labels[each.name],
            "terrain": worded(called(each.terrain)),
        }
        for each in view.regions
    }


def _holders(view: View, survey: Survey, pages: Mapping[int, str]) -> Facts:
    holders = {k: each for layer in holders_of(view, survey).values() for k, each in layer.items()}
    labels = short_names((each.name for each in holders.values()), NATION_LETTERS)
    return {
        holder: {
            "name": each.name,
            "label": labels[each.name],
            "colour": each.colour,
            "ink": legible_on(each.colour),
            "thread": thread_on(each.colour),
            "pattern": each.pattern,
            "played": each.is_played,
            "page": pages.get(holder),
        }
        for holder, each in holders.items()
    }


def _changes(old: Facts, new: Facts) -> dict[int, object]:
    """None is one that has gone."""
    return {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}


def _webp(stem: str, picture: Image.Image) -> File:
    saved = BytesIO()
    picture.save(saved, "WEBP", quality=88)
    return File(f"{stem}.webp", saved.getvalue())


def _path(points: Points) -> str:
    return "M" + " ".join(f"{each:g}" for each in np.round(points, 1).ravel().tolist())
