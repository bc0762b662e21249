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
from rules.lab.ages import FULL, middle_week
from rules.lab.estimates import Estimate
from rules.lab.findings import AgeFindings, Findings, Record, WorldFindings, findings_of
from rules.lab.season import YEAR, Season, SeasonPlan, play_season
from rules.lab.targets import Verdict, verdicts_on
from rules.ruleset import Ruleset, load_ruleset

_RARE = 0.5
"""Times in a season."""


def weeks_to_play(rules: Ruleset, weeks: int | None, ages: int | None) -> int:
    """By default, up to the first crowning, or a year where there are no ages."""
    if weeks and ages:
        raise Refusal("Give --weeks or --ages, not both.")
    if rules.systems.on("ages"):
        return weeks or (ages or rules.ages.count) * rules.ages.weeks
    if ages:
        raise Refusal("These rules have no ages. Give --weeks, or --preset saga.")
    return weeks or YEAR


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
    findings, verdicts = findings_of(seasons, rules), verdicts_on(seasons, rules)
    if as_json:
        settings = {"preset": table.preset, "gods": table.gods, "weeks": table.weeks, "seed": seed}
        results = settings | msgspec.structs.asdict(findings)
        print(msgspec.json.encode(results | {"targets": verdicts, "runs": seasons}).decode())
    else:
        _print(table, rules, runs, findings)
        _print_targets(verdicts)
    if chart:
        chart.write_bytes(_chart(table, seasons))


def _print(table: SeasonPlan, rules: Ruleset, runs: int, findings: Findings) -> None:
    seasons = plural_phrase("{count} season", "{count} seasons", runs)
    gods = plural_phrase("{count} god", "{count} gods", table.gods)
    weeks = plural_phrase("{count} week", "{count} weeks", table.weeks)
    console = Console(highlight=False, markup=False)
    fair = f" A fair share of wins is {1 / table.gods:.0%}." if table.gods else ""
    console.print(
        f"{seasons} of {gods} and {weeks}, on {table.preset}.{fair} Brackets hold 95% intervals."
    )
    if table.gods:
        _print_gods(console, findings, table.gods)
    if findings.first_age:
        console.print(_ages(findings, middle_week(rules.ages.weeks), table.gods))
    if findings.world:
        console.print(_world(findings.world))
        console.print(f"Never drawn: {', '.join(findings.world.never_drawn) or 'none'}.")


def _print_targets(verdicts: Sequence[Verdict]) -> None:
    if not verdicts:
        return
    caption = (
        "× is against a fair share. A target is met if the interval reaches it, so use many runs."
    )
    grid = Table("The saga's targets", "Found", "Target", "", caption=caption, padding=0)
    for each in verdicts:
        grid.add_row(each.measure, each.figure, str(each.target), "met" if each.met else "MISSED")
    Console(highlight=False, markup=False).print(grid)


def _ages(findings: Findings, middle: int, gods: int) -> Table:
    found = {"First age": findings.first_age, "Later ages": findings.later_ages}
    columns = {name: _age_measures(each, middle) for name, each in found.items() if each}
    grid = Table("The ages", *columns)
    for label in columns["First age"]:
        grid.add_row(label, *(column[label] for column in columns.values()))
    if again := findings.wins_again:
        grid.add_row("The last winner wins, × fair", "", _shown(again.times(gods), ".1f"))
    return grid


def _age_measures(ages: AgeFindings, middle: int) -> dict[str, str]:
    return {
        "Ages played": str(ages.ages),
        f"Won by the leader at week {middle}": _shown(ages.won_by_midway_leader, ".0%"),
        "Won from the bottom half then": _shown(ages.won_from_bottom_half, ".0%"),
        "The last close changes the winner": _shown(ages.last_close_decides, ".0%"),
        "The same, as players see it": _shown(ages.last_close_surprises, ".0%"),
        "Gods who end with no land": _shown(ages.landless, ".0%"),
        f"Regions at Population {FULL} in week {middle}": _shown(ages.full_regions, ".0%"),
        "Won attacks that take the region": _shown(ages.attacks_that_take, ".0%"),
        "Wonders built": _shown(ages.wonders, ".1f"),
        "Relics in play, for each god": _shown(ages.relics_for_each_god, ".1f"),
    }


def _world(world: WorldFindings) -> Table:
    grid = Table("The world", "")
    grid.add_row("Months in which a border moved", _shown(world.border_months, ".0%"))
    grid.add_row("Months in which a region changed ethos", _shown(world.ethos_months, ".0%"))
    grid.add_row("Most of the map that a nation ended with", f"{world.largest_nation:.0%}")
    return grid


def _print_gods(console: Console, findings: Findings, gods: int) -> None:
    console.print(_records("Style", findings.styles, gods))
    if len(findings.levels) > 1:
        console.print(_records("Level", findings.levels, gods))
    if len(findings.parts) > 1:
        console.print(_records("Part", findings.parts, gods))
    if findings.domains:
        console.print(_records("Domain", findings.domains, gods))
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


def _records(heading: str, records: Mapping[str, Record], gods: int) -> Table:
    """A game is scored in laurels where it has them."""
    has_laurels = any(record.laurels.value for record in records.values())
    score = "Laurels" if has_laurels else "Glory"
    grid = Table(heading, "Seats", "Wins", "× fair", "Top half", score, padding=0)
    for kind, record in records.items():
        grid.add_row(
            title(kind),
            str(record.seats),
            _shown(record.wins, ".0%"),
            _shown(record.wins.times(gods), ".1f"),
            _shown(record.top_half, ".0%"),
            _shown(record.laurels if has_laurels else record.glory, ".0f"),
        )
    return grid


def _shown(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return "–"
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
