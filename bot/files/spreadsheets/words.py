"""Words that the game does not know: terrains, traits, neighbours and the marks of a capital."""

from collections.abc import Collection, Iterable, Mapping

from rapidfuzz import fuzz, process

from bot.files.spreadsheets.lists import names_in
from bot.files.spreadsheets.reader import LEFT_OUT, Reader, rows_by_value
from bot.files.spreadsheets.vocabulary import WORDS, Synonyms, fold_cell, is_water, meanings
from bot.locales import tr, worded
from rules.base.names import called, fold, quoted, split_list, split_names
from rules.gm.lands import LONGEST_CELL, is_broken, is_readable, means_nobody
from rules.gm.readings import Basis, Reading

NO_REGION = "no region"

# Any more are left as they are, to be refused together.
_MOST_UNKNOWN = 200
_ALIKE = 75


def _unknown(reader: Reader, key: str, cells: Mapping[int, str]) -> list[tuple[str, list[int]]]:
    return [
        (text, rows)
        for text, rows in rows_by_value(cells).items()
        if not is_broken(text) and not is_readable(reader.rules, key, text)
    ][:_MOST_UNKNOWN]


def _nearest(text: str, keys: Collection[str], synonyms: Synonyms) -> tuple[str, Basis]:
    if fold(text) in WORDS.placeholders:
        return LEFT_OUT, Basis.SAFE
    if found := meanings(text, keys, synonyms):
        # In "Coastal desert", the word that the game has too says the most.
        return (meanings(text, keys, {}) or found)[0], Basis.SAFE
    spellings = {word: key for key in keys for word in (key, *synonyms.get(key, ()))}
    like = process.extractOne(
        fold_cell(text), list(spellings), scorer=fuzz.ratio, score_cutoff=_ALIKE
    )
    return spellings[like[0]] if like else LEFT_OUT, Basis.DOUBTFUL


def read_terrains(reader: Reader, cells: Mapping[int, str]) -> dict[int, str]:
    """A row of water comes back as NO_REGION."""
    terrains, read = reader.rules.terrains, dict(cells)
    options = {key: worded(called(key)) for key in terrains}
    options[LEFT_OUT] = tr("Unchanged, or {terrain} if new", terrain=called(terrains[0]))
    options[NO_REGION] = tr("Not land: rows left out")
    for text, rows in _unknown(reader, "terrain", cells):
        guess, basis = _nearest(text, terrains, WORDS.terrains)
        if is_water(text):
            guess, basis = NO_REGION, Basis.DOUBTFUL
        taken = reader.settle(Reading("terrain", quoted(text), options, guess, basis, rows=rows))
        read |= dict.fromkeys(rows, taken)
    return read


def read_traits(reader: Reader, key: str, cells: Mapping[int, str]) -> dict[int, str]:
    traits = reader.rules.traits
    options = {LEFT_OUT: tr("Left out")} | {trait: worded(called(trait)) for trait in traits}
    lists = {n: split_list(cells[n]) for _, rows in _unknown(reader, key, cells) for n in rows}
    taken = {}
    for word, rows in _rows_by_item(lists).items():
        if not is_readable(reader.rules, key, word):
            guess, basis = _nearest(word, traits, WORDS.traits)
            # A trait that the game lacks has no effect to lose.
            basis = basis if guess else Basis.SAFE
            reading = Reading(key, quoted(word), options, guess, basis, rows=rows)
            taken[word] = reader.settle(reading)
    return {**cells, **_rewritten(lists, taken)}


def read_capitals(reader: Reader, cells: Mapping[int, str]) -> dict[int, str]:
    read, options = dict(cells), {"yes": tr("A capital"), "no": tr("Not a capital")}
    for text, rows in _unknown(reader, "capital", cells):
        is_mark = fold(text) in WORDS.capital_marks
        basis = Basis.SAFE if is_mark or fold(text) in WORDS.placeholders else Basis.DOUBTFUL
        guess = "yes" if is_mark else "no"
        taken = reader.settle(Reading("capital", quoted(text), options, guess, basis, rows=rows))
        read |= dict.fromkeys(rows, taken)
    return read


def read_borders(
    reader: Reader,
    key: str,
    cells: Mapping[int, str],
    regions: Iterable[str],
    aliases: Mapping[str, str],
) -> dict[int, str]:
    """`aliases` has the name for each id, and LEFT_OUT for each row that is no region."""
    names = {fold(name): name for name in (*(reader.context.regions or ()), *regions)}
    known = names.keys() | aliases.keys()
    lists = {}
    for number, text in cells.items():
        if len(text) <= LONGEST_CELL and not means_nobody(text) and not is_broken(text):
            items = names_in(text, known)
            is_plain = items == list(split_names(text, known))
            if not is_plain or any(fold(item) not in names for item in items):
                lists[number] = items
    taken, by_id, asked = {}, False, 0
    for item, rows in _rows_by_item(lists).items():
        if fold(item) in names:
            continue
        if fold(item) in aliases:
            taken[item] = aliases[fold(item)]
            by_id = by_id or bool(taken[item])
        elif reader.context.regions is not None and (asked := asked + 1) <= _MOST_UNKNOWN:
            taken[item] = reader.settle(_stranger(key, item, rows, names))
    if by_id:
        reader.notes.append(
            tr("{name} are given by id, and I looked up their names.", name=called(key))
        )
    return {**cells, **_rewritten(lists, taken)}


def _stranger(key: str, item: str, rows: list[int], names: Mapping[str, str]) -> Reading:
    near = process.extract(fold_cell(item), list(names), scorer=fuzz.ratio, limit=10)
    options = {LEFT_OUT: tr("Left out")} | {names[name]: names[name] for name, _, _ in near}
    guess = names[near[0][0]] if near and near[0][1] >= _ALIKE and not item.isdigit() else LEFT_OUT
    basis = Basis.SAFE if fold(item) in WORDS.placeholders else Basis.DOUBTFUL
    return Reading(key, quoted(item), options, guess, basis, rows=rows)


def _rows_by_item(lists: Mapping[int, list[str]]) -> dict[str, list[int]]:
    rows: dict[str, list[int]] = {}
    for number, items in lists.items():
        for item in dict.fromkeys(items):
            rows.setdefault(item, []).append(number)
    return rows


def _rewritten(lists: Mapping[int, list[str]], taken: Mapping[str, str]) -> dict[int, str]:
    return {
        number: ", ".join(filter(None, (taken.get(item, item) for item in items)))
        for number, items in lists.items()
    }
