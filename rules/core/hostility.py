"""What a hostile order costs its sender: its treaty and offers with the victim, and any sanctuary."""

from collections.abc import Iterable, Sequence

from rules.base.event import EVERYONE, Audience, Hostile, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.sanctuary import break_sanctuary, in_sanctuary
from rules.core.stats import shift_stat
from rules.draft import Draft
from rules.world import God, Group, Nation, Offer, World
from rules.world.dealings import TreatyKind

Victims = Sequence[Nation | None]

_ENDS_TREATY = phrase("You have signed a treaty with {partner}, and this would end it.")
_MAY_END_TREATY = phrase(
    "You have signed a treaty with {partner}, and this would end it if you were found out."
)


class Betrayed(Public, frozen=True):
    traitor: Ref
    partner: Ref
    kind: TreatyKind
    culture_lost: int


class OfferVoided(Public, frozen=True):
    aggressor: Ref
    victim: Ref
    giver: Ref
    """Whichever of the two had made it."""


def hearers_of(world: World, offer: Offer) -> list[Audience | None]:
    if not offer.private:
        return [EVERYONE]
    return [world.nations[offer.giver].ruler, world.nations[offer.taker].ruler]


def ruler_and_patrons(world: World, group: Group | None) -> list[Nation | None]:
    """Whom a god's wrath on this region wrongs."""
    if group is None:
        return []
    return [world.nations[group.nation], *map(world.nation_of, world.gods_of(group.patron))]


def partners_among(world: World, god: God, victims: Victims) -> list[Nation]:
    """Those that the god would betray."""
    home = world.nation_of(god)
    if home is None:
        return []
    others = {victim.id: victim for victim in victims if victim}
    return [other for other in others.values() if world.treaty_between(home.id, other.id)]


def _has_a_player(god: God, victims: Iterable[Nation | None]) -> bool:
    return any(victim and victim.ruler not in (None, god.id) for victim in victims)


def warn_of_hostility(draft: Draft, god: God, victims: Victims, *, covert: bool = False) -> bool:
    """As the order is filed. Returns whether it betrays."""
    world = draft.world
    partners = partners_among(world, god, victims)
    for partner in partners:
        draft.warn((_MAY_END_TREATY if covert else _ENDS_TREATY).filled(partner=partner.name))
    if in_sanctuary(world, god) and _has_a_player(god, victims):
        if covert:
            draft.warn(phrase("This would end your sanctuary if you were found out."))
        else:
            draft.warn(phrase("This would end your sanctuary, for all to see."))
    return bool(partners)


def open_hostilities(
    draft: Draft,
    god: God,
    victims: Victims,
    order: Hostile,
    *,
    covert: bool = False,
) -> None:
    """As the order resolves. Nobody betrays unawares: such an order is called off.

    A `covert` one has no such cost until `expose` is called for it, since that would give it away.
    """
    partners = partners_among(draft.world, god, victims)
    if partners and not order.betrays:
        raise Refusal("You have signed a treaty with {partner} since.", partner=partners[0].name)
    if not covert:
        expose(draft, god, victims)


def expose(draft: Draft, god: God, victims: Victims) -> None:
    """What follows once everybody knows of the god's hostile act."""
    if _has_a_player(god, victims):
        break_sanctuary(draft, god)
    _betray_partners(draft, god, victims)
    void_offers(draft, god, victims)


def void_offers(draft: Draft, god: God, victims: Victims) -> None:
    """Both ways, so that nobody takes by force and then accepts what was offered to prevent it."""
    world, home = draft.world, draft.world.nation_of(god)
    if home is None:
        return
    wronged = {victim.id for victim in victims if victim}
    for offer in (*world.offers.where("giver", home.id), *world.offers.where("taker", home.id)):
        other = world.nations[offer.taker if offer.giver == home.id else offer.giver]
        if other.id in wronged:
            draft.remove(offer)
            voided = OfferVoided(home.ref, other.ref, world.nations[offer.giver].ref)
            for audience in hearers_of(world, offer):
                draft.tell(audience, voided)


def _betray_partners(draft: Draft, god: God, victims: Victims) -> None:
    """Each treaty ends, and the traitor's capital loses Culture."""
    for partner in partners_among(draft.world, god, victims):
        traitor = draft.world.nation_of(god)
        assert traitor
        treaty = draft.world.treaty_between(traitor.id, partner.id)
        assert treaty
        draft.remove(treaty)
        lost = 0
        if capital := draft.world.groups.get(traitor.capital):
            lost = -shift_stat(draft, capital, "culture", -draft.rules.dealings.betrayal_culture)
        draft.tell(EVERYONE, Betrayed(traitor.ref, partner.ref, treaty.kind, lost))
