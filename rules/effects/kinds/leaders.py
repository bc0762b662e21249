"""Effects on leaders."""

from collections.abc import Sequence
from math import fsum

from rules.base.event import EVERYONE, Local, Ref
from rules.base.phrases import Phrase, Text, phrase
from rules.draft import Draft
from rules.effects.effect import Deed, Judge, Reporting, Results, Source
from rules.effects.marks import EffectResult, Mark
from rules.ethos.kinship import identity
from rules.relics.abilities import Trial, is_wounded, put_to_test
from rules.relics.custody import move_relic
from rules.relics.fate import send_home, suffer_fate
from rules.relics.leaders import Recruited, create_leader, has_room
from rules.world import Leader, Nation, World
from rules.world.table import id_of


class ConscienceTried(Local, frozen=True):
    SEEN_AT = ("trial.leader",)

    trial: Trial
    nation: Ref
    refuge: Ref


def _change_sides(draft: Draft, leader: Leader, to: Nation) -> None:
    """Its relics stay behind."""
    for relic in draft.world.relics.where("holder", leader.id):
        move_relic(draft, relic, draft.world.nations[leader.nation], "decreed")
    send_home(draft, draft.update(leader, nation=to.id))


class NewLeader(Deed, frozen=True, tag="leader"):
    def check(self, world: World, mark: Mark) -> list[Nation]:
        nation = self.nation(world, mark)
        return [nation] if nation and has_room(world, nation) else []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Nation], source: Source) -> Results:
        (nation,) = found
        leader = create_leader(draft, nation, None, None if self.on == "home" else mark.region)
        draft.tell(EVERYONE, Recruited(leader.ref, nation.ref))
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a new leader, if there is room")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Nation]) -> float:
        return 1.5 * judge.share(found[0])


class Restore(Deed, Reporting, frozen=True, tag="restore"):
    def check(self, world: World, mark: Mark) -> list[Leader]:
        if not (mark.leader and mark.nation):
            return []
        leader = world.current(mark.leader)
        if leader.dead and (leader.beatified or not has_room(world, world.current(mark.nation))):
            return []
        return [leader] if not leader.is_free or is_wounded(world, leader) else []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Leader], source: Source) -> Results:
        (leader,) = found
        if not leader.is_free:
            send_home(draft, leader)
        draft.update(leader, dead=False, wounded_until=0)
        yield self.result(leader.ref)

    def tell(self, *, own: bool) -> Phrase:
        return phrase("the leader is healed, freed or raised")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("{leader} is home and whole", leader=where)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Leader]) -> float:
        return 2 * judge.share(mark.nation)


class Turn(Deed, Reporting, frozen=True, tag="turn"):
    """A player's character makes up its own mind."""

    def check(self, world: World, mark: Mark) -> list[tuple[Leader, Nation]]:
        leader, home = mark.leader, world.nation_of(mark.god)
        if not (leader and leader.is_free and home and home.id != leader.nation):
            return []
        # A turncoat needs no free place, but a nation takes only one such.
        return [(leader, home)] if not leader.character and has_room(world, home, spare=1) else []

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[tuple[Leader, Nation]], source: Source
    ) -> Results:
        for leader, home in found:
            _change_sides(draft, leader, home)
            yield self.result(leader.ref, home.name)

    def tell(self, *, own: bool) -> Phrase:
        if own:
            return phrase("the leader joins you, without relics")
        return phrase("the leader joins that god's nation, without relics")

    @classmethod
    def tell_result(cls, result: EffectResult, where: Text, count: int) -> Phrase:
        return phrase("{leader} now serves {nation}", leader=where, nation=result.what)

    def worth(self, judge: Judge, mark: Mark, found: Sequence[tuple[Leader, Nation]]) -> float:
        return 3.5


class Fate(Deed, frozen=True, tag="fate"):
    def check(self, world: World, mark: Mark) -> list[Leader]:
        return [mark.leader] if mark.leader and world.current(mark.leader).is_free else []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Leader], source: Source) -> Results:
        suffer_fate(draft, found[0], None if mark.is_ruled else draft.world.nation_of(mark.god))
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("the leader suffers Leader Fate")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Leader]) -> float:
        """It is taken to cost the nation its leader half of the time."""
        return -judge.share(mark.nation) * judge.of_one("leader") / 2


class Defect(Deed, frozen=True, tag="defect"):
    """To a nation of its own creed, if its Loyalty fails. A player's character decides for itself."""

    def check(self, world: World, mark: Mark) -> list[Nation]:
        leader = mark.leader
        if not (leader and leader.is_free and leader.ethos) or leader.character:
            return []
        others = (each for each in world.nations if each.id != leader.nation)
        kindred = (each for each in others if id_of(identity(world, each)) == leader.ethos)
        return [each for each in kindred if has_room(world, each)]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Nation], source: Source) -> Results:
        assert mark.leader
        refuge, home = draft.dice.choose(found), draft.world.nations[mark.leader.nation]
        trial = put_to_test(draft.world, draft.dice, mark.leader, "loyalty")
        draft.tell(EVERYONE, ConscienceTried(trial, home.ref, refuge.ref))
        if not trial.passed:
            _change_sides(draft, mark.leader, refuge)
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("the leader tests Loyalty, or leaves for a nation of its creed")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Nation]) -> float:
        """The test is taken to fail half of the time, and the leader then serves another nation."""
        gained = fsum(map(judge.share, found)) / len(found)
        return (gained - judge.share(mark.nation)) * judge.of_one("leader") / 2
