"""What a hostile order costs its sender: a treaty with the victim, and any sanctuary."""

from collections.abc import Iterable, Sequence

from rules.core.peace import break_sanctuary, in_sanctuary
from rules.core.stats import shift_stat
from rules.draft import Draft
from rules.events import EVERYONE, Event, Hostile, Ref
from rules.refusal import Refusal
from rules.world import God, Group, Nation, World
from rules.world.dealings import TreatyKind

Victims = Sequence[Nation | None]


class Betrayed(Event, frozen=True):
    traitor: Ref
    partner: Ref
    kind: TreatyKind
    culture_lost: int


def ruler_and_patrons(world: World, group: Group | None) -> list[Nation | None]:
    """Whom a god's wrath on this region wrongs."""
    if group is None:
        return []
    return [world.nations[group.nation], *map(world.nation_of, world.gods_of(group.patron))]


def partners_among(world: World, god: God, victims: Victims, *, by_arms: bool) -> list[Nation]:
    """Those that the god would betray."""
    home = world.nation_of(god)
    if home is None or not (by_arms or world.rules.dealings.any_wrong_betrays):
        return []
    others = {victim.id: victim for victim in victims if victim}
    return [other for other in others.values() if world.treaty_between(home.id, other.id)]


def _has_a_player(god: God, victims: Iterable[Nation | None]) -> bool:
    return any(victim and victim.ruler not in (None, god.id) for victim in victims)


def warn_of_hostility(
    draft: Draft, god: God, victims: Victims, *, by_arms: bool = False, covert: bool = False
) -> bool:
    """As the order is filed. Returns whether it betrays."""
    world = draft.world
    partners = partners_among(world, god, victims, by_arms=by_arms)
    for partner in partners:
        end = "this would end it if you were found out" if covert else "this would end it"
        draft.warn(f"You have signed a treaty with {partner.name}, and {end}.")
    if in_sanctuary(world, god) and _has_a_player(god, victims):
        draft.warn("This would end your sanctuary, for all to see.")
    return bool(partners)


def open_hostilities(
    draft: Draft,
    god: God,
    victims: Victims,
    order: Hostile,
    *,
    by_arms: bool = False,
    covert: bool = False,
) -> None:
    """As the order resolves. Nobody betrays unawares: such an order is called off.

    A `covert` one breaks no treaty until `betray_partners` is called for it.
    """
    partners = partners_among(draft.world, god, victims, by_arms=by_arms)
    if partners and not order.betrays:
        raise Refusal(f"You have signed a treaty with {partners[0].name} since.")
    if _has_a_player(god, victims):
        break_sanctuary(draft, god)
    if not covert:
        betray_partners(draft, god, victims, by_arms=by_arms)


def betray_partners(draft: Draft, god: God, victims: Victims, *, by_arms: bool = False) -> None:
    """Each treaty ends, and the traitor's capital loses Culture."""
    for partner in partners_among(draft.world, god, victims, by_arms=by_arms):
        traitor = draft.world.nation_of(god)
        assert traitor
        treaty = draft.world.treaty_between(traitor.id, partner.id)
        assert treaty
        draft.remove(treaty)
        lost = 0
        if capital := draft.world.groups.get(traitor.capital):
            lost = -shift_stat(draft, capital, "culture", -draft.rules.dealings.betrayal_culture)
        draft.tell(EVERYONE, Betrayed(traitor.ref, partner.ref, treaty.kind, lost))
