"""Every event in words. Each module here registers those of one system."""

from importlib import import_module
from pkgutil import iter_modules

from bot.present.wording.registry import Topic, Weight, headline, topic_of, weight_of, words

__all__ = ["Topic", "Weight", "headline", "topic_of", "weight_of", "words"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
