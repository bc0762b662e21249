"""Which of a sheet's columns is which of the game's, by its heading and by what it holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from bot.files.spreadsheets import contents
from bot.files.spreadsheets.contents import folded, lists_names
from bot.files.spreadsheets.figures import FIGURES, amount
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import (
    BORDERS,
    COLUMNS,
    WORDS,
    column_called,
    column_like,
    fold_cell,
    is_aside,
    preference,
    words_in,
)
from bot.locales import tr, worded
from rules.base.names import fold, quoted
from rules.gm.lands import is_readable
from rules.gm.readings import Basis, Reading

# The two ends of a border are among the first columns.
_PAIRED_WITHIN = 6
_MOSTLY = 0.6


class _Guess(NamedTuple):
    key: str
    basis: Basis
    why: str = ""


class Assigned(NamedTuple):
    columns: dict[str, Column]
    """By the game's name for each."""
    left_out: list[Column]
    is_paired: bool
    """Two of the columns look like the ends of a border."""


def assign_columns(
    reader: Reader, columns: Sequence[Column], *, may_pair: bool = False
) -> Assigned:
    subjects = _subjects(columns)
    guesses = [_guess(reader, column) for column in columns]
    answers = [reader.answer("column", subject) for subject in subjects]
    is_unknown = not any(guess.key for guess in guesses)
    is_paired = may_pair and _find_ends(columns, guesses)
    if not is_paired:
        _find_regions(columns, guesses)
    _find_nations(columns, guesses)
    _find_ids(columns, guesses)
    _find_by_contents(columns, guesses, answers)
    if is_unknown and not is_paired:
        _find_peoples(columns, guesses)
    _keep_one_of_each(columns, guesses, answers)
    options = {LEFT_OUT: tr("Left out")} | {key: worded(name) for key, name in COLUMNS.items()}
    assigned = Assigned({}, [], is_paired)
    for column, subject, guess in zip(columns, subjects, guesses, strict=True):
        if column.heading or column.cells:
            reading = Reading("column", subject, options, guess.key, guess.basis, guess.why)
            if key := reader.settle(reading):
                assigned.columns[key] = joined(assigned.columns.get(key), column)
            else:
                assigned.left_out.append(column)
    return assigned


def joined(first: Column | None, second: Column) -> Column:
    """Neighbours may be spread over several columns."""
    if first is None:
        return second
    cells = dict(first.cells)
    for row, text in second.cells.items():
        cells[row] = f"{cells[row]}, {text}" if row in cells else text
    return Column(first.heading, cells)


def _subjects(columns: Sequence[Column]) -> list[str]:
    headings = [quoted(column.heading) for column in columns]
    counts, subjects = Counter(headings), []
    for place, (column, heading) in enumerate(zip(columns, headings, strict=True), 1):
        if not column.heading:
            first = quoted(next(iter(column.cells.values()), "")[:20])
            subjects.append(tr("Column {place}, with {first}", place=str(place), first=first))
        elif counts[heading] > 1:
            subjects.append(tr("{heading} (column {place})", heading=heading, place=str(place)))
        else:
            subjects.append(heading)
    return subjects


def _guess(reader: Reader, column: Column) -> _Guess:
    if column.guess:
        return _Guess(*column.guess)
    if not (key := column_like(column.heading)):
        return _Guess(LEFT_OUT, Basis.PLAIN)
    is_named = column_called(column.heading) is not None
    if not (cells := contents.values_of(column)):
        return _Guess(key if is_named else LEFT_OUT, Basis.PLAIN)
    if is_named and key not in FIGURES and key not in ("terrain", "capital"):
        return _Guess(key, Basis.PLAIN)
    figures = sum(amount(cell.split("/")[0]) is not None for cell in cells)
    if key == "capital":
        if not _marks_capitals(reader, cells):
            return _Guess(LEFT_OUT, Basis.SAFE, tr("it holds names, not yes or no"))
    elif key in FIGURES:
        if 2 * figures < len(cells):
            other = WORDS.names_under.get(key, LEFT_OUT)
            return _Guess(other, Basis.SAFE, tr("it holds words, not figures"))
    elif 2 * figures > len(cells) and key not in BORDERS:
        return _Guess(LEFT_OUT, Basis.SAFE, tr("it holds figures, not names"))
    elif key != "terrain" and _describes_land(column):
        return _Guess(LEFT_OUT, Basis.PLAIN)
    return _Guess(key, Basis.PLAIN if is_named else Basis.SAFE)


def _describes_land(column: Column) -> bool:
    """Under a heading such as Land, which is a nation in German."""
    is_wordless = contents.share(column, lambda cell: len(cell) > 1 and contents.is_flag(cell)) == 1
    return fold_cell(column.heading).startswith("land") and (
        is_wordless or contents.marks_sea(column) or contents.terrain_share(column) > 0.5
    )


def _marks_capitals(reader: Reader, cells: Sequence[str]) -> bool:
    marks = sum(
        is_readable(reader.rules, "capital", cell) or fold(cell) in WORDS.capital_marks
        for cell in cells
    )
    return 2 * marks >= len(cells)


def _places(guesses: Sequence[_Guess], *keys: str) -> list[int]:
    return [place for place, guess in enumerate(guesses) if guess.key in keys]


def _spare(columns: Sequence[Column], guesses: Sequence[_Guess]) -> Iterator[tuple[int, Column]]:
    """Those whose headings say nothing."""
    for place in _places(guesses, LEFT_OUT):
        column = columns[place]
        is_explained = column.guess or guesses[place].why or is_aside(column.heading)
        if column.cells and not is_explained:
            yield place, column


def _find_ends(columns: Sequence[Column], guesses: list[_Guess]) -> bool:
    """The two ends of a border are read as a region and its neighbour."""
    free = islice(_places(guesses, LEFT_OUT, "region", "neighbours"), _PAIRED_WITHIN)
    pairs = list(combinations([place for place in free if columns[place].cells], 2))
    pairs.sort(key=lambda pair: not all(contents.holds_words(columns[place]) for place in pair))
    listing = [place for place in _places(guesses, "region") if lists_names(columns[place])]
    for near, far in pairs:
        if listing and near not in listing:
            continue
        is_headed = _are_headed_as_ends(columns[near], columns[far])
        is_bare = len(columns) <= 3 and near == 0 and not columns[near].heading
        if is_headed or _are_filled_as_ends(columns[near], columns[far], by_number=is_bare):
            why = tr("another column names the regions")
            for place in _places(guesses, "region", "neighbours"):
                guesses[place] = _Guess(LEFT_OUT, Basis.SAFE, why)
            is_clear = is_headed or column_like(columns[far].heading) == "neighbours"
            basis = Basis.SAFE if is_clear else Basis.DOUBTFUL
            guesses[near], guesses[far] = _Guess("region", basis), _Guess("neighbours", basis)
            return True
    return False


def _are_headed_as_ends(near: Column, far: Column) -> bool:
    """As From and To are, or Province 1 and Province 2."""
    ours, theirs = set(words_in(near.heading)), set(words_in(far.heading))
    if ours - theirs <= WORDS.starts and theirs - ours <= WORDS.ends and ours != theirs:
        return bool(ours - theirs and theirs - ours)
    is_place = column_called(" ".join(ours)) == "region" or ours == {"id"}
    is_numbered = near.heading.endswith("1") and far.heading.endswith("2")
    return ours == theirs and is_place and is_numbered


def _are_filled_as_ends(near: Column, far: Column, *, by_number: bool) -> bool:
    """They draw on the same names, some more than once, and no row has one name in both."""
    ours, theirs = folded(near), folded(far)
    if near.cells.keys() != far.cells.keys() or len(ours) == len(near.cells):
        return False
    if not (by_number or contents.holds_words(near)) or 3 * len(ours & theirs) < len(ours):
        return False
    alike = sum(text == far.cells[row] for row, text in near.cells.items())
    return 20 * alike < len(near.cells) and contents.share(far, lambda cell: "," in cell) < 0.1


def _find_regions(columns: Sequence[Column], guesses: list[_Guess]) -> None:
    """In many sheets Region is a part of the world, and the rows are its provinces."""
    places = _places(guesses, "region")
    told = [place for place in places if columns[place].guess]
    is_painted = bool(contents.colour_places(columns))
    spare = [
        place
        for place, column in _spare(columns, guesses)
        if _may_name_regions(column, is_painted=is_painted)
    ]
    if (
        spare
        and places
        and not told
        and all(contents.holds_numbers(columns[place]) for place in places)
    ):
        basis = Basis.SAFE if is_painted else Basis.DOUBTFUL
        guesses[spare[0]] = _Guess("region", basis, tr("it holds the names"))
        places = [spare[0], *places]
    if not places:
        owners = [place for place in _places(guesses, "nation") if lists_names(columns[place])]
        for place in (spare or owners or _most_varied(columns))[:1]:
            guesses[place] = _Guess("region", Basis.DOUBTFUL, tr("no column is called Region"))
        return

    def merit(place: int) -> tuple[bool, bool, bool, int]:
        column = columns[place]
        is_worded = not contents.holds_numbers(column)
        are_distinct = bool(column.cells) and len(folded(column)) == len(column.cells)
        is_own = fold(column.heading) == "region" and are_distinct
        return is_worded, is_own, lists_names(column), -preference(column.heading)

    best = max(told or places, key=merit)
    for place in places:
        if place != best:
            basis = Basis.SAFE if column_called(columns[place].heading) else Basis.PLAIN
            guesses[place] = _Guess(LEFT_OUT, basis, tr("another column names the regions"))


def _may_name_regions(column: Column, *, is_painted: bool) -> bool:
    """A list of colours has spare rows, which share a name."""
    if contents.marks_sea(column) or contents.terrain_share(column) >= _MOSTLY:
        return False
    if is_painted and contents.holds_words(column):
        return len(folded(column)) > 0.4 * len(column.cells)
    return lists_names(column)


def _most_varied(columns: Sequence[Column]) -> list[int]:
    filled = [place for place, column in enumerate(columns) if column.cells]
    return sorted(filled, key=lambda place: -len(folded(columns[place])))


def _find_nations(columns: Sequence[Column], guesses: list[_Guess]) -> None:
    """Some sheets give an owner only by its code, as in "Owner tag"."""
    if _places(guesses, "nation"):
        return
    for place, column in enumerate(columns):
        subject = " ".join(word for word in words_in(column.heading) if word not in WORDS.codes)
        is_coded = WORDS.codes.intersection(words_in(column.heading))
        if is_coded and column.cells and column_like(subject) == "nation":
            guesses[place] = _Guess("nation", Basis.SAFE, tr("no column has the nations' names"))
            return


def _find_ids(columns: Sequence[Column], guesses: list[_Guess]) -> None:
    """A column that is headed so, or else one that numbers the regions."""
    free = [place for place in _places(guesses, LEFT_OUT) if columns[place].cells]
    free = [place for place in free if not columns[place].guess]
    headings = {place: fold_cell(columns[place].heading).strip(".") for place in free}
    headed = [
        place
        for place in free
        if headings[place] in WORDS.ids
        and len(folded(columns[place])) > len(columns[place].cells) / 2
    ]
    headed.sort(key=lambda place: "id" not in headings[place])
    numbering = (
        place
        for place in free
        if (column_like(headings[place]) == "region" and contents.holds_numbers(columns[place]))
        or (place == 0 and contents.numbers_rows(columns[place]))
    )
    if (found := next(iter(headed or numbering), None)) is not None:
        guesses[found] = _Guess("id", Basis.PLAIN)


def _find_by_contents(
    columns: Sequence[Column], guesses: list[_Guess], answers: Sequence[str | None]
) -> None:
    keys = [
        guess.key if answer is None else answer
        for guess, answer in zip(guesses, answers, strict=True)
    ]
    if "region" not in keys:
        return
    regions = columns[keys.index("region")]
    known = folded(regions) | (folded(columns[keys.index("id")]) if "id" in keys else set())
    for place, column in _spare(columns, guesses):
        may_border = "neighbours" not in keys or not column.heading
        if may_border and contents.names_others(column, regions, known):
            guesses[place] = _Guess("neighbours", Basis.DOUBTFUL, tr("it names other regions"))
        elif "terrain" not in keys and (found := contents.terrain_share(column)) >= _MOSTLY:
            basis = Basis.SAFE if found == 1 else Basis.DOUBTFUL
            guesses[place] = _Guess("terrain", basis, tr("it holds terrains"))
        elif contents.marks_sea(column):
            guesses[place] = _Guess("kind", Basis.SAFE)


def _find_peoples(columns: Sequence[Column], guesses: list[_Guess]) -> None:
    """With no heading to go by, names that recur are nations, and the largest figures people."""
    colours = contents.colour_places(columns)
    spare = [each for each in _spare(columns, guesses) if each[0] not in colours]
    for place, column in spare:
        if contents.holds_words(column) and len(folded(column)) < len(column.cells):
            guesses[place] = _Guess("nation", Basis.DOUBTFUL, tr("its names recur"))
            break
    sums = {
        place: sum(amount(cell) or 0 for cell in column.cells.values())
        for place, column in spare
        if contents.share(column, lambda cell: amount(cell) is not None) > 0.8
    }
    if sums and not colours:
        largest = max(sums, key=sums.__getitem__)
        guesses[largest] = _Guess("population", Basis.DOUBTFUL, tr("it has the largest figures"))


def _keep_one_of_each(
    columns: Sequence[Column], guesses: list[_Guess], answers: Sequence[str | None]
) -> None:
    """The GM's choice wins, then a heading that is known, then the better spelling."""

    def rank(place: int) -> tuple[bool, int]:
        return guesses[place].basis is not Basis.PLAIN, preference(columns[place].heading)

    holders = {answer: place for place, answer in enumerate(answers) if answer}
    for place in sorted(range(len(columns)), key=rank):
        key = guesses[place].key
        if not key or answers[place] is not None:
            continue
        holder = holders.setdefault(key, place)
        is_alike = words_in(columns[place].heading) in ([], words_in(columns[holder].heading))
        is_spread = key in BORDERS and (is_alike or guesses[place].basis is Basis.DOUBTFUL)
        if holder != place and not is_spread:
            is_clear = answers[holder] or fold(columns[holder].heading) == fold(key)
            is_rival = guesses[place].basis is Basis.PLAIN and (
                not is_clear or rank(holder) == rank(place)
            )
            why = tr(
                "{heading} is {column}",
                heading=quoted(columns[holder].heading),
                column=COLUMNS[key],
            )
            guesses[place] = _Guess(LEFT_OUT, Basis.DOUBTFUL if is_rival else Basis.SAFE, why)
