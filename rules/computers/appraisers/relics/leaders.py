"""Keeping leaders, and the relics that come without a journey."""

from collections.abc import Iterator

from rules.base.phrases import phrase
from rules.base.refusal import passes
from rules.computers import worth
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.computers.trying import first_allowed
from rules.core.giving import check_giving
from rules.relics.auction import Bid, bid, lot
from rules.relics.custody import give_relic
from rules.relics.leaders import dismiss, has_room, leaders_of, pay_ransom, recruit, release
from rules.relics.making import beatify, can_make_relic
from rules.relics.missions import Mission
from rules.ruleset.relics import ABILITIES
from rules.world import Leader, Relic
from rules.world.dealings import Goods
from rules.world.orders import Cost

A_RELICS_POWER = 1.0
_A_POOR_LEADER = 0.85
"""Of the abilities of an average recruit."""


def of_relic(outlook: Outlook) -> float:
    return outlook.prize("relics")


def of_holding(outlook: Outlook, relic: Relic) -> float:
    """With ages, remains win no contest, and an artifact scores only for its maker, as a work."""
    made = outlook.view.creations.where("body", relic.id)
    if not (made and outlook.rules.systems.on("ages")):
        return of_relic(outlook)
    is_own = any(each.god == outlook.god.id and each.kind == "artifact" for each in made)
    return outlook.prize("works") if is_own else A_RELICS_POWER * relic.bonus


@appraises(recruit, dismiss, stage="divine")
def recruits(outlook: Outlook) -> Iterator[Idea]:
    rules, god = outlook.rules.leaders, outlook.god
    living = leaders_of(outlook.view, outlook.nation)
    free = [leader for leader in living if leader.is_free]
    if has_room(outlook.view, outlook.nation):
        faithful = [group for group in outlook.groups if group.ethos == god.ethos]
        home = outlook.region(faithful[0]) if faithful else None
        yield Idea(
            "relics",
            VALUES.leader * worth.time_to_grow(outlook) / max(1, len(free)) + (0 if free else 1),
            phrase("Recruit a leader"),
            phrase(
                "you may keep {most} leaders, and have {living}",
                living=len(living),
                most=rules.most,
            ),
            [recruit.move(god, region=home)],
            Cost(gold=rules.price if free else 0),
        )
    elif len(free) > 1 and outlook.budget.gold >= 3 * rules.price:
        worst = min(free, key=_talent)
        average = len(ABILITIES) * (
            rules.ability.dice * (rules.ability.sides + 1) / 2 + rules.ability.plus
        )
        if _talent(worst) < average * _A_POOR_LEADER and not worst.character:
            what = phrase("Dismiss {leader}", leader=worst.name)
            why = phrase("a new recruit would likely do better")
            yield Idea(
                "relics",
                0.5,
                what,
                why,
                [dismiss.move(god, worst)],
                uses=[(Mission, worst.id)],
                bold=True,
            )


def _talent(leader: Leader) -> int:
    return sum(getattr(leader, ability) for ability in ABILITIES)


@appraises(beatify, stage="divine")
def saints(outlook: Outlook) -> Iterator[Idea]:
    if not can_make_relic(outlook.view, outlook.nation):
        return
    cost = Cost(ap=outlook.rules.relics.beatify_ap)
    for leader in beatify.options["leader"].candidates(outlook.view, {}):
        what = phrase("Beatify {leader}", leader=leader.name)
        why = phrase("a saint's bones are a relic")
        yield Idea(
            "relics", of_relic(outlook), what, why, [beatify.move(outlook.god, leader)], cost
        )


@appraises(bid, stage="divine")
def bids(outlook: Outlook) -> Iterator[Idea]:
    """Rivals' treasuries are secret, so it bids what the relic is worth to it."""
    if not (relic := lot(outlook.view)):
        return
    most = int(of_relic(outlook) * outlook.mind.taste("relics") / VALUES.gold / 2)
    gold = min(outlook.budget.gold, most)
    if gold:
        what = phrase("Bid {gold} Gold for {relic}", gold=gold, relic=relic.name)
        why = phrase("only the winner pays")
        moves, cost = [bid.move(outlook.god, gold)], Cost(gold=gold)
        yield from first_allowed([Idea("relics", of_relic(outlook), what, why, moves, cost, [Bid])])


@appraises(give_relic, stage="divine")
def bearers(outlook: Outlook) -> Iterator[Idea]:
    """A bearer may resist a thief better than a vault, and may bring more Glory."""
    view, nation = outlook.view, outlook.nation
    if outlook.mind.knows("relics") and outlook.rules.systems.on("ages"):
        # The contest counts a vault in full, and a bearer's errands would risk the relic.
        return
    at_home = [
        each for each in leaders_of(view, nation) if each.is_free and each.place == nation.capital
    ]
    if not at_home:
        return
    bearer = max(at_home, key=lambda leader: leader.loyalty)
    for relic in view.relics.where("vault", nation.id):
        what = phrase("Give {relic} to {leader}", relic=relic.name, leader=bearer.name)
        why = phrase("a thief would face a Loyalty of {loyalty}", loyalty=bearer.loyalty)
        yield Idea("relics", 1, what, why, [give_relic.move(outlook.god, relic, bearer)], bold=True)


@appraises(release, pay_ransom, stage="divine")
def captives(outlook: Outlook) -> Iterator[Idea]:
    view, god = outlook.view, outlook.god
    for captive in view.leaders.where("captor", outlook.nation.id):
        if outlook.is_partner(captive.nation):
            what = phrase("Free {captive}", captive=captive.name)
            why = phrase("their nation is your partner")
            yield Idea("friendship", 1, what, why, [release.move(god, captive)], bold=True)
        elif not captive.ransom:
            gold = max(1, outlook.rules.leaders.price)
            what = phrase("Ask {gold} Gold for {captive}", gold=gold, captive=captive.name)
            why = phrase("a captive may escape for nothing")
            yield Idea("relics", 1, what, why, [release.move(god, captive, gold)], bold=True)
    for own in leaders_of(view, outlook.nation):
        if own.captor and 0 < own.ransom <= VALUES.leader / VALUES.gold / 2:
            captor = view.nations[own.captor]
            if not passes(check_giving, view, outlook.nation, captor, Goods(gold=own.ransom)):
                continue
            what = phrase("Ransom {leader}", leader=own.name)
            why = phrase("{gold} Gold sets them free", gold=own.ransom)
            move = pay_ransom.move(god, own.id, own.ransom)
            yield Idea(
                "relics", VALUES.leader, what, why, [move], Cost(gold=own.ransom), personal=True
            )
