"""What a hostile act costs: a treaty, a promise, offers with the victim, and any sanctuary."""

from collections.abc import Iterable, Sequence
from typing import Literal

from rules.base.event import EVERYONE, Audience, Hostile, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.promises import promises_to_spare
from rules.core.sanctuary import break_sanctuary, in_sanctuary
from rules.core.stats import shift_stat
from rules.draft import Draft
from rules.world import God, Group, Nation, Offer, Promise, World
from rules.world.dealings import PromiseTerms, TreatyKind

Victims = Sequence[Nation | None]
PromiseEnding = Literal["kept", "released", "freed", "void"]
"""Its giver is `released` by its taker's choice, and `freed` by its taker's betrayal."""

_ENDS_TREATY = phrase("You have signed a treaty with {partner}, and this would end it.")
_MAY_END_TREATY = phrase(
    "You have signed a treaty with {partner}, and this would end it if you were found out."
)
_BREAKS_PROMISE = phrase(
    "This would break your promise to {partner}. Everybody would hear of the betrayal."
)
_MAY_BREAK_PROMISE = phrase(
    "This would break your promise to {partner}, and be a betrayal if you were found out."
)


class Betrayed(Public, frozen=True):
    traitor: Ref
    partner: Ref
    kind: TreatyKind | None
    """Of the treaty that it ended, if there was one."""
    culture_lost: int
    promises: tuple[PromiseTerms, ...] = ()
    """Those that it broke."""
    was_secret: bool = False
    """Nobody else knew of them until now."""


class PromiseEnded(Public, frozen=True):
    """Unbroken."""

    giver: Ref
    taker: Ref
    terms: PromiseTerms
    how: PromiseEnding


class OfferVoided(Public, frozen=True):
    aggressor: Ref
    victim: Ref
    giver: Ref
    """Whichever of the two had made it."""


def hearers_of(world: World, deal: Offer | Promise) -> list[Audience | None]:
    if not deal.private:
        return [EVERYONE]
    return [world.nations[deal.giver].ruler, world.nations[deal.taker].ruler]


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


def warn_of_hostility(
    draft: Draft, god: God, victims: Victims, *upon: int, covert: bool = False
) -> bool:
    """As the order is filed. `upon` are the regions that it harms. Returns whether it betrays."""
    world = draft.world
    promises = promises_to_spare(world, world.nation_of(god), *upon)
    warn_of_breaking(draft, promises, covert=covert)
    partners = partners_among(world, god, victims)
    for partner in partners:
        draft.warn((_MAY_END_TREATY if covert else _ENDS_TREATY).filled(partner=partner.name))
    if in_sanctuary(world, god) and _has_a_player(god, victims):
        if covert:
            draft.warn(phrase("This would end your sanctuary if you were found out."))
        else:
            draft.warn(phrase("This would end your sanctuary, for all to see."))
    return bool(partners or promises)


def warn_of_breaking(draft: Draft, promises: Sequence[Promise], *, covert: bool = False) -> None:
    world = draft.world
    for giver, taker in dict.fromkeys((each.giver, each.taker) for each in promises):
        partner = world.nations[taker].name
        draft.warn((_MAY_BREAK_PROMISE if covert else _BREAKS_PROMISE).filled(partner=partner))
        if world.treaty_between(giver, taker):
            draft.warn(phrase("Your treaty with {partner} would end with it.", partner=partner))


def open_hostilities(
    draft: Draft, god: God, victims: Victims, order: Hostile, *upon: int, covert: bool = False
) -> None:
    """Apply the cost of a hostile order as it resolves.

    An order that would break a treaty or promise of which its god was not warned is called off. A
    `covert` order costs nothing until `expose` is called, since the cost would give it away.
    """
    partners = partners_among(draft.world, god, victims)
    if partners and not order.betrays:
        raise Refusal("You have signed a treaty with {partner} since.", partner=partners[0].name)
    if promises_to_spare(draft.world, draft.world.nation_of(god), *upon) and not order.betrays:
        raise Refusal("You have promised since to leave that region alone.")
    if not covert:
        expose(draft, god, victims, *upon)


def expose(draft: Draft, god: God, victims: Victims, *upon: int) -> None:
    """What follows once everybody knows of the god's hostile act."""
    if _has_a_player(god, victims):
        break_sanctuary(draft, god)
    if home := draft.world.nation_of(god):
        partners = partners_among(draft.world, god, victims)
        betray(draft, home, partners, promises_to_spare(draft.world, home, *upon))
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


def betray(
    draft: Draft, traitor: Nation, partners: Sequence[Nation] = (), broken: Sequence[Promise] = ()
) -> None:
    """One betrayal for each nation that is wronged, whether in its treaty or by a promise."""
    wronged = [*(partner.id for partner in partners), *(promise.taker for promise in broken)]
    for partner in dict.fromkeys(wronged):
        promises = [promise for promise in broken if promise.taker == partner]
        _betray_one(draft, traitor, draft.world.nations[partner], promises)


def _betray_one(draft: Draft, traitor: Nation, partner: Nation, broken: Sequence[Promise]) -> None:
    """The traitor's capital loses Culture, and the partner is no longer bound to it in any way."""
    draft.remove(*broken)
    if treaty := draft.world.treaty_between(traitor.id, partner.id):
        draft.remove(treaty)
    lost = 0
    if capital := draft.world.groups.get(draft.world.current(traitor).capital):
        lost = -shift_stat(draft, capital, "culture", -draft.rules.dealings.betrayal_culture)
    betrayed = Betrayed(
        traitor.ref,
        partner.ref,
        treaty.kind if treaty else None,
        lost,
        tuple(promise.terms for promise in broken),
        was_secret=bool(broken) and all(promise.private for promise in broken),
    )
    draft.tell(EVERYONE, betrayed)
    for promise in draft.world.promises.where("giver", partner.id):
        if promise.taker == traitor.id:
            end_promise(draft, promise, "freed")


def end_promise(draft: Draft, promise: Promise, how: PromiseEnding) -> None:
    world = draft.world
    draft.remove(promise)
    giver, taker = world.nations[promise.giver], world.nations[promise.taker]
    for audience in hearers_of(world, promise):
        draft.tell(audience, PromiseEnded(giver.ref, taker.ref, promise.terms, how))
