"""Seeds that are the same on every run."""

import random
from types import SimpleNamespace


def loaded_secrets(word):
    """Takes the place of `secrets` in `bot.model.seeds`. Each word gives its own series of seeds."""
    chance = random.Random(word)
    return SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
