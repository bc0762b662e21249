"""What a gift or a flaw does, in figures."""

from collections.abc import Iterator, Mapping

from bot.cards.text import plain
from bot.locales import listed, tr, worded
from bot.present.effects import changes_words, effects_words, perks_words
from rules.base.names import mentioned
from rules.base.phrases import Phrase, phrase
from rules.ruleset.quirks import Occasion, Quirk, Setting
from rules.ruleset.relics import ABILITIES

_SETTINGS: Mapping[Setting, Phrase] = {
    "coast": phrase("{changes} on a coast"),
    "capital": phrase("{changes} in the capital"),
    "province": phrase("{changes} outside the capital"),
    "frontier": phrase("{changes} beside empty land"),
    "neighbours": phrase("{changes} beside another nation"),
    "armed": phrase("{changes} where there is an army"),
    "landmark": phrase("{changes} at a landmark"),
    "ruin": phrase("{changes} at a ruin"),
    "trading": phrase("{changes} with a trade route"),
}
_OCCASIONS: Mapping[Occasion, Phrase] = {
    "settling": phrase("in a new settlement, {effects}"),
    "victory": phrase("after a victory, {effects}"),
    "defeat": phrase("after a defeat, {effects}"),
}


def quirk_words(quirk: Quirk) -> str:
    """Markdown, such as "+1 Defense on a coast; war and settling cross sea links"."""
    return "; ".join(filter(None, _clauses(quirk))) or tr("no effect")


def _clauses(quirk: Quirk) -> Iterator[str]:
    changes = {which: amount for which, amount in quirk.modifiers.items() if amount}
    of_regions = {which: n for which, n in changes.items() if which not in ABILITIES}
    if of_regions:
        yield _where(quirk, changes_words(of_regions))
    if of_leaders := {which: n for which, n in changes.items() if which not in of_regions}:
        yield tr("{changes} for leaders", changes=changes_words(of_leaders))
    yield perks_words(quirk.perks)
    for occasion, effects in quirk.upon.items():
        if effects:
            yield worded(_OCCASIONS[occasion].filled(effects=effects_words(effects)))


def _where(quirk: Quirk, changes: str) -> str:
    if quirk.terrains:
        terrains = listed([plain(mentioned(each)) for each in quirk.terrains], "or")
        changes = tr("{changes} in {terrains}", changes=changes, terrains=terrains)
    for setting in quirk.when:
        changes = worded(_SETTINGS[setting].filled(changes=changes))
    return changes
