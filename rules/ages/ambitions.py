"""In each age a god picks one secret ambition: to raise some count by the reckoning."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key
from rules.base.event import Private, Ref
from rules.base.names import called, mentioned, pick_key
from rules.base.phrases import Text, content, phrase
from rules.base.refusal import Refusal
from rules.core.ages import has_come, last_week_of_age, renown_of
from rules.core.creations import held_by
from rules.core.stats import stat
from rules.draft import Draft
from rules.geography.coasts import is_coast
from rules.gods.measures import own_works
from rules.ruleset.ages import Ambition, Tally
from rules.ruleset.domains import KINDS
from rules.ruleset.section import Stat
from rules.view import View
from rules.world import God, Group, World


class AmbitionChosen(Private, frozen=True):
    god: Ref
    ambition: str
    about: Text
    goal: int
    by_default: bool = False


def _land(world: World, god: God) -> list[Group]:
    """What came by a deal or from a partner counts for nothing."""
    return [group for group in world.groups_of(world.nation_of(god)) if group.ceded is None]


THRESHOLDS: Mapping[Tally, tuple[Stat, int]] = {
    "cultured_regions": ("culture", 6),
    "devout_regions": ("faith", 7),
    "great_cities": ("population", 9),
}
"""What a region needs, to be counted."""
DRILLED = 2


def _reaching(world: World, groups: Sequence[Group], tally: Tally) -> int:
    which, least = THRESHOLDS[tally]
    return sum(stat(world, replace(group, swell=0), which) >= least for group in groups)


def kinds_made(world: World, god: God) -> set[str]:
    return {each.kind for each in own_works(world, god) if each.kind in KINDS}


def _rival_monoliths(world: World, god: God) -> int:
    regions = (world.regions[group.id] for group in _land(world, god))
    return sum(region.monolith and region.monolith_god != god.id for region in regions)


def _foreign_altars(world: World, god: God) -> int:
    own = world.groups.where("patron", god.id)
    return sum(world.nations[each.nation].ruler != god.id and not each.ceded for each in own)


def _nations_converted(world: World, god: God) -> int:
    return len({group.nation for group in world.groups.where("ethos", god.ethos) if god.ethos})


def _routes(world: World, god: God) -> int:
    nation = world.nation_of(god)
    return len(world.trade_partners(nation)) if nation else 0


def _advancements(world: World, god: God) -> int:
    nation = world.nation_of(god)
    return len(nation.advancements) if nation else 0


def _wonders(world: World, god: God) -> int:
    own = {group.id for group in _land(world, god)}
    return sum(each.kind == "wonder" and each.region in own for each in held_by(world, god))


TALLIES: Mapping[Tally, Callable[[World, God], int]] = {
    "rival_monoliths": _rival_monoliths,
    "foreign_altars": _foreign_altars,
    "nations_converted": _nations_converted,
    "routes": _routes,
    "advancements": _advancements,
    "wonders": _wonders,
    "coasts": lambda w, god: sum(is_coast(w, group.id) for group in _land(w, god)),
    "cultured_regions": lambda w, god: _reaching(w, _land(w, god), "cultured_regions"),
    "devout_regions": lambda w, god: _reaching(
        w, w.groups.where("patron", god.id), "devout_regions"
    ),
    "great_cities": lambda w, god: _reaching(w, _land(w, god), "great_cities"),
    "kinds_made": lambda w, god: len(kinds_made(w, god)),
    "ruins": lambda w, god: sum(len(w.ruins.where("region", g.id)) for g in _land(w, god)),
    "terrains": lambda w, god: len({w.regions[group.id].terrain for group in _land(w, god)}),
    "drilled_regions": lambda w, god: sum(group.training >= DRILLED for group in _land(w, god)),
}


def progress_in(world: World, god: God, key: str) -> int:
    return TALLIES[world.rules.ambitions[key].counts](world, god)


def ambitions_of(world: World, god: God | None) -> Mapping[str, int]:
    """Those dealt to it, less any that house rules have dropped since."""
    dealt = renown_of(world, god).ambitions if god and world.rules.systems.on("ages") else {}
    return {key: goal for key, goal in dealt.items() if key in world.rules.ambitions}


def _ceiling(world: World, tally: Tally) -> int | None:
    limits = {
        "kinds_made": len(KINDS),
        "coasts": sum(is_coast(world, region.id) for region in world.regions),
        "terrains": len({region.terrain for region in world.regions}),
        "advancements": sum(
            has_come(world, each.age) and each.nomads != "only"
            for each in world.rules.economy.advancements.values()
        ),
    }
    return limits.get(tally)


def deal_ambitions(draft: Draft) -> None:
    """To each god with land that has none. One who has not chosen in time has the first."""
    world, rules = draft.world, draft.rules.ages
    for god in world.gods.where("retired", False):
        renown, dealt = renown_of(world, god), ambitions_of(world, god)
        if not dealt and world.groups_of(world.nation_of(god)):
            hand = _hand_for(draft, god)
            draft.put(
                replace(
                    renown, ambitions=hand, ambition=None, ambitions_since=world.campaign.next_week
                )
            )
        elif dealt and not renown.ambition:
            is_due = world.campaign.next_week >= renown.ambitions_since + rules.weeks_to_choose
            if is_due or world.campaign.next_week >= last_week_of_age(world):
                _settle_on(draft, god, next(iter(dealt)), by_default=True)


def _hand_for(draft: Draft, god: God) -> Mapping[str, int]:
    world, hand = draft.world, dict[str, int]()
    for key, ambition in draft.secret_dice.shuffled(world.rules.ambitions.items()):
        if len(hand) == world.rules.ages.ambitions_dealt:
            break
        if ambition.dealt and world.rules.systems.all_on(*ambition.needs):
            goal = progress_in(world, god, key) + _asked_of(world, ambition)
            most = _ceiling(world, ambition.counts)
            if most is None or goal <= most:
                hand[key] = goal
    return hand


def _asked_of(world: World, ambition: Ambition) -> int:
    """A god who is dealt to late is asked for less, down to half."""
    weeks, more = world.rules.ages.weeks, ambition.more
    if world.rules.ages.turning and world.campaign.age > 1:
        more = ambition.more_later or more
    weeks_left = world.campaign.age_began + weeks - world.campaign.next_week
    return ceil(more * max(Fraction(1, 2), Fraction(weeks_left, weeks)))


def _open(view: View) -> list[str]:
    return list(ambitions_of(view, view.viewer))


@action(
    "ages",
    listings=[Listing(phrase("Choose an ambition"), "laurels")],
    options={"ambition": Key(mentioned("ambition"), lambda rules: rules.ambitions, among=_open)},
)
def choose_ambition(draft: Draft, god: God, ambition: str) -> None:
    """It can be changed only in the week in which it was dealt."""
    world, dealt = draft.world, ambitions_of(draft.world, god)
    renown = renown_of(world, god)
    if not dealt:
        raise Refusal("Ambitions are dealt at the first close after you have a people.")
    if renown.ambition in dealt and (
        renown.ambition == ambition or world.week > renown.ambitions_since
    ):
        raise Refusal(
            "Your ambition for this age is {ambition}.", ambition=called(renown.ambition or "")
        )
    _settle_on(draft, god, pick_key(ambition, dealt, phrase("ambition of yours")))


def _settle_on(draft: Draft, god: God, key: str, *, by_default: bool = False) -> None:
    renown, about = renown_of(draft.world, god), content(draft.rules.ambitions[key].about)
    draft.put(replace(renown, ambition=key))
    draft.tell(god.id, AmbitionChosen(god.ref, key, about, renown.ambitions[key], by_default))
