"""Effects on relics and ruins."""

from collections.abc import Sequence

from rules.base.event import EVERYONE, Private, Ref
from rules.base.phrases import Phrase, phrase
from rules.draft import Draft
from rules.effects.effect import Deed, Judge, Results, Source
from rules.effects.marks import Mark
from rules.relics.custody import RelicHarmed, move_relic
from rules.relics.making import can_find_relic, next_relic
from rules.relics.ruins import create_ruin
from rules.world import Nation, Region, Relic, World


class RelicRevealed(Private, frozen=True):
    relic: Ref
    site: Ref


class UncoverRuin(Deed, frozen=True, tag="ruin"):
    def check(self, world: World, mark: Mark) -> list[Region]:
        return [] if world.ruins.where("region", mark.region.id) else [mark.region]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Region], source: Source) -> Results:
        create_ruin(draft, found[0])
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a ruin appears")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Region]) -> float:
        return 2.5 * judge.time_to_grow()


class Reveal(Deed, frozen=True, tag="reveal"):
    """It is judged by what the god knows, so a rehearsal on its view comes to the same."""

    def check(self, world: World, mark: Mark) -> list[tuple[Nation, Relic]]:
        home, lost = world.nation_of(mark.god), world.relics.where("state", "lost")
        return [(home, relic) for relic in lost if home and home.id not in relic.known_to]

    def apply(
        self, draft: Draft, mark: Mark, found: Sequence[tuple[Nation, Relic]], source: Source
    ) -> Results:
        for home, relic in found:
            draft.update(relic, known_to=(*relic.known_to, home.id))
            if site := draft.world.regions.get(relic.site):
                draft.tell(mark.god.id, RelicRevealed(relic.ref, site.ref))
        return ()

    def tell(self, *, own: bool) -> Phrase:
        if own:
            return phrase("you learn where lost relics lie")
        return phrase("that god learns where lost relics lie")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[tuple[Nation, Relic]]) -> float:
        return 1.5 * len(found)


class Mend(Deed, frozen=True, tag="mend"):
    def check(self, world: World, mark: Mark) -> list[Relic]:
        return [relic for relic in world.relics_of(self.nation(world, mark)) if relic.damaged]

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Relic], source: Source) -> Results:
        for relic in found:
            draft.update(relic, damaged=False)
            draft.tell(EVERYONE, RelicHarmed(relic.ref, False))
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("relics are mended")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Relic]) -> float:
        return len(found) * judge.share(self.nation(judge.view, mark))


class FindRelic(Deed, frozen=True, tag="relic"):
    def check(self, world: World, mark: Mark) -> list[Nation]:
        nation = self.nation(world, mark)
        return [nation] if nation and can_find_relic(world) else []

    def apply(self, draft: Draft, mark: Mark, found: Sequence[Nation], source: Source) -> Results:
        if relic := next_relic(draft):
            move_relic(draft, relic, found[0], "found")
        return ()

    def tell(self, *, own: bool) -> Phrase:
        return phrase("a relic is found")

    def worth(self, judge: Judge, mark: Mark, found: Sequence[Nation]) -> float:
        return 8 * judge.share(found[0])
