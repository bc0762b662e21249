"""A region's sheet."""

from collections.abc import Iterator

from bot.cards import Button, Card, lines, sections, taps
from bot.cards.text import bold, figure, key_name, name, names, plain, signed, sum_of
from bot.present.domains.creations import creations_in, describe_button
from bot.present.domains.sheets import condition_lines, omens_over
from bot.present.ethos.sheets import region_creed
from bot.present.events.sheets import peril_line, unrest_line
from rules.base.names import title, with_the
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
    land = ("The land", _land(view, region))
    group = view.groups.get(region.id)
    if group is None:
        return Card(
            name(region), "Nobody lives here.", sections(("Upon it", upon(view, region)), land)
        )
    nation = view.nations[group.nation]
    rank = "Capital" if nation.capital == region.id else "A region"
    text = lines(f"{rank} of {bold(nation)}", _people(view, group))
    parts = sections(
        ("Stats", _stats(view, group)),
        ("Ethos", region_creed(view, group) if view.rules.systems.ethos else []),
        ("Works", works_lines(view, group)),
        ("Upon it", upon(view, region)),
        land,
    )
    buttons = [Button(nation.name, taps.ShowNation(nation.id))]
    if nation == view.nation:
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
    patron = view.patron(group.patron)
    kind = ", ".join([plain(group.species), *map(title, group.traits)])
    people = plain(with_the(group.people, "The"))
    worship = f"They revere {bold(patron)}" if patron else "They revere no god"
    return f"{people} ({kind}). {worship}, with Spirit {spirit_of(view, group)}."


def _stats(view: View, group: Group) -> list[str]:
    def how(which: Stat) -> str:
        return sum_of(terms(view, group, which)) or "none"

    population = stat(view, group, "population")
    people = population * view.rules.groups.people_per_rank
    potential = stat(view, group, "production")
    military = f"Offense: {how('offense')} / Defense: {how('defense')}"
    return [
        figure("Population", population, f"{how('population')} ({people:,} people)"),
        figure("Production", _production(view, group), _this_week(view, group)),
        f"↳ Potential {potential}: {how('production')}. {_next_week(view, group)}",
        figure("Culture", stat(view, group, "culture"), how("culture")),
        figure("Faith", stat(view, group, "faith"), how("faith")),
        figure("Military", strength(view, group), military),
        *([unrest_line(view, group)] if view.rules.systems.on("events") else []),
    ]


def strength(view: View, group: Group) -> str:
    return f"{stat(view, group, 'offense')}/{stat(view, group, 'defense')}"


def works_lines(view: View, group: Group) -> list[str | None]:
    built = [f"{title(kind)} ×{count}" for kind, count in group.improvements.items()]
    begun = [
        f"{key_name(work)} {group.progress[work]}/{price_of(view, group, work)}"
        for work in works_under_way(view, group)
    ]
    if ARMY in group.progress:
        begun.append(f"A new unit {group.progress[ARMY]}/{view.rules.economy.unit_price}")
    for target, paid in settlements_begun(view, group).items():
        begun.append(f"Settling {name(view.regions[target])}, {paid} paid")
    if waiting := settlers_waiting(view, group):
        begun.append(f"Settlers waiting for a new home, {waiting} paid")
    return [
        f"Built: {plain(', '.join(built))}" if built else None,
        f"Under way: {', '.join(begun)}" if begun else None,
        f"Plan: {plain(', '.join(map(title, group.plan)))}" if group.plan else None,
        figure("Training", group.training, "added in battle") if group.training else None,
        f"Blessed with {title(group.next_blessing)} for next week" if group.next_blessing else None,
    ]


def _shows_stock(view: View, group: Group) -> bool:
    return view.shows_purse_of(view.nations[group.nation].ruler)


def _production(view: View, group: Group) -> int:
    """What is left to spend, or for anyone else, what there was as the week began."""
    return group.stock if _shows_stock(view, group) else group.gathered - group.upkeep


def _this_week(view: View, group: Group) -> str:
    told = f"{group.gathered} gathered"
    if group.upkeep:
        told += f" − {group.upkeep} upkeep"
    if not _shows_stock(view, group):
        return f"{told}. What is left of it is a secret"
    spent = group.gathered - group.upkeep - group.production
    if spent > 0:
        told += f" − {spent} spent"
    elif spent < 0:
        told += f" + {-spent} granted"
    if group.received:
        told += f" + {group.stock - group.production} received"
    return told


def _next_week(view: View, group: Group) -> str:
    crop = next_harvest(view, group)
    cut = group.military - crop.military
    unpaid = f", and {cut} Military goes home" if cut else ""
    return f"Next week gathers {crop.gathered}, leaving {crop.left}{unpaid}."


def _land(view: View, region: Region) -> Iterator[str]:
    features = [f"{signed(count)} {title(which)}" for which, count in region.features.items()]
    coast = " coast" if view.rules.systems.on("domains") and is_coast(view, region.id) else ""
    yield (
        title(region.terrain)
        + coast
        + (f", with features: {', '.join(features)}" if features else "")
    )
    if region.monolith:
        raiser = view.gods.get(region.monolith_god)
        yield f"A Monolith of {name(raiser)} stands here" if raiser else "A Monolith stands here"
    for ruin in view.ruins.where("region", region.id):
        yield f"A ruin: {bold(ruin)}"
    if present := [leader for leader in view.leaders.where("place", region.id) if leader.is_free]:
        yield f"Leaders here: {names(present)}"
    borders = neighbours(view, region.id).items()
    if by_land := [view.regions[other] for other, border in borders if not border.sea]:
        yield f"Borders {names(by_land)}"
    if by_sea := [view.regions[other] for other, border in borders if border.sea]:
        yield f"By sea: {names(by_sea)}"


def region_line(view: View, group: Group) -> str:
    return (
        f"{bold(view.regions[group.id])} · Population {stat(view, group, 'population')}"
        f" · Production {_production(view, group)} · Culture {stat(view, group, 'culture')}"
        f" · Faith {stat(view, group, 'faith')} · Military {strength(view, group)}"
    )
