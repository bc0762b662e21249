"""The gods in order. A place changes only at a close, so every screen shows the last close's."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.cards import Card, Section, lines
from bot.cards.text import bold
from bot.locales import ordinal, tr
from bot.present.ages.sheets import contest_sections, last_age_sections, standing_lines
from bot.present.wording import words
from rules.ages.reckoning import AgeEnded
from rules.gods.ending import EndSet
from rules.gods.glory import Standing, glory
from rules.view import View
from rules.world import God
from rules.world.table import id_of


class Ranking(NamedTuple):
    table: Sequence[Standing]
    """That of the last close, or the final one."""
    before: Sequence[Standing] = ()
    last_age: AgeEnded | None = None


def place_words(ranking: Ranking, god: God) -> str | None:
    """Such as "3rd, up 1". A god has no place until a week has closed on it."""
    now, was = (_of(table, god) for table in (ranking.table, ranking.before))
    if now is None:
        return None
    place = ordinal(now.place)
    if was is None or was.place == now.place:
        return place
    if now.place < was.place:
        return tr("{place}, up {places}", place=place, places=was.place - now.place)
    return tr("{place}, down {places}", place=place, places=now.place - was.place)


def _of(table: Sequence[Standing], god: God) -> Standing | None:
    return next((each for each in table if each.god.id == god.id), None)


def table_text(view: View, ranking: Ranking, most: int | None = None) -> str:
    """With `most`, only so many places and the viewer's own."""
    table = [
        replace(each, god=view.gods[each.god.id].ref)
        for each in ranking.table
        if each.god.id in view.gods
    ]
    placed = {each.god.id for each in table}
    unplaced = [god for god in view.gods.where("retired", False) if god.id not in placed]
    rows = dict(
        zip((each.god.id for each in table), standing_lines(table, ranking.before), strict=True)
    )
    for god in unplaced:
        score = tr("Glory {glory}", glory=glory(view, god))
        rows[god.id] = f"` –` {bold(god)} · {score}"
    if not rows:
        return tr("No god has awoken yet.")
    shown = dict.fromkeys([*list(rows)[:most], id_of(view.viewer)])
    return lines(*(rows[god] for god in shown if god in rows), _as_of(view, ranking))


def _as_of(view: View, ranking: Ranking) -> str | None:
    if view.campaign.ended:
        return None
    if not ranking.table:
        return tr("-# Places are given as Week {week} closes.", week=view.week)
    if view.campaign.interlude:
        return None
    if view.rules.systems.on("ages"):
        return tr(
            "-# The laurels if the age had ended with Week {week}, without the secret ambitions. "
            "They change only at a close.",
            week=view.week - 1,
        )
    return tr("-# As Week {week} closed. Places change only at a close.", week=view.week - 1)


def laurel_sections(view: View, ranking: Ranking) -> list[Section]:
    """This age's contests, and how the last age's were decided."""
    return [*contest_sections(view), *last_age_sections(view, ranking.last_age)]


def standings_card(view: View, ranking: Ranking) -> Card:
    campaign = view.campaign
    has_goal = (campaign.final_week or campaign.winning_glory) and not campaign.ended
    return Card(
        tr("Final standings") if campaign.ended else tr("Standings in {turn}", turn=view.turn.name),
        table_text(view, ranking),
        laurel_sections(view, ranking),
        footer=words(EndSet(campaign.final_week, campaign.winning_glory)) if has_goal else "",
    )
