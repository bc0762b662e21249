"""Drawing maps in other processes. When many are waiting, they are drawn plainly, to save time."""

import asyncio
import logging
import time
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from bot.cards import File
from bot.maps.scene import Base, Scene
from bot.workers import CORES, run_drawing

log = logging.getLogger(__name__)

BACKLOG = 2 * CORES + 2
"""Pictures under way at once."""
_CALM_SECONDS = 20
_PATIENCE_SECONDS = 5


class Studio:
    def __init__(self) -> None:
        self._under_way = 0
        self._rushed_until = 0.0
        self._painting: dict[Path, asyncio.Task[None]] = {}
        self._turns: WeakValueDictionary[Path, asyncio.Lock] = WeakValueDictionary()

    async def draw(self, base: Base, scenes: Sequence[Scene], *, is_film: bool = False) -> File:
        # A server's maps take turns, so that it never has every process.
        async with self._turns.setdefault(base.folder, asyncio.Lock()):
            self._under_way += 1
            try:
                if scenes[-1].lit is not None:
                    return await run_drawing(_draw_void, base, scenes[-1], not self._is_rushed())
                if painting := self.prepare(base):
                    await asyncio.wait([painting], timeout=_PATIENCE_SECONDS)
                is_ornate = not self._is_rushed() and base.painting_file.exists()
                return await run_drawing(_draw, base, scenes, is_film, is_ornate)
            finally:
                self._under_way -= 1

    def prepare(self, base: Base) -> asyncio.Task[None] | None:
        """Start painting the base, unless it is kept already or there is a rush."""
        if self._is_rushed() or base.painting_file.exists():
            return None
        if base.folder not in self._painting:
            self._painting[base.folder] = asyncio.create_task(self._paint(base))
        return self._painting[base.folder]

    async def _paint(self, base: Base) -> None:
        try:
            await run_drawing(_paint, base)
        except Exception:
            log.exception("the base in %s could not be painted", base.folder)
        finally:
            del self._painting[base.folder]

    def expect(self, pictures: int) -> None:
        """Note that this many maps will be asked for soon."""
        if pictures > BACKLOG:
            self._rushed_until = max(self._rushed_until, time.monotonic() + _CALM_SECONDS)

    def _is_rushed(self) -> bool:
        self.expect(self._under_way)
        return time.monotonic() < self._rushed_until


# Only the drawing processes load the libraries that draw.
def _paint(base: Base) -> None:
    from bot.maps.bases import painting_of

    painting_of(base)


def _draw_void(base: Base, scene: Scene, is_ornate: bool) -> File:
    from bot.maps.drawing import draw_void

    return draw_void(base.geography, scene, is_ornate)


def _draw(base: Base, scenes: Sequence[Scene], is_film: bool, is_ornate: bool) -> File:
    from bot.maps.drawing import draw_map, draw_timelapse

    if is_film:
        return draw_timelapse(base, scenes, is_ornate)
    return draw_map(base, scenes[0], is_ornate)


STUDIO = Studio()
