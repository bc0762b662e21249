"""A 100-region map with labels, legend and changed colours, beside the baseline's map."""

import random
from collections.abc import Callable

from msgspec.structs import replace

from benchmarks.baselines import diplomacy_map, medians, report
from benchmarks.worlds import peopled
from bot.present.maps import base, lettering
from bot.present.maps.drawing import draw_map
from rules.survey import survey
from rules.view import seen_by


def main() -> None:
    world = peopled(100)
    before = survey(world)
    nations = [nation.id for nation in world.nations]

    def redraw() -> Callable[[], object]:
        conquered = random.sample(list(world.groups), 10)
        changed = world.put(*(replace(group, nation=random.choice(nations)) for group in conquered))
        return lambda: draw_map(seen_by(changed, None), "nations", survey(changed), before)

    def first_drawing() -> Callable[[], object]:
        base._base.cache_clear()
        lettering.lettered.cache_clear()
        return redraw()

    times = medians({"first": first_drawing, "again": redraw, "baseline": diplomacy_map}, 30)
    report("Redrawn", times["again"], times["baseline"], 2)
    report("First drawing", times["first"], times["baseline"])


if __name__ == "__main__":
    main()
