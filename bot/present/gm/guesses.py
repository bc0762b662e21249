"""How a sheet is being read, with menus to change it."""

from collections.abc import Iterable, Iterator, Sequence

from bot.cards import Button, Card, Choice, Menu, Section, gm_taps, lines, sections
from bot.cards.text import capitalised, key_name, plain
from bot.locales import listed, tr, tr_plural, worded
from rules.base.names import called
from rules.gm.problems import row_numbers, rows_named
from rules.gm.readings import Basis, Reading

_IN_A_MENU = 24
_IN_A_LINE = 8
_MOST_LINES = 24
_NOT_VALUES = ("file", "column", "rows", "figures")


def reading_sections(readings: Sequence[Reading], *, settled: bool = False) -> list[Section]:
    """What is in doubt comes first, until a GM has `settled` it by confirming."""
    doubtful = [each for each in readings if each.basis is Basis.DOUBTFUL]
    rest = [each for each in readings if each.basis is not Basis.DOUBTFUL]
    columns = [each for each in rest if each.topic == "column"]
    others = [each for each in rest if each.topic != "column" and each.subject != tr("The tab")]
    return sections(
        (
            tr("Guesses that you confirmed") if settled else tr("I am not sure of these"),
            _lines(doubtful),
        ),
        (tr("How I read the columns"), _column_lines(columns)),
        (tr("How I read the rest") if columns else tr("How I read the file"), _lines(others)),
    )


def _column_lines(readings: Sequence[Reading]) -> Iterator[str]:
    same, unused, changed = [], [], []
    for each in readings:
        if each.subject.lower() == f"“{each.label.lower()}”":
            same.append(each.label)
        elif each.taken or each.why:
            changed.append(_line([each]))
        else:
            unused.append(plain(each.subject))
    if same:
        yield tr("As headed: {columns}", columns=listed(same, "commas"))
    yield from changed
    if unused:
        yield tr("Left out: {columns}", columns=_some(unused, _IN_A_MENU))


def _lines(readings: Iterable[Reading]) -> list[str]:
    """Values that are read alike share a line."""
    groups: dict[tuple[str, str], list[Reading]] = {}
    for each in readings:
        alike = each.key if each.topic in _NOT_VALUES else (each.topic, each.taken)
        groups.setdefault(alike, []).append(each)
    found = [_line(group) for group in groups.values()]
    if (more := len(found) - _MOST_LINES) > 0:
        return [
            *found[:_MOST_LINES],
            tr_plural("And {count} more like these.", "And {count} more like these.", more),
        ]
    return found


def _line(group: Sequence[Reading]) -> str:
    first = group[0]
    subjects = _some([plain(each.subject) for each in group], _IN_A_LINE)
    if first.topic not in _NOT_VALUES:
        subjects = f"{key_name(first.topic)} {subjects}"
    line = f"{subjects} → **{plain(first.label)}**"
    rows = sorted({row for each in group for row in each.rows})
    if rows and (first.basis is Basis.DOUBTFUL or first.topic == "rows"):
        line = tr_plural(
            "{guess} (row {numbers})",
            "{guess} (rows {numbers})",
            len(rows),
            guess=line,
            numbers=row_numbers(rows),
        )
    return f"{line}: {plain(first.why)}" if first.why else line


def _some(words: Sequence[str], most: int) -> str:
    more = len(words) - most
    shown = listed(words[:most], "commas")
    if more <= 0:
        return shown
    return tr_plural("{names} and {count} more", "{names} and {count} more", more, names=shown)


def reading_menus(readings: Sequence[Reading], ticket: int) -> list[Menu]:
    menus = (listing(readings, gm_taps.ListReadings(ticket, each)) for each in (True, False))
    return [menu for menu in menus if menu.choices]


def listing(readings: Sequence[Reading], tap: gm_taps.ListReadings) -> Menu:
    """The columns or the other readings, from `tap.start`, with the doubtful first."""
    open_to_change = [
        (place, each)
        for place, each in enumerate(readings)
        if (each.topic == "column") == tap.columns and len(each.options) > 1
    ]
    open_to_change.sort(key=lambda pair: pair[1].basis is not Basis.DOUBTFUL)
    end = tap.start + _IN_A_MENU
    choices = [
        Choice(
            _subject(each),
            gm_taps.AskReading(tap.ticket, place),
            tr("Now: {label}", label=each.label),
        )
        for place, each in open_to_change[tap.start : end]
    ]
    if len(open_to_change) > end:
        choices.append(Choice(tr("More…"), gm_taps.ListReadings(tap.ticket, tap.columns, end)))
    return Menu(tr("Change a column") if tap.columns else tr("Change a guess"), choices)


def _subject(reading: Reading) -> str:
    if reading.topic in _NOT_VALUES:
        return reading.subject
    return f"{worded(called(reading.topic))} {reading.subject}"


def listing_card(readings: Sequence[Reading], tap: gm_taps.ListReadings) -> Card:
    return Card(tr("Which one?"), menus=[listing(readings, tap)], buttons=[_back(tap.ticket)])


def question_card(reading: Reading, tap: gm_taps.AskReading) -> Card:
    choices = [
        Choice(label, gm_taps.AnswerReading(tap.ticket, tap.reading, place))
        for place, label in enumerate(reading.options.values())
    ]
    text = lines(
        tr("Now: **{label}**", label=plain(reading.label)),
        plain(capitalised(reading.why)),
        worded(rows_named(reading.rows)) if reading.rows else None,
    )
    return Card(
        plain(_subject(reading)),
        text,
        menus=[Menu(tr("Read it as…"), choices)],
        buttons=[_back(tap.ticket)],
    )


def _back(ticket: int) -> Button:
    return Button(tr("Back"), gm_taps.ShowImport(ticket))
