"""Envoys, spies and propaganda."""

from collections.abc import Iterator

from rules.base.names import called
from rules.base.phrases import Phrase, phrase, plural_phrase
from rules.base.refusal import passes
from rules.computers import worth
from rules.computers.appraisers.nations.trade import of_route
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import Aim
from rules.computers.outlook import Outlook
from rules.nations.trade import route_between
from rules.war.influence import (
    Influence,
    Means,
    chance_of_influence,
    check_means,
    influence,
    influence_terms,
    leaning,
)
from rules.world import Group, Nation
from rules.world.orders import Cost

_AN_ENEMYS_SECRETS = 0.5
_DISCONTENT = 0.4


@appraises(influence, stage="work")
def embassies(outlook: Outlook) -> Iterator[Idea]:
    source = max(outlook.groups, key=lambda group: outlook.stat(group, "culture"))
    for other in outlook.neighbours:
        theirs = [group for group in outlook.foreigners if group.nation == other.id]
        target = min(theirs, key=lambda group: outlook.stat(group, "culture"))
        if passes(check_means, outlook.view, outlook.nation, other, "diplomacy"):
            gain = _of_sway(outlook, other, target)
            why = plural_phrase(
                "{chance} to succeed, and {count} more success wins a region without a fight",
                "{chance} to succeed, and {count} more successes win a region without a fight",
                _successes_needed(outlook, other),
            )
            yield _embassy(outlook, "diplomacy", source, target, gain, why)
        elif outlook.grudge(other.id) and not outlook.is_partner(other.id):
            why = phrase("{chance} to succeed, and they have wronged you")
            if outlook.is_sheltered(other.id):
                continue
            if passes(check_means, outlook.view, outlook.nation, other, "espionage"):
                yield _embassy(outlook, "espionage", source, target, _AN_ENEMYS_SECRETS, why)
            yield _embassy(outlook, "propaganda", source, target, _DISCONTENT, why)


def _successes_needed(outlook: Outlook, other: Nation) -> int:
    sways = outlook.view.sways.where("nation", outlook.nation.id)
    won = sum(sway.successes for sway in sways if sway.target == other.id)
    return max(1, outlook.rules.influence.successes_to_annex - won)


def _of_sway(outlook: Outlook, other: Nation, target: Group) -> float:
    view, needed = outlook.view, _successes_needed(outlook, other)
    gain = worth.of_land(outlook, target) / needed / 2 if needed <= outlook.weeks_left + 1 else 0
    return gain if route_between(view, outlook.nation, other) else gain + of_route(outlook)


def _embassy(
    outlook: Outlook, means: Means, source: Group, target: Group, gain: float, why: Phrase
) -> Idea:
    view = outlook.view
    terms = (*influence_terms(view, source, target), *leaning(view, means, source, target))
    chance = float(chance_of_influence(view, terms))
    aim: Aim = "friendship" if means == "diplomacy" else "intrigue"
    return Idea(
        aim,
        chance * gain,
        phrase("{means} in {region}", means=called(means), region=outlook.name(target)),
        why.filled(chance=f"{chance:.0%}"),
        [influence.move(outlook.god, means, outlook.region(target), outlook.region(source))],
        Cost(production=outlook.rules.influence.price, region=source.id),
        [(Influence, target.nation)],
        bold=aim == "intrigue",
    )
