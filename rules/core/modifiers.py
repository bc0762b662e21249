"""What conditions, races, ideals and creations add to a stat, a quality or an ability."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.base.names import called
from rules.base.phrases import Text, phrase
from rules.core.creations import avatars_in, creations_among, may_creations_modify, modifiers_of
from rules.core.quirks import holds_in, quirk_abilities, quirks_modifying
from rules.core.terms import Term, total_of
from rules.ruleset import Ruleset
from rules.ruleset.effects import Modifiable, Quality
from rules.ruleset.quirks import Quirk
from rules.world import Ethos, Group, Leader, Table, World

_ZEAL = ("proselytize", "conviction")
_AVATAR = phrase("avatar")
_SECT_ZEAL = phrase("zeal")


class _Modifiers(NamedTuple):
    """All in a world that may modify one thing. It is gathered once, since every group asks."""

    has_conditions: bool
    by_race: Mapping[int, Sequence[tuple[Quirk, Term]]]
    by_ethos: Mapping[int, Sequence[Term]]
    has_creations: bool


def modifiers_on(world: World, bearer: Group | Leader, which: Modifiable) -> list[Term]:
    if isinstance(bearer, Leader):
        return _of_leader(world, bearer, which)
    gathered: _Modifiers | None = world.modifiers.get(which)
    if gathered is None:
        gathered = world.modifiers[which] = _gather(world, which)
    has_conditions, by_race, by_ethos, has_creations = gathered
    terms = _of_conditions(world, bearer, which) if has_conditions else []
    if bearer.race in by_race:
        for quirk, term in by_race[bearer.race]:
            if holds_in(world, bearer, quirk):
                terms.append(term)
    if bearer.ethos and bearer.ethos in by_ethos:
        terms += by_ethos[bearer.ethos]
    if has_creations:
        for creation in creations_among(world, bearer, which):
            if amount := modifiers_of(world, creation).get(which):
                terms.append(Term(creation.name, amount))
    return terms


def _gather(world: World, which: Modifiable) -> _Modifiers:
    return _Modifiers(
        bool(world.conditions.where("stat", which)),
        quirks_modifying(world, which),
        _of_ethoi(world, which) if ideals_matter(world) else {},
        may_creations_modify(world, which),
    )


def _of_conditions(world: World, bearer: Group | Leader, which: Modifiable) -> list[Term]:
    laid = world.conditions_on(which, bearer.id, bearer.nation)
    return [Term(each.called, each.amount) for each in laid] if laid else []


def _of_leader(world: World, leader: Leader, which: Modifiable) -> list[Term]:
    terms = _of_conditions(world, leader, which)
    terms += quirk_abilities(world, world.nations[leader.nation], which)
    avatars = avatars_in(world, leader) if world.creations else ()
    amounts = (modifiers_of(world, each).get(which) for each in avatars)
    return terms + [Term(_AVATAR, amount) for amount in amounts if amount]


def _of_ethoi(world: World, which: Modifiable) -> Mapping[int, Sequence[Term]]:
    """What each ethos's ideals add, and then a young sect's zeal."""
    of_ideals = world.ethoi.derive_under(world.rules, _of_ideals).get(which, {})
    if which not in _ZEAL:
        return of_ideals
    zeal = Term(_SECT_ZEAL, world.rules.events.sect_zeal)
    sects = (ethos.id for ethos in world.ethoi if ethos.zealous >= world.week)
    return of_ideals | {sect: [*of_ideals.get(sect, ()), zeal] for sect in sects}


def _of_ideals(ethoi: Table[Ethos], rules: Ruleset) -> Mapping[Modifiable, dict[int, list[Term]]]:
    """By what they modify, and then by ethos."""
    found: dict[Modifiable, dict[int, list[Term]]] = {}
    for which, changes in rules.events.ideal_modifiers.items():
        for ethos in ethoi:
            for key in ethos.ideals:
                if key in changes:
                    term = Term(called(key), changes[key])
                    found.setdefault(which, {}).setdefault(ethos.id, []).append(term)
    return found


def ideals_matter(world: World) -> bool:
    systems = world.rules.systems
    return systems.ethos and systems.on("events")


def quality(world: World, group: Group, which: Quality) -> int:
    return total_of(modifiers_on(world, group, which))


def held_back_by(world: World, group: Group, which: Quality) -> Text | None:
    """The name of whatever grounds or shelters the region."""
    terms = modifiers_on(world, group, which)
    if total_of(terms) <= 0:
        return None
    return max(terms, key=lambda term: term.value).label


def is_harmful(which: str, amount: int) -> bool:
    return amount > 0 if which in ("grounded", "unrest") else amount < 0
