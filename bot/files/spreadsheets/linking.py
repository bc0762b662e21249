"""Laying a sheet of borders over regions: another sheet's, the game's, or those that it names."""

from collections.abc import Iterable, Mapping, Sequence

from bot.files.spreadsheets.columns import joined
from bot.files.spreadsheets.links import Link, Sheet
from bot.files.spreadsheets.lists import names_in
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import BORDERS
from bot.locales import listed, tr
from rules.base.names import fold, quoted
from rules.gm.readings import Basis, Reading

_MOST_SHOWN = 5


def with_links(
    reader: Reader, columns: Mapping[str, Column], links: Sequence[Link]
) -> dict[str, Column]:
    """Each link goes in the row of one of its ends. The other end is then read as any neighbour."""
    rows: dict[str, int] = {}
    for key in ("region", "id"):
        for row, text in columns[key].cells.items() if key in columns else ():
            rows.setdefault(fold(text), row)
    lists: dict[str, dict[int, list[str]]] = {}
    lost = []
    for link in links:
        near, far = (link.near, link.far) if fold(link.near) in rows else (link.far, link.near)
        if fold(near) in rows:
            lists.setdefault(link.column, {}).setdefault(rows[fold(near)], []).append(far)
        else:
            lost.append(link)
    if lost:
        subject, options = tr("Borders of no region that I know"), {LEFT_OUT: tr("Left out")}
        why, numbers = _some(link.near for link in lost), sorted({link.row for link in lost})
        reader.settle(Reading("rows", subject, options, LEFT_OUT, Basis.DOUBTFUL, why, numbers))
    linked = dict(columns)
    for key, by_row in lists.items():
        cells = {row: ", ".join(dict.fromkeys(names)) for row, names in by_row.items()}
        linked[key] = joined(linked.get(key), Column("", cells))
    return linked


def _some(names: Iterable[str]) -> str:
    shown = list(dict.fromkeys(names))[:_MOST_SHOWN]
    return tr("such as {names}", names=listed(map(quoted, shown)))


def as_regions(reader: Reader, sheet: Sheet, links: Sequence[Link]) -> dict[str, Column]:
    """A row for each region that a sheet of borders names."""
    game = {fold(name): name for name in reader.context.regions or ()}
    numbered = _numbered(reader, sheet, links, game)
    links = [
        link._replace(near=numbered.get(link.near, link.near), far=numbered.get(link.far, link.far))
        for link in links
    ]
    firsts: dict[str, tuple[int, str]] = {}
    own = sheet.columns["region"].cells
    for row, name in own.items():
        if name != "-1":
            firsts.setdefault(fold(numbered.get(name, name)), (row, numbered.get(name, name)))
    for row, link in enumerate(links, max(own, default=0) + 1):
        firsts.setdefault(fold(link.far), (row, link.far))
    new = [name for key, (_, name) in firsts.items() if key not in game]
    if 0 < len(new) < len(firsts) and not _are_new(reader, new, len(firsts)):
        firsts = {key: first for key, first in firsts.items() if key in game}
    names = dict(firsts.values())
    columns = {
        key: Column(column.heading, {n: text for n, text in column.cells.items() if n in names})
        for key, column in sheet.columns.items()
    }
    columns["region"] = Column("", names)
    return with_links(reader, columns, links)


def _are_new(reader: Reader, new: Sequence[str], count: int) -> bool:
    options = {"new": tr("New regions"), "slips": tr("Misspelt, or left out")}
    guess = "new" if 2 * len(new) > count else "slips"
    subject = tr("Names that are not in the game")
    return (
        reader.settle(Reading("rows", subject, options, guess, Basis.DOUBTFUL, _some(new))) == "new"
    )


def _numbered(
    reader: Reader, sheet: Sheet, links: Sequence[Link], game: Mapping[str, str]
) -> dict[str, str]:
    """The game's region for each number. A game keeps no ids, so this is a guess."""
    ends = {end for link in links for end in (link.near, link.far)}
    if not game or not ends or not all(end.isdecimal() and end not in game for end in ends):
        return {}
    ways = {
        "commented": _commented(sheet.left_out, links, game),
        "from 1": {str(n): name for n, name in enumerate(game.values(), 1)},
        "from 0": {str(n): name for n, name in enumerate(game.values())},
        "new": {},
    }
    options = {
        "commented": tr("The regions that their rows name"),
        "from 1": tr("The game's regions in order, from 1"),
        "from 0": tr("The game's regions in order, from 0"),
        "new": tr("New regions"),
    }
    guess = "from 0" if "0" in ends else "from 1"
    if ways["commented"]:
        guess = "commented"
    else:
        del options["commented"]
    subject = tr("The numbers")
    way = ways.get(reader.answer("rows", subject) or guess, {})
    number = links[0].near
    why = tr(
        "{number} is {region}. To be exact, import the sheet that has the ids, with this as “names”",
        number=number,
        region=quoted(way.get(number, number)),
    )
    return ways[reader.settle(Reading("rows", subject, options, guess, Basis.DOUBTFUL, why))]


def _commented(
    columns: Sequence[Column], links: Sequence[Link], game: Mapping[str, str]
) -> dict[str, str]:
    """In Paradox's files a comment such as "Oakrest-Dunmire" names the two ends."""
    found: dict[str, str] = {}
    for column in columns[-3:]:
        for link in links:
            names = names_in(column.cells.get(link.row, "")[:200].replace(" to ", "-"), game)
            if len(names) == 2 and all(fold(name) in game for name in names):
                found.setdefault(link.near, names[0])
                found.setdefault(link.far, names[1])
    return found


def columns_told(reader: Reader, columns: Mapping[str, Column]) -> set[str]:
    """Those in which the game should match a sheet of borders. It may hold only a few more."""
    game = set(map(fold, reader.context.regions or ()))
    named = set(map(fold, columns["region"].cells.values()))
    if game.isdisjoint(named):
        return set(columns)
    options = {"kept": tr("Kept"), "removed": tr("Removed, between the regions that it names")}
    is_whole = game <= named and "neighbours" in columns
    guess = "removed" if is_whole else "kept"
    reading = Reading("rows", tr("Borders that the file lacks"), options, guess, Basis.SAFE)
    return set(columns) if reader.settle(reading) == "removed" else set(columns) - set(BORDERS)
