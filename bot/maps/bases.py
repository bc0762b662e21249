"""The disk cache of a map's base: its layout and painted ground. Anything lost is drawn again."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from cachetools import LRUCache, cached
from PIL import Image

from bot.maps.ground import painted_ground, plain_ground
from bot.maps.pen import Frame
from bot.maps.plan import Plan, plan_of
from bot.maps.relief import Relief, relief_of
from bot.maps.scene import Base

T = TypeVar("T")

_IN_MEMORY = 3
_ON_DISK = 3
"""For each server: today's, and those of past weeks whose land was different."""


class Painting(NamedTuple):
    relief: Relief
    whole: bytes
    """The whole world's ground, as a JPEG."""


def _key(base: Base, *rest: object) -> tuple[object, ...]:
    return base.plan_file, *rest


@cached(LRUCache(_IN_MEMORY), _key)
def plan_for(base: Base) -> Plan:
    return _kept(base.plan_file, lambda: plan_of(base.geography))


def painting_of(base: Base) -> Painting:
    def make() -> Painting:
        plan = plan_for(base)
        relief = relief_of(plan, base.geography.terrains)
        whole = BytesIO()
        painted_ground(plan, relief, Frame(*plan.size)).save(
            whole, "JPEG", quality=92, subsampling=0
        )
        return Painting(relief, whole.getvalue())

    return _kept(base.painting_file, make)


@cached(LRUCache(_IN_MEMORY), _key)
def ground_for(base: Base, frame: Frame, is_ornate: bool) -> Image.Image:
    plan = plan_for(base)
    if not is_ornate:
        ground = plain_ground(plan, base.geography.terrains, frame)
    elif frame == Frame(*plan.size):
        ground = Image.open(BytesIO(painting_of(base).whole))
    else:
        ground = painted_ground(plan, painting_of(base).relief, frame)
    return ground.convert("RGBA")


def _kept(file: Path, make: Callable[[], T]) -> T:
    # Unpickling a damaged file can raise anything.
    with suppress(Exception):
        return cast(T, pickle.loads(file.read_bytes()))
    made = make()
    # A full disk costs only the time to make it again.
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        kept = sorted(file.parent.glob(f"*{file.suffix}"), key=lambda each: -each.stat().st_mtime)
        for outdated in kept[_ON_DISK - 1 :]:
            outdated.unlink()
        partial = file.with_name(f"{os.getpid()}.partial")
        partial.write_bytes(pickle.dumps(made))
        partial.replace(file)
    return made
