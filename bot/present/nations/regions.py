"""A region's sheet."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import (
    bold,
    figure,
    key_name,
    name,
    names,
    plain,
    signed,
    sum_of,
    without_the,
)
from bot.locales import listed, tr, tr_plural
from bot.present.domains.creations import creations_in, describe_button
from bot.present.domains.sheets import condition_lines, omens_over
from bot.present.ethos.sheets import region_creed
from bot.present.events.sheets import peril_line, unrest_line
from bot.present.sight import dated, region_sight
from rules.core.production import next_harvest
from rules.core.stats import stat, terms
from rules.events.perils import perils_in_force
from rules.geography.borders import neighbours
from rules.geography.coasts import is_coast
from rules.gods.spirit import spirit_of
from rules.nations.building import price_of, works_under_way
from rules.nations.settling import settlements_begun, settlers_waiting
from rules.ruleset.section import Stat
from rules.view import View
from rules.war.army import ARMY
from rules.world import Group, Region


def region_sheet(view: View, region: Region) -> Card:
    region = view.current(region)
    land = (tr("The land"), _land(view, region))
    group = view.groups.get(region.id)
    if group is None:
        return Card(
            name(region),
            lines(tr("Nobody lives here."), region_sight(view, region.id)),
            sections((tr("Upon it"), upon(view, region)), land),
        )
    nation = view.nations[group.nation]
    if nation.capital == region.id:
        rank = tr("Capital of {nation}", nation=bold(nation))
    else:
        rank = tr("A region of {nation}", nation=bold(nation))
    text = lines(rank, _people(view, group), region_sight(view, region.id))
    parts = sections(
        (tr("Stats"), _stats(view, group)),
        (tr("Ethos"), region_creed(view, group) if view.rules.systems.ethos else []),
        (tr("Works"), works_lines(view, group)),
        (tr("Upon it"), upon(view, region)),
        land,
    )
    buttons = [Button(nation.name, taps.ShowNation(nation.id))]
    buttons.append(Button(view.species_of(group), taps.ShowRace(group.race)))
    if nation == view.nation and region.raised_by in (None, nation.ruler):
        buttons.append(describe_button(region))
    return Card(name(region), text, parts, buttons)


def upon(view: View, region: Region) -> list[str]:
    """Its perils, omens, creations and conditions, with those of its whole nation."""
    group = view.groups.get(region.id)
    bearers = (region.id, group.nation) if group else (region.id,)
    return [
        *(peril_line(view, peril) for peril in perils_in_force(view) if peril.region == region.id),
        *omens_over(view, *bearers),
        *creations_in(view, region),
        *condition_lines(view, *bearers),
    ]


def _people(view: View, group: Group) -> str:
    kind = listed([plain(view.species_of(group)), *map(key_name, group.traits)], "commas")
    people, spirit = without_the(group.people), str(spirit_of(view, group))
    if patron := view.patron(group.patron):
        return tr(
            "The {people} ({kind}). They revere {patron}, with Spirit {spirit}.",
            people=people,
            kind=kind,
            patron=bold(patron),
            spirit=spirit,
        )
    return tr(
        "The {people} ({kind}). They revere no god, with Spirit {spirit}.",
        people=people,
        kind=kind,
        spirit=spirit,
    )


def _stats(view: View, group: Group) -> list[str]:
    def how(which: Stat) -> str:
        return sum_of(terms(view, group, which)) or tr("none")

    population = stat(view, group, "population")
    people = population * view.rules.groups.people_per_rank
    if view.is_dark(group.id):
        production = [figure(tr("Production"), tr("unknown"), "")]
        military = figure(tr("Military"), tr("unknown"), "")
    else:
        production = _production_lines(view, group, how("production"))
        sums = tr(
            "Offense: {offense} / Defense: {defense}",
            offense=how("offense"),
            defense=how("defense"),
        )
        military = figure(tr("Military"), strength(view, group), sums)
    return [
        figure(
            tr("Population"),
            population,
            tr_plural(
                "{terms} ({count} person)",
                "{terms} ({count} people)",
                people,
                terms=how("population"),
            ),
        ),
        *production,
        figure(tr("Culture"), stat(view, group, "culture"), how("culture")),
        figure(tr("Faith"), stat(view, group, "faith"), how("faith")),
        military,
        *([unrest_line(view, group)] if view.rules.systems.on("events") else []),
    ]


def _production_lines(view: View, group: Group, how: str) -> list[str]:
    """An old sighting tells nothing of next week."""
    amount, potential = _production(view, group), stat(view, group, "production")
    if not view.sees(group.id):
        return [
            figure(tr("Production"), dated(view, group.id, str(amount)), ""),
            tr("↳ Potential {potential}: {terms}.", potential=potential, terms=how),
        ]
    return [
        figure(tr("Production"), amount, _this_week(view, group)),
        tr(
            "↳ Potential {potential}: {terms}. {next_week}",
            potential=potential,
            terms=how,
            next_week=_next_week(view, group),
        ),
    ]


def strength(view: View, group: Group) -> str:
    if view.is_dark(group.id):
        return tr("unknown")
    figures = f"{stat(view, group, 'offense')}/{stat(view, group, 'defense')}"
    return dated(view, group.id, figures)


def works_lines(view: View, group: Group) -> list[str | None]:
    if view.is_dark(group.id):
        return []
    built = [f"{key_name(kind)} ×{count}" for kind, count in group.improvements.items()]
    begun = [
        f"{key_name(work)} {group.progress[work]}/{price_of(view, group, work)}"
        for work in works_under_way(view, group)
    ]
    if ARMY in group.progress:
        begun.append(
            tr(
                "A new unit {paid}/{price}",
                paid=group.progress[ARMY],
                price=view.rules.economy.unit_price,
            )
        )
    for target, paid in settlements_begun(view, group).items():
        begun.append(
            tr("Settling {target}, {paid} paid", target=name(view.regions[target]), paid=paid)
        )
    if waiting := settlers_waiting(view, group):
        begun.append(tr("Settlers waiting for a new home, {waiting} paid", waiting=waiting))
    return [
        tr("Built: {works}", works=listed(built, "commas")) if built else None,
        tr("Under way: {works}", works=listed(begun, "commas")) if begun else None,
        tr("Plan: {works}", works=listed(map(key_name, group.plan), "commas"))
        if group.plan
        else None,
        figure(tr("Training"), group.training, tr("added in battle")) if group.training else None,
        tr(
            "Blessed with {next_blessing} for next week",
            next_blessing=key_name(group.next_blessing),
        )
        if group.next_blessing
        else None,
    ]


def _shows_stock(view: View, group: Group) -> bool:
    return view.shows_purse_of(view.nations[group.nation].ruler)


def _production(view: View, group: Group) -> int:
    """What is left to spend, or for anyone else, what there was as the week began."""
    return group.stock if _shows_stock(view, group) else group.gathered - group.upkeep


def _this_week(view: View, group: Group) -> str:
    steps = [tr("{gathered} gathered", gathered=group.gathered)]
    if group.upkeep:
        steps.append(tr("− {upkeep} upkeep", upkeep=group.upkeep))
    if not _shows_stock(view, group):
        return tr("{terms}. What is left of it is a secret", terms=" ".join(steps))
    spent = group.gathered - group.upkeep - group.production
    if spent > 0:
        steps.append(tr("− {spent} spent", spent=spent))
    elif spent < 0:
        steps.append(tr("+ {granted} granted", granted=-spent))
    if group.received:
        steps.append(tr("+ {received} received", received=group.stock - group.production))
    return " ".join(steps)


def _next_week(view: View, group: Group) -> str:
    crop = next_harvest(view, group)
    if cut := group.military - crop.military:
        return tr(
            "Next week gathers {gathered}, leaving {left}, and {cut} Military goes home.",
            gathered=crop.gathered,
            left=crop.left,
            cut=cut,
        )
    return tr(
        "Next week gathers {gathered}, leaving {left}.", gathered=crop.gathered, left=crop.left
    )


def _land(view: View, region: Region) -> Iterator[str]:
    if former := [plain(each) for each in region.former_names if each != region.name]:
        yield tr("Once called {names}", names=listed(former))
    features = [f"{signed(count)} {key_name(which)}" for which, count in region.features.items()]
    terrain = key_name(region.terrain)
    if view.rules.systems.on("domains") and is_coast(view, region.id):
        terrain = tr("{terrain} coast", terrain=terrain)
    if features:
        yield tr(
            "{terrain}, with features: {features}",
            terrain=terrain,
            features=listed(features, "commas"),
        )
    else:
        yield terrain
    if maker := view.gods.get(region.raised_by):
        yield tr("{god} raised it out of the dark", god=bold(maker))
    if region.monolith:
        raiser = view.gods.get(region.monolith_god)
        yield (
            tr("A Monolith of {raiser} stands here", raiser=name(raiser))
            if raiser
            else tr("A Monolith stands here")
        )
    for ruin in view.ruins.where("region", region.id):
        yield tr("A ruin: {ruin}", ruin=bold(ruin))
    if present := [leader for leader in view.leaders.where("place", region.id) if leader.is_free]:
        yield dated(view, region.id, tr("Leaders here: {present}", present=names(present)))
    borders = neighbours(view, region.id).items()
    if by_land := [view.regions[other] for other, border in borders if not border.sea]:
        yield tr("Borders {by_land}", by_land=names(by_land))
    if by_sea := [view.regions[other] for other, border in borders if border.sea]:
        yield tr("By sea: {by_sea}", by_sea=names(by_sea))


def region_line(view: View, group: Group) -> str:
    return tr(
        "{region} · Population {population} · Production {production} · Culture {culture} ·"
        " Faith {faith} · Military {strength}",
        region=bold(view.regions[group.id]),
        population=stat(view, group, "population"),
        production=tr("unknown") if view.is_dark(group.id) else _production(view, group),
        culture=stat(view, group, "culture"),
        faith=stat(view, group, "faith"),
        strength=strength(view, group),
    )
