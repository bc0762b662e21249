"""The posts that open and close a turn with no number, and a god's report of one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.cards import GREY, Button, Card, lines, sections, taps
from bot.cards.text import bold, capitalised, key_name, name, names, plain
from bot.gazette.genesis import creation_myth, what_was_made
from bot.locales import listed, tr, tr_plural
from bot.model.game import Game
from bot.model.prose import Prose
from bot.present.ages.sheets import age_line
from bot.present.interludes.staying import stay_buttons, stay_lines
from bot.present.turn.status import PLAY, close_buttons, deadline_line, ready_button, welcome
from bot.present.wording import effect_lines, gist, headline
from bot.store import Entry
from rules.ages.great_changes import WorldChanged
from rules.ages.realms import RealmPassed
from rules.ages.reckoning import AgeBegan
from rules.ages.remains import RuinsRose
from rules.ages.staying import TableRose
from rules.ages.turning import WorldTurned
from rules.base.event import E
from rules.core.orders import OrderFailed
from rules.gm.gods import GodRetired
from rules.gods.seats import GodAwoke
from rules.view import View
from rules.world import God, Interlude, Turn

_MOST_GODS = 8
_MOST_CHANGES = 4
_MOST_NAMED = 4


class Cards(NamedTuple):
    opening: Callable[[Game], Card]
    morning: Callable[[Game, Turn, Sequence[Entry], Mapping[int, Prose]], Card]
    """It is given the turn's public events, and every description."""
    report: Callable[[View, God, Turn, Sequence[Entry]], Card]


def opening(game: Game, week: int) -> list[Card]:
    """Nothing, if the interlude has closed while its post waited."""
    campaign = game.public.campaign
    if campaign.ended or campaign.week != week or not campaign.interlude:
        return []
    return [CARDS[campaign.interlude].opening(game)]


def farewell(game: Game, week: int) -> list[Card]:
    """Nothing, if the game was revived while it waited."""
    if not game.public.campaign.ended or game.public.week != week:
        return []
    text = lines(
        headline(TableRose()),
        tr("Thank you for playing. The chronicle stays open to read, and I will post no more."),
        tr(
            "-# A GM can play on with `/gm campaign goal`, or begin anew with `/gm campaign restart`."
        ),
    )
    return [Card(text=text, colour=GREY)]


def _told(entries: Sequence[Entry], kind: type[E]) -> list[E]:
    return [entry.event for entry in entries if isinstance(entry.event, kind)]


def _at_most(most: int, told: Iterable[str]) -> list[str]:
    told = list(told)
    if (more := len(told) - most) < 2:
        return told
    return [*told[:most], tr("*And {more} more, in the thread.*", more=more)]


def _call_to_stay(game: Game) -> Card:
    view = game.public
    parts = sections(
        (
            tr("You keep"),
            [tr("Your people, your ethos, your titles, and one region as your seat.")],
        ),
        (
            tr("You begin again"),
            [tr("Level with all, after one great change to the map. Newcomers join as equals.")],
        ),
        (tr("Next"), [deadline_line(game), *stay_lines(view)]),
    )
    pings = [player for god in view.gods for player in game.pings_for(god.id)]
    return Card(
        capitalised(view.turn.name),
        tr("Mortal things pass, and the gods remain. **Will you stay for another age?**"),
        parts,
        buttons=[*stay_buttons(view), Button(PLAY.label, PLAY.tap), *close_buttons(game)],
        pings=pings,
    )


def _morning_after(
    game: Game, turn: Turn, entries: Sequence[Entry], _: Mapping[int, Prose]
) -> Card:
    began = _told(entries, AgeBegan)
    text = lines(
        *map(headline, _told(entries, WorldTurned)), *(plain(each.about.text) for each in began)
    )
    changes = map(headline, _told(entries, WorldChanged))
    is_over = game.public.campaign.ended
    parts = sections(
        (tr("The gods remade the land"), _at_most(_MOST_CHANGES, changes)),
        (tr("Where the fires still burn"), _fires(entries)),
        (tr("For the taking"), _prizes(entries)),
        (tr("Next"), [] if is_over else [deadline_line(game), age_line(game.public)]),
    )
    report = taps.ShowReport(turn.week, False, taps.interlude_code(turn))
    buttons = [PLAY, Button(tr("What I kept"), report, primary=True)]
    if not is_over:
        buttons += [ready_button(game), *close_buttons(game)]
    title = tr("The Age of {age} begins", age=key_name(began[0].age)) if began else ""
    return Card(title or capitalised(turn.name), text, parts, buttons)


def _fires(entries: Sequence[Entry]) -> Iterator[str]:
    realms = (
        tr(
            "🔥 {god}, with {nation} in {seat}",
            god=bold(each.god),
            nation=name(each.nation),
            seat=bold(each.seat),
        )
        for each in _told(entries, RealmPassed)
    )
    yield from _at_most(_MOST_GODS, realms)
    if new := [each.god for each in _told(entries, GodAwoke)]:
        yield tr("✨ New to the world: **{gods}**", gods=names(new))
    if gone := [each.god for each in _told(entries, GodRetired)]:
        yield tr("🕯️ Silent now, and still remembered: {gods}", gods=names(gone))


def _some(things: Sequence[str]) -> str:
    if (more := len(things) - _MOST_NAMED) < 2:
        return listed(things)
    return listed([*things[:_MOST_NAMED], tr_plural("{count} more", "{count} more", more)])


def _prizes(entries: Sequence[Entry]) -> Iterator[str]:
    realms = _told(entries, RealmPassed)
    if emptied := sum(len(each.emptied) for each in realms):
        yield tr_plural(
            "🌱 {count} old region lies open to settlers.",
            "🌱 {count} old regions lie open to settlers.",
            emptied,
        )
    if heirs := [name(each.heir) for each in realms if each.heir]:
        yield tr("🏳️ Free, and faithful to the old gods: {nations}.", nations=_some(heirs))
    for rose in _told(entries, RuinsRose):
        ruins = _some([name(each.ruin) for each in rose.ruins])
        yield tr("🏚️ Travellers tell of {ruins}.", ruins=ruins)
        if rose.relics:
            yield tr("💎 Lost among them: {relics}.", relics=_some([*map(name, rose.relics)]))
    for began in _told(entries, AgeBegan):
        if began.islands:
            yield tr("🏝️ New land: {islands}.", islands=names(began.islands))
        if began.wonders:
            wonders = listed(map(key_name, began.wonders))
            yield tr("🏛️ Wonders to race for: {wonders}.", wonders=wonders)


def _what_was_kept(view: View, god: God, turn: Turn, entries: Sequence[Entry]) -> Card:
    realms = [each for each in _told(entries, RealmPassed) if each.god.id == god.id]
    changes = [each for each in _told(entries, WorldChanged) if each.god.id == god.id]
    inherited = [line for each in _told(entries, WorldTurned) for line in effect_lines(each)]
    parts = sections(
        (tr("You keep"), [*_kept(view, god, realms), *inherited]),
        (tr("Your great change"), map(gist, [*changes, *_told(entries, OrderFailed)])),
        (tr("Your old lands"), [line for realm in realms for line in _old_lands(realm)]),
    )
    whole = taps.ShowReport(turn.week, True, taps.interlude_code(turn))
    return Card(
        tr("{turn}: your report", turn=capitalised(turn.name)),
        tr("Every god begins level, and a new ambition waits for you under **Play**.")
        if realms
        else tr("You begin as a newcomer does. Make a people under **Play**."),
        parts,
        [PLAY, Button(tr("All of it"), whole)],
    )


def _kept(view: View, god: God, realms: Sequence[RealmPassed]) -> Iterator[str]:
    for realm in realms:
        yield tr("- {seat}, the seat of {nation}", seat=bold(realm.seat), nation=bold(realm.nation))
    if ethos := view.ethoi.get(god.ethos):
        yield tr("- Your ethos, {ethos}", ethos=bold(ethos))
    if god.domains:
        yield tr("- Your domain, **{domain}**", domain=key_name(god.domains[0]))
    yield tr("- Your titles, and all that you have named and written")


def _old_lands(realm: RealmPassed) -> Iterator[str]:
    if realm.heir:
        yield tr(
            "- {heir} rules itself in {regions}, and keeps its faith.",
            heir=bold(realm.heir),
            regions=names(realm.seceded),
        )
    if realm.emptied:
        yield tr("- Open to whoever settles first: {regions}.", regions=names(realm.emptied))


CARDS: Mapping[Interlude, Cards] = {
    "genesis": Cards(welcome, creation_myth, what_was_made),
    "turning": Cards(_call_to_stay, _morning_after, _what_was_kept),
}
