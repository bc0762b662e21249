"""What an effect's declaration holds: how it is checked, applied, told and valued."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeAlias

from rules.base.event import Ref
from rules.base.phrases import Phrase, Text
from rules.draft import Draft
from rules.effects.marks import EffectResult, Mark, groups_under, nation_under
from rules.ruleset import Ruleset
from rules.ruleset.effects import Extent, Modifiable
from rules.ruleset.section import Section, Stat
from rules.view import View
from rules.world import God, Group, Nation, World

Priced: TypeAlias = Literal["belief", "ap", "gold", "tech", "production", "culture", "leader"]
Results: TypeAlias = Iterable[EffectResult]


class Source(NamedTuple):
    """What lays a condition."""

    key: str
    called: str | None = None


class Judge(Protocol):
    """A computer god, as an effect asks it what things are worth. Every worth is in Glory."""

    view: View
    god: God
    weeks: int
    """For how many weeks a lasting change counts."""

    def share(self, nation: Nation | None) -> float:
        """How much of that nation's gain is the god's own. A rival's counts against it."""

    def fears(self, nation: Nation) -> bool: ...

    def stat(self, group: Group, which: Stat) -> int: ...

    def time_to_grow(self) -> float:
        """From 1, early in the game, to 0 in the last week."""

    def of_one(self, unit: Priced) -> float: ...

    def of_new_land(self) -> float: ...

    def of_worship(self, group: Group) -> float:
        """Winning it, if the god has no part of it yet."""

    def of_growth(self, group: Group, which: Stat, amount: int) -> float:
        """A lasting change, to whoever rules the region."""

    def of_modifiers(self, group: Group, modifiers: Mapping[Modifiable, int], weeks: int) -> float:
        """To whoever rules the region."""


class Effect(Section, frozen=True, tag_field="do", omit_defaults=True, kw_only=True):
    """Declare one by subclassing this in `rules.effects.kinds`.

    Its tag is what house rules give as `do`, and its fields are the values that they give with it.
    """

    on: Extent = "target"

    anonymous: ClassVar[bool] = False
    """Nothing that it does points to a god, so a miracle that has it may go unsigned."""

    @abstractmethod
    def check(self, world: World, mark: Mark) -> Sequence[Any]:
        """The things that it would act on. With none it does not fit, and does and is worth nothing."""

    @abstractmethod
    def apply(self, draft: Draft, mark: Mark, found: Sequence[Any], source: Source) -> Results:
        """Act on what `check` found. One that makes changes which no event tells of is `Reporting`."""

    @abstractmethod
    def tell(self, *, own: bool) -> Phrase:
        """What it would do. If it is not the reader's `own`, it says "that god" and not "you"."""

    @abstractmethod
    def worth(self, judge: Judge, mark: Mark, found: Sequence[Any]) -> float:
        """Of acting on what `check` found, to the god who judges."""

    def keys_needed(self, rules: Ruleset) -> Iterable[tuple[str, Collection[str]]]:
        """Each key of the ruleset that it names, with the table that must have it."""
        return ()

    def term(self) -> int:
        """The weeks that it lasts, where `tell` leaves them to be said once for several effects."""
        return 0

    @classmethod
    def key(cls) -> str:
        return str(cls.__struct_config__.tag)

    def groups(self, world: World, mark: Mark) -> list[Group]:
        return groups_under(world, mark, self.on)

    def nation(self, world: World, mark: Mark) -> Nation | None:
        return nation_under(world, mark, self.on)


class Deed(Effect, frozen=True):
    """An effect that takes no values. House rules write it as `do = "work"`, with its tag as `deed`."""


class Reporting(Effect, frozen=True):
    """An effect that yields a `result` for each change, and words its results itself."""

    changes_a_figure: ClassVar[bool] = False
    """Its results are listed after their place, so `tell_result` does not name the place."""

    @classmethod
    @abstractmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        """What it did, in `count` places alike."""

    def result(self, where: Ref, what: str = "", amount: int = 0, weeks: int = 0) -> EffectResult:
        return EffectResult(self.key(), where, what, amount, weeks)
