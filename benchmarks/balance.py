"""The whole study of the saga's balance, from one seed, as Markdown.

Each season is saved as it ends, so the study can be stopped and run again to go on. Use a new
folder after any change to the rules or to the computer gods.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import typer

from rules.lab.parts import PLAIN
from rules.lab.season import Season, SeasonPlan, play_season
from rules.lab.targets import Verdict, of_first_ages, of_later_ages, of_seats
from rules.ruleset import load_ruleset

RULES = load_ruleset("saga")
TABLES = (4, 6, 12)
AGES, CAMPAIGNS = 400, 100
SEATS = 6


class Study(NamedTuple):
    table: SeasonPlan
    seasons: int


def _even(gods: int, ages: int, seasons: int) -> Study:
    return Study(SeasonPlan("saga", gods=gods, weeks=ages * RULES.ages.weeks), seasons)


def _seating(*parts: str, ages: int = 1) -> Study:
    seats = (*parts, *[PLAIN] * (SEATS - len(parts)))
    return Study(SeasonPlan("saga", "", SEATS, ages * RULES.ages.weeks, parts=seats), AGES)


_ONE_HARD = ("hard", *["normal"] * (SEATS - 1))
# A campaign's first age is a single age too, so fewer need be played alone.
EVEN = {
    **{f"ages-{gods}": _even(gods, 1, AGES - CAMPAIGNS) for gods in TABLES},
    **{f"campaigns-{gods}": _even(gods, 3, CAMPAIGNS) for gods in TABLES},
}
# Tricks share a table only if they aim at different contests. Those that start slowly sit apart,
# since the wins that they give up would flatter the others.
SEATED = {
    "raids": _seating("raider", "blesser", "hoarder"),
    "levies": _seating("levier", "thief"),
    "slow-starts": _seating("idler", "dwarf", "latecomer"),
    "thrown-age": _seating("sandbagger", ages=2),
    "thrower": _seating("friend", "thrower"),
    "banker": _seating("friend", "banker"),
    "doormat": _seating("friend", "doormat"),
    "feeder": _seating("friend", "feeder"),
    "follower": _seating("follower"),
    "hard": Study(SeasonPlan("saga", "", SEATS, RULES.ages.weeks, _ONE_HARD), AGES),
}
STUDIES = EVEN | SEATED


class Job(NamedTuple):
    progress: float
    """How much of its study is done with it."""
    table: SeasonPlan
    seed: str
    file: Path


def jobs_of(name: str, folder: Path, seed: str, percent: int) -> list[Job]:
    table, seasons = STUDIES[name]
    return [
        Job((n + 1) / seasons, table, f"{seed}:{name}:{n}", folder / seed / f"{name}-{n}.json")
        for n in range(ceil(seasons * percent / 100))
    ]


def play(job: Job) -> None:
    """The file appears whole or not at all."""
    unfinished = job.file.with_suffix(".part")
    unfinished.write_bytes(msgspec.json.encode(play_season(job.table, job.seed)))
    unfinished.replace(job.file)


def saved(jobs: Sequence[Job]) -> list[Season]:
    files = (job.file for job in jobs if job.file.exists())
    return [msgspec.json.decode(file.read_bytes(), type=Season) for file in files]


def _cell(verdict: Verdict | None) -> str:
    if verdict is None:
        return ""
    return verdict.figure if verdict.met else f"**Missed**: {verdict.figure}"


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _by_table(heading: str, columns: Mapping[str, Sequence[Verdict]]) -> Iterator[str]:
    targets = {each.measure: each.target for column in columns.values() for each in column}
    if not targets:
        return
    yield _row(heading, "Target", *columns)
    yield "|---" * (len(columns) + 2) + "|"
    found = [{each.measure: each for each in column} for column in columns.values()]
    for measure, target in targets.items():
        yield _row(measure, target, *(_cell(column.get(measure)) for column in found))
    yield ""


def report(seasons: Mapping[str, Sequence[Season]]) -> Iterator[str]:
    first, later = {}, {}
    for gods in TABLES:
        campaigns = seasons.get(f"campaigns-{gods}", [])
        if ages := [*seasons.get(f"ages-{gods}", []), *campaigns]:
            first[f"{gods} gods, {len(ages)} ages"] = list(of_first_ages(ages, RULES))
        if campaigns:
            later[f"{gods} gods, {len(campaigns)} campaigns"] = list(
                of_later_ages(campaigns, RULES)
            )
    yield from _by_table("Single ages", first)
    yield from _by_table("Ages 2 and 3", later)
    if played := [name for name in SEATED if seasons.get(name)]:
        yield _row(f"Among {SEATS} gods", "Study", "Seasons", "Target", "Result")
        yield "|---" * 5 + "|"
    for name in played:
        for each in of_seats(seasons[name]):
            yield _row(each.measure, name, len(seasons[name]), each.target, _cell(each))


def main(
    folder: Annotated[Path, typer.Argument(help="Where the seasons are saved.")],
    seed: str = "1",
    percent: Annotated[int, typer.Option(min=1, help="Of the full sample.")] = 100,
    only: Annotated[list[str] | None, typer.Option(help=f"Of {', '.join(STUDIES)}.")] = None,
    processes: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
    playing: Annotated[bool, typer.Option("--play/--report", help="Or only report.")] = True,
) -> None:
    if unknown := set(only or ()) - set(STUDIES):
        raise typer.BadParameter(f"There is no study called {min(unknown)}.")
    jobs = {name: jobs_of(name, folder, seed, percent) for name in only or STUDIES}
    if playing:
        (folder / seed).mkdir(parents=True, exist_ok=True)
        due = [job for study in jobs.values() for job in study if not job.file.exists()]
        with get_context("spawn").Pool(processes) as pool:
            pool.map(play, sorted(due, key=lambda job: job.progress), chunksize=1)
    lines = report({name: saved(study) for name, study in jobs.items()})
    print("\n".join(lines) or f"{folder} holds no season of that seed.")


if __name__ == "__main__":
    typer.run(main)
