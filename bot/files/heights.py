"""Heights in a Cells GeoJSON, which are in the author's unit and do not say which."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.locales import tr
from rules.base.phrases import Phrase, phrase

SEA_LEVEL = 20
_PEAK = 100
_FLOOR = 18
# Azgaar works a unit with a custom name as feet.
_PER_METRE = {phrase("feet"): 3.281, phrase("metres"): 1.0, phrase("fathoms"): 0.5468}
# The defaults of new and old versions come first, and so win a tie.
_EXPONENTS = (2.0, 1.8, *(hundredths / 100 for hundredths in range(150, 221)))
_SAMPLE = 200


class Gauge(NamedTuple):
    """Azgaar writes a level from 20 to 100 as (level - 18) ^ exponent * ratio, rounded."""

    ratio: float
    exponent: float
    unit: Phrase | None = None

    def level(self, height: float) -> int:
        level = (max(0, height) / self.ratio) ** (1 / self.exponent) + _FLOOR
        return max(SEA_LEVEL, round(min(_PEAK, level)))

    def could_write(self, height: float) -> bool:
        written = (self.level(height) - _FLOOR) ** self.exponent * self.ratio
        # Old versions count 3.28 feet to the metre.
        return bool(abs(written - height) <= 0.5 + height / 2_000)

    @property
    def note(self) -> str:
        if self.unit:
            return tr("I read the heights as {unit}, which their figures fit best.", unit=self.unit)
        return tr(
            "The heights fit none of Azgaar's units, so I took the lowest land for the shore. "
            "Check the mountains, or export JSON: Full."
        )


def gauge_of(land_heights: Iterable[float]) -> Gauge:
    """Each unit and exponent can write only 81 heights, so a map's own heights tell which it has."""
    heights = sorted({height for height in land_heights if height > 0})[:_SAMPLE]
    gauges = [
        Gauge(ratio, exponent, unit)
        for exponent in _EXPONENTS
        for unit, ratio in _PER_METRE.items()
    ]

    def fits(gauge: Gauge) -> int:
        return sum(map(gauge.could_write, heights))

    best = max(gauges, key=fits)
    if fits(best) >= 0.9 * len(heights):
        return best
    return Gauge(max(1, heights[0]) / (SEA_LEVEL - _FLOOR) ** 2, 2)
