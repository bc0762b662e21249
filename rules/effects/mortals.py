"""The deeds in which mortals act for themselves: new creeds, new peoples, and matters of conscience."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from rules.base.event import EVERYONE, Event, Ref
from rules.base.names import fold
from rules.core.production import harvested
from rules.core.territory import People, found_nation, populate
from rules.draft import Draft
from rules.effects.marks import EffectResult, Mark
from rules.ethos.conversion import convert, mourn_ethoi
from rules.ethos.founding import Creed, create_ethos, plant, random_creed
from rules.ethos.kinship import identity
from rules.ethos.status import new_cults, policy_key, policy_of
from rules.geography.borders import neighbours
from rules.geography.naming import coin_creed, coin_name, names_in_use
from rules.nations.trade import open_route, route_between
from rules.relics.abilities import Trial, put_to_test
from rules.relics.custody import move_relic
from rules.relics.fate import send_home
from rules.relics.leaders import has_room
from rules.ruleset.effects import Deed, Extent
from rules.world import Ethos, Group
from rules.world.table import id_of, ref_of


class SectArose(Event, frozen=True):
    ethos: Ref
    region: Ref
    parent: Ref | None
    """None for a cult."""
    policy: str
    zeal: int
    """The Proselytize that the policy gave it, or took away."""


class ConscienceTried(Event, frozen=True):
    trial: Trial
    nation: Ref
    refuge: Ref


def _sect(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    """Only its Tradition tells it from its parent."""
    if mark.group and (parent := draft.world.ethoi.get(mark.group.ethos)):
        creed = Creed(_new_name(draft), parent.world_view, parent.ideals, parent.id)
        _arise(draft, mark.group, creed, parent)
    return ()


def _cult(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    if mark.group:
        creed = random_creed(draft.rules.ethos, draft.dice, _new_name(draft))
        _arise(draft, mark.group, creed, None)
    return ()


def _new_name(draft: Draft) -> str:
    words = {fold(word) for ethos in draft.world.ethoi for word in ethos.name.split()}
    return coin_creed(draft.dice, words)


def _arise(draft: Draft, group: Group, creed: Creed, parent: Ethos | None) -> None:
    world = draft.world
    if not world.rules.systems.ethos or group.ethos in new_cults(world):
        return
    nation, rules = world.nations[group.nation], world.rules.events
    zeal = rules.policy_zeal * policy_of(world, nation).attacks
    ethos, region = create_ethos(draft, creed), world.regions[group.id].ref
    draft.tell(
        EVERYONE, SectArose(ethos.ref, region, ref_of(parent), policy_key(world, nation), zeal)
    )
    plant(draft, ethos, group)
    draft.update(ethos, zealous=world.week + rules.sect_weeks)
    draft.add(group, proselytize=zeal)


def _tribe(draft: Draft, mark: Mark, _: Extent) -> Iterator[EffectResult]:
    """A new unplayed nation, in empty land next door."""
    world = draft.world
    empty = [near for near in neighbours(world, mark.region.id) if near not in world.groups]
    if not empty:
        return
    region = world.regions[draft.dice.choose(empty)]
    name = coin_name(draft.dice, names_in_use(world))
    nation = found_nation(draft, name)
    group = populate(draft, region, People(name), nation)
    draft.put(harvested(draft.world, draft.update(group, military=1)))
    yield EffectResult("tribe", region.ref, name)


def _route(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    """With an unplayed neighbour, since a player would have to agree."""
    world = draft.world
    for near in filter(None, map(world.groups.get, neighbours(world, mark.region.id))):
        other = world.nations[near.nation]
        is_stranger = mark.nation and other.id != mark.nation.id and not other.ruler
        if mark.nation and is_stranger and not route_between(world, mark.nation, other):
            open_route(draft, mark.nation, other)
            break
    return ()


def _defect(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    """To a nation of its own creed, if its Loyalty fails. A player's character decides for itself."""
    world, leader = draft.world, mark.leader
    if not (leader and leader.is_free and leader.ethos) or leader.character:
        return ()
    home = world.nations[leader.nation]
    others = [each for each in world.nations if each.id != home.id and has_room(world, each)]
    if refuges := [each for each in others if id_of(identity(world, each)) == leader.ethos]:
        refuge, trial = (
            draft.dice.choose(refuges),
            put_to_test(world, draft.dice, leader, "loyalty"),
        )
        draft.tell(EVERYONE, ConscienceTried(trial, home.ref, refuge.ref))
        if not trial.passed:
            for relic in world.relics.where("holder", leader.id):
                move_relic(draft, relic, home, "decreed")
            send_home(draft, draft.update(leader, nation=refuge.id))
    return ()


def _inspire(draft: Draft, mark: Mark, _: Extent) -> Iterable[EffectResult]:
    """The people among whom a leader stands take its creed."""
    before, group = draft.world, draft.world.groups.get(mark.region.id)
    if not (mark.leader and group and before.rules.systems.ethos):
        return ()
    if group.ethos != mark.leader.ethos and group.ethos not in new_cults(before):
        draft.put(convert(draft, group, mark.leader.ethos))
        mourn_ethoi(draft, before)
    return ()


STIRRINGS: Mapping[Deed, Callable[[Draft, Mark, Extent], Iterable[EffectResult]]] = {
    "sect": _sect,
    "cult": _cult,
    "tribe": _tribe,
    "route": _route,
    "defect": _defect,
    "inspire": _inspire,
}
