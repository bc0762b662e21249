"""Where war meets the other systems."""

from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.gods.conflict import parties_of, settle_conflict
from rules.names import pick_key
from rules.nations.battle import Battle, fight
from rules.nations.orders import resolve_orders
from rules.nations.stats import shift_stat
from rules.nations.war import Attack, battle_of
from rules.world import God, World


class FaithShaken(Event, frozen=True):
    """By a defeat at the hands of another patron's followers."""

    region: Ref
    lost: int


def resolve_attacks(draft: Draft) -> None:
    resolve_orders(draft, Attack, _wage)


def _wage(draft: Draft, god: God, order: Attack) -> None:
    eve = draft.world
    battle = battle_of(eve, god, order)
    fought = fight(draft, battle)
    patrons = {battle.attacker.patron, battle.defender.patron} - {None}
    if len(patrons) == 2:
        _try_the_gods(draft, eve, battle, won=fought.won)


def _try_the_gods(draft: Draft, eve: World, battle: Battle, *, won: bool) -> None:
    """Spirit and scale are those of the eve of battle.

    The winners lose nobody, so their survivors are all who marched.
    """
    rules, field = draft.rules.war, battle.defender
    attackers, defenders = [battle.attacker, *battle.supporters], [field]
    winners, losers = (attackers, defenders) if won else (defenders, attackers)
    scale = rules.capital_scale if eve.nations[field.nation].capital == field.id else rules.scale
    settle_conflict(
        draft,
        pick_key(scale, draft.rules.belief.scales, "scale"),
        parties_of(eve, winners),
        parties_of(eve, losers),
        place=eve.regions[field.id].ref,
    )
    if lost := -shift_stat(draft, losers[0], "faith", -rules.faith_loss):
        draft.tell(EVERYONE, FaithShaken(eve.regions[losers[0].id].ref, lost))
