"""Smooth grids of numbers, from which the sea's depth and the land's height are made."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Field: TypeAlias = NDArray[np.floating[Any]]


def blurred(field: NDArray[Any], radius: float) -> Field:
    """It wraps round at the edges, which are all sea."""
    down = np.fft.fftfreq(field.shape[0])[:, None]
    across = np.fft.rfftfreq(field.shape[1])
    bell = np.exp(-2 * (np.pi * radius) ** 2 * (down**2 + across**2))
    return np.fft.irfft2(np.fft.rfft2(field) * bell, field.shape)


def clouds(chance: np.random.Generator, shape: tuple[int, ...], *radii: float) -> Field:
    """Noise with a spread of about 1. Each radius adds finer and fainter detail."""
    total = np.zeros(shape)
    for octave, radius in enumerate(radii):
        layer = blurred(chance.normal(size=shape), radius)
        total += layer / layer.std() * 0.5**octave
    return total
