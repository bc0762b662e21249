"""A host against a garrison: rebels, a horde, or an unplayed nation's raid."""

from fractions import Fraction
from typing import NamedTuple

from rules.base.event import EVERYONE, Event, Local, Ref
from rules.core.battles import Force, rumour_of
from rules.core.modifiers import held_back_by
from rules.core.promises import promises_to_spare
from rules.core.terms import Term, total_of
from rules.core.territory import found_nation
from rules.draft import Draft
from rules.events.perils import card_of
from rules.relics.command import commander, lead, take_spoils
from rules.relics.fate import suffer_fate
from rules.ruleset.events import REVOLT
from rules.war.allies import helpers_of
from rules.war.attacks import chance_when_led
from rules.war.battle import Battle, attack_terms, bleed, defence_of, force_of, losses
from rules.war.conquest import forgive_conquest, gives_way, take_region
from rules.world import Group, Nation, Peril, World


class HostFought(Local, frozen=True):
    SEEN_AT = ("defender.region",)

    host: Ref
    strength: int
    roll: int
    defender: Force
    casualties: int
    conquered: bool

    @property
    def won(self) -> bool:
        """By the host."""
        return self.roll + self.strength > self.defender.total

    def from_afar(self) -> Event | None:
        if self.conquered:
            return None
        return rumour_of(self.host, self.strength, self.defender, won=self.won)


class Standoff(NamedTuple):
    """A foretold battle, as things stand."""

    attack: int
    defence: int
    chance: Fraction
    """That the host wins."""


def raid_of(world: World, peril: Peril) -> Battle | None:
    """None once the raiders have no army there, or no quarrel."""
    camp, target = world.groups.get(peril.camp), world.groups[peril.region]
    if camp is None or camp.nation != peril.nation or camp.nation == target.nation:
        return None
    if world.nations[camp.nation].ruler or world.treaty_between(camp.nation, target.nation):
        return None
    if promises_to_spare(world, world.nations[camp.nation], target.id):
        return None
    if not camp.military or held_back_by(world, camp, "grounded"):
        return None
    return Battle(camp, target)


def standoff(world: World, peril: Peril) -> Standoff | None:
    """None for a peril that brings no battle."""
    raid, group = raid_of(world, peril), world.groups[peril.region]
    if card_of(world, peril).host == "none" or (peril.camp and not raid):
        return None
    attack = attack_terms(world, raid) if raid else [Term(peril.name, peril.strength)]
    defence = defence_of(world, group, helpers_of(world, group, peril.nation))
    chief = commander(world, raid.attacker, group) if raid else None
    chance = chance_when_led(world, attack, defence, chief, commander(world, group, group))
    return Standoff(total_of(attack), total_of(defence), chance)


def assail(draft: Draft, peril: Peril) -> HostFought:
    """The host rolls first. A host has no army to lose, so one defeat is its end."""
    eve, group = draft.world, draft.world.groups[peril.region]
    captain = commander(eve, group, group)
    terms = (*defence_of(eve, group, helpers_of(eve, group, None)), *lead(draft, captain))
    roll = draft.dice.roll(eve.rules.war.die)
    defender, start = force_of(draft, group, terms), len(draft.reports)
    margin = roll + peril.strength - defender.total
    lost = losses(eve.rules.war, margin, to_host=True) if margin > 0 else 0
    casualties = bleed(draft, group, lost) if lost else 0
    conquered = margin > 0 and card_of(eve, peril).host == "conquers" and gives_way(draft, group)
    fought = HostFought(peril.ref, peril.strength, roll, defender, casualties, conquered)
    draft.tell(EVERYONE, fought, at=start)
    if conquered:
        _fall_to(draft, peril, draft.world.current(group))
        take_spoils(draft, eve)
    if fought.won and captain:
        suffer_fate(draft, captain)
    return fought


def _fall_to(draft: Draft, peril: Peril, group: Group) -> None:
    is_revolt = peril.card == REVOLT
    nation = _cause_of(draft.world, group) if is_revolt else None
    if nation is None:
        wish = draft.world.regions[group.id].name if is_revolt else peril.name
        nation = found_nation(draft, draft.world.nations.spare_name(wish))
    if not is_revolt:
        draft.update(nation, temperament=_fiercest(draft.world))
    take_region(draft, nation, group, by_revolt=is_revolt)
    draft.update(group, military=1, alienation=0)
    forgive_conquest(draft, group.id)


def _cause_of(world: World, group: Group) -> Nation | None:
    """The nation of the god who raised the rebels, or else the free nation of their own people."""
    raiser = world.nation_of(world.gods.get(group.agitator))
    if raiser and raiser.id != group.nation and not world.treaty_between(raiser.id, group.nation):
        return raiser
    kin = world.nations.named(group.people) if world.nations.has_name(group.people) else None
    return kin if kin and kin.ruler is None and kin.id != group.nation else None


def _fiercest(world: World) -> str:
    known = world.rules.temperaments
    return max(known, key=lambda key: known[key].ventures.get("raid", 0))


def is_harmless(world: World, peril: Peril) -> bool:
    """A raid whose army or quarrel has gone."""
    return card_of(world, peril).host != "none" and standoff(world, peril) is None
