"""Gods' sheets."""

from collections.abc import Iterable, Iterator

from bot.model.game import Game
from bot.present.advice import NEXT
from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, figure, mention, name, names, plain, signed, sum_of
from rules.core.peace import at_peace, last_week_of_peace
from rules.core.stats import stat
from rules.gods.glory import glory, glory_terms
from rules.gods.income import belief_income, devotion
from rules.gods.pantheons import awaited_by
from rules.gods.spirit import spirit_of
from rules.refusal import counted, listed
from rules.world import God, Group, Nation, Petition, World


def god_sheet(game: Game | None, world: World, god: God) -> Card:
    """`world` is the world as the reader may see it. With no `game`, it names no member."""
    god = world.current(god)
    text = lines(
        f"God of {plain(god.domain)}" if god.domain else None,
        f"{_played_by(game, god)}{' · ready' if god.ready else ''}" if game else None,
        *_figures(world, god),
        *_ties(world, god),
    )
    followers = (_follower(world, group) for group in world.followers_of(god))
    realm = _realm(world, god)
    buttons = [Button(realm.name, "nation", (realm.id,)), NEXT] if realm else [NEXT]
    return Card(name(god), text, sections(("Followers", followers)), buttons)


def _figures(world: World, god: God) -> Iterator[str]:
    rules = world.rules
    worship = f"{float(devotion(world, god)):g} Population × Faith ÷ {rules.belief.income_divisor}"
    yield figure("Belief", god.belief, f"{signed(belief_income(world, god))} a week ({worship})")
    yield figure("AP", god.ap, f"+{rules.gods.weekly_ap} a week, up to {rules.gods.max_ap}")
    yield figure("Glory", glory(world, god), sum_of(glory_terms(world, god)))


def _ties(world: World, god: God) -> Iterator[str]:
    realm = _realm(world, god)
    yield f"Rules {bold(realm)}" if realm else "No people yet: `/god people` makes one."
    if god.ethos:
        yield f"Its ethos is {bold(world.ethoi[god.ethos])}"
    if god.pantheon:
        yield f"A member of {bold(world.pantheons[god.pantheon])}"
    if at_peace(world, god):
        yield f"At peace until Week {last_week_of_peace(world, god)} closes"


def _realm(world: World, god: God) -> Nation | None:
    """The god's nation, while it has land."""
    nation = world.nation_of(god)
    return nation if nation and nation.capital else None


def _played_by(game: Game, god: God) -> str:
    players = game.players_of(god)
    return f"Played by {listed(map(mention, players))}" if players else "Unplayed"


def _follower(world: World, group: Group) -> str:
    return (
        f"{name(world.regions[group.id])}: Population {stat(world, group, 'population')}"
        f" × Faith {stat(world, group, 'faith')} · Spirit {spirit_of(world, group)}"
    )


def god_list(game: Game, world: World) -> Card:
    def line(god: God) -> str:
        realm = _realm(world, god)
        land = name(realm) if realm else "no land"
        return f"{bold(god)} · Belief {god.belief} · AP {god.ap} · {land} · {_played_by(game, god)}"

    gods = sorted(world.gods, key=lambda god: god.name.casefold())
    empty = "No god has awoken yet. `/god create` makes the first."
    return Card(counted(len(gods), "god"), lines(*map(line, gods)) or empty)


def beliefs_after(world: World, gods: Iterable[God]) -> Card:
    return Card(text=lines(*(f"{name(god)}: Belief {world.current(god).belief}" for god in gods)))


def pantheon_list(world: World) -> Card:
    def wish(petition: Petition) -> str:
        asker = name(world.gods[petition.god])
        awaited = names(awaited_by(world, petition))
        return f"{plain(petition.name)}: asked by {asker}, waiting for {awaited}"

    rows = (f"{bold(each)}: {names(world.gods_of(each.id))}" for each in world.pantheons)
    empty = "There is none yet. Give `/god pantheon` a name and the other gods to form one."
    petitions = sections(("Petitions", map(wish, world.petitions)))
    return Card("Pantheons", lines(*rows) or empty, petitions)


def petition_card(game: Game, petition: Petition) -> Card:
    return Card(
        buttons=[
            Button("Agree", "petition", (petition.id, 1), primary=True),
            Button("Decline", "petition", (petition.id, 0)),
        ],
        pings=[ping for god in awaited_by(game.world, petition) for ping in game.pings_for(god.id)],
    )
