"""What a computer player remembers: wrongs, favours, and whom it has asked for something."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.base.event import EVERYONE, Event, Ref, Report
from rules.computers.mind import FAVOURS, GRUDGES, Wrong
from rules.core.battles import BattleFought
from rules.core.hostility import Betrayed, PromiseEnded
from rules.dealings.offers import NOTHING, OfferMade, OfferSettled
from rules.domains.creatures import CreatureCame
from rules.domains.miracles import MiracleWorked
from rules.draft import Draft
from rules.effects.marks import Cast
from rules.gods.pantheons import Petitioned
from rules.gods.smite import Smitten
from rules.nations.trade import TradeProposed
from rules.relics.custody import owner_of
from rules.relics.operations import OperationTried
from rules.war.conquest import RegionTaken
from rules.war.influence import InfluenceTried
from rules.world import Computer, World
from rules.world.dealings import Goods
from rules.world.table import id_of

_DEEPEST = 60


class _Offence(NamedTuple):
    wrong: Wrong
    by: int | None
    against: int | None
    """Both are nations."""


def remember_wrongs(draft: Draft, eve: World) -> None:
    """At the close, from its public news alone, and favours with them. `eve` is the world before."""
    public = (report.event for report in draft.reports if report.audience == EVERYONE)
    _bear_grudges(draft, eve, public, weeks=1)
    for computer in draft.world.computers:
        faded = {other: left - 1 for other, left in computer.favours.items() if left > 1}
        _keep_favours(draft, computer, faded, draft.reports)


def remember_betrayals(draft: Draft, betrayals: Sequence[Betrayed]) -> None:
    """Those of a player's move, since a promise can be broken at any time in the week."""
    _bear_grudges(draft, draft.world, betrayals, weeks=0)


def _bear_grudges(draft: Draft, eve: World, news: Iterable[Event], weeks: int) -> None:
    """Old grudges fade by the weeks that have passed."""
    world = draft.world
    natives = world.nations.where("ruler", None) if world.rules.systems.on("events") else ()
    if not (world.computers or natives):
        return
    offences = [offence for event in news for offence in _offences(eve, event)]
    for computer in world.computers:
        nation = id_of(world.nation_of(world.gods[computer.id]))
        draft.update(computer, grudges=_grudges_after(offences, nation, computer.grudges, weeks))
    # An unplayed nation minds only its own wrongs.
    wronged = {offence.against for offence in offences}
    for each in natives:
        if each.grudges or each.id in wronged:
            own = [offence for offence in offences if offence.against == each.id]
            draft.update(each, grudges=_grudges_after(own, each.id, each.grudges, weeks))


def _grudges_after(
    offences: Sequence[_Offence], nation: int | None, before: Mapping[int, int], weeks: int
) -> Mapping[int, int]:
    grudges = {other: left - weeks for other, left in before.items() if left > weeks}
    for wrong, by, against in offences:
        if by and nation and against == nation != by:
            old = grudges.get(by, 0)
            grudges[by] = max(old, min(_DEEPEST, old // 2 + GRUDGES[wrong]))
        elif by and wrong == "betrayal" and by != nation:
            # Nobody quite trusts an oath-breaker.
            grudges[by] = max(grudges.get(by, 0), GRUDGES["intrigue"])
    return grudges


def _offences(eve: World, event: Event) -> Iterator[_Offence]:
    match event:
        case BattleFought():
            yield _Offence("attack", event.attacker.nation.id, event.defender.nation.id)
        case RegionTaken(peacefully=True) if eve.rules.systems.on("events"):
            yield _Offence("intrigue", event.nation.id, event.loser.id)
        case Betrayed():
            yield _Offence("betrayal", event.traitor.id, event.partner.id)
        case Smitten() if event.region.id in eve.groups:
            smiter = id_of(eve.nation_of(eve.gods[event.god.id]))
            for patron in eve.gods_of(eve.groups[event.region.id].patron):
                yield _Offence("smite", smiter, id_of(eve.nation_of(patron)))
        case MiracleWorked(hostile=True, cast=Cast(god=Ref() as god, nation=Ref() as nation)):
            yield _Offence("smite", id_of(eve.nation_of(eve.gods[god.id])), nation.id)
        case CreatureCame(ravages=True) if event.region.id in eve.groups:
            maker = eve.gods.get(eve.creations[event.creature.id].god)
            yield _Offence("smite", id_of(eve.nation_of(maker)), eve.groups[event.region.id].nation)
        case InfluenceTried() if event.means != "diplomacy":
            yield _Offence("intrigue", event.nation.id, event.other.id)
        case OperationTried() if event.subject.id in eve.relics and event.operation != "repair":
            owner = owner_of(eve, eve.relics[event.subject.id])
            yield _Offence("theft", eve.leaders[event.trials[0].leader.id].nation, id_of(owner))


def note_dealings(draft: Draft, computer: Computer, reports: Sequence[Report]) -> None:
    """From what its own turn told."""
    world = draft.world
    asked = dict(computer.asked)
    for report in reports:
        match report.event:
            case OfferMade(deal):
                asked[deal.taker.id] = world.week
            case TradeProposed(_, partner):
                asked[partner.id] = world.week
            case Petitioned(awaited=gods):
                for god in gods:
                    if nation := world.nation_of(world.gods[god.id]):
                        asked[nation.id] = world.week
    _keep_favours(draft, draft.update(computer, asked=asked), computer.favours, reports)


def _keep_favours(
    draft: Draft, computer: Computer, before: Mapping[int, int], reports: Sequence[Report]
) -> None:
    """A wrong wipes out every favour that went before it."""
    world, favours = draft.world, dict(before)
    nation = id_of(world.nation_of(world.gods[computer.id]))
    for report in reports:
        if report.audience in (EVERYONE, computer.id):
            for other, weeks in favours_in(world, report.event, nation):
                favours[other] = min(FAVOURS.most, favours.get(other, 0) + weeks)
    favours = {other: left for other, left in favours.items() if other not in computer.grudges}
    if favours != computer.favours:
        draft.update(computer, favours=favours)


def favours_in(world: World, event: Event, nation: int | None) -> Iterator[tuple[int, int]]:
    """Who has done this nation a favour, and for how many weeks it is remembered."""
    weeks = 0.0
    match event:
        case OfferSettled(deal, "accepted") if deal.taker.id == nation:
            giver = deal.giver
            if deal.want == NOTHING and not deal.treaty:
                weeks = _weeks_for_gift(deal.give)
        case PromiseEnded(giver, taker, terms, "kept") if taker.id == nation:
            weeks = terms.gold * terms.weeks * FAVOURS.gold
            spared = world.groups.get(terms.about.id) if terms.about else None
            if spared and spared.nation == nation:
                weeks = terms.weeks * FAVOURS.spared
    if int(weeks):
        yield giver.id, int(weeks)


def _weeks_for_gift(goods: Goods) -> float:
    """A promise counts only once it is kept."""
    weeks = goods.gold * FAVOURS.gold + goods.tech * FAVOURS.tech
    weeks += goods.production * FAVOURS.production
    return weeks + len((*goods.regions, *goods.relics, *goods.captives)) * FAVOURS.thing
