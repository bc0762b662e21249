"""What threatens a god, in words."""

from collections.abc import Iterator
from itertools import chain, islice

from bot.cards.text import bold, name
from bot.locales import listed, tr
from rules.computers.advice import Threat, threats
from rules.computers.odds import with_own_orders
from rules.core.sanctuary import last_week_of_sanctuary, protector_of
from rules.core.terms import total_of
from rules.events.unrest import can_revolt, drift_under, unrest_terms
from rules.view import View
from rules.war.conquest import last_week_of_siege

_WORTH_TELLING = 0.1
_WEEKS_OF_NOTICE = 2


def threat_lines(view: View, most: int) -> list[str]:
    """The gravest first. A peril is asked about apart."""
    view = with_own_orders(view)
    armies = (_line(view, each) for each in threats(view) if each.chance >= _WORTH_TELLING)
    return list(islice(chain(_siege(view), _brinks(view), armies), most))


def _siege(view: View) -> Iterator[str]:
    if view.nation and (until := last_week_of_siege(view, view.nation)):
        yield (
            tr(
                "{nation} is under siege until Week {week} closes. If its last region is beaten and"
                " left with no Military, it falls.",
                nation=bold(view.nation),
                week=until,
            )
        )


def _brinks(view: View) -> Iterator[str]:
    most = view.rules.unrest.revolt_at
    for group in view.own_groups if view.rules.systems.on("events") else ():
        if not (0 < most - group.alienation <= _WEEKS_OF_NOTICE and can_revolt(view, group)):
            continue
        if drift_under(view, total_of(unrest_terms(view, group))) > 0:
            yield (
                tr(
                    "{region} has Alienation {alienation}, and revolts at {most}. A garrison or more "
                    "Culture would calm it.",
                    region=bold(view.regions[group.id]),
                    alienation=group.alienation,
                    most=most,
                )
            )


def _line(view: View, threat: Threat) -> str:
    if threat.conquest < _WORTH_TELLING:
        return _facing(view, threat)
    conquest = f"{threat.conquest:.0%}"
    if conquest == f"{threat.chance:.0%}":
        stake = tr("A defeat would lose the region.")
    else:
        stake = tr("The risk of losing the region is {chance}.", chance=conquest)
    return listed([_facing(view, threat), stake], "sentences")


def _facing(view: View, threat: Threat) -> str:
    danger = threat.danger
    assert danger.foe
    nation, home = view.nations[danger.foe.nation], view.regions[danger.ours.id]
    if protector := protector_of(view, danger.ours):
        return tr(
            "An army of {nation} faces {home}: {offense} Offense against {defense} Defense, a "
            "{chance} risk after Week {week}.",
            nation=name(nation),
            home=bold(home),
            offense=danger.offense,
            defense=danger.defense,
            chance=f"{threat.chance:.0%}",
            week=last_week_of_sanctuary(view, protector),
        )
    return tr(
        "An army of {nation} faces {home}: {offense} Offense against {defense} Defense, a "
        "{chance} risk.",
        nation=name(nation),
        home=bold(home),
        offense=danger.offense,
        defense=danger.defense,
        chance=f"{threat.chance:.0%}",
    )
