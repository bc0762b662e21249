"""Which of a picture's patches are not land: the sea, and the boxes of a legend."""

from collections import Counter
from collections.abc import Mapping, Set
from math import dist
from statistics import median
from typing import Any

import networkx as nx
import shapely

from bot.files.painted.patches import Patches, rim_of
from bot.files.painted.pixels import CLEAR, Colour, code_of, is_blue
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.locales import tr
from rules.gm.readings import Basis, Reading

_MOST_COLOURS = 20


def sea_of(reader: Reader, patches: Patches, shapes: Mapping[int, Any]) -> set[int]:
    colours = patches.colours
    rim = Counter(rim_of(patches.grid).tolist())
    areas, shores = Counter[Colour](), Counter[Colour]()
    for patch, colour in colours.items():
        areas[colour] += shapes[patch].area
        shores[colour] += rim[patch]
    outermost = max(shores, key=lambda colour: shores[colour] * (3 if is_blue(colour) else 1))
    usual = median(shape.area for shape in shapes.values())
    alike = {patch for patch in colours if colours[patch] == outermost}
    widest = max(alike, key=rim.__getitem__)
    seas = {
        "none": set[int](),
        "outer": {widest, *(each for each in alike if rim[each] and shapes[each].area > 4 * usual)},
        "blues": {patch for patch in colours if is_blue(colours[patch])},
    }
    options = {
        "none": tr("There is none"),
        "outer": tr("The patch around the land"),
        "blues": tr("Every shade of blue"),
    }
    for colour in dict.fromkeys([outermost, *dict(areas.most_common(_MOST_COLOURS))]):
        seas[code_of(colour)] = {patch for patch in colours if colours[patch] == colour}
        options[code_of(colour)] = tr(
            "All that is {colour}, {share}% of the picture",
            colour=_called(colour),
            share=round(100 * areas[colour] / patches.grid.size),
        )

    def share_of_rim(key: str) -> float:
        return sum(rim[patch] for patch in seas[key]) / rim.total()

    is_watery, is_vast = is_blue(outermost), shapes[widest].area > 2.5 * usual
    guess = "none"
    if share_of_rim("outer") > 0.6 or (is_vast and (is_watery or share_of_rim("outer") > 0.3)):
        # On a map of outlines, the land has the sea's colour.
        is_land_too = 2 * len(alike) > len(colours) or not is_watery
        guess = "outer" if is_land_too and alike != seas["outer"] else code_of(outermost)
    if (
        share_of_rim(guess) < 0.5
        and share_of_rim("blues") > 0.8
        and len(seas["blues"]) < len(colours)
    ):
        guess = "blues"
    is_clear = share_of_rim(guess) > 0.5 or (guess == "none" and not is_vast)
    # Some land may be blue too.
    basis = Basis.SAFE if is_clear and guess != "blues" else Basis.DOUBTFUL
    return seas[reader.settle(Reading("rows", tr("The sea"), options, guess, basis))]


def _called(colour: Colour) -> str:
    if colour == CLEAR:
        return tr("transparent")
    names = {
        (255, 255, 255): tr("white"),
        (200, 200, 200): tr("pale grey"),
        (120, 120, 120): tr("grey"),
        (0, 0, 0): tr("black"),
        (210, 50, 50): tr("red"),
        (240, 150, 50): tr("orange"),
        (235, 225, 90): tr("yellow"),
        (80, 180, 80): tr("green"),
        (140, 70, 170): tr("purple"),
        (240, 160, 200): tr("pink"),
        (130, 85, 50): tr("brown"),
    }
    nearest = min(names, key=lambda each: dist(each, colour))
    name = tr("blue") if is_blue(colour) else names[nearest]
    return f"{name} ({code_of(colour)})"


def legend_of(
    reader: Reader, patches: Patches, shapes: Mapping[int, Any], land: Set[int]
) -> set[int]:
    """Oblongs that stand apart from the land, or hold others. A map of oblongs has no legend."""
    boxes = {patch for patch in land if _is_oblong(shapes[patch])}
    if 3 * sum(shapes[patch].area for patch in boxes) > sum(shapes[patch].area for patch in land):
        return set()
    graph = nx.Graph(list(patches.borders))
    graph.add_nodes_from(land)
    legend: set[int] = set()
    for island in nx.connected_components(graph.subgraph(land)):
        if island <= boxes:
            legend |= island
    for box in boxes:
        frame = shapes[box].envelope
        if held := {each for each in graph[box] if each in land and frame.contains(shapes[each])}:
            legend |= {box, *held}
    options = {LEFT_OUT: tr("Left out"), "regions": tr("Regions")}
    reading = Reading("rows", tr("Boxes that look like a legend"), options, LEFT_OUT, Basis.SAFE)
    return legend if legend and not reader.settle(reading) else set()


def _is_oblong(shape: Any) -> bool:
    outer = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(shape)))
    return bool(shapely.area(outer).sum() > 0.9 * shape.envelope.area)
