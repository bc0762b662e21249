"""`divineweek simulate`: the model of religions, run on every core."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.table import Table

from bot.cli.cores import run_all
from bot.present.ethos.charts import Line, share_chart
from rules.ethos.forecast import Shares, bands_of
from rules.lab.model import CULT_WEEK, Model, Results, Run, results_of, run_model
from rules.ruleset import load_ruleset


def simulate(model: Model, runs: int, seed: str, chart: Path | None, *, as_json: bool) -> None:
    load_ruleset(model.preset, model.house_rules)
    done = run_all(partial(run_model, model), [f"{seed}:{n}" for n in range(runs)], "Simulating")
    results = results_of(done)
    if as_json:
        settings = {
            "preset": model.preset,
            "regions": model.regions,
            "weeks": model.weeks,
            "runs": runs,
            "seed": seed,
        }
        print(json.dumps(settings | results._asdict(), indent=2))
    else:
        Console().print(_table(model, runs, results))
    if chart:
        chart.write_bytes(_chart(model, done))


def _table(model: Model, runs: int, results: Results) -> Table:
    table = Table(
        f"{model.preset}: {model.regions} regions, {model.weeks} weeks", f"Mean of {runs} runs"
    )
    table.add_row("Ethoi left", f"{results.ethoi_left:.1f} of {results.ethoi_at_start:g}")
    table.add_row("Largest share", f"{results.largest_share:.0%}")
    if results.cult_survival is not None:
        table.add_row(f"A cult of week {CULT_WEEK} survives", f"{results.cult_survival:.0%}")
    table.add_row("Weeks with a conversion", f"{results.weeks_with_a_conversion:.0%}")
    table.add_row("Conversions a week", f"{results.conversions_a_week:.1f}")
    return table


def _chart(model: Model, runs: Sequence[Run]) -> bytes:
    """Each run has its own ethoi, so they are matched by their place in that week."""

    def by_place(shares: Shares) -> Shares:
        return dict(enumerate(sorted(shares.values(), reverse=True), 1))

    bands = bands_of([[by_place(week) for week in run.shares] for run in runs])
    lines = {
        f"Place {place}": Line(band.mean, band.low, band.high) for place, band in bands.items()
    }
    return share_chart(f"Ethoi by size: {model.preset}", range(model.weeks + 1), lines).data
