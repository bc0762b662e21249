"""The command line, the process and the sandbox."""

from bot.cli.commands import app

__all__ = ["app"]
