"""Empty land: settled with Production, or peopled with AP."""

from collections.abc import Iterator, Sequence

from rules.base.phrases import phrase
from rules.cancelling import cancel_order
from rules.computers import worth
from rules.computers.ideas import Idea, Ideas, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.computers.quirks import of_ground, of_occasion
from rules.core.orders import filed
from rules.core.promises import promises_to_spare
from rules.domains.creations import raise_island
from rules.geography.borders import neighbours
from rules.nations.settling import (
    Settle,
    abandon_settling,
    settle,
    settlements_begun,
    settlers_waiting,
    settling_price,
)
from rules.world import Group, Region
from rules.world.orders import Cost

_UNFINISHED = 0.6


def open_land(outlook: Outlook) -> list[Region]:
    """Begun settlements first, then what suits its ambition and its race, then what has room."""
    view = outlook.view

    def promise(region: int) -> tuple[int, float, int]:
        paid = max(settlements_begun(view, g).get(region, 0) for g in outlook.reach[region])
        room = sum(near not in view.groups for near in neighbours(view, region))
        site = view.regions[region]
        suits = max(of_ground(outlook, group, site) for group in outlook.reach[region])
        return paid, worth.of_site(outlook, site) + suits, room

    empty = [r for r in outlook.reach if r not in view.groups and (Settle, r) not in outlook.used]
    free = [region for region in empty if not promises_to_spare(view, outlook.nation, region)]
    return [view.regions[region] for region in sorted(free, key=promise, reverse=True)]


@appraises(settle, stage="work")
def settlements(outlook: Outlook) -> Ideas:
    frontier = open_land(outlook)
    if outlook.mind.steward:
        begun = {each for g in outlook.groups for each in settlements_begun(outlook.view, g)}
        frontier = [region for region in frontier if region.id in begun]
    # An island that is raised first makes each settlement dearer.
    return _next_settlement(outlook, frontier, begun=int(raise_island in outlook.used))


def _next_settlement(outlook: Outlook, frontier: Sequence[Region], begun: int) -> Iterator[Idea]:
    """One at a time, since each that is `begun` makes the next dearer."""
    if not frontier:
        return
    view, budget, target = outlook.view, outlook.budget, frontier[0]
    source = max(outlook.reach[target.id], key=lambda group: _as_source(outlook, group, target))
    paid = settlements_begun(view, source).get(target.id, 0)
    price = settling_price(view.known, outlook.god, outlook.nation, target) + begun
    due = max(0, price - paid - settlers_waiting(view, source))
    payment = min(due, budget.within_reach(source.id))
    is_rivals = source.patron and not worth.worship_share(outlook, source)
    is_too_late = payment < due and not outlook.weeks_left
    if (due and not payment) or is_too_late or (is_rivals and outlook.mind.cautious):
        yield from _next_settlement(outlook, frontier[1:], begun)
        return
    gain = worth.of_new_land(outlook) * (0.5 + worth.worship_share(outlook, source) / 2)
    gain += worth.of_site(outlook, target) + of_ground(outlook, source, target)
    gain += of_occasion(outlook, source, "settling")
    finishes = payment == due
    yield Idea(
        "growth",
        gain if finishes else gain * _UNFINISHED * payment / due,
        phrase("Settle {region}", region=target.name),
        phrase("it is empty land, and this pays for it in full")
        if finishes
        else phrase("it is empty land, and this pays a part of its price"),
        [settle.move(outlook.god, target, outlook.region(source))],
        Cost(production=payment, region=source.id),
        [(Settle, target.id)],
        then=lambda: (
            _next_settlement(outlook, frontier[1:], begun + (not paid)) if finishes else ()
        ),
        instead=lambda: _next_settlement(outlook, frontier, begun),
    )


def _as_source(outlook: Outlook, group: Group, target: Region) -> tuple[float, ...]:
    """Settlers keep their patron and their ethos."""
    return (
        settlements_begun(outlook.view, group).get(target.id, 0),
        worth.worship_share(outlook, group),
        outlook.budget.within_reach(group.id) + settlers_waiting(outlook.view, group),
    )


@appraises(abandon_settling, stage="leftovers")
def stranded_settlers(outlook: Outlook) -> Iterator[Idea]:
    for group in outlook.groups:
        for target in settlements_begun(outlook.view, group) if group.progress else ():
            if target not in outlook.reach:
                region = outlook.view.regions[target]
                what = phrase("Give up settling {region}", region=region.name)
                why = phrase("it is out of reach, and makes others dearer")
                move = abandon_settling.move(outlook.god, region)
                yield Idea(
                    "growth",
                    VALUES.production,
                    what,
                    why,
                    [move],
                    uses=[(Settle, target)],
                    personal=True,
                )


@appraises(cancel_order, stage="beginnings")
def forestalled_settlers(outlook: Outlook) -> Iterator[Idea]:
    for order, intent in filed(outlook.view.known, Settle, outlook.god):
        if intent.target.id in outlook.view.groups:
            what = phrase("Cancel settling {region}", region=intent.target.name)
            why = phrase("people live there now")
            gain = order.cost.production * VALUES.production
            yield Idea("growth", gain, what, why, [cancel_order.move(outlook.god, order.id)])
