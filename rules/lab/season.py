"""A whole campaign of computer gods, on the rules alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from msgspec import Struct

from rules.base.dice import SeededDice
from rules.base.event import Report
from rules.base.names import title
from rules.computers.mind import DEFAULT_LEVEL
from rules.computers.rounds import TurnRecord
from rules.computers.seats import add_rivals, seat_computer
from rules.domains.creations import Created
from rules.domains.domains import DomainChosen
from rules.domains.miracles import MiracleWorked
from rules.draft import Draft
from rules.fog import with_sightings
from rules.genesis.closing import regions_for
from rules.gods.ending import set_end
from rules.gods.glory import Standing
from rules.interludes import close_turn
from rules.lab.ages import AgeNotes
from rules.lab.annals import Annals
from rules.lab.follower import as_players, follow_advice
from rules.lab.parts import FOLLOWER, JOINS_IN, LATE, ORDER_OF_PLAY, PLAIN, play_part
from rules.rivals.turn import answer_questions, play_computers, yet_to_play
from rules.start import begin, opens_on_void
from rules.week import WeekClosed, close_week
from rules.world import God, World

YEAR = 52


class SeasonPlan(Struct, frozen=True):
    """What every season of a study has in common."""

    preset: str = "book"
    house_rules: str = ""
    gods: int = 6
    weeks: int = YEAR
    levels: tuple[str, ...] = (DEFAULT_LEVEL,)
    """Dealt out to the gods in turn."""
    styles: tuple[str, ...] = ()
    """In the same way. With none, each god takes a style that the table has fewest of."""
    parts: tuple[str, ...] = (PLAIN,)
    """In the same way."""


class Unspent(Struct, frozen=True):
    ap: int
    belief: int
    gold: int
    tech: int


class Career(Struct, frozen=True):
    """One god's season."""

    name: str
    style: str
    level: str
    domain: str
    places: list[int]
    """After each week, by the laurels that would be won if the age ended at that close."""
    place: int
    glory: int
    regions: int
    unspent: Unspent
    laurels: int | None = None
    part: str = PLAIN


class Season(Struct, frozen=True):
    seed: str
    gods: list[Career]
    lead_changes: int
    actions: dict[str, int]
    """How often each was taken."""
    refusals: int
    wonders: dict[str, dict[str, int]]
    """How often each domain, miracle and kind of creation was used."""
    annals: Annals
    ages: list[AgeNotes]
    """Those that were played to a winner."""


def set_table(table: SeasonPlan, seed: str) -> Draft:
    dice = SeededDice(seed, "season")
    draft = Draft(World.blank(table.preset, table.house_rules), dice, dice)
    if opens_on_void(draft.world):
        begin(draft, "void")
        draft.update(draft.world.campaign, fills_table=False)
    else:
        begin(draft, "generated", regions_for(table.gods))
    set_end(draft, table.weeks, None)
    for seat in range(table.gods):
        if _in_turn(table.parts, seat) not in LATE:
            _seat_god(draft, table, seat)
    return draft


def _in_turn(options: Sequence[str], seat: int) -> str:
    return options[seat % len(options)]


def _seat_god(draft: Draft, table: SeasonPlan, seat: int) -> God:
    (god,) = add_rivals(draft, 1, _in_turn(table.levels, seat))
    if draft.rules.systems.on("domains"):
        # Apart from its style, so that the wins of each can be told apart.
        held = Counter(each.domain for each in draft.world.gods if each.id != god.id)
        rarest = min(draft.dice.shuffled(map(title, draft.rules.domains)), key=held.__getitem__)
        god = draft.update(god, domain=rarest)
    if table.styles:
        seat_computer(draft, god, _in_turn(table.styles, seat))
    return god


@contextmanager
def _remembering(draft: Draft) -> Iterator[None]:
    """What is done meanwhile counts as one change, as it would at a real table."""
    before = draft.world
    yield
    draft.world = with_sightings(before, draft.world)


def play_interlude(draft: Draft, followers: Collection[int] = ()) -> list[TurnRecord]:
    """The turn with no number that comes before this week, if one does."""
    if not draft.world.campaign.interlude:
        return []
    with _remembering(draft):
        turns = [follow_advice(draft, draft.world.gods[god]) for god in followers]
        turns += play_computers(draft)
    with _remembering(draft):
        close_turn(draft, draft.world.turn)
    return turns


def play_week(draft: Draft) -> list[TurnRecord]:
    draft.reports.clear()
    play_interlude(draft)
    with _remembering(draft):
        turns = play_computers(draft)
    with _remembering(draft):
        close_week(draft, draft.world.week)
    return turns


def _play_parts(
    draft: Draft, parts: Mapping[int, str], followers: Collection[int]
) -> list[TurnRecord]:
    """A week like `play_week`'s, with each god in its part."""
    draft.reports.clear()
    order = draft.dice.shuffled(yet_to_play(draft.world))
    order.sort(key=lambda computer: ORDER_OF_PLAY.get(parts[computer.id], 0))
    with _remembering(draft):
        turns = [follow_advice(draft, draft.world.gods[god]) for god in followers]
        turns += [play_part(draft, each, parts) for each in order] + answer_questions(draft)
    with _remembering(draft):
        close_week(draft, draft.world.week)
    return turns


def play_season(table: SeasonPlan, seed: str) -> Season:
    draft = set_table(table, seed)
    roles = [_in_turn(table.parts, seat) for seat in range(table.gods)]
    on_time = [part for part in roles if part not in LATE]
    parts = {god.id: part for god, part in zip(draft.world.gods, on_time, strict=True)}
    places: dict[int, list[int]] = {god: [] for god in parts}
    actions, refusals = Counter[str](), 0
    wonders: dict[str, Counter[str]] = defaultdict(Counter)
    annals, ages = Annals(), defaultdict[int, AgeNotes](AgeNotes)
    while draft.world.week <= table.weeks:
        draft.reports.clear()
        followers = [god for god in parts if parts[god] == FOLLOWER]
        with as_players(draft, followers):
            turns = play_interlude(draft, followers)
        for turn in turns:
            actions.update(turn.actions)
            refusals += len(turn.refusals)
        before_the_week = list(draft.reports)
        for seat, part in enumerate(roles if draft.world.week == JOINS_IN else ()):
            if part in LATE:
                late = _seat_god(draft, table, seat).id
                parts[late], places[late] = part, [table.gods] * (JOINS_IN - 1)
        eve = draft.world
        with as_players(draft, followers):
            turns = _play_parts(draft, parts, followers)
        for turn in turns:
            actions.update(turn.actions)
            refusals += len(turn.refusals)
        events = [report.event for report in draft.reports]
        annals.note(eve, draft.world, events)
        for table_name, key in _wonders_in([*before_the_week, *draft.reports]):
            wonders[table_name][key] += 1
        (closed,) = (each for each in events if isinstance(each, WeekClosed))
        placed = ages[eve.campaign.age].note(eve, draft.world, events, closed.standings)
        for god, place in placed.items():
            places[god].append(place)
    careers = [
        _career(draft.world, each, places[each.god.id], parts[each.god.id])
        for each in sorted(closed.standings, key=lambda each: each.god.id)
    ]
    changes, used = lead_changes(list(places.values())), {k: dict(v) for k, v in wonders.items()}
    won = [age for age in ages.values() if age.winners]
    return Season(seed, careers, changes, dict(actions), refusals, used, annals, won)


def _wonders_in(reports: Iterable[Report]) -> Iterator[tuple[str, str]]:
    """Each as its table in the ruleset, and its key there."""
    for report in reports:
        match report.event:
            case DomainChosen(domain=domain, first=True):
                yield "domains", domain
            case MiracleWorked(miracle=miracle):
                yield "miracles", miracle
            case Created(kind=kind):
                yield "creations", kind


def _career(world: World, standing: Standing, places: list[int], part: str) -> Career:
    god, computer = world.gods[standing.god.id], world.computers[standing.god.id]
    nation = world.nation_of(god)
    unspent = Unspent(
        god.ap, god.belief, nation.gold if nation else 0, nation.tech if nation else 0
    )
    return Career(
        god.name,
        computer.style,
        computer.level,
        god.domains[0] if god.domains else god.domain,
        places,
        places[-1],
        standing.glory,
        standing.regions,
        unspent,
        standing.laurels,
        part,
    )


def lead_changes(places: Sequence[Sequence[int]]) -> int:
    """A leader who is only caught up with keeps the lead."""
    changes, leader = 0, None
    for week in zip(*places, strict=True):
        if leader is None or week[leader] != 1:
            changes += leader is not None
            leader = week.index(1)
    return changes
