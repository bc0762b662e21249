"""Nations' sheets."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import bold, key_name, name, names, plain, sum_of
from bot.locales import listed, tr, tr_plural
from bot.model.game import Game
from bot.present.ethos.sheets import nation_creed
from bot.present.events.sheets import temper_lines
from bot.present.gods.sheets import purse_figure
from bot.present.nations.regions import region_line
from bot.present.relics.sheets import nation_treasures
from bot.present.sight import nation_sight
from bot.present.turn.status import NEXT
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
        (
            tr_plural("{count} region", "{count} regions", len(groups)),
            (region_line(view, group) for group in groups),
        ),
        (tr("Ethos"), nation_creed(view, nation) if groups and view.rules.systems.ethos else []),
        (tr("Leaders and relics"), nation_treasures(view, nation)),
    )
    regions = [view.regions[group.id] for group in groups[:_REGION_BUTTONS]]
    buttons = [Button(region.name, taps.ShowRegion(region.id)) for region in regions]
    text = lines(*_overview(view, nation), nation_sight(view, nation))
    return Card(name(nation), text, parts, [*buttons, NEXT])


def _overview(view: View, nation: Nation) -> Iterator[str]:
    ruler = view.gods.get(nation.ruler)
    capital = view.regions.get(nation.capital)
    rule = tr("Ruled by {ruler}", ruler=bold(ruler)) if ruler else tr("Unplayed")
    seat = tr("Capital: {capital}", capital=name(capital)) if capital else tr("No land")
    yield tr(
        "{rule} · {seat} · Language: {language}",
        rule=rule,
        seat=seat,
        language=plain(nation.language),
    )
    yield from temper_lines(view, nation)
    income = tr("{income}, each week", income=sum_of(gold_terms(view, nation)) or tr("none"))
    yield purse_figure(view, nation.ruler, tr("Gold"), nation.gold, income)
    learnt = listed(map(key_name, nation.advancements), "commas")
    yield purse_figure(view, nation.ruler, tr("Tech"), nation.tech, learnt)
    if traders := partners(view, nation):
        yield tr("Trades with {traders}", traders=names(traders))
    if nation.charted:
        yield tr(
            "Has charted {nations}",
            nations=names(view.nations[other] for other in nation.charted),
        )


def nation_list(view: View) -> Card:
    def line(nation: Nation) -> str:
        ruler = view.gods.get(nation.ruler)
        return tr_plural(
            "{nation} · {ruler} · {count} region · Population {population}",
            "{nation} · {ruler} · {count} regions · Population {population}",
            len(view.groups_of(nation)),
            nation=bold(nation),
            ruler=name(ruler) if ruler else tr("unplayed"),
            population=nation_total(view, nation, "population"),
        )

    living = [nation for nation in view.nations if nation.capital or nation.ruler]
    nations = sorted(living, key=lambda nation: -len(view.groups_of(nation)))
    empty = [region for region in view.regions if region.id not in view.groups]
    return Card(
        tr_plural("{count} nation", "{count} nations", len(nations)),
        lines(*map(line, nations)) or tr("There is no nation yet. `/god people` founds one."),
        sections((tr("Empty regions"), [names(empty)])),
    )


def trade_proposal(game: Game, route: Route) -> Card:
    return Card(
        buttons=[
            Button(tr("Accept"), taps.AnswerTrade(route.id, accept=True), primary=True),
            Button(tr("Decline"), taps.AnswerTrade(route.id, accept=False)),
        ],
        pings=game.pings_for(game.public.nations[route.partner].ruler),
    )
