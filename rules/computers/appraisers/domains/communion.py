"""Turning Belief into AP."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.domains.communion import commune, price_of_ap


@appraises(commune, stage="beginnings")
def communion(outlook: Outlook) -> Iterator[Idea]:
    """It keeps enough Belief for a great miracle, and room for next week's AP."""
    view, god, budget = outlook.view, outlook.god, outlook.budget
    price, held = price_of_ap(view, god), view.known.gods[god.id].ap
    reserve = VALUES.belief_kept + god.best_income * outlook.rules.divinity.great_weeks
    spare = budget.belief - (reserve if outlook.weeks_left else 0)
    ap = min(spare // price, budget.allowance.most - held)
    if ap > 0 and not outlook.mind.cautious:
        what = phrase("Commune for {ap} AP", ap=ap)
        why = phrase("that Belief would lie idle")
        yield Idea("growth", ap * VALUES.ap, what, why, [commune.move(god, ap)], bold=True)
