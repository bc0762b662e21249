"""Closing the week: the one place where the systems meet."""

from collections.abc import Callable

from rules.actions.action import check_playing
from rules.ages.ambitions import deal_ambitions
from rules.ages.contests import note_prospects
from rules.ages.exiles import resolve_incitements
from rules.ages.latecomers import shield_latecomers, welcome_latecomers
from rules.ages.reckoning import hold_reckoning, is_reckoning, note_bonds, turn_the_age
from rules.ages.wonders import raise_wonders
from rules.base.event import EVERYONE, Public
from rules.base.refusal import Refusal
from rules.computers.league import watch_the_leader
from rules.computers.memory import remember_wrongs
from rules.computers.seats import take_attendance
from rules.computers.stewards import keep_house
from rules.computers.unplayed.sittings import govern_unplayed
from rules.core.orders import drop_orders
from rules.core.production import roll_over_nations
from rules.core.sanctuary import grant_sanctuaries
from rules.dealings.conditions import end_conditions
from rules.dealings.offers import lapse_offers
from rules.dealings.promises import judge_promises
from rules.dealings.treaties import end_treaties
from rules.domains.creatures import resolve_sendings
from rules.domains.domains import raise_ranks
from rules.domains.finale import announce_finale
from rules.domains.gifts import pay_gifts
from rules.domains.omens import let_omens_fall
from rules.domains.prayers import hear_prayers, judge_prayers, resolve_answers
from rules.domains.working import resolve_friendly_miracles, resolve_other_miracles
from rules.draft import Draft
from rules.effects.occasions import stir_quirks
from rules.ethos.founding import resolve_foundings
from rules.ethos.spread import spread_ethoi
from rules.events.blows import let_perils_strike
from rules.events.deck import draw_cards, note_standings
from rules.events.remedies import resolve_remedies
from rules.events.unrest import foretell_revolts, stir_unrest
from rules.gods.ending import end_if_won
from rules.gods.estates import tell_estates
from rules.gods.favours import bring_blessings, lapse_swells
from rules.gods.glory import Standing, standings
from rules.gods.guide import resolve_guiding
from rules.gods.income import roll_over_gods
from rules.gods.peoples import resolve_peoples
from rules.gods.smite import resolve_smiting
from rules.gods.windfalls import discount_spoils
from rules.nations.plans import follow_plans
from rules.nations.settling import resolve_settling, review_settlers
from rules.relics.auction import open_auction, resolve_auction
from rules.relics.custody import empty_forsaken_vaults, swell_around_relics
from rules.relics.leaders import try_escapes
from rules.relics.making import find_relics
from rules.relics.missions import resolve_missions
from rules.relics.ruins import uncover_ruins
from rules.ruleset.systems import System
from rules.survey import survey
from rules.war.army import resolve_raising
from rules.war.attacks import resolve_attacks
from rules.war.conquest import lift_sieges
from rules.war.influence import resolve_influence
from rules.war.marching import resolve_marches
from rules.world import Interlude, Turn, World

Steps = tuple[tuple[System | None, Callable[[Draft], None]], ...]
"""Each with the system that must be on for it."""


class WeekClosed(Public, frozen=True):
    week: int
    standings: tuple[Standing, ...]
    interlude: Interlude | None = None
    """The one that it opened."""


def close_week(draft: Draft, week: int) -> None:
    """Close this week and open the next. Naming the week means that it closes only once."""
    check_open(draft.world, Turn(week))
    check_playing(draft.world)
    eve = draft.world
    take_steps(draft, STEPS)
    remember_wrongs(draft, eve)
    discount_spoils(draft, eve)
    take_steps(draft, RECKONING)
    table = standings(draft.world)
    note_standings(draft, table)
    table = end_if_won(draft, table)
    watch_the_leader(draft, table)
    tell_estates(draft)
    turns = is_reckoning(draft.world) and draft.rules.ages.turning
    interlude: Interlude | None = "turning" if turns else None
    if not interlude:
        take_steps(draft, NEW_AGE)
    draft.tell(EVERYONE, survey(draft.world))
    draft.tell(EVERYONE, WeekClosed(week, table, interlude))
    draft.update(draft.world.campaign, week=week + 1, interlude=interlude)


def take_steps(draft: Draft, steps: Steps) -> None:
    for system, step in steps:
        if draft.rules.systems.on(system):
            step(draft)


def check_open(world: World, turn: Turn) -> None:
    if turn != world.turn:
        raise Refusal(
            "That was for {turn}, and it is now {now}.", turn=turn.name, now=world.turn.name
        )


def check_begun(world: World, week: int) -> None:
    if week < 1 or world.turn.is_before(Turn(week)):
        raise Refusal(
            "There is no Week {week}: the game has reached {now}.", week=week, now=world.turn.name
        )


STEPS: Steps = (
    ("ages", note_bonds),
    ("ages", shield_latecomers),
    # Production that is left.
    ("nations", follow_plans),
    ("nations", keep_house),
    # Sealed orders.
    ("domains", resolve_friendly_miracles),
    ("domains", resolve_answers),
    (None, let_omens_fall),
    ("domains", resolve_other_miracles),
    ("domains", resolve_sendings),
    ("gods", resolve_smiting),
    ("gods", resolve_guiding),
    ("ethos", resolve_foundings),
    ("nations", resolve_influence),
    ("relics", try_escapes),
    ("relics", resolve_missions),
    (None, resolve_peoples),
    ("nations", resolve_settling),
    ("ages", resolve_incitements),
    ("events", resolve_remedies),
    ("nations", resolve_marches),
    ("nations", resolve_raising),
    ("nations", resolve_attacks),
    ("nations", stir_quirks),
    (None, judge_prayers),
    ("nations", review_settlers),
    ("relics", resolve_auction),
    (None, drop_orders),
    # Proselytizing, then Faith drift.
    ("ethos", spread_ethoi),
    # Revolts, then events.
    ("events", stir_unrest),
    (None, let_perils_strike),
    ("events", foretell_revolts),
    ("nations", govern_unplayed),
    ("events", draw_cards),
    ("relics", uncover_ruins),
    ("relics", empty_forsaken_vaults),
    ("relics", find_relics),
    ("relics", open_auction),
    # Rollover. A blessing counts towards the new Production, and so does a Swell that then lapses.
    ("domains", raise_ranks),
    ("domains", pay_gifts),
    (None, roll_over_gods),
    (None, bring_blessings),
    ("nations", roll_over_nations),
    (None, raise_wonders),
    (None, lapse_swells),
    ("relics", swell_around_relics),
    (None, end_conditions),
    (None, judge_promises),
    (None, end_treaties),
    (None, lapse_offers),
    (None, lift_sieges),
    (None, grant_sanctuaries),
    (None, take_attendance),
    ("domains", hear_prayers),
    ("domains", announce_finale),
)
RECKONING: Steps = (
    ("ages", welcome_latecomers),
    ("ages", note_prospects),
    ("ages", hold_reckoning),
)
NEW_AGE: Steps = (("ages", turn_the_age), ("ages", deal_ambitions))
