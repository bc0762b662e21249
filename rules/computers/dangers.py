"""What threatens a god's regions. Computer gods arm by it, and players are warned by it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.computers.outlook import Outlook
from rules.core.stats import military, perk
from rules.core.terms import total_of
from rules.events.hosts import standoff
from rules.events.perils import perils_in_force
from rules.geography.borders import neighbours
from rules.ruleset.war import WarRules
from rules.war.allies import with_helpers
from rules.war.battle import Battle, attack_terms, defence_terms, losses
from rules.war.orders import Attack
from rules.world import Group, Peril

_WEARING_DOWN = 0.6
"""The share of a region's worth that is lost to defeats which only thin its garrison."""


class Danger(NamedTuple):
    ours: Group
    foe: Group | None
    """None for a peril."""
    offense: int
    defense: int
    likelihood: float
    """That the attack comes, in a week."""
    peril: Peril | None = None

    @property
    def lead(self) -> int:
        return self.offense - self.defense

    @property
    def is_host(self) -> bool:
        """A horde or rebels, and no nation's army."""
        return self.peril is not None and self.peril.camp is None


@lru_cache(maxsize=4096)
def toll(rules: WarRules, lead: int, garrison: int, *, to_host: bool = False) -> float:
    """How much of a region one battle can be expected to win, from 0 to 1."""
    share = 0.0
    for margin in range(max(1, lead - rules.die + 1), lead + rules.die):
        chance = (rules.die - abs(margin - lead)) / rules.die**2
        fallen = losses(rules, margin, to_host=to_host)
        share += chance * (1 if fallen >= garrison else _WEARING_DOWN * fallen / garrison)
    return share


def dangers(outlook: Outlook) -> list[Danger]:
    """The worst for each region: what is foretold, or else a player, armed yet or not."""
    foes = [each for each in outlook.view.nations if each.ruler not in (None, outlook.god.id)]
    armies = dangers_from(outlook, {each.id for each in foes if not outlook.is_partner(each.id)})
    return list({danger.ours.id: danger for danger in (*armies, *_foretold(outlook))}.values())


def _foretold(outlook: Outlook) -> Iterator[Danger]:
    view = outlook.view
    for peril in perils_in_force(view):
        group = view.groups[peril.region]
        if outlook.rules_over(group) and (odds := standoff(view, peril)):
            yield Danger(group, None, odds.attack, odds.defence, 1.0, peril)


def dangers_from(outlook: Outlook, feared: set[int]) -> list[Danger]:
    view = outlook.view
    spied = [each.intent.read(Attack) for each in view.spied if each.intent.kind == Attack.__name__]
    targets = {order.target.id for order in spied}
    found = []
    for group in outlook.groups:
        if front := _facing(outlook, group, feared):
            found.append(_worst(outlook, group, front, is_spied=group.id in targets))
    return found


def _facing(outlook: Outlook, group: Group, feared: set[int]) -> list[Group]:
    view, front = outlook.view, []
    for near, border in neighbours(view, group.id).items():
        foe = view.groups.get(near)
        if not foe or foe.nation not in feared:
            continue
        if not border.sea or perk(view, view.nations[foe.nation], "sailing"):
            front.append(foe)
    return front


def _worst(outlook: Outlook, group: Group, front: list[Group], *, is_spied: bool) -> Danger:
    view = outlook.view
    foe = max(front, key=lambda each: (each.military + each.training, each.gathered))
    supporters = [each for each in front if each.nation == foe.nation and each is not foe]
    battle = with_helpers(view, Battle(foe, group, supporters))
    if is_spied:
        likelihood = 1.0
    elif outlook.is_sheltered(foe.nation):
        likelihood = 0.03
    elif outlook.grudge(foe.nation):
        likelihood = 0.5
    else:
        likelihood = 0.25 if military(view, foe) else 0.08
    offense, defense = total_of(attack_terms(view, battle)), total_of(defence_terms(view, battle))
    return Danger(group, foe, offense, defense, likelihood)
