"""The flat patches of a picture, as against its outlines, lettering, noise and specks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import dist
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter
from scipy import ndimage

from bot.files.painted.pixels import Colour, Grid, difference, is_blue, steps_in
from rules.base import limits
from rules.base.refusal import Refusal
from rules.geography.crossings import Pair

_BLURS = (0.7, 2.0)
"""For the noise of a JPEG, and for a dithered GIF."""
_NOISY_STEP, _NOISY_DRIFT = 4, 8
_STRINGY = 18
"""A patch's area over the square of its depth. A square has 4, and a letter over 20."""
_NOISY_CORNER = 7
"""Pixels. A JPEG blurs a corner over most of one of its blocks."""
_TRUE = 3
"""How far noise takes most of a patch from its colour."""
_OWN_COLOURS = 0.6
_FLAT_SHARE, _FLAT_SHARE_OF_LAND = 0.42, 0.25
# The sea may be in patches too.
_MOST_PATCHES = 2 * limits.ROWS["regions"]


class Patches(NamedTuple):
    grid: Grid
    """The patch that each pixel belongs to, or is nearest."""
    colours: Mapping[int, Colour]
    borders: frozenset[Pair]


class _Cores(NamedTuple):
    """Every flat place, with its measures by its number. Number 0 is all that is not flat."""

    grid: Grid
    colours: Grid
    areas: Grid
    depths: Grid


def patches_of(picture: Image.Image, *, is_jpeg: bool) -> Patches:
    for pixels, step, drift in _ways_to_see(picture, is_jpeg):
        cores = _cores(pixels, step, drift)
        kept = _solid(cores, is_noisy=bool(drift))
        if _is_flat(cores, kept, pixels):
            break
    else:
        raise Refusal(
            "That picture is not in flat colours, so I cannot find its regions. It may be a "
            "photograph, or shaded. Fill each region with one colour, or draw only its outline, "
            "and save it as a PNG."
        )
    if kept.sum() > _MOST_PATCHES:
        raise too_many(int(kept.sum()))
    colours = _evened(cores, kept, drift)
    kept &= ~_ink(cores, kept, colours)
    in_core = kept[cores.grid]
    flooded = _flooded(picture, _spread(cores.grid * in_core), in_core, colours, drift)
    grid = _across_words(_spread(flooded), in_core, colours, drift)
    grid = _without_margin(_without_scraps(grid, colours, drift), colours)
    contacts = _contacts(grid)
    # Where four corners meet, two of them touch for about the width of the outline.
    outline = np.count_nonzero(flooded == 0) / max(1, sum(contacts.values()))
    shortest = min(max(2, outline, _NOISY_CORNER if drift else 0), 12)
    return Patches(
        grid,
        {patch: colours[patch] for patch in np.flatnonzero(np.bincount(grid.ravel())).tolist()},
        frozenset(pair for pair, length in contacts.items() if length >= shortest),
    )


def too_many(patches: int) -> Refusal:
    return Refusal(
        "That picture has {patches} patches of colour, and the limit is {most} regions.",
        patches=patches,
        most=limits.ROWS["regions"],
    )


def _ways_to_see(picture: Image.Image, is_jpeg: bool) -> Iterator[tuple[Grid, int, int]]:
    """With how far a patch's pixels may differ from their neighbours, and from its colour."""
    pixels = np.asarray(picture)
    steps = steps_in(pixels)
    # A slight step is a border if it runs in a line, and noise if it fills an area.
    slight = ndimage.minimum_filter((steps > 0) & (steps <= _NOISY_STEP), 3)
    if not is_jpeg and slight.mean() < 0.002 and (steps == 0).mean() > 0.6:
        yield pixels, 0, 0
    for blur in _BLURS:
        yield np.asarray(picture.filter(ImageFilter.GaussianBlur(blur))), _NOISY_STEP, _NOISY_DRIFT


def _cores(pixels: Grid, step: int, drift: int) -> _Cores:
    flat = steps_in(pixels) <= step
    grid, count = ndimage.label(flat)
    colours = _commonest_colours(pixels, grid, count)
    if drift:
        # Like colours run into each other by small steps, so they are cut apart.
        astray = flat & (difference(pixels, colours[grid]) > drift)
        flat &= astray | ~ndimage.maximum_filter(astray, 3)
        grid, count = ndimage.label(flat)
        colours = _commonest_colours(pixels, grid, count)
        grid[difference(pixels, colours[grid]) > drift] = 0
    depth = ndimage.distance_transform_cdt(np.pad(grid > 0, 1))[1:-1, 1:-1]
    depths = np.zeros(count + 1, depth.dtype)
    np.maximum.at(depths, grid.ravel(), depth.ravel())
    areas = np.bincount(grid.ravel(), minlength=count + 1)
    areas[0] = 0
    return _Cores(grid, colours, areas, depths)


def _commonest_colours(pixels: Grid, grid: Grid, count: int) -> Grid:
    """From every other pixel, which misses no patch that is deep enough to keep."""
    red, green, blue = pixels[::2, ::2].reshape(-1, 3).astype(np.int64).T
    patches = grid[::2, ::2].ravel().astype(np.int64)
    keys, uses = np.unique(patches << 24 | red << 16 | green << 8 | blue, return_counts=True)
    keys = keys[np.lexsort((-uses, keys >> 24))]
    found, firsts = np.unique(keys >> 24, return_index=True)
    colours = np.zeros((count + 1, 3), np.uint8)
    colours[found] = keys[firsts, None] >> np.array([16, 8, 0]) & 255
    return colours


def _typical(values: Grid, areas: Grid) -> float:
    """The value for a smallish region. The largest patch is left out, since it may be the sea."""
    order = np.argsort(values)
    order = order[order != areas.argmax()] if np.count_nonzero(areas) > 1 else order
    covered = np.cumsum(areas[order])
    return float(values[order[np.searchsorted(covered, covered[-1] / 4)]])


def _solid(cores: _Cores, *, is_noisy: bool) -> Grid:
    """All but specks, and the ripples that noise leaves beside a line."""
    areas = cores.areas * (cores.depths >= 2)
    if is_noisy:
        areas *= cores.depths >= min(5, _typical(cores.depths, areas) / 3.5)
    least = min(_typical(areas, areas) / 40, cores.grid.size / 12_000)
    solid: Grid = areas > least
    return solid


def _is_flat(cores: _Cores, kept: Grid, pixels: Grid) -> bool:
    """Noise keeps close to one colour, and shading wanders. A flat sea does not make up for the land."""
    sample = cores.grid[::2, ::2]
    is_true = difference(pixels[::2, ::2], cores.colours[sample]) <= _TRUE
    areas = np.bincount(sample[is_true], minlength=len(kept)) * kept
    flat, largest, size = areas.sum(), areas.max(), sample.size
    return bool(
        flat >= _FLAT_SHARE * size and flat - largest >= _FLAT_SHARE_OF_LAND * (size - largest)
    )


def _evened(cores: _Cores, kept: Grid, drift: int) -> dict[int, Colour]:
    """Colours that only noise sets apart become that of the largest patch."""
    patches = np.flatnonzero(kept)
    patches = patches[np.argsort(-cores.areas[patches], kind="stable")]
    colours = cores.colours[patches]
    for place in range(len(patches)):
        colours[place] = colours[(difference(colours, colours[place]) <= drift // 2).argmax()]
    return dict(zip(patches.tolist(), map(tuple, colours.tolist()), strict=True))


def _ink(cores: _Cores, kept: Grid, colours: Mapping[int, Colour]) -> Grid:
    """Lines and letters, and the dots of any colour that is mostly used for them."""
    stringiness = cores.areas / np.maximum(cores.depths, 1) ** 2
    usual_depth = _typical(cores.depths, cores.areas * kept * (stringiness < 4 * _STRINGY))
    uses = Counter(colours.values())
    ink = np.zeros_like(kept)
    inked, covered = Counter[Colour](), Counter[Colour]()
    for patch, colour in colours.items():
        # A long, thin region with a colour of its own is no letter.
        limit = _STRINGY if uses[colour] > 1 or max(colour) < 60 else 4 * _STRINGY
        is_thin = cores.depths[patch] < usual_depth * (1 if stringiness[patch] > 200 else 0.5)
        ink[patch] = is_thin and stringiness[patch] > limit
        covered[colour] += cores.areas[patch]
        inked[colour] += cores.areas[patch] * ink[patch]
    for patch, colour in colours.items():
        is_for_ink = 2 * inked[colour] > covered[colour] or max(colour) < 40
        ink[patch] |= is_for_ink and cores.depths[patch] < 0.6 * usual_depth
    return ink


def _spread(grid: Grid) -> Grid:
    """Each pixel that is in no patch goes to the nearest."""
    nearest = ndimage.distance_transform_edt(grid == 0, return_distances=False, return_indices=True)
    spread: Grid = grid[tuple(nearest)]
    return spread


def _flooded(
    picture: Image.Image, grid: Grid, in_core: Grid, colours: Mapping[int, Colour], drift: int
) -> Grid:
    """As a bucket of paint would run from each core: between letters, but not over an outline."""
    palette = np.zeros((max(colours) + 1, 3), np.uint8)
    palette[list(colours)] = list(colours.values())
    expected = palette[grid]
    # A JPEG keeps brightness better than hue.
    shades = ImageChops.difference(picture.convert("L"), Image.fromarray(expected).convert("L"))
    is_alike = np.asarray(shades) <= 2 * drift
    is_alike &= difference(np.asarray(picture), expected) <= 6 * drift
    pools, count = ndimage.label((is_alike | in_core) & (steps_in(expected) == 0))
    sources = np.zeros(count + 1, grid.dtype)
    np.maximum.at(sources, pools[in_core], grid[in_core])
    sources[0] = 0
    flooded: Grid = sources[pools]
    return flooded


def _across_words(grid: Grid, in_core: Grid, colours: Mapping[int, Colour], drift: int) -> Grid:
    """Where regions have colours of their own, one may be cut by a word, which is wider than a line."""
    present = np.flatnonzero(np.bincount(grid.ravel())).tolist()
    if (
        len({colours[patch] for patch in present}) <= _OWN_COLOURS * len(present)
        or len(present) < 3
    ):
        return grid
    gap = ndimage.distance_transform_cdt(~in_core)
    in_words = _contacts(grid, gap > np.median(gap[:-1][grid[:-1] != grid[1:]].tolist() or 0))
    homes = np.arange(max(colours) + 1, dtype=grid.dtype)
    for (one, other), length in _contacts(grid).items():
        is_cut = 2 * in_words.get((one, other), 0) > length
        if is_cut and dist(colours[one], colours[other]) <= 2 * drift:
            homes[homes == homes[other]] = homes[one]
    return homes[grid]


def _contacts(grid: Grid, within: Grid | None = None) -> dict[Pair, int]:
    """For how many pixels each two patches touch."""
    keys = []
    for here, beside in ((np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1, :], np.s_[1:, :])):
        ones, others = grid[here], grid[beside]
        differ = ones != others
        if within is not None:
            differ &= within[here] | within[beside]
        one, other = ones[differ].astype(np.int64), others[differ]
        keys.append(np.minimum(one, other) << 32 | np.maximum(one, other))
    pairs, lengths = np.unique(np.concatenate(keys), return_counts=True)
    return {
        divmod(pair, 2**32): length
        for pair, length in zip(pairs.tolist(), lengths.tolist(), strict=True)
    }


def _without_scraps(grid: Grid, colours: Mapping[int, Colour], drift: int) -> Grid:
    """The inside of an O, or a corner that a word cuts off, rejoins its colour.

    A colour that fills only dots marks towns, and each joins the land that it stands on.
    """
    areas = np.bincount(grid.ravel())
    usual = min(_typical(areas, areas), grid.size / 100)
    touching: dict[int, dict[int, int]] = {}
    for (one, other), length in _contacts(grid).items():
        touching.setdefault(one, {})[other] = touching.setdefault(other, {})[one] = length
    uses = Counter(colours[patch] for patch in touching)
    of_land = {colours[patch] for patch in touching if areas[patch] > usual / 8}
    homes, largest = np.arange(len(areas), dtype=grid.dtype), areas.argmax()
    for patch in sorted(touching, key=lambda each: -areas[each]):
        around = touching[patch]
        alike = (each for each in around if dist(colours[each], colours[patch]) <= 5 * drift)
        hosts = [each for each in alike if areas[each] > areas[patch]]
        if uses[colours[patch]] > 2 and colours[patch] not in of_land:
            hosts = [each for each in around if each != largest and areas[each] > areas[patch]]
        if hosts and areas[patch] < usual / (4 if len(around) == 1 else 6):
            homes[patch] = homes[max(hosts, key=around.__getitem__)]
    return homes[grid]


def rim_of(grid: Grid) -> Grid:
    return np.concatenate([grid[0], grid[-1], grid[:, 0], grid[:, -1]])


def _without_margin(grid: Grid, colours: Mapping[int, Colour]) -> Grid:
    """A patch that goes all round an oblong is a frame, and what is written on it is no land."""
    rim = rim_of(grid)
    pieces, count = ndimage.label(grid != rim[0])
    if not count or (rim != rim[0]).any() or is_blue(colours[rim[0]]):
        return grid
    areas = np.bincount(pieces.ravel())[1:]
    inside = grid[ndimage.find_objects(pieces)[areas.argmax()]]
    if areas.max() < 0.98 * inside.size or inside.size < 0.5 * grid.size:
        return grid
    # The frame's inner edge is a little ragged.
    return _without_margin(_spread(inside * (inside != rim[0])), colours)
