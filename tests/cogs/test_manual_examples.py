"""The files and shell commands that the GM's pages show all work."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ["gm", "gm-reference", "files", "computers", "content", "presets", "hosting"]


def examples(language, pages=PAGES):
    text = "\n".join((DOCS / f"{page}.md").read_text("utf-8") for page in pages)
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


async def test_the_house_rules_can_be_uploaded(server):
    await server.gm("gm setup", world="blank")
    for toml in examples("toml"):
        before = (await server.world()).rules
        await server.gm("gm rules upload", file=("house.toml", toml.encode()), confirm=True)
        assert (await server.world()).rules != before


async def test_the_spreadsheet_can_be_imported(server):
    (sheet,) = examples("csv")
    await server.gm("gm import", file=("regions.csv", sheet.encode()), confirm=True)
    world = await server.world()
    assert [region.name for region in world.regions] == ["Highmere", "Fen", "Moor"]
    assert (len(world.groups), len(world.borders)) == (2, 2)
    assert [god.name for god in world.gods] == ["Aurel"]


@pytest.mark.parametrize("line", "".join(examples("sh")).splitlines())
def test_a_shell_command_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.toml").write_text(examples("toml", ["content"])[0], "utf-8")
    program, *arguments = shlex.split(line)
    assert program == "divineweek"
    # The last value of an option counts, so this keeps the run short.
    result = CliRunner().invoke(app, [*arguments, "--runs", "1", "--weeks", "2"])
    assert result.exit_code == 0, result.output
    assert all((tmp_path / chart).exists() for chart in re.findall(r"--chart (\S+)", line))
