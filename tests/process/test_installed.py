"""An installed copy carries all that it needs: cogs, migrations, rules data and pages."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support.host import ROOT
from tests.support.launch import PACKAGES
from tests.support.payloads import GM

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def wheel(source):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", "dist", ".", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    run(*git, "init", "--quiet", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[wheel, git_url])
def installed(request, tmp_path):
    """Built from a copy of the working tree, so that uncommitted changes are tested too."""
    source, target = tmp_path / "source", tmp_path / "installed"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, source)
    built = request.param(source)
    run(*PIP, "install", "--no-deps", "--no-compile", "--target", target, built, cwd=tmp_path)
    return target


async def test_it_runs_outside_the_checkout(maps, installed, discord, host, guild):
    assert (installed / "bin/divineweek").exists()
    await host.start(code=installed)
    assert [origin.parents[1] for origin in host.origins] == [installed] * len(PACKAGES)
    await discord.slash(guild, GM, "gm setup", world="sample")
    assert "What to do next" in json.dumps(await discord.slash(guild, GM, "help"))
    await discord.slash(guild, GM, "gm advance", confirm=True)
    await discord.until(lambda: discord.posts(guild, "Week 1"))
    assert any(request.files for request in discord.calls("POST", "/messages"))
    assert list(host.folder.glob("data/maps/*/*.painting"))
    assert "unzip" in json.dumps(await discord.slash(guild, GM, "chronicle site")).lower()
    assert await host.stop() == 0
