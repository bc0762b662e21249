"""The lie of the land, worked out once for a world: depths, slopes, rivers and scenery."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.maps.art import SCENERY
from bot.maps.fields import Field, blurred, clouds
from bot.maps.palette import DEPTHS, WILDS, Terrain, channels, terrain_of
from bot.maps.plan import CELL, USUAL_WIDTH, Plan
from bot.maps.rivers import River, rivers_of

_USUAL_GRAIN = 115
_CATCHMENT = 110
"""The cells of plain whose rain makes a river, where regions are of the usual grain."""
_ORNAMENTS = ("compass", "ship", "serpent")


class Feature(NamedTuple):
    y: float
    """First, so that those behind sort before those in front."""
    x: float
    art: str
    size: float


class Relief(NamedTuple):
    sea: Image.Image
    land: Image.Image
    """Both have a pixel to a cell, and are smooth enough to enlarge."""
    rivers: Sequence[River]
    scenery: Sequence[Feature]
    detail: float
    """The size of trees and rivers, which goes with that of regions."""


def relief_of(plan: Plan, terrains: Mapping[int, str], later: Plan | None = None) -> Relief:
    """The sea's ornaments keep off the lands of a `later` plan, and so lie where they do on that."""
    chance = np.random.default_rng(plan.seed)
    detail = float(np.clip(plan.grain / _USUAL_GRAIN, 0.5, 1.6))
    by_number = [""] * (max((land.number for land in plan.lands.values()), default=0) + 1)
    for region, land in plan.lands.items():
        by_number[land.number] = terrains[region]
    kinds = [terrain_of(key) if key else Terrain(WILDS) for key in by_number]
    is_land = _land_cells(plan)
    shore = _shore(is_land, detail)

    height = blurred(np.array([kind.height for kind in kinds])[plan.grid], 4 * detail)
    rough = clouds(chance, plan.grid.shape, 5 * detail, 2.2 * detail, detail)
    height += blurred(is_land, 12 * detail) * 1.6 + rough * (0.05 + 0.1 * height.clip(0))
    rain = np.array([kind.rain for kind in kinds])[plan.grid] / (_CATCHMENT * detail**2)
    rivers = rivers_of(is_land, height + chance.normal(0, 0.012, height.shape), rain)

    colours = np.array([channels(kind.ground) for kind in kinds])[plan.grid]
    scenery = [
        *_scenery(plan, by_number, _open_ground(plan, is_land, rivers), detail, chance),
        *_at_sea(later or plan, detail, chance),
    ]
    sea = _sea(shore + clouds(chance, shore.shape, 22, 8, 3) * (0.018 + 0.04 * shore))
    return Relief(sea, _land(colours, is_land, height, detail), rivers, sorted(scenery), detail)


def _land_cells(plan: Plan) -> NDArray[np.bool_]:
    wilds = Image.new("1", plan.grid.shape[::-1])
    for ring in plan.wilds:
        ImageDraw.Draw(wilds).polygon((ring / CELL).ravel().tolist(), 1)
    is_land: NDArray[np.bool_] = np.asarray(wilds) | (plan.grid > 0)
    return is_land


def _shore(is_land: NDArray[np.bool_], detail: float) -> Field:
    """1 at the coast, falling to 0 in the open sea."""
    near, middling, far = (blurred(is_land, radius * detail) for radius in (3, 9, 24))
    shore: Field = np.clip(0.85 * near + 0.65 * middling + 0.4 * far, 0, 1)
    return shore


def _sea(shore: Field) -> Image.Image:
    stops = np.array([channels(colour) for colour in DEPTHS]).T
    return _picture(np.dstack([np.interp(shore, (0, 0.14, 0.38, 0.7, 1), each) for each in stops]))


def _land(
    colours: NDArray[np.int_], is_land: NDArray[np.bool_], height: Field, detail: float
) -> Image.Image:
    """Terrains run into each other, and slopes are lit from the north-west."""
    weight = np.maximum(blurred(is_land, 1.6 * detail), 1e-3)
    blended = [blurred(colours[..., n] * is_land, 1.6 * detail) / weight for n in range(3)]
    slope = np.sum(np.gradient(height), axis=0)
    light = 1 + np.clip(slope * detail * 1.1, -0.17, 0.1)
    return _picture(np.dstack(blended) * light[..., None])


def _picture(pixels: Field) -> Image.Image:
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _open_ground(plan: Plan, is_land: NDArray[np.bool_], rivers: Sequence[River]) -> Field:
    """1 well inside a region, and less near a border, a coast or a river."""
    is_free = is_land.copy()
    for axis in (0, 1):
        is_free &= plan.grid == np.roll(plan.grid, 1, axis)
    for river in rivers:
        columns, rows = river.points.astype(int).T
        is_free[rows, columns] = False
    return blurred(is_free, 1.3)


def _scenery(
    plan: Plan,
    terrains: Sequence[str],
    room: Field,
    detail: float,
    chance: np.random.Generator,
) -> Iterator[Feature]:
    terrain_at = np.array(terrains)
    thickets = clouds(chance, plan.grid.shape, 3 * detail)
    for terrain, cover in SCENERY.items():
        x, y = _scattered(plan.size, cover.spacing * detail, chance)
        cells = (y // CELL).astype(int), (x // CELL).astype(int)
        arts = chance.choice(cover.arts, len(x))
        sizes = chance.choice(cover.sizes, len(x)) * detail
        fits = (terrain_at == terrain)[plan.grid[cells]] & (room[cells] > cover.room)
        for n in np.flatnonzero(fits & (thickets[cells] > cover.clearings)):
            yield Feature(float(y[n]), float(x[n]), str(arts[n]), float(sizes[n]))


def _scattered(
    size: tuple[int, int], spacing: float, chance: np.random.Generator
) -> tuple[Field, Field]:
    """Staggered rows of points, each a little out of place."""
    y, x = np.mgrid[
        spacing : size[1] - spacing : spacing * 0.8, spacing : size[0] - 2 * spacing : spacing
    ]
    x[::2] += spacing / 2
    across, down = chance.uniform(-0.28, 0.28, (2, x.size)) * spacing
    return x.ravel() + across, y.ravel() + down


def _at_sea(plan: Plan, detail: float, chance: np.random.Generator) -> Iterator[Feature]:
    is_land = _land_cells(plan)
    shore = _shore(is_land, detail)
    unit = plan.size[0] / USUAL_WIDTH
    for x, y in zip(*_scattered(plan.size, 120 * unit, chance), strict=True):
        if shore[int(y // CELL), int(x // CELL)] < 0.1 and chance.random() < 0.5:
            yield Feature(float(y), float(x), "waves", unit)
    is_busy = is_land.copy()
    is_busy[: int(26 * unit)] = is_busy[-2:] = is_busy[:, :2] = is_busy[:, -2:] = True
    reach = int(20 * unit)
    for art in _ORNAMENTS:
        row, column = np.unravel_index(blurred(is_busy, reach).argmin(), is_busy.shape)
        berth = np.s_[max(0, row - reach) : row + reach, max(0, column - reach) : column + reach]
        if not is_busy[berth].any():
            yield Feature(float(row * CELL), float(column * CELL), art, unit)
        rows, columns = np.indices(is_busy.shape)
        is_busy |= np.hypot(rows - row, columns - column) < 3 * reach
