"""The fields of a region's people that a GM can set."""

from collections.abc import Mapping

from rules.base import limits
from rules.base.names import means_nothing, pick, title, whole_number, with_the
from rules.base.refusal import Refusal
from rules.core.stats import (
    RANKED,
    free_military,
    military,
    shift_stat,
    showing,
    stat,
    with_count,
)
from rules.draft import Draft
from rules.ethos.status import set_ethos, set_strengths, strengths
from rules.gm.fields import Field, declared_fields, key_list, link, name_of, number, plain
from rules.gods.spirit import Spirit
from rules.nations.plans import OTHER_WORKS
from rules.ruleset.section import STATS, Stat
from rules.world import Ethos, God, Group, Pantheon, World


def group_fields(world: World) -> Mapping[str, Field[Group]]:
    return {
        **declared_fields(world, Group),
        "patron": Field(lambda w, g: name_of(w.patron(g.patron)), _set_patron, _patrons),
        "spirit": plain("spirit", _parse_spirit),
        **{kind: _improvement(kind) for kind in world.rules.groups.improvements},
        "military": Field(military, _set_military),
        **{which: _total(which) for which in STATS},
        "plan": key_list("plan", lambda rules: (*rules.groups.improvements, *OTHER_WORKS)),
        "swell": number("swell", most=limits.FIGURE),
        "ethos": link("ethos", Ethos, set_ethos),
        "proselytize": _strength("proselytize"),
        "conviction": _strength("conviction"),
        "production_left": number("production", most=limits.FIGURE),
    }


def _patrons(world: World) -> Mapping[str, God | Pantheon]:
    return {**world.gods.by_name(), **world.pantheons.by_name()}


def _set_patron(draft: Draft, group: Group, text: str) -> None:
    patron = None if means_nothing(text) else pick(text, _patrons(draft.world), "god").id
    draft.update(group, patron=patron)


def _parse_spirit(_: World, text: str) -> str | None:
    return None if means_nothing(text) else str(Spirit.parse(text))


def _improvement(kind: str) -> Field[Group]:
    def set_count(draft: Draft, group: Group, text: str) -> None:
        count = whole_number(text, title(kind), most=limits.FIGURE)
        draft.update(group, improvements=with_count(group.improvements, kind, count))

    return Field(lambda _, group: group.improvements.get(kind, 0), set_count)


def _set_military(draft: Draft, group: Group, text: str) -> None:
    total, free = (
        whole_number(text, "Military", most=limits.FIGURE),
        free_military(draft.world, group),
    )
    if total < free:
        people = with_the(group.people, "The")
        raise Refusal(f"{people} have {free} Military from a trait, so never less.")
    draft.update(group, military=total - free)


def _strength(which: str) -> Field[Group]:
    def set_total(draft: Draft, group: Group, text: str) -> None:
        set_strengths(draft, group, **{which: whole_number(text, title(which), most=100)})

    return Field(lambda world, group: getattr(strengths(world, group), which), set_total)


def _total(which: Stat) -> Field[Group]:
    def set_total(draft: Draft, group: Group, text: str) -> None:
        ceiling = draft.rules.groups.max_rank
        most = ceiling if which in RANKED and which != "population" else limits.FIGURE
        total = whole_number(text, title(which), most=most)
        draft.put(showing(draft.world, group, which, total))
        if which == "population":
            # Past the ceiling, Population exists only as a Swell.
            draft.update(group, swell=max(0, total - ceiling), swell_kept=0)

    return Field(
        lambda world, group: stat(world, group, which),
        set_total,
        shift=lambda draft, group, amount: shift_stat(draft, group, which, amount),
    )
