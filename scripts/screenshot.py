"""Make the README's two pictures, from a season and from the sandbox. It needs Chromium."""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from bot.maps.drawing import draw_map  # noqa: E402
from bot.maps.layers import Moment, scene_of  # noqa: E402
from bot.maps.scene import Base, geography_of  # noqa: E402
from rules.base.event import EVERYONE  # noqa: E402
from rules.lab.season import SeasonPlan, play_week, set_table  # noqa: E402
from rules.survey import survey  # noqa: E402
from rules.view import seen_by  # noqa: E402
from tests.support.browser import PHONE, open_sandbox  # noqa: E402

IMAGES = ROOT / "docs/images"
_PANEL = (66, 298, 390, 786)
"""Where the last message lies on a phone's screen."""


def draw_the_world(folder: Path) -> None:
    draft = set_table(SeasonPlan("saga"), "a")
    for _ in range(16):
        before = survey(draft.world)
        play_week(draft)
    view = seen_by(draft.world, None)
    told = [report.event for report in draft.reports if report.audience == EVERYONE]
    scene = scene_of(view, "nations", Moment(survey(view, before.week), before, told))
    picture = Image.open(BytesIO(draw_map(Base(geography_of(view), folder), scene, True).data))
    picture.thumbnail((1100, 1100))
    picture.save(IMAGES / "map.jpg", quality=85)


def photograph_the_panel(folder: Path) -> None:
    with open_sandbox("--empty") as browser:
        browser.run("gm setup", world="generated", rivals=4)
        browser.press("Create my god")
        browser.submit("Morwen", "storms and the deep sea")
        browser.run("play")
        browser.press("Create my people")
        browser.choose()
        browser.press("Name it…")
        browser.submit("Tidemark")
        for week in range(1, 6):
            browser.run("gm advance", confirm=True)
            browser.wait_for(f"Week {week} in full", 120)
            browser.run("play")
            browser.press("Suggest my week")
            browser.press("Do it")
        browser.run("play")
        browser.press("Map")
        browser.screenshot(folder / "panel.png", PHONE)
    Image.open(folder / "panel.png").crop(_PANEL).convert("RGB").save(
        IMAGES / "panel.jpg", quality=90
    )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        draw_the_world(Path(scratch))
        photograph_the_panel(Path(scratch))
