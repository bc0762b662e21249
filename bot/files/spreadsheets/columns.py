"""Which of a sheet's columns is which of the game's, by its heading and by what it holds."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.files.spreadsheets.figures import FIGURES, amount
from bot.files.spreadsheets.reader import LEFT_OUT, Reader
from bot.files.spreadsheets.table import Column
from bot.files.spreadsheets.vocabulary import (
    COLUMNS,
    WORDS,
    column_called,
    column_like,
    preference,
    words_in,
)
from bot.locales import tr, worded
from rules.base.names import fold, quoted
from rules.base.refusal import Refusal
from rules.gm.lands import is_broken, is_readable
from rules.gm.readings import Basis, Reading


class _Guess(NamedTuple):
    key: str
    basis: Basis
    why: str = ""


def assign_columns(reader: Reader, columns: Sequence[Column]) -> dict[str, Column]:
    """By the game's name for each. Those that are left out are not here."""
    subjects = _subjects(columns)
    guesses = [_guess(reader, column) for column in columns]
    _find_regions(columns, guesses)
    _find_nations(columns, guesses)
    answers = [reader.context.answers.get(("column", subject)) for subject in subjects]
    _keep_one_of_each(columns, guesses, answers)
    options = {LEFT_OUT: tr("Left out")} | {key: worded(name) for key, name in COLUMNS.items()}
    assigned = {}
    for column, subject, guess in zip(columns, subjects, guesses, strict=True):
        if column.heading or column.cells:
            reading = Reading("column", subject, options, guess.key, guess.basis, guess.why)
            if key := reader.settle(reading):
                assigned[key] = column
    return assigned


def _subjects(columns: Sequence[Column]) -> list[str]:
    headings = [quoted(column.heading) for column in columns]
    subjects = []
    for place, (column, heading) in enumerate(zip(columns, headings, strict=True), 1):
        if not column.heading:
            subjects.append(tr("Column {place}", place=str(place)))
        elif headings.count(heading) > 1:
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
    cells = [
        cell
        for cell in column.cells.values()
        if fold(cell[:100]) not in WORDS.placeholders and not is_broken(cell)
    ]
    if not cells:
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
    elif 2 * figures > len(cells) and key not in ("neighbours", "sea_links"):
        return _Guess(LEFT_OUT, Basis.SAFE, tr("it holds figures, not names"))
    return _Guess(key, Basis.PLAIN if is_named else Basis.SAFE)


def _marks_capitals(reader: Reader, cells: Sequence[str]) -> bool:
    marks = sum(
        is_readable(reader.rules, "capital", cell) or fold(cell) in WORDS.capital_marks
        for cell in cells
    )
    return 2 * marks >= len(cells)


def _distinct(column: Column) -> int:
    return len({fold(cell[:100]) for cell in column.cells.values()})


def _lists_names(column: Column) -> bool:
    """Words, and hardly any of them twice."""
    in_words = sum(amount(cell) is None for cell in column.cells.values())
    return min(in_words, _distinct(column)) > 0.8 * len(column.cells)


def _find_regions(columns: Sequence[Column], guesses: list[_Guess]) -> None:
    """In many sheets Region is a part of the world, and the rows are its provinces."""
    places = [place for place, guess in enumerate(guesses) if guess.key == "region"]
    if not places:
        for key in (LEFT_OUT, "nation"):
            for place, column in enumerate(columns):
                is_aside = WORDS.asides.intersection(words_in(column.heading))
                if guesses[place].key == key and not is_aside and _lists_names(column):
                    guesses[place] = _Guess(
                        "region", Basis.DOUBTFUL, tr("no column is called Region")
                    )
                    return
        raise Refusal("I found no column called Region. Put that over the names of the regions.")

    def merit(place: int) -> tuple[bool, bool, int]:
        column = columns[place]
        is_own = fold(column.heading) == "region" and _distinct(column) == len(column.cells) > 0
        return is_own, _lists_names(column), -preference(column.heading)

    best = max(places, key=merit)
    for place in places:
        if place != best:
            basis = Basis.SAFE if column_called(columns[place].heading) else Basis.PLAIN
            guesses[place] = _Guess(LEFT_OUT, basis, tr("another column names the regions"))


def _find_nations(columns: Sequence[Column], guesses: list[_Guess]) -> None:
    """Some sheets give an owner only by its code, as in "Owner tag"."""
    if any(guess.key == "nation" for guess in guesses):
        return
    for place, column in enumerate(columns):
        subject = " ".join(word for word in words_in(column.heading) if word not in WORDS.codes)
        is_coded = WORDS.codes.intersection(words_in(column.heading))
        if is_coded and column.cells and column_like(subject) == "nation":
            guesses[place] = _Guess("nation", Basis.SAFE, tr("no column has the nations' names"))
            return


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
        if (holder := holders.setdefault(key, place)) != place:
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
