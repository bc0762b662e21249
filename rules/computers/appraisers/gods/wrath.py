"""Winning worship: a Smite empties a region's Faith, and then it can be guided."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.computers import worth
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.gods.guide import Guide, guide
from rules.gods.smite import Smite, chance_of_smiting, smite, within_wrath
from rules.world import Group
from rules.world.orders import Cost

_SHORTLIST = 3
_A_START = 0.5
"""The share of a region's worth that is credited to a Smite which leaves some Faith."""


@appraises(guide, stage="divine", landless=True)
def guidance(outlook: Outlook) -> Iterator[Idea]:
    for group in _flocks(outlook):
        if not outlook.stat(group, "faith"):
            yield Idea(
                "faith",
                _prize(outlook, group),
                phrase("Guide {region}", region=outlook.name(group)),
                phrase("it has no Faith left, so it can turn to you"),
                [guide.move(outlook.god, outlook.region(group))],
                Cost(ap=outlook.rules.gods.guide_ap),
                [(Guide, group.id)],
                bold=group.patron is not None,
            )


@appraises(smite, guide, stage="divine")
def smitings(outlook: Outlook) -> Iterator[Idea]:
    faithful = [group for group in _flocks(outlook) if outlook.stat(group, "faith")]
    faithful.sort(key=lambda group: -_prize(outlook, group) / outlook.stat(group, "faith") ** 2)
    ideas = [
        _smiting(outlook, group, scale)
        for group in faithful[:_SHORTLIST]
        for scale in outlook.rules.smite.faith_loss
    ]
    # There is one Smite a week, so the greatest gain matters more than the cheapest.
    affordable = [idea for idea in ideas if idea.cost.belief <= outlook.budget.belief]
    if affordable:
        yield max(affordable, key=lambda idea: idea.worth - outlook.budget.worth_kept(idea.cost))


def _flocks(outlook: Outlook) -> list[Group]:
    near = [g for g in within_wrath(outlook.view, outlook.god) if not outlook.spares_worship(g)]
    if not outlook.groups:
        return [group for group in near if not outlook.is_sheltered(group.nation)]
    nations = {group.nation for group in near}
    spared = {each for each in nations if outlook.is_sheltered(each) or outlook.is_partner(each)}
    return [group for group in near if group.nation not in spared]


def _prize(outlook: Outlook, group: Group) -> float:
    """Only in its own land can a god make the new Faith grow."""
    people, faith = outlook.stat(group, "population"), outlook.rules.gods.guided_faith
    if outlook.rules_over(group):
        grown = outlook.rules.groups.max_rank * worth.time_to_grow(outlook) * 0.7
        return (
            worth.in_time(outlook, group, "population")
            * (faith + grown)
            * worth.of_devotion(outlook)
        )
    return people * (faith + 1) * worth.of_devotion(outlook)


def _smiting(outlook: Outlook, group: Group, scale: str) -> Idea:
    rules, region = outlook.rules, outlook.region(group)
    stakes, faith = rules.belief.scales[scale], outlook.stat(group, "faith")
    chance = float(chance_of_smiting(outlook.view, group, scale))
    loss = rules.smite.faith_loss[scale]
    moves, cost = (
        [smite.move(outlook.god, region, scale)],
        Cost(belief=rules.smite.belief * stakes.multiplier),
    )
    if (
        loss >= faith
        and outlook.budget.ap >= rules.gods.guide_ap
        and (Guide, group.id) not in outlook.used
    ):
        gain = _prize(outlook, group)
        moves.append(guide.move(outlook.god, region))
        cost = Cost(ap=rules.gods.guide_ap, belief=cost.belief)
    else:
        gain = _prize(outlook, group) * _A_START * min(1, loss / faith)
    gain = chance * (gain + worth.winnings(outlook, scale) * VALUES.belief)
    gain -= (1 - chance) * worth.of_defeat(outlook, scale)
    if not outlook.rules_over(group):
        gain -= worth.of_enmity(outlook, group.nation, "faith")
    return Idea(
        "faith",
        gain,
        phrase("Smite {region}, and guide it", region=region.name)
        if len(moves) > 1
        else phrase("Smite {region}", region=region.name),
        phrase(
            "{chance} to shake its Faith of {faith}, so that it can turn to you",
            chance=f"{chance:.0%}",
            faith=faith,
        ),
        moves,
        cost,
        [Smite, (Guide, group.id)] if len(moves) > 1 else [Smite],
        bold=group.patron is not None or not outlook.rules_over(group),
    )
