"""Gods' sheets."""

from collections.abc import Iterable

from bot.game import Game
from bot.present.advice import NEXT
from bot.present.cards import Button, Card, lines, sections
from bot.present.text import bold, figure, mention, name, names, plain, signed, sum_of
from rules.gods.glory import glory, glory_terms
from rules.gods.income import belief_income, devotion
from rules.gods.pantheons import awaited_by
from rules.gods.spirit import spirit_of
from rules.nations.peace import at_peace, last_week_of_peace
from rules.nations.stats import stat
from rules.refusal import counted, listed
from rules.world import God, Group, Petition, World


def god_sheet(game: Game | None, world: World, god: God) -> Card:
    """`world` is the world as the reader may see it. With no `game`, it names no member."""
    god, rules, nation = world.current(god), world.rules, world.nation_of(god)
    worship = f"{float(devotion(world, god)):g} Population × Faith ÷ {rules.belief.income_divisor}"
    landed = nation and nation.capital
    return Card(
        name(god),
        lines(
            f"God of {plain(god.domain)}" if god.domain else None,
            f"{_played_by(game, god)}{' · ready' if god.ready else ''}" if game else None,
            figure("Belief", god.belief, f"{signed(belief_income(world, god))} a week ({worship})"),
            figure("AP", god.ap, f"+{rules.gods.weekly_ap} a week, up to {rules.gods.max_ap}"),
            figure("Glory", glory(world, god), sum_of(glory_terms(world, god))),
            f"Rules {bold(nation)}"
            if nation and landed
            else "No people yet: `/god people` makes one.",
            f"Its ethos is {bold(world.ethoi[god.ethos])}" if god.ethos else None,
            f"A member of {bold(world.pantheons[god.pantheon])}" if god.pantheon else None,
            f"At peace until Week {last_week_of_peace(world, god)} closes"
            if at_peace(world, god)
            else None,
        ),
        sections(("Followers", (_follower(world, group) for group in world.followers_of(god)))),
        [*([Button(nation.name, "nation", (nation.id,))] if nation and landed else []), NEXT],
    )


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
        nation = world.nation_of(god)
        realm = name(nation) if nation and nation.capital else "no land"
        return (
            f"{bold(god)} · Belief {god.belief} · AP {god.ap} · {realm} · {_played_by(game, god)}"
        )

    gods = sorted(world.gods, key=lambda god: god.name.casefold())
    empty = "No god has awoken yet. `/god create` makes the first."
    return Card(counted(len(gods), "god"), lines(*map(line, gods)) or empty)


def beliefs_after(world: World, gods: Iterable[God]) -> Card:
    return Card(text=lines(*(f"{name(god)}: Belief {world.current(god).belief}" for god in gods)))


def pantheon_list(world: World) -> Card:
    def wish(petition: Petition) -> str:
        asker, awaited = world.gods[petition.god], names(awaited_by(world, petition))
        return f"{plain(petition.name)}: asked by {name(asker)}, waiting for {awaited}"

    return Card(
        "Pantheons",
        lines(*(f"{bold(p)}: {names(world.gods_of(p.id))}" for p in world.pantheons))
        or "There is none yet. Give `/god pantheon` a name and the other gods to form one.",
        sections(("Petitions", map(wish, world.petitions))),
    )


def petition_card(game: Game, petition: Petition) -> Card:
    return Card(
        buttons=[
            Button("Agree", "petition", (petition.id, 1), primary=True),
            Button("Decline", "petition", (petition.id, 0)),
        ],
        pings=[ping for god in awaited_by(game.world, petition) for ping in game.pings_for(god.id)],
    )
