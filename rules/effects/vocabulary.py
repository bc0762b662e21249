"""Every effect, found wherever it is declared in `rules.effects.kinds`."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from importlib import import_module
from operator import or_
from typing import TYPE_CHECKING, Any, Literal

from rules.base.discovery import modules_in
from rules.base.phrases import Phrase
from rules.draft import Draft
from rules.effects.effect import Deed, Effect, Judge, Reporting, Results, Source
from rules.effects.marks import Mark
from rules.ruleset import Ruleset
from rules.world import World


def by_key(kinds: Iterable[type[Effect]]) -> dict[str, type[Effect]]:
    """An effect that lacks a part stops the program as it starts."""
    found: dict[str, type[Effect]] = {}
    for kind in kinds:
        needed = ["check", "apply", "tell", "worth"]
        if issubclass(kind, Reporting):
            needed.append("tell_result")
        if missing := [part for part in needed if part not in vars(kind)]:
            raise TypeError(f"{kind.__name__} must declare {missing}")
        if issubclass(kind, Deed) and kind.__struct_fields__ != Deed.__struct_fields__:
            raise TypeError(f"{kind.__name__} takes values, so it cannot be a deed")
        if found.setdefault(kind.key(), kind) is not kind:
            raise TypeError(f"{kind.key()} is declared twice")
    return found


def _declared() -> Iterator[type[Effect]]:
    for module in modules_in("rules.effects.kinds"):
        for each in vars(import_module(module)).values():
            if isinstance(each, type) and issubclass(each, Effect) and each.__module__ == module:
                yield each


KINDS: Mapping[str, type[Effect]] = by_key(_declared())
REPORTING = {key: kind for key, kind in KINDS.items() if issubclass(kind, Reporting)}
DEEDS = tuple(key for key, kind in KINDS.items() if issubclass(kind, Deed))

if TYPE_CHECKING:
    DeedKey = str
else:
    DeedKey = Literal[DEEDS]


class Work(Effect, frozen=True, tag="work"):
    """A deed, as house rules and stored orders spell it."""

    deed: DeedKey

    def _deed(self) -> Effect:
        return KINDS[self.deed](on=self.on)

    def check(self, world: World, mark: Mark) -> Sequence[Any]:
        return self._deed().check(world, mark)

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Any], source: Source) -> Results:
        return self._deed().apply(draft, mark, found, source)

    def tell(self, *, own: bool) -> Phrase:
        return self._deed().tell(own=own)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Any]) -> float:
        return self._deed().worth(judge, mark, found)

    def keys_needed(self, rules: Ruleset) -> Iterable[tuple[str, Collection[str]]]:
        return self._deed().keys_needed(rules)


AnyEffect = reduce(or_, (kind for key, kind in KINDS.items() if key not in DEEDS), Work)
"""What `rules.ruleset.effects.Effects` is read as."""
