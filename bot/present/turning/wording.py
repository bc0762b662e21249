"""The realms that pass in a Turning, what is left of them, and the gods' great changes."""

from collections.abc import Iterator

from bot.cards import lines
from bot.cards.text import bold, key_name, name, names, plain
from bot.locales import listed, tr, tr_plural
from bot.present.wording import Topic, Weight, tells, tells_effects
from rules.ages.great_changes import ChangeWorld, WorldChanged
from rules.ages.realms import RealmPassed
from rules.ages.remains import LegendsMade, Remains, RuinsRose
from rules.ages.turning import WorldTurned
from rules.base.names import mentioned

_MOST_NAMED = 6


@tells(Topic.WORLD, Weight.EPOCH)
def world_turned(event: WorldTurned) -> str:
    if event.forgotten:
        knowledge = tr("↳ The ages have come full circle, and every art is to be found again")
    elif event.known:
        arts = listed(map(key_name, event.known))
        knowledge = tr("↳ Every people inherits what its way of life allows of {arts}", arts=arts)
    else:
        knowledge = None
    return lines(
        tr("**The world has turned.** Grass grows in the streets, and only the gods remember."),
        knowledge,
    )


@tells(Topic.NATIONS, Weight.HEADLINE)
def realm_passed(event: RealmPassed) -> str:
    return tr(
        "{god} keeps the fire of {nation} burning in {seat}.",
        god=bold(event.god),
        nation=name(event.nation),
        seat=bold(event.seat),
    )


@tells_effects
def realm_scattered(event: RealmPassed) -> Iterator[str]:
    if event.heir:
        yield tr_plural(
            "↳ Far {heir} goes its own way, and keeps its faith",
            "↳ Far {heir} goes its own way with {count} regions, and keeps its faith",
            len(event.seceded),
            heir=bold(event.heir),
        )
    if event.emptied:
        yield tr_plural(
            "↳ {count} region lies open to settlers",
            "↳ {count} regions lie open to settlers",
            len(event.emptied),
        )


@tells(Topic.WORLD, Weight.LOG)
def change_world(event: ChangeWorld) -> str:
    change, region = key_name(event.change), bold(event.region)
    return lines(
        tr("Great change: **{change}**, at {region}.", change=change, region=region),
        tr("↳ The island will be called {island}", island=plain(event.name))
        if event.name
        else None,
        tr("↳ It falls as the Turning closes. Another that you seal takes its place"),
    )


@tells(Topic.WORLD, Weight.EPOCH)
def world_changed(event: WorldChanged) -> str:
    god, region = bold(event.god), event.region
    if region in event.lands:
        terrain = plain(mentioned(event.terrain))
        deed = tr(
            "{god} turned {region} to {terrain}.", god=god, region=bold(region), terrain=terrain
        )
    else:
        island = bold(event.lands[0])
        deed = tr("{god} raised {island} off {coast}.", god=god, island=island, coast=name(region))
    return f"{deed} *{plain(event.told.text)}*" if event.told else deed


@tells_effects
def change_felt(event: WorldChanged) -> Iterator[str]:
    if event.aimed_at:
        yield tr("↳ It was meant for {region}, which was not free", region=name(event.aimed_at))
    if event.lands[1:]:
        yield tr("↳ It spread over {regions}", regions=names(event.lands[1:]))
    if event.emptied:
        yield tr("↳ It drove the people from {regions}", regions=names(event.emptied))


@tells(Topic.RELICS, Weight.HEADLINE)
def ruins_rose(event: RuinsRose) -> str:
    return tr("Travellers tell of {ruins}.", ruins=listed(map(_placed, event.ruins)))


def _placed(remains: Remains) -> str:
    if remains.ruin.name.endswith(remains.region.name):
        return name(remains.ruin)
    return tr("{ruin} in {region}", ruin=name(remains.ruin), region=name(remains.region))


@tells_effects
def relics_buried(event: RuinsRose) -> Iterator[str]:
    if event.relics:
        yield tr_plural(
            "↳ Somewhere among them lies {relics}",
            "↳ Somewhere among them lie {relics}",
            len(event.relics),
            relics=names(event.relics),
        )


@tells(Topic.RELICS, Weight.NOTABLE)
def legends_made(event: LegendsMade) -> str:
    """The gods' own works are named first. An artifact or an avatar shares its body's name."""
    common = ("relic", "leader", "ruin")
    ranked = sorted(event.legends, key=lambda each: (each.kind != "wonder", each.kind in common))
    told = list(dict.fromkeys(name(each.thing) for each in ranked))
    if (more := len(told) - _MOST_NAMED) > 0:
        told[_MOST_NAMED:] = [tr_plural("{count} more", "{count} more", more)]
    return tr("{things} passed into legend.", things=listed(told))
