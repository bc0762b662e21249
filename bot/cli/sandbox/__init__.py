"""The same bot on a simulated Discord, for playing in a browser. The tests use it too."""

from bot.cli.sandbox.serving import serve
from bot.cli.sandbox.simulation import Simulation

__all__ = ["Simulation", "serve"]
