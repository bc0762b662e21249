"""The checks on marking find what they should, and pass what is right."""

import pytest

from scripts.translation.english import english_in
from scripts.translation.markers import Finding, Source, faults_in, marked_in
from tests.support.pseudo import NOWHERE, leaks_in, pseudo, traced


def function_with(line):
    return Source("bot/any.py", f"def show():\n    {line}")


@pytest.mark.parametrize(
    "line",
    [
        'tr(f"{god} won.")',
        'tr("Won by " + god)',
        'tr("Won." if won else "Lost.")',
        "phrase(template)",
        'tr("{god} won.")',
        'tr("{god} won.", god=god, week=week)',
        'phrase("{god} won in {week}.", god=god)',
        'tr("{gain:+} Gold", gain=gain)',
        'tr_plural("{count} week", "{count} weeks of {god}", weeks)',
        'raise Shortfall(f"It costs {price}.")',
        'raise Refusal(" ".join(reasons))',
        'raise Refusal("{god} has none.")',
        """f"**{tr('Won')}**" """,
        'f"{called(key)}"',
        'tr("Won") + "!"',
    ],
)
def test_a_wrong_marker_is_found(line):
    assert len(list(faults_in(function_with(line)))) == 1


@pytest.mark.parametrize(
    "line",
    [
        'tr("{god} won. " "So it ends.", god=bold(god))',
        'tr_plural("A week", "{count} weeks", weeks)',
        'raise Refusal("{god} has none.", god=god.name, way_out="settle")',
        "raise Refusal(refusal.text)",
        'phrase("{amount} Gold")',
    ],
)
def test_a_right_marker_passes(line):
    source = function_with(line)
    assert [*faults_in(source), *english_in(source)] == []


def test_a_constant_may_be_marked_but_not_worded():
    (fault,) = faults_in(Source("bot/any.py", 'WON = phrase("Won")\nLOST = tr("Lost")'))
    assert fault.line == 2


def test_a_template_is_found_however_deep_and_in_an_errors_own_class():
    text = """
class NoCampaign(Refusal):
    def __init__(self):
        super().__init__("None {why}.", why=plain(plural_phrase("A week", "{count} weeks", 2)))
"""
    found = [texts for _, texts in marked_in(Source("bot/any.py", text))]
    assert found == [("None {why}.",), ("A week", "{count} weeks")]


def test_english_is_listed_but_not_keys_or_the_log():
    line = 'log.info("it is ready"); return f"{god} won", Term("base", 1), row["gold"], "Done"'
    assert {each.text for each in english_in(function_with(line))} == {" won", "base", "Done"}


def test_only_unmarked_words_leak_and_each_is_traced_to_its_literal():
    marked = pseudo("{god} rolls `/god smite`.").format(god="The Old Roots")
    texts = [("a post", f"{marked} 2d6 <@1>"), ("a sheet", "Aurel's army has gone home, alas")]
    leaks = leaks_in(texts, ["The Old Roots", "Aurel"])
    assert [leak.where for leak in leaks] == ["a sheet"]
    gone, unseen = Finding("a.py", 1, " army has gone home"), Finding("b.py", 2, "has gone away")
    found = traced(leaks, [gone, unseen])
    assert [each for each in found if each.file != NOWHERE] == [gone]
    assert "in a sheet: s alas (" in found[0].text
