"""What an import will do, for the GM who must confirm it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rapidfuzz import fuzz, process

from bot.cards import Section, sections
from bot.cards.text import bold, key_name, name, names, plain, sentence
from bot.locales import tr, tr_plural
from rules.base.names import called, fold
from rules.base.phrases import Phrase
from rules.core.stats import military, stat
from rules.gm.importing import MapImport
from rules.ruleset.section import STATS
from rules.view import View
from rules.world import Named, Nation, Region

Facts = Mapping[Phrase, str | int]

_MOST_LINES = 20
_MOST_COMPARED = 200
_ALIKE = 85


def import_notes(map_import: MapImport) -> list[Section]:
    return sections((tr("Notes"), map(sentence, map_import.notes)))


def import_details(before: View, after: View) -> list[Section]:
    """Every change, the gravest first. A wholly new map is the file itself, so it is summed up."""
    checks = [
        *_losses(before, after),
        *_first(_lookalikes(before, after)),
        *_swollen(before, after),
    ]
    removed = list(_removed(before, after))
    if not any(region.id in after.regions for region in before.regions):
        return sections(
            (tr("Check these"), checks),
            (tr("Removed"), removed),
            (tr("Nations"), _first(_nations(before, after))),
        )
    return sections(
        (tr("Check these"), checks),
        (tr("Removed"), removed),
        (tr("Nations"), _nations(before, after)),
        (tr("Regions"), _regions(before, after)),
        (tr("Borders"), _borders(before, after)),
    )


def _first(rows: Iterable[str]) -> list[str]:
    rows = list(rows)
    more = len(rows) - _MOST_LINES
    if more <= 0:
        return rows
    return [*rows[:_MOST_LINES], tr_plural("And {count} more.", "And {count} more.", more)]


def _removed(before: View, after: View) -> Iterator[str]:
    for table in ("regions", "nations", "gods", "ethoi", "leaders", "ruins", "conditions"):
        if gone := [row for row in getattr(before, table) if row.id not in getattr(after, table)]:
            shown = names(gone[:_MOST_LINES])
            if len(gone) > _MOST_LINES:
                shown = tr("{names} ({total} in all)", names=shown, total=len(gone))
            yield f"**{key_name(table)}**: {shown}"


def _losses(before: View, after: View) -> Iterator[str]:
    for old in before.nations:
        nation = after.nations.get(old.id)
        if nation and old.capital and not nation.capital:
            yield tr("{nation} loses all its land.", nation=bold(nation))
            heirs = [after.groups.get(group.id) for group in before.groups_of(old)]
            if any(heir and heir.nation not in before.nations for heir in heirs):
                yield tr("↳ If it only has a new name, rename it first with `/gm-edit nation`.")
    for god in after.gods:
        was = before.gods.get(god.id)
        if was and before.followers_of(was) and not after.followers_of(god):
            yield tr("{god} loses every follower.", god=bold(god))


def _name_now(after: View, thing: Named | None) -> str:
    """Under its new name, so that a renaming is told once and not for every region."""
    return name(after.table(type(thing)).get(thing.id) or thing) if thing else tr("none")


def _edits(old: Facts, new: Facts) -> str:
    edits = {
        label: f"{old[label]} → {value}" if old else value
        for label, value in new.items()
        if old.get(label, tr("none")) != value
    }
    if edits.get(called("offense")) == edits.get(called("military")):
        edits.pop(called("offense"), None)
    return ", ".join(f"{plain(label)} {edit}" for label, edit in edits.items())


def _nations(before: View, after: View) -> Iterator[str]:
    def facts(view: View, nation: Nation) -> Facts:
        return {
            called("capital"): _name_now(after, view.regions.get(nation.capital)),
            called("ruler"): _name_now(after, view.gods.get(nation.ruler)),
        }

    for nation in after.nations:
        old = before.nations.get(nation.id)
        if edits := _edits(facts(before, old) if old else {}, facts(after, nation)):
            yield f"{bold(nation)}: {edits}"


def _regions(before: View, after: View) -> Iterator[str]:
    """Regions that change alike share a line."""
    alike: dict[str, list[Region]] = {}
    for region in after.regions:
        if told := _region_change(before, after, region):
            alike.setdefault(told, []).append(region)
    for told, regions in alike.items():
        yield f"{', '.join(map(bold, regions))}: {told}"


def _region_change(before: View, after: View, region: Region) -> str:
    was, terrain = before.regions.get(region.id), key_name(region.terrain)
    old, new = _people(before, after, region.id), _people(after, after, region.id)
    told = []
    if not was:
        told.append(tr("new {terrain}", terrain=terrain))
    elif was.terrain != region.terrain:
        told.append(tr("Terrain {was} → {now}", was=key_name(was.terrain), now=terrain))
    if old and not new:
        nation, population = old[called("nation")], old[called("population")]
        told.append(
            tr(
                "emptied. {nation} loses it, with Population {population}",
                nation=nation,
                population=population,
            )
        )
    elif new and not old:
        told.append(tr("peopled. {figures}", figures=_edits(old, new)))
    else:
        told.append(_edits(old, new))
    return ", ".join(filter(None, told))


def _people(view: View, after: View, region: int) -> Facts:
    if not (group := view.groups.get(region)):
        return {}
    return {
        called("nation"): _name_now(after, view.nations[group.nation]),
        called("people"): plain(group.people),
        called("species"): plain(view.species_of(group)),
        called("traits"): "/".join(map(key_name, group.traits)) or tr("none"),
        called("patron"): _name_now(after, view.patron(group.patron)),
        called("ethos"): _name_now(after, view.ethoi.get(group.ethos)),
        called("military"): military(view, group),
        **{called(which): stat(view, group, which) for which in STATS},
    }


def _borders(before: View, after: View) -> Iterator[str]:
    found: dict[str, list[str]] = {}
    for old, new in after.borders.changes_since(before.borders):
        if old and new:
            border, heading = new, tr("Now by sea") if new.sea else tr("Now by land")
        elif new:
            border, heading = new, tr("New by sea") if new.sea else tr("New")
        elif old:
            border, heading = old, tr("Removed")
        ends = (
            name(after.regions.get(end) or before.regions[end]) for end in (border.low, border.high)
        )
        found.setdefault(heading, []).append(" – ".join(ends))
    for heading, pairs in found.items():
        yield f"**{heading}**: {', '.join(pairs)}"


def _lookalikes(before: View, after: View) -> Iterator[str]:
    """A misspelt name makes a new thing, and nothing else would show it."""
    for table in ("regions", "nations", "gods", "ethoi", "races"):
        old, new = getattr(before, table), getattr(after, table)
        known = [thing.name for thing in new if thing.id in old]
        for thing in islice((thing for thing in new if thing.id not in old), _MOST_COMPARED):
            like = process.extractOne(
                thing.name, known, scorer=fuzz.ratio, processor=fold, score_cutoff=_ALIKE
            )
            if like:
                yield tr(
                    "{thing} is new, and looks like {other}.",
                    thing=bold(thing),
                    other=plain(like[0]),
                )
            if table != "regions":
                known.append(thing.name)


def _swollen(before: View, after: View) -> Iterator[str]:
    old = {group.id: group.swell for group in before.groups}
    if count := sum(group.swell > old.get(group.id, 0) for group in after.groups):
        most = after.rules.groups.max_rank
        yield tr_plural(
            "Population is over {most} in {count} region. "
            "The excess counts as Swell, which lapses unless its god pays again.",
            "Population is over {most} in {count} regions. "
            "The excess counts as Swell, which lapses unless its god pays again.",
            count,
            most=most,
        )
