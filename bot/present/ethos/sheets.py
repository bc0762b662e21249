"""Ethoi's sheets, and what other sheets say of them."""

from collections.abc import Iterator, Mapping, Sequence

from bot.cards import Button, Card, File, lines, sections, taps
from bot.cards.text import (
    bold,
    figure,
    key_name,
    name,
    names,
    percent,
    plain,
    signed,
    sum_of,
)
from bot.locales import listed, tr, tr_plural
from bot.present.ethos.charts import MOST_LINES, Line, share_chart
from bot.present.events.sheets import ideal_words
from rules.ethos.attack import Odds
from rules.ethos.forecast import Band, shares_of, weights_of
from rules.ethos.kinship import natural_relations
from rules.ethos.status import policy_key, share, status_in, strength_terms, strengths
from rules.nations.trade import can_reach
from rules.survey import Survey
from rules.view import View
from rules.world import Ethos, Group, Nation


def _creed(ethos: Ethos) -> str:
    ideals = listed(map(key_name, ethos.ideals))
    return tr(
        "{world_view} · {ideals} · Tradition {tradition}",
        world_view=key_name(ethos.world_view),
        ideals=ideals,
        tradition=plain(ethos.tradition),
    )


def _ideal_lines(view: View, ethos: Ethos) -> Iterator[str]:
    for key in ethos.ideals:
        if words := ideal_words(view.rules, key):
            yield tr("↳ {ideal} gives its regions {effects}", ideal=key_name(key), effects=words)


def ethos_list(view: View) -> Card:
    shares = shares_of(view, weights_of(view))
    living = sorted((e for e in view.ethoi if e.id in shares), key=lambda e: -shares[e.id])
    return Card(
        tr_plural("{count} living ethos", "{count} living ethoi", len(living)),
        lines(
            *(f"{bold(ethos)} · {shares[ethos.id]:.0%} · {_creed(ethos)}" for ethos in living),
            tr("**None** · {share}", share=f"{shares[None]:.0%}") if None in shares else None,
            None if living else tr("A god's first is free: `/ethos found`."),
        ),
        sections((tr("With no followers"), [names(e for e in view.ethoi if e.id not in shares)])),
        [Button(ethos.name, taps.ShowEthos(ethos.id)) for ethos in living[:5]],
    )


def ethos_sheet(view: View, ethos: Ethos, chart: File | None = None) -> Card:
    ethos = view.current(ethos)
    groups = view.groups.where("ethos", ethos.id)
    nations = [view.nations[each] for each in dict.fromkeys(group.nation for group in groups)]

    def standing(nation: Nation) -> str:
        status = key_name(status_in(view, nation, ethos.id))
        part = float(share(view, nation, ethos.id))
        regions = names(view.regions[group.id] for group in groups if group.nation == nation.id)
        return f"{bold(nation)} · {status} · {part:.0%} · {regions}"

    parent = view.ethoi.get(ethos.parent)
    if parent:
        began = tr(
            "Began in Week {week}, in schism from {parent}", week=ethos.founded, parent=name(parent)
        )
    else:
        began = tr("Began in Week {week}", week=ethos.founded)
    gods = view.gods.where("ethos", ethos.id)
    part = shares_of(view, weights_of(view)).get(ethos.id, 0)
    reach = tr_plural(
        "of the world's people, in {count} region",
        "of the world's people, in {count} regions",
        len(groups),
    )
    text = lines(
        _creed(ethos),
        *_ideal_lines(view, ethos),
        began,
        tr("The ethos of {gods}", gods=names(gods)) if gods else None,
        figure(tr("Share"), f"{part:.0%}", reach),
    )
    parts = sections((tr("In each nation"), map(standing, nations)))
    return Card(name(ethos), text, parts, picture=chart)


def history_chart(ethos: Ethos, surveys: Sequence[Survey]) -> File:
    """Its share at each week's close, beside its three greatest rivals of today."""
    weeks = [_shares(survey) for survey in surveys]
    today = weeks[-1]
    rivals = sorted(today.keys() - {ethos.id}, key=lambda other: -today[other])[:3]
    known = surveys[-1].ethoi
    series = {
        known.get(each or 0, tr("None")): Line([week.get(each, 0) for week in weeks])
        for each in (ethos.id, *rivals)
    }
    return share_chart(
        tr("Share of the world's people"), [survey.week for survey in surveys], series
    )


def _shares(survey: Survey) -> Mapping[int | None, float]:
    whole = sum(plot.population for plot in survey.plots.values()) or 1
    shares: dict[int | None, float] = {}
    for plot in survey.plots.values():
        shares[plot.ethos] = shares.get(plot.ethos, 0) + plot.population / whole
    return shares


def forecast_card(view: View, bands: Mapping[int | None, Band], runs: int) -> Card:
    named = {view.ethoi[ethos].name if ethos else tr("None"): band for ethos, band in bands.items()}
    first = next(iter(bands.values()))
    weeks = range(view.week, view.week + len(first.mean))
    series = {label: Line(band.mean, band.low, band.high) for label, band in named.items()}
    outlooks = [_outlook(label, band) for label, band in named.items()]
    if len(named) > MOST_LINES:
        outlooks.append(tr("The chart shows the first {most}.", most=MOST_LINES))
    return Card(
        tr("A forecast to Week {week}", week=weeks[-1]),
        lines(*outlooks),
        picture=share_chart(tr("Likely share of the world's people"), weeks, series),
        footer=tr_plural(
            "The mean of {count} run in which nobody acts. Eight in ten fall within each range.",
            "The mean of {count} runs in which nobody acts. Eight in ten fall within each range.",
            runs,
        ),
    )


def _outlook(label: str, band: Band) -> str:
    return tr(
        "**{label}** · {first} → {last} ({low} to {high}) · survives in {survival} of runs",
        label=plain(label),
        first=f"{band.mean[0]:.0%}",
        last=f"{band.mean[-1]:.0%}",
        low=f"{band.low[-1]:.0%}",
        high=f"{band.high[-1]:.0%}",
        survival=f"{band.survival:.0%}",
    )


def odds_card(proselytize: int, conviction: int, modifier: int, chances: Odds) -> Card:
    attack = f"{proselytize} {signed(modifier)}" if modifier else str(proselytize)
    outcomes = (
        (tr("Hit"), chances.hit),
        (tr("Critical"), chances.critical),
        (tr("Conversion"), chances.conversion),
    )
    return Card(
        tr(
            "Proselytize {attack} against Conviction {conviction}",
            attack=attack,
            conviction=conviction,
        ),
        lines(*(figure(label, f"{float(chance):.2%}") for label, chance in outcomes)),
        footer=tr("The exact chances of one attack. Critical is at least one critical hit."),
    )


def region_creed(view: View, group: Group) -> Iterator[str]:
    if ethos := view.ethoi.get(group.ethos):
        status = status_in(view, view.nations[group.nation], ethos.id)
        yield f"{bold(ethos)} ({key_name(status)})"
    else:
        yield tr("**None**: they share no creed")
    proselytize, conviction = strengths(view, group)
    proselytize_terms, conviction_terms = strength_terms(view, group)
    yield figure(tr("Proselytize"), proselytize, sum_of(proselytize_terms))
    yield figure(tr("Conviction"), conviction, sum_of(conviction_terms))
    if group.alienation and not view.rules.systems.on("events"):
        yield figure(tr("Alienation"), group.alienation)


def nation_creed(view: View, nation: Nation) -> Iterator[str]:
    def creed_name(ethos: int | None) -> str:
        return name(view.ethoi[ethos]) if ethos else tr("None")

    dogma = view.ethoi.get(nation.dogma)
    policy = key_name(policy_key(view, nation))
    yield tr(
        "Official Dogma: {dogma} · Policy: {policy}",
        dogma=name(dogma) if dogma else tr("none"),
        policy=policy,
    )

    held = {group.ethos for group in view.groups_of(nation)}
    shares = {ethos: share(view, nation, ethos) for ethos in held}
    ranked = sorted(held, key=lambda ethos: (-shares[ethos], ethos or 0))
    yield ", ".join(f"{creed_name(ethos)} {percent(round(shares[ethos], 2))}" for ethos in ranked)

    others = (other for other in view.nations if other.id != nation.id)
    near = [other for other in others if can_reach(view, nation, other)]
    relations = [(other, natural_relations(view, nation, other)) for other in near]
    if felt := [f"{name(other)} {signed(relation)}" for other, relation in relations if relation]:
        yield tr("Natural relations: {relations}", relations=listed(felt, "commas"))
