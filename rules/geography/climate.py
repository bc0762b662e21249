"""Believable terrain: ice in the north, ranges in lines, and wet and dry in broad belts."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from rules.base.dice import Dice
from rules.geography.outlines import Points, noise
from rules.ruleset.section import Stat

_GIFTS: Mapping[str, tuple[Stat, ...]] = {
    "plains": ("population", "population", "production", "culture"),
    "forest": ("population", "production", "production", "faith"),
    "jungle": ("population", "population", "faith", "defense"),
    "glacier": ("faith", "defense"),
    "cavern": ("production", "production", "defense"),
    "mountain": ("production", "defense", "defense", "faith"),
    "desert": ("faith", "culture", "production"),
    "marsh": ("population", "defense", "faith"),
    "shallows": ("production", "defense"),
}
"""No climate makes shallows: only a god does."""


def terrains_of(
    chance: np.random.Generator, middles: Points, known: Sequence[str], coasts: Points | int = 0
) -> list[str]:
    """Each measure is a rank from 0 to 1, so that every size of world gets the same mix.

    `coasts` is 1 for each place that is known to meet the sea, which makes it wetter and lower.
    """
    span = max(3.0, float(np.ptp(middles, axis=0).max()))
    warmth = _ranks(middles[:, 1] / span + 0.05 * noise(chance, span / 3)(middles))
    rain = noise(chance, span / 2)(middles) + 0.5 * noise(chance, 3)(middles)
    wetness = _ranks(rain + 0.5 * coasts)
    lowness = _ranks(np.abs(noise(chance, max(4.0, span / 2))(middles)) + 0.3 * coasts)
    terrains = [_terrain(*climate) for climate in zip(warmth, wetness, lowness, strict=True)]
    # A terrain that house rules add has no climate, so it is scattered.
    added = [terrain for terrain in known if terrain not in _GIFTS]
    for n, terrain in enumerate(terrains):
        if terrain not in known or chance.random() < len(added) / len(known):
            terrains[n] = str(chance.choice(added or known))
    return terrains


def _ranks(values: Points) -> list[float]:
    return [float(rank + 0.5) / len(values) for rank in values.argsort().argsort()]


def _terrain(warmth: float, wetness: float, lowness: float) -> str:
    if lowness < 0.17:
        return "cavern" if wetness > 0.68 else "mountain"
    if warmth < 0.1:
        return "glacier"
    if wetness > 0.75 and lowness > 0.7:
        return "marsh"
    if wetness > 0.55:
        return "jungle" if warmth > 0.68 else "forest"
    return "desert" if wetness < 0.28 and warmth > 0.5 else "plains"


def features_of(dice: Dice, terrain: str, most: int) -> Mapping[Stat, int]:
    gifts = _GIFTS.get(terrain, _GIFTS["plains"])
    found = Counter(dice.choose(gifts) for _ in range(dice.choose((0, 1, 1, 1, 2, 2, 3))))
    return {which: min(count, most) for which, count in found.items() if most}
