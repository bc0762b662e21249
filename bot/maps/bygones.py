"""Patches that make today's map look as it did in an earlier week.

They put back the sea where an island has since risen, or an old terrain. A timelapse or a site
shows many weeks, and painting the ground afresh for each would take too long.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from matplotlib.path import Path
from PIL import Image, ImageChops, ImageFilter

from bot.maps.ground import painted_ground, plain_ground
from bot.maps.pen import Frame, Pen, path_of
from bot.maps.plan import Plan, without
from bot.maps.relief import relief_of

Terrains: TypeAlias = Mapping[int, str]
"""By region, for the regions that there were."""

_SHALLOWS, _RIPPLES, _OVERHANG = 0.9, 0.5, 0.05
"""How far each reaches from a region's outline, in widths of a region."""
_LANE_WIDTH = 16


class Form(NamedTuple):
    region: int
    terrain: str | None
    """None while it was still sea."""


class Patch(NamedTuple):
    picture: Image.Image
    left: int
    top: int


def former_forms(today: Terrains, then: Terrains) -> list[Form]:
    """The sea comes first, since its patches reach farthest."""
    forms = [Form(each, then.get(each)) for each in today if then.get(each) != today[each]]
    return sorted(forms, key=lambda form: form.terrain is not None)


def patches_for(
    plan: Plan, today: Terrains, weeks: Sequence[Terrains], frame: Frame, is_ornate: bool
) -> dict[Form, Patch]:
    """The ground is painted once for each form of the region that has had the most."""
    forms = dict.fromkeys(form for week in weeks for form in former_forms(today, week))
    islands = {form.region for form in forms if form.terrain is None}
    patches = {}
    for batch in _batches(forms):
        terrains = {**today, **dict(batch)}
        ground = _ground(plan, {k: v for k, v in terrains.items() if v}, frame, is_ornate)
        for form in batch:
            if patch := _cut(ground, plan, form, islands, frame):
                patches[form] = patch
    return patches


def _batches(forms: Collection[Form]) -> Iterator[list[Form]]:
    """Each has a region once at most."""
    waiting = list(forms)
    while waiting:
        batch = {form.region: form for form in reversed(waiting)}
        yield list(batch.values())
        waiting = [form for form in waiting if batch[form.region] != form]


def _ground(plan: Plan, terrains: Terrains, frame: Frame, is_ornate: bool) -> Image.Image:
    former = without(plan, plan.lands.keys() - terrains.keys())
    if is_ornate:
        return painted_ground(former, relief_of(former, terrains, plan), frame)
    return plain_ground(former, terrains, frame)


def _cut(
    ground: Image.Image, plan: Plan, form: Form, islands: Collection[int], frame: Frame
) -> Patch | None:
    """None if it is out of the frame."""
    lanes = [lane.points for lane in plan.lanes if form.region in lane.ends and not form.terrain]
    points = frame.place(np.concatenate([*plan.lands[form.region].rings, *lanes]))
    margin = plan.grain * frame.scale * (2 * _OVERHANG if form.terrain else 1.5 * _SHALLOWS)
    left, top = np.maximum(points.min(axis=0) - margin, 0).astype(int).tolist()
    right, bottom = np.minimum(points.max(axis=0) + margin, frame.size).astype(int).tolist()
    if right <= left or bottom <= top:
        return None
    corner = frame.left + left / frame.scale, frame.top + top / frame.scale
    window = Frame(right - left, bottom - top, frame.scale, *corner)
    picture = ground.crop((left, top, right, bottom))
    if form.terrain:
        picture.putalpha(_around(plan, [form.region], window, _OVERHANG))
    else:
        picture.putalpha(_waters_of(plan, form.region, islands, path_of(lanes), window))
    return Patch(picture, left, top)


def _around(plan: Plan, regions: Collection[int], window: Frame, reach: float) -> Image.Image:
    """A mask of the regions and what is within reach of them, with a soft edge."""
    pen, land = Pen(window, Image.new("RGB", window.size)), _land(plan, regions)
    pixels = reach * plan.grain * window.scale
    pen.fill(land, "#ffffff")
    pen.stroke(land, "#ffffff", 2 * pixels)
    return pen.picture().getchannel("R").filter(ImageFilter.GaussianBlur(pixels / 5))


def _waters_of(
    plan: Plan, island: int, islands: Collection[int], lanes: Path, window: Frame
) -> Image.Image:
    """A mask of the island, its shallows and its lanes. Other islands keep their own waters."""
    theirs = _around(plan, set(islands) - {island}, window, _RIPPLES)
    shallows = ImageChops.subtract(_around(plan, [island], window, _SHALLOWS), theirs)
    pen = Pen(window, ImageChops.lighter(shallows, _around(plan, [island], window, _RIPPLES)))
    pen.fill(_land(plan, plan.lands.keys() - {island}), "#000000")
    pen.stroke(lanes, "#ffffff", _LANE_WIDTH * max(1, window.scale))
    return pen.picture().getchannel("R")


def _land(plan: Plan, regions: Collection[int]) -> Path:
    return path_of((ring for each in regions for ring in plan.lands[each].rings), closed=True)
