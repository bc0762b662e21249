"""A painted map of 4,096 × 2,048 with 500 provinces, imported beside a week's map."""

import re
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from benchmarks.baselines import medians, report
from bot.files.imports import read_import
from bot.files.spreadsheets import Context
from bot.files.uploads import Upload
from bot.maps.drawing import draw_map
from bot.maps.layers import Moment, scene_of
from bot.maps.scene import Base, geography_of
from rules.draft import rehearse
from rules.gm.importing import MapImport, import_map
from rules.lab.season import SeasonPlan, play_week, set_table
from rules.survey import survey
from rules.view import seen_by
from rules.world import World
from tests.support.paintings import paint, saved

_PROVINCES, _SIZE = 500, (4096, 2048)
_TARGET, _MOST_MEGABYTES = 30, 500


def _import(upload: Upload) -> int:
    """What a preview, a changed guess and Confirm each do. It gives the regions that were found."""
    world = World.blank("saga")
    found = read_import(upload, None, Context.of(world))
    assert isinstance(found, MapImport)
    return len(rehearse(world, import_map, found).world.regions)


def _peak(upload: Upload) -> tuple[int, float]:
    """The regions, and the megabytes of the process at its largest, as Linux counts them."""
    regions = _import(upload)
    (size,) = re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())
    return regions, int(size) / 1000


def _a_weeks_map(folder: Path) -> Callable[[], object]:
    draft = set_table(SeasonPlan("saga", gods=10), "map")
    before = survey(draft.world)
    play_week(draft)
    view, moment = seen_by(draft.world, None), Moment(survey(draft.world), before, [])
    base = Base(geography_of(view), folder)
    return lambda: draw_map(base, scene_of(view, "nations", moment), True)


def main() -> None:
    picture = paint(_PROVINCES, _SIZE, lettered=True).picture
    with tempfile.TemporaryDirectory() as folder:
        week = _a_weeks_map(Path(folder))
        for kind in ("PNG", "JPEG"):
            upload = Upload("map", saved(picture, kind))
            times = medians({"import": partial(partial, _import, upload), "map": lambda: week}, 3)
            report(f"A painted map as {kind}", times["import"], times["map"], _TARGET)
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                regions, size = apart.submit(_peak, upload).result()
            print(
                f"  {regions} regions of {_PROVINCES}, in {size:.0f} MB (target {_MOST_MEGABYTES})"
            )


if __name__ == "__main__":
    main()
