"""Nations' sheets."""

from collections.abc import Iterator

from bot.model.game import Game
from bot.present.advice import NEXT
from bot.present.cards import Button, Card, lines, sections
from bot.present.ethoi import nation_creed
from bot.present.regions import region_line
from bot.present.relics import nation_treasures
from bot.present.text import bold, figure, name, names, plain, sum_of
from rules.core.production import gold_terms
from rules.core.stats import nation_total
from rules.names import title
from rules.nations.trade import partners
from rules.refusal import counted
from rules.world import Nation, Route, World

_REGION_BUTTONS = 5


def nation_sheet(world: World, nation: Nation) -> Card:
    nation = world.current(nation)
    groups = sorted(world.groups_of(nation), key=lambda group: group.id != nation.capital)
    parts = sections(
        (counted(len(groups), "region"), (region_line(world, group) for group in groups)),
        ("Ethos", nation_creed(world, nation) if groups and world.rules.systems.ethos else []),
        ("Leaders and relics", nation_treasures(world, nation)),
    )
    regions = [world.regions[group.id] for group in groups[:_REGION_BUTTONS]]
    buttons = [Button(region.name, "region", (region.id,)) for region in regions]
    return Card(name(nation), lines(*_overview(world, nation)), parts, [*buttons, NEXT])


def _overview(world: World, nation: Nation) -> Iterator[str]:
    ruler = world.gods.get(nation.ruler)
    capital = world.regions.get(nation.capital)
    rule = f"Ruled by {bold(ruler)}" if ruler else "Unplayed"
    seat = f"Capital: {name(capital)}" if capital else "No land"
    yield f"{rule} · {seat} · Language: {plain(nation.language)}"
    yield figure("Gold", nation.gold, f"{sum_of(gold_terms(world, nation)) or 'none'}, each week")
    yield figure("Tech", nation.tech, plain(", ".join(map(title, nation.advancements))))
    if traders := partners(world, nation):
        yield f"Trades with {names(traders)}"
    if nation.charted:
        yield f"Has charted {names(world.nations[other] for other in nation.charted)}"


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
