"""Gods' sheets."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import bold, figure, god_of, name, names, plain, signed, sum_of
from bot.locales import tr
from bot.model.game import Game
from bot.present.domains.creations import creation_line
from bot.present.domains.sheets import ap_note, divinity_lines, miracle_lines
from bot.present.gods.purses import purse_figure
from bot.present.gods.seats import UNPLAYED, played_by
from bot.present.turn.status import NEXT
from rules.base.refusal import counted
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
        god_of(god.domain, "God") if god.domain else None,
        f"{_played_by(game, god)}{' · ready' if god.ready else ''}" if game else None,
        *_figures(view, god),
        *divinity_lines(view, god),
        *_ties(view, god),
    )
    followers = (_follower(view, group) for group in view.followers_of(god))
    realm = _realm(view, god)
    buttons = [Button(realm.name, taps.ShowNation(realm.id)), NEXT] if realm else [NEXT]
    parts = sections(
        ("Miracles", miracle_lines(view, god)),
        ("Creations", (creation_line(view, each) for each in view.creations.where("god", god.id))),
        ("Followers", followers),
    )
    return Card(name(god), text, parts, buttons)


def _figures(view: View, god: God) -> Iterator[str]:
    rules = view.rules
    worship = f"{float(devotion(view, god)):g} Population × Faith ÷ {rules.belief.income_divisor}"
    income = f"{signed(belief_income(view, god))} a week ({worship})"
    yield purse_figure(view, god.id, "Belief", god.belief, income)
    yield purse_figure(view, god.id, "AP", god.ap, ap_note(view, god))
    yield figure("Glory", glory(view, god), sum_of(glory_terms(view, god)))
    if rules.systems.on("ages"):
        sagas = renown_of(view, god).sagas
        yield figure(
            "Laurels", laurels_of(view, god), f"won {counted(sagas, 'saga')}" if sagas else ""
        )


def _ties(view: View, god: God) -> Iterator[str]:
    realm = _realm(view, god)
    yield f"Rules {bold(realm)}" if realm else "No people yet: `/god people` makes one."
    if god.ethos:
        yield f"Its ethos is {bold(view.ethoi[god.ethos])}"
    if god.pantheon:
        yield f"A member of {bold(view.pantheons[god.pantheon])}"
    if in_sanctuary(view, god):
        yield tr("In sanctuary until Week {week} closes", week=last_week_of_sanctuary(view, god))


def _realm(view: View, god: God) -> Nation | None:
    """The god's nation, while it has land."""
    nation = view.nation_of(god)
    return nation if nation and nation.capital else None


def _played_by(game: Game, god: God) -> str:
    players = played_by(game, god)
    return "Unplayed" if players == UNPLAYED else f"Played by {players}"


def _follower(view: View, group: Group) -> str:
    return (
        f"{name(view.regions[group.id])}: Population {stat(view, group, 'population')}"
        f" × Faith {stat(view, group, 'faith')} · Spirit {spirit_of(view, group)}"
    )


def god_list(game: Game, view: View) -> Card:
    def line(god: God) -> str:
        realm = _realm(view, god)
        land = name(realm) if realm else "no land"
        purse = f" · Belief {god.belief} · AP {god.ap}" if view.shows_purse_of(god.id) else ""
        return f"{bold(god)}{purse} · {land} · {_played_by(game, god)}"

    gods = sorted(view.gods, key=lambda god: god.name.casefold())
    empty = "No god has awoken yet. `/god create` makes the first."
    return Card(counted(len(gods), "god"), lines(*map(line, gods)) or empty)


def pantheon_list(view: View) -> Card:
    def wish(petition: Petition) -> str:
        asker = name(view.gods[petition.god])
        awaited = names(awaited_by(view, petition))
        return f"{plain(petition.name)}: asked by {asker}, waiting for {awaited}"

    rows = (f"{bold(each)}: {names(view.gods_of(each.id))}" for each in view.pantheons)
    empty = "There is none yet. Give `/god pantheon` a name and the other gods to form one."
    petitions = sections(("Petitions", map(wish, view.petitions)))
    return Card("Pantheons", lines(*rows) or empty, petitions)


def petition_card(game: Game, petition: Petition) -> Card:
    return Card(
        buttons=[
            Button("Agree", taps.AnswerPetition(petition.id, agree=True), primary=True),
            Button("Decline", taps.AnswerPetition(petition.id, agree=False)),
        ],
        pings=[
            ping for god in awaited_by(game.public, petition) for ping in game.pings_for(god.id)
        ],
    )
