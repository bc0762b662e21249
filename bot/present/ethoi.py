"""Ethoi's sheets, and what other sheets say of them."""

from collections.abc import Mapping, Sequence

from bot.present.cards import Button, Card, File, lines, sections
from bot.present.charts import MOST_LINES, Line, share_chart
from bot.present.text import bold, figure, key_name, name, names, percent, plain, signed, sum_of
from rules.ethos.attack import Odds
from rules.ethos.kinship import natural_relations
from rules.ethos.status import policy_key, share, status_in, strength_terms, strengths
from rules.forecast.futures import Band, shares_of, weights_of
from rules.nations.trade import can_reach
from rules.refusal import counted, listed
from rules.survey import Survey
from rules.world import Ethos, Group, Nation, World


def _creed(ethos: Ethos) -> str:
    ideals = listed(map(key_name, ethos.ideals))
    return f"{key_name(ethos.world_view)} · {ideals} · Tradition {plain(ethos.tradition)}"


def ethos_list(world: World) -> Card:
    shares = shares_of(world, weights_of(world))
    living = sorted((e for e in world.ethoi if e.id in shares), key=lambda e: -shares[e.id])
    return Card(
        counted(len(living), "living ethos", "living ethoi"),
        lines(
            *(f"{bold(ethos)} · {shares[ethos.id]:.0%} · {_creed(ethos)}" for ethos in living),
            f"**None** · {shares[None]:.0%}" if None in shares else None,
            None if living else "A god's first is free: `/ethos found`.",
        ),
        sections(("With no followers", [names(e for e in world.ethoi if e.id not in shares)])),
        [Button(ethos.name, "ethos", (ethos.id,)) for ethos in living[:5]],
    )


def ethos_sheet(world: World, ethos: Ethos, chart: File | None = None) -> Card:
    ethos, groups = world.current(ethos), world.groups.where("ethos", ethos.id)
    parent, gods = world.ethoi.get(ethos.parent), world.gods.where("ethos", ethos.id)
    part = shares_of(world, weights_of(world)).get(ethos.id, 0)

    def standing(nation: Nation) -> str:
        regions = names(world.regions[group.id] for group in groups if group.nation == nation.id)
        status = key_name(status_in(world, nation, ethos.id))
        return (
            f"{bold(nation)} · {status} · {float(share(world, nation, ethos.id)):.0%} · {regions}"
        )

    return Card(
        name(ethos),
        lines(
            _creed(ethos),
            f"Began in Week {ethos.founded}"
            + (f", in schism from {name(parent)}" if parent else ""),
            f"The ethos of {names(gods)}" if gods else None,
            figure(
                "Share",
                f"{part:.0%}",
                f"of the world's people, in {counted(len(groups), 'region')}",
            ),
        ),
        sections(
            (
                "In each nation",
                (standing(world.nations[n]) for n in dict.fromkeys(g.nation for g in groups)),
            )
        ),
        picture=chart,
    )


def history_chart(ethos: Ethos, surveys: Sequence[Survey]) -> File:
    """Its share at each week's close, beside its three greatest rivals of today."""
    weeks = [_shares(survey) for survey in surveys]
    rivals = sorted(weeks[-1].keys() - {ethos.id}, key=lambda other: -weeks[-1][other])[:3]
    known = surveys[-1].ethoi
    series = {
        known.get(e or 0, "None"): Line([week.get(e, 0) for week in weeks])
        for e in (ethos.id, *rivals)
    }
    return share_chart("Share of the world's people", [survey.week for survey in surveys], series)


def _shares(survey: Survey) -> Mapping[int | None, float]:
    whole, shares = (
        sum(plot.population for plot in survey.plots.values()) or 1,
        dict[int | None, float](),
    )
    for plot in survey.plots.values():
        shares[plot.ethos] = shares.get(plot.ethos, 0) + plot.population / whole
    return shares


def forecast_card(world: World, bands: Mapping[int | None, Band], runs: int) -> Card:
    named = {world.ethoi[ethos].name if ethos else "None": band for ethos, band in bands.items()}
    count = len(next(iter(bands.values())).mean)
    series = {label: Line(band.mean, band.low, band.high) for label, band in named.items()}
    chart = share_chart(
        "Likely share of the world's people", range(world.week, world.week + count), series
    )
    return Card(
        f"A forecast to Week {world.week + count - 1}",
        lines(
            *(
                f"**{plain(label)}** · {band.mean[0]:.0%} → {band.mean[-1]:.0%} "
                f"({band.low[-1]:.0%} to {band.high[-1]:.0%}) · survives in {band.survival:.0%} of runs"
                for label, band in named.items()
            ),
            f"The chart shows the first {MOST_LINES}." if len(named) > MOST_LINES else None,
        ),
        picture=chart,
        footer=f"The mean of {counted(runs, 'run')} in which nobody acts. Eight in ten fall within each range.",
    )


def odds_card(proselytize: int, conviction: int, modifier: int, chances: Odds) -> Card:
    return Card(
        f"Proselytize {proselytize}{f' {signed(modifier)}' if modifier else ''} against Conviction {conviction}",
        lines(
            *(
                figure(label.title(), f"{float(chance):.2%}")
                for label, chance in chances._asdict().items()
            )
        ),
        footer="The exact chances of one attack. Critical is at least one critical hit.",
    )


def region_creed(world: World, group: Group) -> list[str | None]:
    ethos, status = (
        world.ethoi.get(group.ethos),
        status_in(world, world.nations[group.nation], group.ethos),
    )
    figures = zip(
        ("Proselytize", "Conviction"),
        strengths(world, group),
        strength_terms(world, group),
        strict=True,
    )
    return [
        f"{bold(ethos)} ({key_name(status)})" if ethos else "**None**: they share no creed",
        *(figure(label, total, sum_of(terms)) for label, total, terms in figures),
        figure("Alienation", group.alienation) if group.alienation else None,
    ]


def nation_creed(world: World, nation: Nation) -> list[str | None]:
    held = {
        ethos: share(world, nation, ethos) for ethos in {g.ethos for g in world.groups_of(nation)}
    }
    dogma = world.ethoi.get(nation.dogma)
    near = [n for n in world.nations if n.id != nation.id and can_reach(world, nation, n)]
    relations = [
        f"{name(n)} {signed(r)}" for n in near if (r := natural_relations(world, nation, n))
    ]
    return [
        f"Official Dogma: {name(dogma) if dogma else 'none'} · Policy: {key_name(policy_key(world, nation))}",
        ", ".join(
            f"{name(world.ethoi[ethos]) if ethos else 'None'} {percent(round(part, 2))}"
            for ethos, part in sorted(held.items(), key=lambda item: (-item[1], item[0] or 0))
        ),
        f"Natural relations: {', '.join(relations)}" if relations else None,
    ]
