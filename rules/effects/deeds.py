"""The wonders that need no numbers. Those that tell an event of their own yield nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from rules.base.event import EVERYONE, Event, Ref
from rules.core.creations import is_ravaging
from rules.core.stats import forgive_debts
from rules.draft import Draft
from rules.effects.marks import EffectResult, Mark, groups_under, nation_under
from rules.effects.plights import unlearnt
from rules.ethos.conversion import convert, mourn_ethoi
from rules.ethos.status import new_cults
from rules.geography.borders import join, neighbours, rings_around
from rules.geography.coasts import coasts_of, is_coast
from rules.nations.research import learn
from rules.relics.abilities import is_wounded
from rules.relics.custody import RelicHarmed, move_relic
from rules.relics.fate import send_home, suffer_fate
from rules.relics.leaders import Recruited, create_leader, has_room
from rules.relics.making import next_relic
from rules.relics.ruins import create_ruin
from rules.ruleset.effects import Deed, Extent


class RelicRevealed(Event, frozen=True):
    relic: Ref
    site: Ref


def _worship(draft: Draft, mark: Mark, on: Extent) -> Iterator[EffectResult]:
    for group in groups_under(draft.world, mark, on):
        if mark.god.id and group.patron != mark.god.id:
            forgive_debts(draft, draft.update(group, patron=mark.god.id, strayed_from=None))
            yield EffectResult("worship", draft.world.regions[group.id].ref, mark.god.name)


def _convert(draft: Draft, mark: Mark, on: Extent) -> Iterable[EffectResult]:
    before, ethos = draft.world, mark.god.ethos
    if ethos and draft.rules.systems.ethos:
        for group in groups_under(before, mark, on):
            if group.ethos != ethos and group.ethos not in new_cults(before):
                draft.put(convert(draft, group, ethos))
        mourn_ethoi(draft, before)
    return ()


def _banish(draft: Draft, mark: Mark, on: Extent) -> Iterator[EffectResult]:
    world = draft.world
    for group in groups_under(world, mark, on):
        for creature in world.creations.where("region", group.id):
            if is_ravaging(world, creature):
                home = world.nation_of(world.gods.get(creature.god))
                draft.update(creature, region=home.capital if home else None)
                yield EffectResult("banish", world.regions[group.id].ref, creature.name)


def _passage(draft: Draft, mark: Mark, _: Extent) -> Iterator[EffectResult]:
    world, goal = draft.world, mark.region
    ports = [group.id for group in coasts_of(world, world.nation_of(mark.god))]
    near = {goal.id, *neighbours(world, goal.id)}
    if not ports or near.intersection(ports) or not is_coast(world, goal.id):
        return
    by_distance = (
        each for ring in rings_around(world, [goal.id]) for each in ring if each in ports
    )
    port = world.regions[next(by_distance, ports[0])]
    join(draft, port, goal, sea=True)
    yield EffectResult("passage", goal.ref, port.name)


def _ruin(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    if not draft.world.ruins.where("region", mark.region.id):
        create_ruin(draft, mark.region)
    return ()


def _reveal(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    """It is judged by what the god knows, so a rehearsal on its view comes to the same."""
    world, home = draft.world, draft.world.nation_of(mark.god)
    for relic in world.relics.where("state", "lost"):
        if home and home.id not in relic.known_to:
            draft.update(relic, known_to=(*relic.known_to, home.id))
            if site := world.regions.get(relic.site):
                draft.tell(mark.god.id, RelicRevealed(relic.ref, site.ref))
    return ()


def _mend(draft: Draft, mark: Mark, on: Extent) -> Iterable[EffectResult]:
    for relic in draft.world.relics_of(nation_under(draft.world, mark, on)):
        if relic.damaged:
            draft.update(relic, damaged=False)
            draft.tell(EVERYONE, RelicHarmed(relic.ref, False))
    return ()


def _advance(draft: Draft, mark: Mark, on: Extent) -> Iterable[EffectResult]:
    nation, known = nation_under(draft.world, mark, on), draft.rules.economy.advancements
    if nation and (keys := unlearnt(draft.world, nation)):
        learn(draft, nation, max(keys, key=lambda key: known[key].tech))
    return ()


def _relic(draft: Draft, mark: Mark, on: Extent) -> Iterable[EffectResult]:
    if (nation := nation_under(draft.world, mark, on)) and (relic := next_relic(draft)):
        move_relic(draft, relic, nation, "found")
    return ()


def _leader(draft: Draft, mark: Mark, on: Extent) -> Iterable[EffectResult]:
    nation = nation_under(draft.world, mark, on)
    if nation and has_room(draft.world, nation):
        leader = create_leader(draft, nation, None, None if on == "home" else mark.region)
        draft.tell(EVERYONE, Recruited(leader.ref, nation.ref))
    return ()


def _restore(draft: Draft, mark: Mark, _: Extent) -> Iterator[EffectResult]:
    world = draft.world
    if not (mark.leader and mark.nation):
        return
    leader = world.current(mark.leader)
    if leader.dead and (leader.beatified or not has_room(world, world.current(mark.nation))):
        return
    if not leader.is_free:
        send_home(draft, leader)
    elif not is_wounded(world, leader):
        return
    draft.update(leader, dead=False, wounded_until=0)
    yield EffectResult("restore", leader.ref)


def _turn(draft: Draft, mark: Mark, _: Extent) -> Iterator[EffectResult]:
    """Its relics stay behind, and a player's character makes up its own mind."""
    world, leader, home = draft.world, mark.leader, draft.world.nation_of(mark.god)
    if not (leader and leader.is_free and home and home.id != leader.nation):
        return
    # A turncoat needs no free place, but a nation takes only one such.
    if leader.character or not has_room(world, home, spare=1):
        return
    for relic in world.relics.where("holder", leader.id):
        move_relic(draft, relic, world.nations[leader.nation], "decreed")
    send_home(draft, draft.update(leader, nation=home.id))
    yield EffectResult("turn", leader.ref, home.name)


def _fate(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    if mark.leader and draft.world.current(mark.leader).is_free:
        suffer_fate(draft, mark.leader, None if mark.is_ruled else draft.world.nation_of(mark.god))
    return ()


DEEDS: Mapping[Deed, Callable[[Draft, Mark, Extent], Iterable[EffectResult]]] = {
    "worship": _worship,
    "convert": _convert,
    "banish": _banish,
    "passage": _passage,
    "ruin": _ruin,
    "reveal": _reveal,
    "mend": _mend,
    "advance": _advance,
    "relic": _relic,
    "leader": _leader,
    "restore": _restore,
    "turn": _turn,
    "fate": _fate,
}
