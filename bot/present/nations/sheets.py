"""Nations' sheets."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import bold, name, names, plain, sum_of
from bot.model.game import Game
from bot.present.ethos.sheets import nation_creed
from bot.present.events.sheets import temper_lines
from bot.present.gods.purses import purse_figure
from bot.present.nations.regions import region_line
from bot.present.relics.sheets import nation_treasures
from bot.present.turn.status import NEXT
from rules.base.names import title
from rules.base.refusal import counted
from rules.core.production import gold_terms
from rules.core.stats import nation_total
from rules.nations.trade import partners
from rules.view import View
from rules.world import Nation, Route

_REGION_BUTTONS = 5


def nation_sheet(view: View, nation: Nation) -> Card:
    nation = view.current(nation)
    groups = sorted(view.groups_of(nation), key=lambda group: group.id != nation.capital)
    parts = sections(
        (counted(len(groups), "region"), (region_line(view, group) for group in groups)),
        ("Ethos", nation_creed(view, nation) if groups and view.rules.systems.ethos else []),
        ("Leaders and relics", nation_treasures(view, nation)),
    )
    regions = [view.regions[group.id] for group in groups[:_REGION_BUTTONS]]
    buttons = [Button(region.name, taps.ShowRegion(region.id)) for region in regions]
    return Card(name(nation), lines(*_overview(view, nation)), parts, [*buttons, NEXT])


def _overview(view: View, nation: Nation) -> Iterator[str]:
    ruler = view.gods.get(nation.ruler)
    capital = view.regions.get(nation.capital)
    rule = f"Ruled by {bold(ruler)}" if ruler else "Unplayed"
    seat = f"Capital: {name(capital)}" if capital else "No land"
    yield f"{rule} · {seat} · Language: {plain(nation.language)}"
    yield from temper_lines(view, nation)
    income = f"{sum_of(gold_terms(view, nation)) or 'none'}, each week"
    yield purse_figure(view, nation.ruler, "Gold", nation.gold, income)
    learnt = plain(", ".join(map(title, nation.advancements)))
    yield purse_figure(view, nation.ruler, "Tech", nation.tech, learnt)
    if traders := partners(view, nation):
        yield f"Trades with {names(traders)}"
    if nation.charted:
        yield f"Has charted {names(view.nations[other] for other in nation.charted)}"


def nation_list(view: View) -> Card:
    def line(nation: Nation) -> str:
        ruler = view.gods.get(nation.ruler)
        return (
            f"{bold(nation)} · {name(ruler) if ruler else 'unplayed'}"
            f" · {counted(len(view.groups_of(nation)), 'region')}"
            f" · Population {nation_total(view, nation, 'population')}"
        )

    nations = sorted(view.nations, key=lambda nation: -len(view.groups_of(nation)))
    empty = [region for region in view.regions if region.id not in view.groups]
    return Card(
        counted(len(nations), "nation"),
        lines(*map(line, nations)) or "There is no nation yet. `/god people` founds one.",
        sections(("Empty regions", [names(empty)])),
    )


def trade_proposal(game: Game, route: Route) -> Card:
    return Card(
        buttons=[
            Button("Accept", taps.AnswerTrade(route.id, accept=True), primary=True),
            Button("Decline", taps.AnswerTrade(route.id, accept=False)),
        ],
        pings=game.pings_for(game.public.nations[route.partner].ruler),
    )
