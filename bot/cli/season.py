"""`divineweek season`: whole campaigns of computer gods, and what they show."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

import msgspec
from rich.console import Console
from rich.table import Table

from bot.cli.cores import run_all
from bot.present.ethos.charts import Line, share_chart
from rules.base.names import title
from rules.base.phrases import plural_phrase
from rules.base.refusal import Refusal
from rules.lab.findings import (
    EARLY,
    FIRST_AGE,
    HALFWAY,
    Estimate,
    Findings,
    Record,
    Shape,
    WorldFindings,
    findings_of,
)
from rules.lab.lives import ETHOS_WEEK, LATE_WEEK
from rules.lab.season import Season, SeasonPlan, play_season
from rules.ruleset import load_ruleset

_RARE = 0.5
"""Times in a season."""


def study(table: SeasonPlan, runs: int, seed: str, chart: Path | None, *, as_json: bool) -> None:
    rules = load_ruleset(table.preset, table.house_rules)
    if not rules.systems.has_map:
        raise Refusal(
            "Computer gods need the gods, nations, ethos or relics system, and all are off."
        )
    if chart and not table.gods:
        raise Refusal("The chart shows which gods lead, so it needs at least one.")
    if chart and not chart.parent.is_dir():
        raise Refusal(f"There is no folder {chart.parent} to save the chart in.")
    if chart and chart.is_dir():
        raise Refusal(f"{chart} is a folder. Name a file, such as {chart / 'leads.png'}.")
    seasons = run_all(partial(play_season, table), [f"{seed}:{n}" for n in range(runs)], "Playing")
    findings = findings_of(seasons, rules)
    if as_json:
        settings = {"preset": table.preset, "gods": table.gods, "weeks": table.weeks, "seed": seed}
        results = settings | msgspec.structs.asdict(findings) | {"runs": seasons}
        print(msgspec.json.encode(results).decode())
    else:
        _print(table, runs, findings)
    if chart:
        chart.write_bytes(_chart(table, seasons))


def _print(table: SeasonPlan, runs: int, findings: Findings) -> None:
    seasons = plural_phrase("{count} season", "{count} seasons", runs)
    gods = plural_phrase("{count} god", "{count} gods", table.gods)
    weeks = plural_phrase("{count} week", "{count} weeks", table.weeks)
    console = Console(highlight=False, markup=False)
    fair = f" A fair share of wins is {1 / table.gods:.0%}." if table.gods else ""
    console.print(
        f"{seasons} of {gods} and {weeks}, on {table.preset}.{fair} Brackets hold 95% intervals."
    )
    if table.gods:
        _print_gods(console, findings)
    if findings.world:
        console.print(_world(findings.world))
        console.print(f"Never drawn: {', '.join(findings.world.never_drawn) or 'none'}.")


def _shares(heading: str, shares: Mapping[str, Estimate | None]) -> Table:
    grid = Table(heading, "")
    for label, estimate in shares.items():
        if estimate:
            grid.add_row(label, _shown(estimate, ".0%"))
    return grid


def _shape(shape: Shape) -> Table:
    shares = {
        f"Seasons won from the bottom half at week {FIRST_AGE}": shape.comebacks,
        f"Seasons won by the leader at week {HALFWAY}": shape.runaways,
        f"First ethoi alive at week {ETHOS_WEEK}": shape.ethoi_kept,
        f"Week {LATE_WEEK}: gods with only Swell worth their AP": shape.idle_ap,
        f"Week {LATE_WEEK}: gods with over five weeks' Belief": shape.hoards,
        f"Week {LATE_WEEK}: gods with every advancement open to them": shape.knows_all,
        "Weeks in which something befalls a god": shape.eventful_weeks,
    }
    return _shares("The year", shares)


def _world(world: WorldFindings) -> Table:
    shares = {
        "Months in which a border moved": world.border_months,
        "Months in which a region changed hands": world.conquest_months,
        "Months in which a region changed ethos": world.ethos_months,
        f"Gods attacked or revolted against by week {EARLY}": world.assailed,
        "Seasons with a sect or cult Mainstream in three nations": world.sect_triumphs,
    }
    grid = _shares("The world", shares)
    grid.add_row("Most of the map that a nation ended with", f"{world.largest_nation:.0%}")
    grid.add_row("Last regions lost with no warning", f"{world.unwarned_falls} of {world.falls}")
    return grid


def _print_gods(console: Console, findings: Findings) -> None:
    console.print(_records("Style", findings.styles))
    if len(findings.levels) > 1:
        console.print(_records("Level", findings.levels))
    if len(findings.parts) > 1:
        console.print(_records("Part", findings.parts))
    if findings.shape:
        console.print(_shape(findings.shape))
    if findings.domains:
        console.print(_records("Domain", findings.domains))
    for kind, uses in findings.wonders.items():
        told = (
            f"{title(key)} {f'{times:.2g}' if times else 'never'}" for key, times in uses.items()
        )
        console.print(f"{title(kind)} in a season: {', '.join(told)}.")
    grid = Table("In a season", "Mean")
    grid.add_row("Lead changes", _shown(findings.lead_changes, ".1f"))
    for unit, left in findings.unspent.items():
        name = "AP" if unit == "ap" else title(unit)
        grid.add_row(f"{name} unspent at the end, for each god", _shown(left, ".0f"))
    console.print(grid)
    rare = [name for name, times in findings.actions.items() if times < _RARE]
    console.print(f"Never worth taking: {', '.join(findings.never_taken) or 'none'}.")
    console.print(f"Taken less than once in two seasons: {', '.join(rare) or 'none'}.")


def _records(heading: str, records: Mapping[str, Record]) -> Table:
    has_laurels = any(record.laurels.value for record in records.values())
    more = ("Laurels", "Top half") if has_laurels else ()
    grid = Table(heading, "Seats", "Wins", "Place", "Glory", *more)
    for kind, record in records.items():
        figures = (
            _shown(record.wins, ".0%"),
            _shown(record.place, ".1f"),
            _shown(record.glory, ".0f"),
        )
        laurels = (_shown(record.laurels, ".1f"), _shown(record.top_half, ".0%"))
        grid.add_row(title(kind), str(record.seats), *figures, *laurels[: len(more)])
    return grid


def _shown(estimate: Estimate, form: str) -> str:
    if estimate.low == estimate.high:
        # One figure, or several alike, says nothing of the spread.
        return f"{estimate.value:{form}}"
    return f"{estimate.value:{form}} ({max(0, estimate.low):{form}}–{estimate.high:{form}})"


def _chart(table: SeasonPlan, seasons: Sequence[Season]) -> bytes:
    gods = [god for season in seasons for god in season.gods]
    lines = {}
    for style in sorted({god.style for god in gods}):
        weeks = zip(*(god.places for god in gods if god.style == style), strict=True)
        lines[title(style)] = Line([fmean(place == 1 for place in week) for week in weeks])
    return share_chart(
        f"How often each style leads: {table.preset}", range(1, table.weeks + 1), lines
    ).data
