"""Smooth lines and fills, on Matplotlib's renderer, with y downwards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, TransformedPath
from PIL import Image

from rules.geography.outlines import Points

_BENDS_ACROSS = 25


class Frame(NamedTuple):
    """The part of a plan that a picture shows, and the picture's size."""

    width: int
    height: int
    scale: float = 1
    left: float = 0
    top: float = 0

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def place(self, points: Points) -> Points:
        return (points - (self.left, self.top)) * self.scale


def path_of(lines: Iterable[Points], *, closed: bool = False) -> Path:
    runs = list(lines)
    if not runs:
        return Path(np.empty((0, 2)))
    ends = np.cumsum([len(run) + closed for run in runs])
    codes = np.full(ends[-1], Path.LINETO)
    codes[0] = codes[ends[:-1]] = Path.MOVETO
    if closed:
        codes[ends - 1] = Path.CLOSEPOLY
        runs = [part for run in runs for part in (run, run[:1])]
    return Path(np.concatenate(runs), codes)


class Pen:
    """Paths are in the plan's units, and widths in the picture's pixels."""

    def __init__(self, frame: Frame, under: Image.Image | None = None) -> None:
        self.frame = frame
        self._renderer = RendererAgg(frame.width, frame.height, 72)  # type: ignore[no-untyped-call]
        self._pixels = np.asarray(self._renderer.buffer_rgba())  # type: ignore[no-untyped-call]
        shift = Affine2D().translate(-frame.left, -frame.top)
        self._transform = shift.scale(frame.scale, -frame.scale).translate(0, frame.height)
        self._clip: TransformedPath | None = None
        self._clips: list[TransformedPath | None] = []
        if under:
            # Pasting into the renderer's own memory spares three copies of a large picture.
            canvas = Image.frombuffer("RGBA", frame.size, self._pixels, "raw", "RGBA", 0, 1)
            canvas.readonly = False
            canvas.paste(under)

    def keep_within(self, path: Path | None) -> None:
        self._clip = None if path is None else TransformedPath(path, self._transform)
        # The renderer knows a clip by its address, which a later one must not be given.
        self._clips.append(self._clip)

    def fill(self, path: Path, colour: str, opacity: float = 1) -> None:
        self._draw(path, colour, opacity, 0, ())

    def stroke(
        self,
        path: Path,
        colour: str,
        width: float,
        opacity: float = 1,
        dashes: Sequence[float] = (),
    ) -> None:
        # A broad line hides small bends, and each bend costs a rounded joint.
        path.simplify_threshold = width / _BENDS_ACROSS
        self._draw(path, colour, opacity, width, dashes)

    def _draw(
        self, path: Path, colour: str, opacity: float, width: float, dashes: Sequence[float]
    ) -> None:
        paint = to_rgba(colour, opacity)
        style = self._renderer.new_gc()
        style.set_foreground(paint, isRGBA=True)
        style.set_linewidth(width)
        style.set_capstyle("round")
        style.set_joinstyle("round")
        style.set_snap(False)
        style.set_clip_path(self._clip)
        if dashes:
            style.set_dashes(0, dashes)
        self._renderer.draw_path(style, path, self._transform, None if width else paint)  # type: ignore[no-untyped-call]

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", self.frame.size, self._pixels.data, "raw", "RGBX")

    def cutout(self) -> Image.Image:
        """Clear wherever nothing was drawn."""
        return Image.fromarray(self._pixels.copy())
