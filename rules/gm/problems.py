"""All that is wrong with an import, grouped by cause so that it fits on one page."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rules.base.phrases import Phrase, Text, joined, phrase, plural_phrase
from rules.base.refusal import Refusal

_MOST_PROBLEMS = 500
_MOST_CAUSES = 10
_FEW_ROWS = 4


class Problems:
    """Two problems have one cause if they are in one column, and their refusals share a template."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Text], list[tuple[int, Text]]] = {}
        self._count = 0

    @contextmanager
    def at(self, row: int, column: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            text = refusal.text
            cause = column, text.template if isinstance(text, Phrase) else text
            self._found.setdefault(cause, []).append((row, text))
            self._count += 1
            if self._count >= _MOST_PROBLEMS:
                self.refuse()

    def refuse(self) -> None:
        if not self._found:
            return
        causes = [_told(cases) for cases in self._found.values()]
        if (more := len(causes) - _MOST_CAUSES) > 0:
            causes[_MOST_CAUSES:] = [
                plural_phrase(
                    "And {count} other kind of problem.",
                    "And {count} other kinds of problem.",
                    more,
                )
            ]
        if self._count >= _MOST_PROBLEMS:
            causes.append(phrase("I stopped looking after {most} problems.", most=_MOST_PROBLEMS))
        raise Refusal(joined([phrase("Nothing was imported."), *causes], "lines"))


def _told(cases: Sequence[tuple[int, Text]]) -> Text:
    (first, problem), *rest = cases
    alike = [row for row, told in cases if told == problem]
    line = phrase("{rows}: {problem}", rows=rows_named(alike), problem=problem)
    if others := [row for row, told in rest if told != problem and row != first]:
        likewise = plural_phrase(
            "Likewise row {numbers}.",
            "Likewise rows {numbers}.",
            len(set(others)),
            numbers=row_numbers(others),
        )
        return joined([line, likewise], "sentences")
    return line


def rows_named(rows: Sequence[int]) -> Phrase:
    return plural_phrase(
        "Row {numbers}", "Rows {numbers}", len(set(rows)), numbers=row_numbers(rows)
    )


def row_numbers(rows: Iterable[int]) -> Text:
    """The first few: "2, 5, 6, 9 and 14 more"."""
    numbers: list[Text] = [str(row) for row in dict.fromkeys(rows)]
    if (more := len(numbers) - _FEW_ROWS) > 1:
        numbers[_FEW_ROWS:] = [plural_phrase("{count} more", "{count} more", more)]
    return joined(numbers)
