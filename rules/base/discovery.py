"""Finding a package's modules, so that nobody keeps a list of them by hand."""

from collections.abc import Collection
from importlib import import_module
from pkgutil import iter_modules


def modules_in(package: str, but: Collection[str] = ()) -> list[str]:
    """Their full names, at any depth and in alphabetical order. Those in `but` are not entered."""
    names = []
    for module in iter_modules(import_module(package).__path__, f"{package}."):
        if module.name not in but:
            names.append(module.name)
            if module.ispkg:
                names += modules_in(module.name, but)
    return names
