"""A painted map as a table of regions, numbered as its preview shows them."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from math import sqrt
from typing import Any

import shapely

from bot.files.painted.names import REGION, Names, note_spare_rows, read_names
from bot.files.painted.numbered import numbered_picture
from bot.files.painted.patches import Patches, patches_of, too_many
from bot.files.painted.pixels import Colour, code_of, is_blank, working_picture
from bot.files.painted.seas import legend_of, sea_of
from bot.files.painted.tracing import shapes_of
from bot.files.spreadsheets import Context, read_table, reader_for
from bot.files.spreadsheets.drawn import Drawing
from bot.files.spreadsheets.reader import Reader, rows_by_value
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import column_like
from bot.files.uploads import Upload
from bot.locales import tr
from rules.base import limits
from rules.base.dice import SeededDice
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.geography.naming import coin_name
from rules.gm.importing import MapImport
from rules.gm.problems import row_numbers
from rules.gm.readings import Basis, Reading

_NATION = "Nation"


def read_painted(picture: Upload, named: Upload | None, context: Context | None) -> MapImport:
    reader = reader_for(context)
    pixels, is_jpeg = working_picture(picture.data)
    patches = patches_of(pixels, is_jpeg=is_jpeg)
    if len(patches.colours) < 2:
        raise Refusal(
            "I found only one patch of colour in that picture. Fill each region with a colour "
            "of its own, or close the gaps in its outline."
        )
    names = Names([])
    if named:
        names = read_names(named, set(patches.colours.values()), reader.context.encoding)
    outlines = shapes_of(patches.grid)
    land = outlines.keys() - sea_of(reader, patches, outlines)
    land -= legend_of(reader, patches, outlines, land)
    if not land:
        return MapImport([], readings=reader.readings)
    meaning = _meaning_of_colours(reader, patches, land, names)
    numbers = _numbers(patches, outlines, land, by_colour=meaning == "region")
    parts: dict[int, list[Any]] = {}
    for patch, number in numbers.items():
        parts.setdefault(number, []).append(outlines[patch])
    if len(parts) > limits.ROWS["regions"]:
        raise too_many(len(parts))
    shapes = {number: shapely.union_all(each) for number, each in parts.items()}
    colours = {number: patches.colours[patch] for patch, number in numbers.items()}
    borders = {
        (numbers[one], numbers[other])
        for one, other in patches.borders
        if one in land and other in land and numbers[one] != numbers[other]
    }
    columns = _columns(reader, names, colours, has_nations=meaning == "nation")
    if meaning == "nation" and not any(column_like(each.heading) == "capital" for each in columns):
        columns += [_capitals(each, shapes) for each in columns if each.heading == _NATION]
    table = read_table(reader, columns, Drawing(shapes, borders))
    kept = {land.row: shapes[land.row] for land in table.lands}
    labels = {land.row: land.name for land in table.lands if land.name != f"{REGION} {land.row}"}
    readings = table.readings
    if len(names.columns) <= 1:
        # The GM gave no sheet, so has no columns to be asked about.
        readings = [each for each in readings if each.topic != "column"]
    preview = numbered_picture(kept or shapes, colours, labels)
    return table._replace(picture=preview, readings=readings)


def _meaning_of_colours(reader: Reader, patches: Patches, land: Set[int], names: Names) -> str:
    """A nation's patches lie together. Colours that only tell neighbours apart never touch."""
    colours = patches.colours
    uses = Counter(colours[patch] for patch in land)
    repeated = {patch for patch in land if uses[colours[patch]] > 1}
    if not repeated:
        return "nothing"
    together = {
        patch
        for one, other in patches.borders
        if {one, other} <= repeated and colours[one] == colours[other]
        for patch in (one, other)
    }
    guess = "nothing"
    if len(uses) > 1 and 2 * len(together) > max(len(repeated), len(land) / 2):
        guess = "nation"
    elif names.by_colour and names.regions:
        guess = "region"
    options = {
        "nation": tr("A nation, and each patch a region"),
        "region": tr("One region"),
        "nothing": tr("Separate regions"),
    }
    subject = tr("A colour that fills several patches")
    return reader.settle(Reading("rows", subject, options, guess, Basis.SAFE))


def _numbers(
    patches: Patches, outlines: Mapping[int, Any], land: Set[int], *, by_colour: bool
) -> dict[int, int]:
    """For each patch. They run in lines from the top left, so that a number is easy to find."""
    middles = {patch: outlines[patch].centroid for patch in land}
    line = sqrt(sum(outlines[patch].area for patch in land) / len(land))
    top = min(middle.y for middle in middles.values()) - line / 4
    numbers: dict[object, int] = {}
    return {
        patch: numbers.setdefault(patches.colours[patch] if by_colour else patch, len(numbers) + 1)
        for patch in sorted(land, key=lambda p: ((middles[p].y - top) // line, middles[p].x))
    }


def _columns(
    reader: Reader, names: Names, colours: Mapping[int, Colour], *, has_nations: bool
) -> list[Column]:
    """The names file's, by the regions' numbers, with the nations that the colours give."""
    rows = {n: names.by_number.get(n) or names.by_colour.get(colours[n]) for n in colours}
    note_spare_rows(reader, names, rows)
    if names.is_in_order and len(names.columns) > 1:
        options = {"in order": tr("In the order of the picture's numbers")}
        subject, why = tr("The sheet's rows"), tr("it has no column of colours or numbers")
        reader.settle(Reading("rows", subject, options, "in order", Basis.DOUBTFUL, why))
    columns = names.rekeyed(rows)
    given = next((each.cells for each in columns if each.heading == REGION), {})
    columns = [each for each in columns if each.heading != REGION]
    if has_nations and not any(column_like(each.heading) == "nation" for each in columns):
        columns.append(Column(_NATION, given if names.by_colour else _nations(colours, given)))
        if not names.by_colour:
            reader.notes.append(
                tr("I made up the nations' names. `/gm-edit nation` changes any of them.")
            )
    if has_nations and names.by_colour:
        given = {}
    return [Column(REGION, _with_numbers(reader, given, sorted(colours))), *columns]


def _nations(colours: Mapping[int, Colour], regions: Mapping[int, str]) -> dict[int, str]:
    taken = set(map(fold, regions.values()))
    nations = {
        colour: coin_name(SeededDice(f"nation {code_of(colour)}"), taken)
        for colour in dict.fromkeys(colours.values())
        if not is_blank(colour)
    }
    return {number: nations[colour] for number, colour in colours.items() if colour in nations}


def _capitals(nations: Column, shapes: Mapping[int, Any]) -> Column:
    """The most central region of each. The first would always lie on its northern edge."""
    cells = {}
    for numbers in rows_by_value(nations.cells).values():
        middles = shapely.centroid([shapes[number] for number in numbers])
        heart = shapely.multipoints(middles).centroid
        cells[numbers[shapely.distance(middles, heart).argmin()]] = "yes"
    return Column("Capital", cells)


def _with_numbers(
    reader: Reader, given: Mapping[int, str], numbers: Sequence[int]
) -> dict[int, str]:
    lacking = [number for number in numbers if number not in given]
    if given and lacking:
        # A list that is a name short may have slipped by a line.
        count = tr("Names for {named} of {total} regions", named=len(given), total=len(numbers))
        why = tr("it has none for {numbers}", numbers=row_numbers(lacking))
        options = {"numbered": count}
        reader.settle(
            Reading("rows", tr("The names file"), options, "numbered", Basis.DOUBTFUL, why)
        )
    elif lacking:
        reader.notes.append(
            tr(
                "To name the regions, list their names in the order of the numbers, one to a "
                "line. Give that file as “names”, or import it by itself later."
            )
        )
    return {number: given.get(number, f"{REGION} {number}") for number in numbers}
