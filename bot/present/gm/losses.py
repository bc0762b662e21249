"""What a GM's change would take from the players, for the question that comes before it."""

from collections.abc import Iterator

from bot.cards.text import bold, names
from bot.locales import tr
from rules.gods.seats import played_gods
from rules.view import View
from rules.world import God, Named


def losses_of_players(before: View, after: View) -> Iterator[str]:
    for god in played_gods(before):
        if god.id not in after.gods:
            yield tr("⚠️ The player of {god} loses their seat.", god=bold(god))
            continue
        kept = {thing.id for thing in holdings(after, god)}
        if lost := [thing for thing in holdings(before, god) if thing.id not in kept]:
            yield tr("⚠️ {god} loses {lost}.", god=bold(god), lost=names(lost))
        if before.groups_of(before.nation_of(god)) and not after.groups_of(after.nation_of(god)):
            yield tr("⚠️ {god} is left with no land.", god=bold(god))


def holdings(view: View, god: God) -> list[Named]:
    things: list[Named] = [*view.creations.where("god", god.id)]
    things += view.races.where("maker", god.id)
    if ethos := view.ethoi.get(view.current(god).ethos):
        things.append(ethos)
    if nation := view.nation_of(god):
        things.append(nation)
        things += [view.regions[group.id] for group in view.groups_of(nation)]
        things += view.leaders.where("nation", nation.id)
        things += view.relics_of(nation)
    return things
