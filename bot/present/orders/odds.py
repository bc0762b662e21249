"""A sealed order's terms as its god is shown them, with whoever may upset its odds."""

from msgspec.structs import replace

from bot.cards import lines
from bot.cards.text import name
from bot.locales import tr
from bot.present.orders.wording import terms_of
from bot.present.sight import basis_of_odds, least_known
from rules.base.event import Ref
from rules.catalogue import intent_of
from rules.computers.odds import chance_of_order
from rules.core.orders import OrderFiled
from rules.dealings.treaties import are_allies
from rules.domains.omens import Backing
from rules.geography.borders import neighbours
from rules.gods.guide import Guide
from rules.gods.peoples import NewPeople
from rules.nations.settling import Settle
from rules.relics.missions import Mission
from rules.view import View
from rules.war.orders import Attack
from rules.world import God


def order_terms(view: View, order: OrderFiled) -> str:
    contest = contest_of(view, order)
    terms = terms_of(replace(order, chance=chance_of_order(view, order)))
    return lines(terms, basis_of(view, order), f"-# {contest}" if contest else None)


def basis_of(view: View, order: OrderFiled) -> str | None:
    region = unseen_factor(view, order)
    return basis_of_odds(view, region) if region else None


def unseen_factor(view: View, order: OrderFiled) -> int | None:
    """A region out of sight whose army or leaders bear on the order's odds."""
    if view.sight is None:
        return None
    match intent_of(order.intent):
        case Attack(target=target, enemy=enemy):
            around = filter(None, map(view.groups.get, neighbours(view, target.id)))
            helpers = [
                each.id
                for each in around
                if each.nation == enemy.id or are_allies(view, each.nation, enemy.id)
            ]
            return least_known(view, [target.id, *helpers])
        case Mission(subject=Ref() as subject, destination=place):
            relic = view.relics.get(subject.id)
            is_guarded = subject.id in view.leaders or bool(relic and (relic.holder or relic.vault))
            return least_known(view, [place.id]) if is_guarded else None
    return None


def contest_of(view: View, order: OrderFiled) -> str | None:
    """What a rival could have sealed against it. It goes by public facts alone."""
    has_rivals = any(_is_rival(view, god) for god in view.gods)
    match intent_of(order.intent):
        case Guide() if has_rivals:
            return tr(
                "A rival may raise its Faith first, or guide it too, and then lots decide. If you "
                "lose, the AP comes back."
            )
        case Backing() if has_rivals:
            return tr("Other gods may take sides in secret, and each moves the odds.")
        case Attack(enemy=enemy) if enemy.id in view.nations and view.nations[enemy.id].ruler:
            return tr("{enemy} may have sealed defenders of its own.", enemy=name(enemy))
        case Settle(target=land) | NewPeople(region=land) if _is_coveted(view, land.id):
            return tr("A rival borders {land}, and may reach for it too.", land=name(land))
    return None


def _is_rival(view: View, god: God | None) -> bool:
    return bool(god and view.viewer and god.id != view.viewer.id and not god.retired)


def _is_coveted(view: View, region: int) -> bool:
    around = filter(None, map(view.groups.get, neighbours(view, region)))
    return any(_is_rival(view, view.gods.get(view.nations[each.nation].ruler)) for each in around)
