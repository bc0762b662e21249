"""Effects on what a people believes, and on whom it reveres."""

from collections.abc import Iterable, Sequence
from math import fsum

from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import fold
from rules.base.phrases import Phrase, Text, phrase, plural_phrase
from rules.core.stats import forgive_debts
from rules.draft import Draft
from rules.effects.effect import Deed, Judge, Reporting, Results, Source
from rules.effects.marks import EffectResult, Mark
from rules.ethos.conversion import convert, mourn_ethoi
from rules.ethos.founding import Creed, create_ethos, plant, random_creed
from rules.ethos.status import new_cults, policy_key, policy_of
from rules.geography.naming import coin_creed
from rules.world import (
    Ethos,
    Group,
    World,
)
from rules.world.table import ref_of

_A_CONVERT = 0.5
"""In Glory, for each Population."""
_A_HERESY = -3


class SectArose(Public, frozen=True):
    ethos: Ref
    region: Ref
    parent: Ref | None
    """None for a cult."""
    policy: str
    zeal: int
    """The Proselytize that the policy gave it, or took away."""


def _open_to_change(world: World, groups: Iterable[Group | None]) -> list[Group]:
    """A new cult keeps its cradle."""
    if not world.rules.systems.ethos:
        return []
    cults = new_cults(world)
    return [group for group in groups if group and group.ethos not in cults]


def _convert_all(draft: Draft, groups: Iterable[Group], ethos: int | None) -> None:
    before = draft.world
    for group in groups:
        draft.put(convert(draft, group, ethos))
    mourn_ethoi(draft, before)


class Worship(Deed, Reporting, frozen=True, tag="worship"):
    def check(self, world: World, mark: Mark) -> list[Group]:
        groups = self.groups(world, mark) if mark.god.id else []
        return [group for group in groups if group.patron != mark.god.id]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Group], source: Source) -> Results:
        for group in found:
            forgive_debts(draft, draft.update(group, patron=mark.god.id, strayed_from=None))
            yield self.result(draft.world.regions[group.id].ref, mark.god.name)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("its people revere you") if own else phrase("its people revere that god")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return plural_phrase(
            "{where} now reveres {god}",
            "{where} now revere {god}",
            count,
            where=where,
            god=result.what,
        )

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Group]) -> float:
        return fsum(map(judge.of_worship, found))


class Convert(Deed, frozen=True, tag="convert"):
    def check(self, world: World, mark: Mark) -> list[Group]:
        groups = self.groups(world, mark) if mark.god.ethos else []
        return _open_to_change(world, (each for each in groups if each.ethos != mark.god.ethos))

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Group], source: Source) -> Results:
        _convert_all(draft, found, mark.god.ethos)
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("it turns to your ethos") if own else phrase("it turns to that god's ethos")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Group]) -> float:
        return _A_CONVERT * sum(judge.stat(group, "population") for group in found)


class Inspire(Deed, frozen=True, tag="inspire"):
    """The people among whom a leader stands take its creed."""

    def check(self, world: World, mark: Mark) -> list[Group]:
        group = world.groups.get(mark.region.id)
        if mark.leader and group and group.ethos != mark.leader.ethos:
            return _open_to_change(world, [group])
        return []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Group], source: Source) -> Results:
        assert mark.leader
        _convert_all(draft, found, mark.leader.ethos)
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("the region takes the leader's ethos")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Group]) -> float:
        """A gain if they come to the god's own ethos, and a loss if they leave it."""
        assert mark.leader
        (group,), own = found, judge.god.ethos
        way = (mark.leader.ethos == own) - (group.ethos == own) if own else 0
        return way * _A_CONVERT * judge.stat(group, "population")


class Sect(Deed, frozen=True, tag="sect"):
    """Only its Tradition tells it from its parent."""

    def check(self, world: World, mark: Mark) -> list[Group]:
        return [group for group in _open_to_change(world, [mark.group]) if group.ethos]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Group], source: Source) -> Results:
        (group,) = found
        parent = draft.world.ethoi[group.ethos or 0]
        creed = Creed(_new_name(draft), parent.world_view, parent.ideals, parent.id)
        _arise(draft, group, creed, parent)
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a sect splits from its ethos")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Group]) -> float:
        return _A_HERESY * judge.share(mark.nation)


class Cult(Deed, frozen=True, tag="cult"):
    def check(self, world: World, mark: Mark) -> list[Group]:
        return _open_to_change(world, [mark.group])

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Group], source: Source) -> Results:
        _arise(draft, found[0], random_creed(draft.rules.ethos, draft.dice, _new_name(draft)), None)
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a new cult begins")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Group]) -> float:
        return _A_HERESY * judge.share(mark.nation)


def _new_name(draft: Draft) -> str:
    words = {fold(word) for ethos in draft.world.ethoi for word in ethos.name.split()}
    return coin_creed(draft.dice, words)


def _arise(draft: Draft, group: Group, creed: Creed, parent: Ethos | None) -> None:
    world = draft.world
    nation, rules = world.nations[group.nation], world.rules.events
    zeal = rules.policy_zeal * policy_of(world, nation).attacks
    ethos, region = create_ethos(draft, creed), world.regions[group.id].ref
    draft.tell(
        EVERYONE, SectArose(ethos.ref, region, ref_of(parent), policy_key(world, nation), zeal)
    )
    plant(draft, ethos, group)
    draft.update(ethos, zealous=world.week + rules.sect_weeks)
    draft.add(group, proselytize=zeal)
