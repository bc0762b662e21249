"""Descriptions of options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

from discord import app_commands

T = TypeVar("T")


def shared(**descriptions: str) -> Callable[[T], T]:
    """`app_commands.describe`, safe to reuse: that keeps one dict, which a second decorator adds to."""
    return lambda command: app_commands.describe(**descriptions)(command)
