"""Legends, and the great changes on offer."""

from itertools import groupby

from bot.cards import Card, lines, sections
from bot.cards.text import bold, key_name, name, plain
from bot.locales import listed, tr
from bot.present.effects import changes_words
from rules.ages.great_changes import changes_in
from rules.base.phrases import content
from rules.core.ages import age_key
from rules.ruleset import Ruleset
from rules.ruleset.effects import Modifiable
from rules.view import View
from rules.world import Legend


def change_words(rules: Ruleset, key: str) -> str:
    change = rules.great_changes[key]
    about = plain(content(change.about))
    if not change.features:
        return about
    gains = changes_words(dict[Modifiable, int](change.features.items()))
    return tr("{about} As features: {gains}", about=about, gains=gains)


def change_list(rules: Ruleset) -> Card:
    offered = (f"**{key_name(key)}** · {change_words(rules, key)}" for key in changes_in(rules))
    how = tr("-# Each god seals one in a Turning, for free, and never on or beside another's seat.")
    return Card(tr("Great changes"), lines(*offered, how))


def legend_sheet(view: View, legend: Legend) -> Card:
    god, region = view.gods.get(legend.god), view.regions.get(legend.region)
    text = lines(
        tr(
            "{kind} · passed into legend in the Age of {age}",
            kind=key_name(legend.kind),
            age=key_name(age_key(view, legend.age)),
        ),
        tr("It belonged to {god}.", god=bold(god)) if god else None,
        tr("It is remembered in {region}.", region=bold(region)) if region else None,
    )
    return Card(name(legend), text)


def legend_list(view: View) -> Card:
    """The latest age first."""
    ordered = sorted(view.legends, key=lambda legend: (-legend.age, legend.kind))
    ages = (
        (
            tr("The Age of {age}", age=key_name(age_key(view, age))),
            [
                f"**{key_name(kind)}** · {listed(map(name, alike), 'commas')}"
                for kind, alike in groupby(legends, key=lambda legend: legend.kind)
            ],
        )
        for age, legends in groupby(ordered, key=lambda legend: legend.age)
    )
    text = "" if ordered else tr("Nothing has passed into legend yet.")
    return Card(tr("Legends"), text, sections(*ages))
