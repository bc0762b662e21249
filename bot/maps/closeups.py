"""Scenes made from a week's: a close view, a player's own realm, a choice of homes, a film's frame."""

from collections.abc import Collection, Iterator, Sequence

from bot.cards.text import capitalised
from bot.locales import listed, tr, tr_plural, worded
from bot.maps.layers import legend_for
from bot.maps.scene import Arrow, Scene, Spot
from rules.base.event import Event, things_named
from rules.base.names import called
from rules.base.refusal import Refusal
from rules.catalogue import intent_of
from rules.core.stats import military, stat
from rules.core.terms import total_of
from rules.nations.settling import Settle
from rules.relics.missions import Mission
from rules.view import View
from rules.war.army import March
from rules.war.influence import Influence
from rules.war.orders import Attack, Support


def with_veils(view: View, layer: str, scene: Scene) -> Scene:
    """Today's map, with what the viewer only remembers and has never seen."""
    unseen = {region: view.week_seen(region) for region in scene.spots if not view.sees(region)}
    # To somebody who sees nothing, a veil over the whole world would tell nothing.
    if not unseen or len(unseen) == len(scene.spots):
        return scene
    spots = dict(scene.spots)
    for region, week in unseen.items():
        if week is not None:
            spots[region] = spots[region]._replace(last_seen=tr("Week {week}", week=week))
    if layer == "terrain":
        # The land is no secret, and this layer is for looking at it.
        return scene._replace(spots=spots)
    for region, week in unseen.items():
        spots[region] = spots[region]._replace(veil="dark" if week is None else "remembered")
    dark = sum(week is None for week in unseen.values())
    counts = tr(
        "Regions in sight: {seen}. Remembered: {remembered}. In the dark: {dark}.",
        seen=len(spots) - len(unseen),
        remembered=len(unseen) - dark,
        dark=dark,
    )
    return scene._replace(spots=spots, alt=listed([scene.alt, counts], "sentences"), note="")


def closer(view: View, place: int, scene: Scene) -> Scene:
    """Around a region, or a nation's land at that time. With no place, the scene as it was."""
    if not place:
        return scene
    if place in scene.spots:
        return _around(scene, view, scene.spots[place].name, [place])
    if land := [region for region, spot in scene.spots.items() if spot.nation == place]:
        return _around(scene, view, scene.nations[place].name, land)
    if thing := view.regions.get(place) or view.nations.get(place):
        raise Refusal(
            "{place} is not on the map of {turn}.", place=thing.name, turn=scene.turn.name
        )
    raise Refusal("That is no longer on the map.")


def _around(scene: Scene, view: View, name: str, regions: Sequence[int]) -> Scene:
    """A view of these regions. On today's map, they and their neighbours show their strength."""
    own = set(regions)
    pairs = ({border.low, border.high} for border in scene.borders)
    near = own.union(*(pair for pair in pairs if pair & own))
    spots = dict(scene.spots)
    for region in near if scene.turn == view.turn else ():
        if (group := view.groups.get(region)) and not view.is_dark(region):
            strength = stat(view, group, "offense"), stat(view, group, "defense")
            spots[region] = spots[region]._replace(strength=strength)
    nearby = {region: spots[region] for region in sorted(near)}
    return scene._replace(
        heading=name,
        caption=_close_caption(scene),
        alt=tr(
            "{name} in {turn}. {regions}.",
            name=name,
            turn=scene.turn.name,
            regions="; ".join(_in_words(scene, nearby.values())),
        ),
        spots=spots,
        legend=[each for each in scene.legend if each.art] + legend_for(nearby),
        focus=tuple(regions),
    )


def _close_caption(scene: Scene) -> str:
    return tr(
        "{turn} · {layer}",
        turn=capitalised(scene.turn.name),
        layer=scene.caption.partition(" · ")[0],
    )


def _in_words(scene: Scene, spots: Collection[Spot]) -> Iterator[str]:
    for spot in spots:
        holder = scene.nations[spot.nation].name if spot.nation else tr("empty")
        yield f"{spot.name}, {holder}"


def own_realm(view: View, scene: Scene) -> Scene:
    """For the viewer alone, since it shows their sealed orders in place of last week's attacks."""
    assert view.nation
    groups = view.own_groups
    scene = closer(view, view.nation.id, scene)
    spots, arrows = dict(scene.spots), []
    for order in view.sealed:
        intent = intent_of(order.intent)
        arrow = _arrow_of(view, intent)
        if arrow and arrow.source != arrow.target and {arrow.source, arrow.target} <= spots.keys():
            arrows.append(arrow)
        elif (site := _site_of(intent, spots)) and "order" not in spots[site].signs:
            spots[site] = spots[site]._replace(signs=("order", *spots[site].signs))
    army = sum(military(view, group) for group in groups)
    orders = tr_plural("{count} sealed order.", "{count} sealed orders.", len(view.sealed))
    return scene._replace(
        stem=f"realm-week-{view.week}",
        caption=tr_plural(
            "{turn} · {count} region · Military {army}",
            "{turn} · {count} regions · Military {army}",
            len(groups),
            turn=capitalised(view.turn.name),
            army=army,
        ),
        alt=f"{scene.alt} {orders}",
        spots=spots,
        arrows=sorted(arrows, key=lambda arrow: arrow.kind == "attack"),
    )


def _arrow_of(view: View, intent: Event) -> Arrow | None:
    match intent:
        case Attack():
            tag = tr(
                "Attack {attack}:{defence}",
                attack=total_of(intent.attack),
                defence=total_of(intent.defence),
            )
            return Arrow("attack", intent.source.id, intent.target.id, tag)
        case Support():
            return Arrow("attack", intent.source.id, intent.target.id, tr("Support"))
        case March():
            return Arrow(
                "errand", intent.source.id, intent.to.id, tr("March {units}", units=intent.units)
            )
        case Settle():
            return Arrow("errand", intent.source.id, intent.target.id, tr("Settle"))
        case Influence():
            return Arrow("errand", intent.source.id, intent.target.id, worded(called(intent.means)))
        case Mission() if leader := view.leaders.get(intent.leader.id):
            return Arrow("errand", leader.place, intent.destination.id, leader.name[:20])
    return None


def _site_of(intent: Event, regions: Collection[int]) -> int | None:
    return next((thing for thing in things_named(intent) if thing in regions), None)


def with_homes(homes: Sequence[int], scene: Scene) -> Scene:
    spots = dict(scene.spots)
    for region in homes:
        spots[region] = spots[region]._replace(signs=("home",))
    marked = listed(spots[region].name for region in homes)
    return scene._replace(
        heading=tr("Choose a home"),
        spots=spots,
        alt=tr("Marked: {regions}. {description}", regions=marked, description=scene.alt),
    )


def as_film(scenes: Sequence[Scene], last: Scene) -> list[Scene]:
    """The scenes lead up to the last, and close in on the same place if it does."""
    if last.focus:
        scenes = [
            each._replace(heading=last.heading, caption=_close_caption(each), focus=last.focus)
            for each in scenes
        ]
    return [_as_frame(each) for each in (*scenes, last)]


def _as_frame(scene: Scene) -> Scene:
    """Only what can be taken in at a glance."""
    spots = {
        region: Spot("", spot.terrain, spot.nation, spot.holder, changed=spot.changed)
        for region, spot in scene.spots.items()
    }
    return scene._replace(
        stem=f"{scene.stem}-timelapse",
        alt=tr("A timelapse, ending on this. {description}", description=scene.alt),
        spots=spots,
        borders=(),
    )
