"""Effects on figures: for a while, as conditions, or for good."""

from collections.abc import Sequence
from math import fsum
from typing import ClassVar

from rules.base.names import called, title, titled
from rules.base.phrases import Phrase, Text, phrase, plural_phrase
from rules.core.stats import military, shift_stat
from rules.draft import Draft
from rules.effects.effect import Judge, Reporting, Results, Source
from rules.effects.marks import NOBODY, EffectResult, Mark
from rules.effects.plights import conditions_over, curses_on
from rules.ruleset.effects import Amount, Gainable, Modifiable, Weeks
from rules.ruleset.relics import ABILITIES
from rules.world import (
    Condition,
    God,
    Group,
    Named,
    Nation,
    Peril,
    World,
)

_WEEKS_OF_A_CURSE = 4
"""How long a computer god supposes that one would go on."""


def change_of(which: str, amount: int) -> Phrase:
    """Such as "+2 Faith"."""
    if which == "grounded" and amount > 0:
        return phrase("no army leaves")
    if which == "sheltered" and amount > 0:
        return phrase("no army enters")
    if which == "free_upkeep":
        return plural_phrase("no upkeep for {count} unit", "no upkeep for {count} units", amount)
    figure = phrase("AP") if which == "ap" else called(which)
    if amount < 0:
        return phrase("−{amount} {figure}", amount=-amount, figure=figure)
    return phrase("+{amount} {figure}", amount=amount, figure=figure)


class Modify(Reporting, frozen=True, tag="modify"):
    """Lays a condition. One source's is renewed and never doubled, whatever it is called."""

    stat: Modifiable
    amount: Amount
    weeks: Weeks

    anonymous: ClassVar[bool] = True
    changes_a_figure: ClassVar[bool] = True

    def check(self, world: World, mark: Mark) -> list[Named]:
        is_ability = self.stat in ABILITIES
        if is_ability and mark.leader and self.on == "target":
            return [mark.leader]
        if is_ability or self.on == "nation":
            nation = self.nation(world, mark)
            return [nation] if nation else []
        return [world.regions[group.id] for group in self.groups(world, mark)]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Named], source: Source) -> Results:
        for bearer in found:
            laid = draft.world.conditions.where("target", bearer.id)
            draft.remove(
                *(each for each in laid if (each.source, each.stat) == (source.key, self.stat))
            )
            draft.create(
                Condition,
                name=source.called or title(source.key),
                target=bearer.id,
                stat=self.stat,
                amount=self.amount,
                until=draft.world.week + self.weeks - 1,
                source=source.key,
            )
            yield self.result(bearer.ref, self.stat, self.amount, self.weeks)

    def tell(self, *, own: bool) -> Phrase:
        return change_of(self.stat, self.amount)

    def term(self) -> int:
        return self.weeks

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        change = change_of(result.what, result.amount)
        return plural_phrase(
            "{change} ({count} week)", "{change} ({count} weeks)", result.weeks, change=change
        )

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Named]) -> float:
        groups, change = self.groups(judge.view, mark), {self.stat: self.amount}
        gain = fsum(judge.of_modifiers(group, change, self.weeks) for group in groups)
        return judge.share(self.nation(judge.view, mark)) * gain


class Gain(Reporting, frozen=True, tag="gain"):
    """For good. Gold and Tech are the region's nation's, and Belief and AP the god's."""

    what: Gainable
    amount: Amount

    anonymous: ClassVar[bool] = True
    changes_a_figure: ClassVar[bool] = True

    def check(self, world: World, mark: Mark) -> list[God | Nation | Group]:
        if self.what in ("belief", "ap"):
            return [world.current(mark.god)] if mark.god.id else []
        if self.what in ("gold", "tech"):
            nation = self.nation(world, mark)
            return [nation] if nation else []
        return [*self.groups(world, mark)]

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[God | Nation | Group], source: Source
    ) -> Results:
        for owner in found:
            if isinstance(owner, Group):
                if moved := self._shift(draft, owner):
                    yield self.result(draft.world.regions[owner.id].ref, self.what, moved)
            elif moved := max(self.amount, -getattr(owner, self.what)):
                draft.add(owner, **{self.what: moved})
                yield self.result(owner.ref, self.what, moved)

    def _shift(self, draft: Draft, group: Group) -> int:
        """Returns how far it really moved."""
        match self.what:
            case "population" | "production" | "culture" | "faith" as which:
                return shift_stat(draft, group, which, self.amount)
        rules, had = draft.rules, getattr(group, self.what)
        limits = {
            "training": rules.economy.most_training,
            "alienation": rules.influence.most_alienation,
        }
        has = max(0, had + self.amount)
        if self.what in limits:
            has = min(has, max(had, limits[self.what]))
        if has != had:
            draft.update(group, **{self.what: has})
        return int(has - had)

    def tell(self, *, own: bool) -> Phrase:
        return change_of(self.what, self.amount)

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return change_of(result.what, result.amount)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[God | Nation | Group]) -> float:
        share = judge.share(self.nation(judge.view, mark))
        match self.what:
            case "belief" | "ap" as unit:
                return self.amount * judge.of_one(unit)
            case "gold" | "tech" as unit:
                return share * self.amount * judge.of_one(unit)
        return share * fsum(
            self._worth_in(judge, each) for each in found if isinstance(each, Group)
        )

    def _worth_in(self, judge: Judge, group: Group) -> float:
        match self.what:
            case "population" | "production" | "culture" | "faith" as which:
                return judge.of_growth(group, which, self.amount)
            case "alienation":
                calmed = min(-self.amount, group.alienation)
                return calmed * judge.of_one("culture") * (1 + group.alienation)
        unit = judge.view.rules.economy.unit_price * judge.of_one("production")
        return unit * max(self.amount, -military(judge.view, group))


class Cleanse(Reporting, frozen=True, tag="cleanse"):
    """Ends harmful conditions in the god's own lands, and helpful ones in another's."""

    anonymous: ClassVar[bool] = True

    def _ends(self, world: World, mark: Mark, group: Group) -> list[Condition | Peril]:
        """A condition on a whole nation takes a miracle of that size."""
        harmful = mark.is_own or self.on == "home" or mark.god is NOBODY
        laid = conditions_over(world, group, harmful=harmful)
        ended = [each for each in laid if each.target == group.id or self.on == "nation"]
        return [*ended, *(curses_on(world, group) if harmful else ())]

    def check(self, world: World, mark: Mark) -> list[Group]:
        return [group for group in self.groups(world, mark) if self._ends(world, mark, group)]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Group], source: Source) -> Results:
        for group in found:
            ended = self._ends(draft.world, mark, group)
            draft.remove(*ended)
            for name in dict.fromkeys(each.name for each in ended):
                yield self.result(draft.world.regions[group.id].ref, name)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("conditions are lifted")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase(
            "“{condition}” was lifted from {where}", condition=titled(result.what), where=where
        )

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Group]) -> float:
        view = judge.view
        weeks = sum(
            each.until - view.week + 1 if isinstance(each, Condition) else _WEEKS_OF_A_CURSE
            for group in found
            for each in self._ends(view, mark, group)
        )
        return abs(judge.share(self.nation(view, mark))) * judge.of_one("production") * weeks
