"""Gods' sheets."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import (
    bold,
    figure,
    god_of,
    name,
    names,
    plain,
    signed,
    sum_of,
)
from bot.locales import tr, tr_plural
from bot.model.game import Game
from bot.present.domains.creations import creation_line
from bot.present.domains.sheets import ap_note, divinity_lines, miracle_lines
from bot.present.gods.seats import played_by
from bot.present.races.sheets import race_note
from bot.present.turn.status import NEXT
from rules.base.phrases import Text
from rules.core.ages import laurels_of, renown_of
from rules.core.sanctuary import in_sanctuary, last_week_of_sanctuary
from rules.core.stats import stat
from rules.gods.glory import glory, glory_terms
from rules.gods.income import belief_income, devotion
from rules.gods.pantheons import awaited_by
from rules.gods.spirit import spirit_of
from rules.view import View
from rules.world import God, Group, Nation, Petition


def god_sheet(game: Game | None, view: View, god: God) -> Card:
    """With no `game`, it names no member."""
    god = view.current(god)
    text = lines(
        god_of(god.domain, capital=True) if god.domain else None,
        _seat(game, god) if game else None,
        *_figures(view, god),
        *divinity_lines(view, god),
        *_ties(view, god),
    )
    followers = (_follower(view, group) for group in view.followers_of(god))
    realm = _realm(view, god)
    buttons = [Button(realm.name, taps.ShowNation(realm.id)), NEXT] if realm else [NEXT]
    parts = sections(
        (tr("Miracles"), miracle_lines(view, god)),
        (
            tr("Creations"),
            (creation_line(view, each) for each in view.creations.where("god", god.id)),
        ),
        (
            tr("Races"),
            (
                f"{bold(each)} · {race_note(view, each)}"
                for each in view.races.where("maker", god.id)
            ),
        ),
        (tr("Followers"), followers),
    )
    return Card(name(god), text, parts, buttons)


def _figures(view: View, god: God) -> Iterator[str]:
    rules = view.rules
    worship = tr(
        "{devotion} Population × Faith ÷ {income_divisor}",
        devotion=f"{float(devotion(view, god)):g}",
        income_divisor=rules.belief.income_divisor,
    )
    income = tr(
        "{income} a week ({worship})", income=signed(belief_income(view, god)), worship=worship
    )
    yield purse_figure(view, god.id, tr("Belief"), god.belief, income)
    yield purse_figure(view, god.id, tr("AP"), god.ap, ap_note(view, god))
    yield figure(tr("Glory"), glory(view, god), sum_of(glory_terms(view, god)))
    if rules.systems.on("ages"):
        sagas = renown_of(view, god).sagas
        yield figure(
            tr("Laurels"),
            laurels_of(view, god),
            tr_plural("won {count} saga", "won {count} sagas", sagas) if sagas else "",
        )


def _ties(view: View, god: God) -> Iterator[str]:
    realm = _realm(view, god)
    yield (
        tr("Rules {realm}", realm=bold(realm))
        if realm
        else tr("No people yet: `/god people` makes one.")
    )
    if god.ethos:
        yield tr("Its ethos is {ethos}", ethos=bold(view.ethoi[god.ethos]))
    if god.pantheon:
        yield tr("A member of {pantheon}", pantheon=bold(view.pantheons[god.pantheon]))
    if in_sanctuary(view, god):
        yield tr("In sanctuary until Week {week} closes", week=last_week_of_sanctuary(view, god))


def _realm(view: View, god: God) -> Nation | None:
    """The god's nation, while it has land."""
    nation = view.nation_of(god)
    return nation if nation and nation.capital else None


def _played_by(game: Game, god: God) -> str:
    players = played_by(game, god)
    return tr("Played by {players}", players=players) if players else tr("Unplayed")


def _seat(game: Game, god: God) -> str:
    players = _played_by(game, god)
    return tr("{players} · ready", players=players) if god.ready else players


def _follower(view: View, group: Group) -> str:
    return tr(
        "{region}: Population {population} × Faith {faith} · Spirit {spirit}",
        region=name(view.regions[group.id]),
        population=stat(view, group, "population"),
        faith=stat(view, group, "faith"),
        spirit=str(spirit_of(view, group)),
    )


def god_list(game: Game, view: View) -> Card:
    def line(god: God) -> str:
        realm = _realm(view, god)
        land = name(realm) if realm else tr("no land")
        purse = (
            tr("Belief {belief} · AP {ap}", belief=god.belief, ap=god.ap)
            if view.shows_purse_of(god.id)
            else ""
        )
        return " · ".join(filter(None, (bold(god), purse, land, _played_by(game, god))))

    gods = sorted(view.gods, key=lambda god: god.name.casefold())
    empty = tr("No god has awoken yet. `/god create` makes the first.")
    return Card(
        tr_plural("{count} god", "{count} gods", len(gods)), lines(*map(line, gods)) or empty
    )


def pantheon_list(view: View) -> Card:
    def wish(petition: Petition) -> str:
        asker = name(view.gods[petition.god])
        awaited = names(awaited_by(view, petition))
        return tr(
            "{name}: asked by {asker}, waiting for {awaited}",
            name=plain(petition.name),
            asker=asker,
            awaited=awaited,
        )

    rows = (f"{bold(each)}: {names(view.gods_of(each.id))}" for each in view.pantheons)
    empty = tr("There is none yet. Give `/god pantheon` a name and the other gods to form one.")
    petitions = sections((tr("Petitions"), map(wish, view.petitions)))
    return Card(tr("Pantheons"), lines(*rows) or empty, petitions)


def petition_card(game: Game, petition: Petition) -> Card:
    return Card(
        buttons=[
            Button(tr("Agree"), taps.AnswerPetition(petition.id, agree=True), primary=True),
            Button(tr("Decline"), taps.AnswerPetition(petition.id, agree=False)),
        ],
        pings=[
            ping for god in awaited_by(game.public, petition) for ping in game.pings_for(god.id)
        ],
    )


def purse_figure(view: View, god_id: int | None, label: Text, amount: int, how: str) -> str:
    return figure(label, amount if view.shows_purse_of(god_id) else tr("(secret)"), how)
