"""Nations' sheets."""

from bot.game import Game
from bot.present.advice import NEXT
from bot.present.cards import Button, Card, lines, sections
from bot.present.ethoi import nation_creed
from bot.present.regions import region_line
from bot.present.relics import nation_treasures
from bot.present.text import bold, figure, name, names, plain, sum_of
from rules.names import title
from rules.nations.production import gold_terms
from rules.nations.stats import nation_total
from rules.nations.trade import partners
from rules.refusal import counted
from rules.world import Nation, Route, World

_REGION_BUTTONS = 5


def nation_sheet(world: World, nation: Nation) -> Card:
    nation = world.current(nation)
    groups = sorted(world.groups_of(nation), key=lambda group: group.id != nation.capital)
    ruler, capital = world.gods.get(nation.ruler), world.regions.get(nation.capital)
    return Card(
        name(nation),
        lines(
            " · ".join(
                (
                    f"Ruled by {bold(ruler)}" if ruler else "Unplayed",
                    f"Capital: {name(capital)}" if capital else "No land",
                    f"Language: {plain(nation.language)}",
                )
            ),
            figure(
                "Gold", nation.gold, f"{sum_of(gold_terms(world, nation)) or 'none'}, each week"
            ),
            figure("Tech", nation.tech, plain(", ".join(map(title, nation.advancements)))),
            f"Trades with {names(traders)}" if (traders := partners(world, nation)) else None,
            f"Has charted {names(world.nations[n] for n in nation.charted)}"
            if nation.charted
            else None,
        ),
        sections(
            (counted(len(groups), "region"), (region_line(world, group) for group in groups)),
            ("Ethos", nation_creed(world, nation) if groups and world.rules.systems.ethos else []),
            ("Leaders and relics", nation_treasures(world, nation)),
        ),
        [Button(world.regions[g.id].name, "region", (g.id,)) for g in groups[:_REGION_BUTTONS]]
        + [NEXT],
    )


def nation_list(world: World) -> Card:
    def line(nation: Nation) -> str:
        ruler = world.gods.get(nation.ruler)
        return (
            f"{bold(nation)} · {name(ruler) if ruler else 'unplayed'}"
            f" · {counted(len(world.groups_of(nation)), 'region')}"
            f" · Population {nation_total(world, nation, 'population')}"
        )

    nations = sorted(world.nations, key=lambda nation: -len(world.groups_of(nation)))
    empty = [region for region in world.regions if region.id not in world.groups]
    return Card(
        counted(len(nations), "nation"),
        lines(*map(line, nations)) or "There is no nation yet. `/god people` founds one.",
        sections(("Empty regions", [names(empty)])),
    )


def trade_proposal(game: Game, route: Route) -> Card:
    return Card(
        buttons=[
            Button("Accept", "trade", (route.id, 1), primary=True),
            Button("Decline", "trade", (route.id, 0)),
        ],
        pings=game.pings_for(game.world.nations[route.partner].ruler),
    )
