"""The `divineweek` command. Each subcommand imports only what it needs."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from bot.cli.logs import start_logging
from bot.cli.ownership import handing_back
from bot.settings import Settings
from rules.base import limits
from rules.base.refusal import Refusal

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Divine Week: a Discord bot that runs a play-by-post god game."""


def _house_rules_in(file: Path, preset: str) -> str:
    from bot.files.text import decoded
    from rules.ruleset.amendments import amend, drop_retired

    house_rules, news = amend(drop_retired, decoded(file.read_bytes()), preset)
    for remark in news:
        typer.echo(remark, err=True)
    return house_rules


@contextmanager
def plain_failures() -> Iterator[None]:
    """End with one sentence, not a traceback, for what the host can put right."""
    from bot.store import StoreError
    from bot.store.schema import require_sqlite

    with _plain_setup():
        try:
            require_sqlite()
            yield
        except (Refusal, StoreError) as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(1) from None


@contextmanager
def _plain_setup() -> Iterator[None]:
    """The same for a setting or a file, without the cost of importing the store."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        name = f"DIVINEWEEK_{problem['loc'][0]}".upper()
        reason = problem["msg"].removeprefix("Value error, ")
        typer.echo(f"{name} cannot be used: {reason}.", err=True)
        raise typer.Exit(1) from None
    except OSError as error:
        typer.echo(
            f"{error.filename}: {error.strerror}." if error.filename else str(error), err=True
        )
        raise typer.Exit(1) from None


@app.command()
def run() -> None:
    """Run the bot on Discord, and register its commands."""
    from bot.cli.process import run_bot, until_signalled
    from bot.clock import Clock

    with plain_failures():
        settings = Settings()
        start_logging(settings.log_level)
        asyncio.run(until_signalled(run_bot(settings, Clock())))


@app.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    empty: Annotated[bool, typer.Option(help="Start with no campaign, as a new GM would.")] = False,
    sample: Annotated[
        bool, typer.Option(help="Join the sample campaign, in its fourth week.")
    ] = False,
    keep: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", file_okay=False, help="Keep the game here between runs."),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Play in this language, such as de or es.")
    ] = None,
) -> None:
    """Play against computer gods in a local browser page, with no token."""
    with plain_failures():
        if empty and sample:
            raise Refusal("Give --empty or --sample, not both.")
        if not find_spec("simcord"):
            raise Refusal('The sandbox is an extra: from a clone, run pip install ".[sandbox]".')
        from bot.cli.process import until_signalled
        from bot.cli.sandbox import serve

        start_logging("WARNING")
        serving = serve(port, typer.echo, empty=empty, sample=sample, keep=keep, language=language)
        asyncio.run(until_signalled(serving))


@app.command()
def simulate(
    preset: Annotated[str, typer.Option(help="book, balanced or saga.")] = "book",
    regions: Annotated[int, typer.Option(min=2, max=limits.ROWS["regions"])] = 96,
    weeks: Annotated[int, typer.Option(min=1, max=1_000)] = 52,
    runs: Annotated[int, typer.Option(min=1, max=100_000)] = 100,
    seed: Annotated[str, typer.Option(help="The same seed gives the same results.")] = "1",
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    rules: Annotated[Path | None, typer.Option(help="A house rules file, in TOML.")] = None,
    chart: Annotated[Path | None, typer.Option(help="Where to save a chart, as PNG.")] = None,
) -> None:
    """Play religions forward, to tune a game before playing it."""
    from bot.cli.simulate import simulate
    from rules.lab.model import Model

    with plain_failures():
        house_rules = _house_rules_in(rules, preset) if rules else ""
        simulate(Model(preset, house_rules, regions, weeks), runs, seed, chart, as_json=as_json)


@app.command()
def season(
    preset: Annotated[str, typer.Option(help="book, balanced or saga.")] = "book",
    rules: Annotated[Path | None, typer.Option(help="A house rules file, in TOML.")] = None,
    gods: Annotated[int, typer.Option(min=0, max=limits.RIVALS)] = 6,
    ages: Annotated[
        int | None, typer.Option(min=1, max=100, help="By default, one on saga.")
    ] = None,
    weeks: Annotated[
        int | None, typer.Option(min=1, max=1_000, help="By default, 52 where there are no ages.")
    ] = None,
    runs: Annotated[int, typer.Option(min=1, max=100_000)] = 24,
    seed: Annotated[str, typer.Option(help="The same seed gives the same results.")] = "1",
    levels: Annotated[
        str, typer.Option(help="Dealt to the gods in turn, such as hard,easy.")
    ] = "normal",
    styles: Annotated[str, typer.Option(help="Dealt in the same way. By default, evenly.")] = "",
    parts: Annotated[
        str, typer.Option(help="Dealt in the same way, such as plain,latecomer,thief.")
    ] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
    chart: Annotated[Path | None, typer.Option(help="Where to save a chart, as PNG.")] = None,
) -> None:
    """Play whole campaigns with computer gods, to try a preset or house rules."""
    from bot.cli.season import study, weeks_to_play
    from rules.base.names import pick_key, split_list
    from rules.computers.mind import DEFAULT_LEVEL, LEVELS, STYLES
    from rules.lab.parts import PARTS, PLAIN
    from rules.lab.season import SeasonPlan
    from rules.ruleset import load_ruleset

    with plain_failures():
        house_rules = _house_rules_in(rules, preset) if rules else ""
        dealt = [pick_key(each, LEVELS, "level") for each in split_list(levels)] or [DEFAULT_LEVEL]
        tastes = [pick_key(each, STYLES, "style") for each in split_list(styles)]
        roles = [pick_key(each, PARTS, "part") for each in split_list(parts)] or [PLAIN]
        weeks = weeks_to_play(load_ruleset(preset, house_rules), weeks, ages)
        table = SeasonPlan(
            preset, house_rules, gods, weeks, tuple(dealt), tuple(tastes), tuple(roles)
        )
        study(table, runs, seed, chart, as_json=as_json)


@app.command()
def verify(
    export: Annotated[list[Path], typer.Argument(help="The file from /gm export, or its parts.")],
    week: Annotated[int | None, typer.Option(help="By default, every closed week.")] = None,
) -> None:
    """Replay closed weeks against their published seeds."""
    from bot.campaign.verify import verify
    from bot.files.uploads import Upload

    with plain_failures():
        files = [Upload(path.name, path.read_bytes()) for path in export]
        verdicts = asyncio.run(verify(files, week))
    for verdict in verdicts:
        typer.echo(verdict.sentence)
    raise typer.Exit(any(verdict.failed for verdict in verdicts))


@app.command()
def check() -> None:
    """Try everything that can be tried before the bot starts, and print the invite link."""
    from bot.cli.checkup import check

    with plain_failures():
        raise typer.Exit(not asyncio.run(check(Settings(), typer.echo)))


@app.command()
def status() -> None:
    """Say how the running bot is.

    It exits with 0 if well, 1 if stopped or hung, 3 if starting or cut off, and 4 if it needs you.
    """
    from bot.cli.status import status

    with _plain_setup():
        raise typer.Exit(status(Settings(), typer.echo))


@app.command()
def backup() -> None:
    """Back up every server now. The bot may be running."""
    from bot.campaign.backups import Backups
    from bot.clock import Clock
    from bot.store import Store

    with plain_failures():
        settings = Settings()
        guilds = Store(settings.data, Clock()).guilds()
    if not guilds:
        typer.echo(f"{settings.data} holds no server, so there is nothing to back up.")
    failed = False
    for guild in guilds:
        try:
            with handing_back(settings, guild):
                made = asyncio.run(Backups(settings, Clock()).make(guild))
            typer.echo(made or f"Server {guild} has no game to back up.")
        except (Refusal, OSError) as error:
            typer.echo(str(error), err=True)
            failed = True
    raise typer.Exit(failed)


@app.command()
def restore(
    server: Annotated[int, typer.Argument(help="The server's id, which names its file.")],
    backup: Annotated[
        Path | None, typer.Argument(exists=True, dir_okay=False, help="By default, its newest.")
    ] = None,
) -> None:
    """Put a backup in place of a server's file, which is kept beside it. Stop the bot first."""
    from bot.campaign.backups import Backups
    from bot.cli.locks import claim
    from bot.clock import Clock

    with plain_failures():
        settings = Settings()
        shards = [settings.shard_of(server)]
        with (
            handing_back(settings, server),
            claim(settings.data, settings.shard_count or 1, shards),
        ):
            used, turn = asyncio.run(Backups(settings, Clock()).restore(server, backup))
    typer.echo(
        f"Restored {used}. The game is in {turn.name}, and paused until a GM uses /gm resume."
    )
