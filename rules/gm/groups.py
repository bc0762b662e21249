"""The fields of a region's people that a GM can set."""

from collections.abc import Mapping

from rules.base import limits
from rules.base.names import called, means_nothing, mentioned, pick, whole_number
from rules.core.races import race_called
from rules.core.stats import (
    shift_stat,
    with_count,
)
from rules.draft import Draft
from rules.ethos.status import set_ethos, set_strengths, strengths
from rules.gm.fields import Field, declared_fields, key_list, link, name_of, number, plain
from rules.gm.values import FIGURES, Figure, figure_of, read_figure, with_figure
from rules.gods.spirit import Spirit
from rules.nations.plans import OTHER_WORKS
from rules.world import Ethos, God, Group, Pantheon, World


def group_fields(world: World) -> Mapping[str, Field[Group]]:
    return {
        **declared_fields(world, Group),
        "species": Field(lambda w, g: w.species_of(g), _set_species, lambda w: w.races.by_name()),
        "patron": Field(lambda w, g: name_of(w.patron(g.patron)), _set_patron, _patrons),
        "spirit": plain("spirit", _parse_spirit),
        **{kind: _improvement(kind) for kind in world.rules.groups.improvements},
        **{which: _figure(which) for which in FIGURES},
        "plan": key_list("plan", lambda rules: (*rules.groups.improvements, *OTHER_WORKS)),
        "swell": number("swell", most=limits.FIGURE),
        "ethos": link("ethos", Ethos, set_ethos),
        "proselytize": _strength("proselytize"),
        "conviction": _strength("conviction"),
        "production_left": number("production", most=limits.FIGURE),
    }


def _set_species(draft: Draft, group: Group, text: str) -> None:
    draft.update(group, race=race_called(draft, text).id)


def _patrons(world: World) -> Mapping[str, God | Pantheon]:
    return {**world.gods.by_name(), **world.pantheons.by_name()}


def _set_patron(draft: Draft, group: Group, text: str) -> None:
    patrons = _patrons(draft.world)
    patron = None if means_nothing(text, patrons) else pick(text, patrons, mentioned("god")).id
    draft.update(group, patron=patron)


def _parse_spirit(_: World, text: str) -> str | None:
    return None if means_nothing(text) else str(Spirit.parse(text))


def _improvement(kind: str) -> Field[Group]:
    def set_count(draft: Draft, group: Group, text: str) -> None:
        count = whole_number(text, called(kind), most=limits.FIGURE)
        draft.update(group, improvements=with_count(group.improvements, kind, count))

    return Field(lambda _, group: group.improvements.get(kind, 0), set_count)


def _strength(which: str) -> Field[Group]:
    def set_total(draft: Draft, group: Group, text: str) -> None:
        set_strengths(draft, group, **{which: whole_number(text, called(which), most=100)})

    return Field(lambda world, group: getattr(strengths(world, group), which), set_total)


def _figure(which: Figure) -> Field[Group]:
    def set_total(draft: Draft, group: Group, text: str) -> None:
        total = read_figure(draft.rules.groups, which, text)
        draft.put(with_figure(draft.world, group, which, total))

    def show(world: World, group: Group) -> int:
        return figure_of(world, group, which)

    if which == "military":
        return Field(show, set_total)
    return Field(
        show, set_total, shift=lambda draft, group, by: shift_stat(draft, group, which, by)
    )
