"""A shipped translation may lack any entry. It fails only on a broken placeholder or a limit of Discord's."""

from io import BytesIO

import polib
import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from bot.chat.registration import described_commands, localise
from bot.locales import FOLDER
from bot.locales.catalogue import Catalogue, is_broken
from rules.base.phrases import Language


def parts_of(command):
    yield command
    for part in (*command.get("options", ()), *command.get("choices", ())):
        yield from parts_of(part)


def spellings(part, field):
    return [str(part.get(field, "")), *part.get(f"{field}_localizations", {}).values()]


def size_of(command):
    """Discord counts each field in the language in which it is longest."""
    fields = ("name", "description", "value")
    return sum(max(map(len, spellings(part, key))) for part in parts_of(command) for key in fields)


def test_no_placeholder_is_broken():
    for file in FOLDER.glob("*.po"):
        entries = polib.pofile(str(file)).translated_entries()
        assert [entry.msgid for entry in entries if is_broken(entry)] == [], file.name


async def test_the_commands_fit_discords_limits_in_every_language(simulation):
    for command in described_commands(simulation.bot.tree):
        assert size_of(command) <= 8000, command["name"]
        for part in parts_of(command):
            for field in ("name", "description"):
                translated = spellings(part, field)[1:]
                assert [text for text in translated if len(text) > 100 or text.endswith("…")] == []


def test_a_full_command_keeps_its_last_texts_in_english(tmp_path):
    (tmp_path / "de.po").write_text(f'msgctxt "content"\nmsgid "Short"\nmsgstr "{"l" * 90}"\n')
    options = [{"name": "a", "description": "Short"} for _ in range(100)]
    command = {"name": "big", "description": "Short", "options": options}
    localise(command, {"de": Language("de", Catalogue(tmp_path / "de.po"))})
    assert 7900 < size_of(command) <= 8000
    assert "description_localizations" in options[0]
    assert "description_localizations" not in options[-1]


@pytest.mark.parametrize("width", [20, None])
def test_a_file_is_read_as_babel_writes_it(tmp_path, width):
    awkward = 'A "long" line,\nwith \\ and\ta # sign, msgid "x" and more words, so that it wraps.'
    written = Catalog("de")
    written.add(awkward, f"Ü {awkward}", locations=[("a.py", 1)], user_comments=['msgid "no"'])
    written.add("doubted", "unsicher", flags=["fuzzy"], context="title")
    written.add("missing", "")
    written.add(("one", "many"), ("eins", "viele"))
    written.add(("half", "halves"), ("halb", ""))
    written.add("key", "Schlüssel", context="title")
    written.obsolete["gone"] = Catalog("de").add("gone", "fort")
    write_po(text := BytesIO(), written, width=width)
    (tmp_path / "de.po").write_bytes(text.getvalue())
    german = Catalogue(tmp_path / "de.po")
    assert german.gettext(awkward) == f"Ü {awkward}"
    assert [german.ngettext("one", "many", count) for count in (1, 2)] == ["eins", "viele"]
    assert german.pgettext("title", "key") == "Schlüssel"
    assert german.pgettext("title", "doubted") == "doubted"
    assert german.ngettext("half", "halves", 1) == "half"
    assert [german.gettext(each) for each in ("missing", "gone")] == ["missing", "gone"]
