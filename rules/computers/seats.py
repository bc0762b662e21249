"""Giving gods to the computer: rivals, and stand-ins for players who are away."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Amount
from rules.base import limits
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import mentioned, pick_key, whole_number
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.computers.mind import DEFAULT_LEVEL, DEFAULT_STYLE, DOMAINS, LEVELS, STYLES
from rules.draft import Draft
from rules.geography.naming import coin_distinct_name, names_in_use
from rules.gods.absence import LONGEST_ABSENCE, drop_lapsed_requests, is_excused, is_present
from rules.gods.joining import call_the_roll
from rules.gods.seats import create_god, played_gods
from rules.world import Computer, God

FULL_TABLE = 4
_STAND_IN_LEVEL = "hard"


class ComputerSeated(Public, frozen=True):
    god: Ref
    style: str
    level: str


class StandInSeated(Public, frozen=True):
    god: Ref
    until: int | None


class ComputerLeft(Public, frozen=True):
    god: Ref
    stand_in: bool


class StandInsSet(Public, frozen=True):
    after: int | None


def add_rivals(draft: Draft, count: int, level: str | None = None) -> list[God]:
    """New gods, in the styles that the game has fewest of. Genesis then adds none of its own."""
    whole_number(count, phrase("The number of rivals"), most=limits.RIVALS)
    if count and not draft.rules.systems.has_map:
        raise Refusal("Rivals need the gods, nations, ethos or relics system, and all are off.")
    draft.update(draft.world.campaign, fills_table=False)
    rivals = []
    for _ in range(count):
        world, dice = draft.world, draft.dice
        style = min(
            dice.shuffled(STYLES), key=lambda each: len(world.computers.where("style", each))
        )
        domain = min(
            dice.shuffled(DOMAINS[style]), key=lambda each: len(world.gods.where("domain", each))
        )
        god = create_god(draft, None, coin_distinct_name(dice, names_in_use(world)), domain)
        seat_computer(draft, god, style, level)
        rivals.append(god)
    return rivals


def fill_the_table(draft: Draft) -> None:
    if draft.world.campaign.fills_table:
        add_rivals(draft, max(0, FULL_TABLE - len(draft.world.gods.where("retired", False))))


def seat_computer(
    draft: Draft, god: God, style: str | None = None, level: str | None = None
) -> None:
    """Its players keep their seats. What is left out stays as it was."""
    if god.retired:
        raise Refusal("{god} is retired.", god=god.name, way_out="gm_edit_god")
    old = draft.world.computers.get(god.id)
    if old is None or old.stand_in:
        old = Computer(god.id, DEFAULT_STYLE, DEFAULT_LEVEL, played=old.played if old else 0)
    rivals = draft.world.computers.where("stand_in", False)
    if len(rivals) >= limits.RIVALS and all(each.id != god.id for each in rivals):
        raise Refusal("The computer plays at most {most} gods in a campaign.", most=limits.RIVALS)
    draft.put(old)
    computer = draft.update(
        old,
        style=pick_key(style, STYLES, mentioned("style")) if style else old.style,
        level=pick_key(level, LEVELS, mentioned("level")) if level else old.level,
    )
    draft.tell(EVERYONE, ComputerSeated(god.ref, computer.style, computer.level))


def unseat_computer(draft: Draft, god: God) -> None:
    """The orders that it has sealed stand, and can be cancelled."""
    if not (computer := draft.world.computers.get(god.id)):
        raise Refusal("The computer is not playing {god}.", god=god.name)
    draft.remove(computer)
    draft.update(god, absent=0)
    draft.tell(EVERYONE, ComputerLeft(god.ref, computer.stand_in))


@action(
    listings=[
        Listing(
            phrase("Go away for a while"),
            "orders",
            used="seldom",
            note=phrase("A cautious stand-in plays for you"),
            prompts={"weeks": phrase("For how many weeks?")},
        )
    ],
    options={"weeks": Amount(among=lambda _: (1, 2, 3, 4, 8, 0))},
)
def go_away(draft: Draft, god: God, weeks: int) -> None:
    """Leave a stand-in for this many weeks, of which this is the first. 0 sends it away."""
    old = draft.world.computers.get(god.id)
    if old and not old.stand_in:
        raise Refusal(
            "A GM has given {god} to the computer, and only a GM can take it back.", god=god.name
        )
    if not whole_number(weeks, phrase("The number of weeks"), most=LONGEST_ABSENCE):
        unseat_computer(draft, god)
        return
    _seat_stand_in(draft, god, draft.world.week + weeks - 1)


def _seat_stand_in(draft: Draft, god: God, until: int | None) -> None:
    old = draft.world.computers.get(god.id)
    draft.put(
        Computer(god.id, DEFAULT_STYLE, _STAND_IN_LEVEL, True, until, old.played if old else 0)
    )
    draft.tell(EVERYONE, StandInSeated(god.ref, until))


def arrange_computers(
    draft: Draft,
    god: God | None,
    plays: bool,
    style: str | None,
    level: str | None,
    after: int | None,
) -> None:
    """All that a GM can say about them, in one change."""
    if god is None and (after is None or style or level or not plays):
        raise Refusal("Say which god, with the “god” option.")
    if after is not None:
        set_stand_ins(draft, after)
    if god and plays:
        seat_computer(draft, god, style, level)
    elif god:
        unseat_computer(draft, god)


def set_stand_ins(draft: Draft, after: int) -> None:
    """After this many weeks missed in a row. 0 is never."""
    weeks = whole_number(after, phrase("The number of weeks"), most=LONGEST_ABSENCE) or None
    draft.update(draft.world.campaign, stand_in_after=weeks)
    for god in draft.world.gods:
        draft.update(god, absent=0)
    draft.tell(EVERYONE, StandInsSet(weeks))


def take_attendance(draft: Draft) -> None:
    """Call the roll, and then stand-ins come and go. One that came unasked leaves when its player acts."""
    world = draft.world
    call_the_roll(draft)
    for god in played_gods(world):
        is_here = is_present(world, god)
        absent = 0 if is_here or is_excused(world, god) else god.absent + 1
        draft.update(god, absent=absent, unread=0 if is_here else god.unread + 1)
    for computer in world.computers.where("stand_in", True):
        god = world.gods[computer.id]
        is_over = computer.until <= world.week if computer.until else god.acted
        if is_over or not world.seats.where("god", god.id):
            unseat_computer(draft, god)
    after = world.campaign.stand_in_after
    for god in played_gods(draft.world):
        if after and god.absent >= after and god.id not in world.computers:
            _seat_stand_in(draft, god, None)
    drop_lapsed_requests(draft)


def note_returns(draft: Draft) -> None:
    """Nobody misses a Turning, but whoever takes part in it is back."""
    world = draft.world
    for god in played_gods(world):
        if is_present(world, god):
            draft.update(god, absent=0, unread=0)
            if god.id in world.computers and not is_excused(world, god):
                unseat_computer(draft, god)
    drop_lapsed_requests(draft)


def open_week(draft: Draft) -> None:
    """Nobody misses a turn that has no number, and nobody has yet played the week after it."""
    for god in draft.world.gods:
        draft.update(god, ready=False, acted=False)
    for computer in draft.world.computers:
        draft.update(computer, played=draft.world.week - 1)
    draft.update(draft.world.campaign, interlude=None)
