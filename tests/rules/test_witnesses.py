"""Who hears of what under fog."""

from collections import Counter
from typing import get_args, get_type_hints

import pytest

from bot.model.events import EVENT_KINDS
from rules.base.event import EVERYONE, WITNESSES, Local, Private, Public, Ref, Report
from rules.core.battles import BATTLE, GREAT_BATTLE, BattleFought, Force, Rumour
from rules.core.lines import Line
from rules.core.terms import Term
from rules.effects.marks import Cast, EffectResult
from rules.events.deck import CardPlayed
from rules.lab.season import SeasonPlan
from rules.relics.custody import RelicMoved
from rules.relics.ruins import Discovered
from rules.survey import Survey, survey
from rules.war.army import Raised
from rules.witnesses import FogLifted, addressed
from tests.support.board import Board
from tests.support.seasons import season

FOG = "[systems]\nfog = true\n"


@pytest.fixture
def world():
    return Board.sample(house_rules=FOG).world


def heard(world, event, god=None):
    reader = world.gods.named(god).id if god else EVERYONE
    reports = addressed(world, world, [Report(event, EVERYONE)])
    return [report.event for report in reports if report.is_for(reader)]


def battle(world, strength, *, conquered=False):
    def side(nation, region, value):
        terms = (Term("Military", value),)
        return Force(world.nations.named(nation).ref, world.regions.named(region).ref, terms, 5)

    sides = side("Greenward", "Elderwood", strength), side("Delvers", "Underdeep", 0)
    return BattleFought(*sides, True, 1, conquered)


@pytest.mark.parametrize("kind", EVENT_KINDS.values(), ids=EVENT_KINDS)
def test_each_kind_says_what_fog_does_to_it(kind):
    assert issubclass(kind, Public | Local | Private), "Make it Public, Local or Private."
    if not issubclass(kind, Local):
        return
    # A seed and a survey are of the whole world, and something is always told in their place.
    assert kind.SEEN_AT or kind.__name__ in ("SeedRevealed", "Survey"), "It has no place."
    for path in kind.SEEN_AT:
        holder = kind
        for field in path.split("."):
            holder = get_type_hints(holder)[field]
        assert Ref in (holder, *get_args(holder))


def test_without_fog_nothing_is_readdressed():
    world = Board.sample().world
    reports = [Report(battle(world, 9), EVERYONE)]
    assert addressed(world, world, reports) is reports


def test_an_army_is_raised_before_its_neighbours_alone(world):
    raised = Raised(world.regions.named("Saltmarsh").ref, 2, 0)
    assert heard(world, raised, "Morwen") == heard(world, raised, "Aurel") == [raised]
    assert heard(world, raised, "Thessaly") == heard(world, raised) == []


@pytest.mark.parametrize(
    ("strength", "size", "won", "is_named"),
    [
        (BATTLE - 1, "skirmish", None, False),
        (BATTLE, "battle", True, False),
        (GREAT_BATTLE - 1, "battle", True, False),
        (GREAT_BATTLE, "great_battle", True, True),
    ],
)
def test_more_is_heard_of_a_larger_battle(world, strength, size, won, is_named):
    fought = battle(world, strength)
    attacker = fought.attacker.nation if is_named else None
    assert heard(world, fought, "Morwen") == [Rumour(fought.defender.region, size, won, attacker)]
    assert heard(world, fought, "Thessaly") == [fought]


def test_a_conquest_keeps_its_dice(world):
    assert heard(world, battle(world, 9, conquered=True)) == []


def test_a_story_does_not_go_with_a_rumour(world):
    truth, rumour = addressed(world, world, [Report(battle(world, 9), EVERYONE, 77)])
    assert (truth.cause, rumour.cause) == (77, None)


def test_a_card_is_public_but_for_what_it_did_to_the_army(world):
    place = world.regions.named("Gullhaven").ref
    faith, army = (EffectResult("gain", place, what, -1) for what in ("faith", "military"))
    card = CardPlayed("flood", Cast(None, place), Line(()), False, (faith, army))
    assert heard(world, card, "Morwen") == [card]
    assert [each.felt for each in heard(world, card, "Thessaly")] == [(faith,)]


def test_a_lost_relic_is_missed_by_all_and_placed_by_its_loser(world):
    relic, near = Ref(999, "The Bell"), world.regions.named("Gullhaven").ref
    lost = RelicMoved(relic, "lost", None, near, 3, world.nations.named("Tidemark").ref)
    assert heard(world, lost, "Morwen") == [lost]
    assert heard(world, lost) == [RelicMoved(relic, "lost")]


def test_a_nation_does_not_learn_that_it_was_charted(world):
    charted = world.nations.named("Tidemark").ref
    found = Discovered(Ref(998, "Ana"), Ref(999, "The Stair"), 4, "maps", charted=charted)
    assert heard(world, found, "Morwen") == []


def test_the_public_survey_has_no_armies(world):
    (public,) = heard(world, survey(world), "Aurel")
    assert survey(world).armies
    assert not public.armies


def test_with_no_ages_the_fog_lifts_as_often_as_an_age_would_end():
    board, lifted = Board.sample(house_rules=FOG + "[ages]\nweeks = 2\n"), []
    for _ in range(4):
        before = board.world
        board.close()
        lifted.append(addressed(before, board.world, []) == [Report(FogLifted(), EVERYONE)])
    assert lifted == [False, True, False, True]


def test_in_a_season_all_that_is_hidden_has_a_place_and_nothing_private_is_news():
    hidden = Counter()
    for week in season(SeasonPlan("saga", FOG, gods=4, weeks=8)):
        changes = (week.dawn, week.eve, week.during), (week.eve, week.after, week.at_close)
        for before, after, reports in changes:
            assert not [
                r for r in reports if r.audience == EVERYONE and isinstance(r.event, Private)
            ]
            for report in addressed(before, after, reports):
                if report.audience == WITNESSES and not isinstance(report.event, Survey):
                    hidden[type(report.event)] += 1
                    assert report.event.places(), report
    assert len(hidden) > 6
