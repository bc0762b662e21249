"""The Belief that a god sets aside, so that it can oppose what threatens its land."""

from rules.computers.odds import side_taken
from rules.domains.miracles import is_hostile, regions_harmed
from rules.domains.omens import mark_of_omen, omens_in_force
from rules.gods.income import belief_income
from rules.view import View
from rules.world import God, Omen


def omens_to_oppose(view: View, god: God) -> list[Omen]:
    """Those that would harm its nation, and on which it has taken no side."""
    others = [each for each in omens_in_force(view) if each.god != god.id]
    return [omen for omen in others if _harms_viewer(view, omen) and not side_taken(view, omen)]


def _harms_viewer(view: View, omen: Omen) -> bool:
    miracle, mark = view.rules.miracles[omen.miracle], mark_of_omen(view, omen)
    harmed = regions_harmed(view, miracle, mark) if is_hostile(miracle, mark) else ()
    return any(group.id in harmed for group in view.own_groups)


def belief_for_omens(view: View, god: God) -> int:
    """Less what it will earn before they fall."""
    weeks = sorted(max(0, omen.week - view.week) for omen in omens_to_oppose(view, god))
    if not weeks:
        return 0
    price, income = view.rules.divinity.backing_belief, belief_income(view, god)
    needed = max(count * price - wait * income for count, wait in enumerate(weeks, 1))
    return max(0, min(god.belief, needed))
