"""Names that come after the picture, for the regions that it made."""

from bot.files.painted.names import REGION, note_spare_rows, read_names
from bot.files.spreadsheets import Context, read_table, reader_for
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import BORDERS, column_like
from bot.files.uploads import Upload
from bot.locales import tr
from rules.base.names import fold
from rules.base.refusal import Refusal
from rules.gm.importing import MapImport
from rules.gm.readings import Basis, Reading


def read_later_names(upload: Upload, context: Context) -> tuple[MapImport | None, list[Reading]]:
    """With no import if the file is a sheet in its own right, or the GM says that it is."""
    present = dict(context.numbered)
    try:
        names = read_names(upload, (), context.encoding)
    except Refusal:
        return None, []
    given = set(map(fold, names.regions.values()))
    is_for_this_map = (
        2 * len(names.by_number.keys() & present.keys()) > len(names.by_number)
        and 2 * len(given) >= len(present)
        and 2 * len(given.intersection(map(fold, present.values()))) < len(given)
        and not any(column_like(each.heading) in BORDERS for each in names.columns)
    )
    if not is_for_this_map:
        return None, []
    reader = reader_for(context)
    options = {"numbers": tr("For the map's regions, by their numbers"), "new": tr("New regions")}
    reading = Reading("file", tr("These names"), options, "numbers", Basis.DOUBTFUL)
    if reader.settle(reading) == "new":
        return None, reader.readings
    rows = {number: names.by_number.get(number) for number in present}
    note_spare_rows(reader, names, rows)
    columns = [
        Column(REGION, present | each.cells) if each.heading == REGION else each
        for each in names.rekeyed(rows)
    ]
    table = read_table(reader, columns)
    lands = [land._replace(formerly=present[land.row]) for land in table.lands]
    return table._replace(lands=lands), []
