"""Everything about one server that is held in memory: the world, and what surrounds it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from msgspec import Struct, field

from bot.model.absences import Absence
from bot.model.calls import Call
from bot.model.failures import Failure
from bot.model.prose import StaleCopy
from bot.model.quotes import Quotation
from bot.model.scenes import Cast
from bot.model.schedule import Schedule
from bot.model.seeds import Seeds
from rules.actions.askers import god_of
from rules.ages.staying import would_end
from rules.base.phrases import Text
from rules.computers.seats import FULL_TABLE
from rules.gods.absence import absent_since, may_be_offered, weeks_absent
from rules.gods.glory import Standing, standings
from rules.gods.seats import played_gods
from rules.view import View, seen_by
from rules.world import God, Row, Table, Turn, World

GENESIS = Turn(1, "genesis")


class ServerSettings(Row, frozen=True):
    channel: int
    gm_role: int | None = None
    last_post: int = 0
    last_prose: int = 0
    status: int | None = None
    """The standing message that says where the game stands."""
    say_allowed: bool = True
    language: str | None = None
    """Of what is public. With None all is in English, even for a member whose Discord is not."""


class Timetable(Row, frozen=True):
    schedule: Schedule | None = None
    deadline: datetime | None = None
    paused: bool = False
    early: bool = False
    """Whether the week closes as soon as everyone is ready."""
    reminder_hours: int = 24
    reminded_week: int = 0
    """0 again whenever the deadline moves."""
    closed_by_clock: datetime | None = None
    """When the scheduler last closed a week."""
    hold_hours: int = 0
    """How long the deadline may only lock orders, while the GMs rule."""
    held_since: datetime | None = None
    reopened_week: int = 0
    failures: tuple[Failure, ...] = ()
    """Since the week opened."""
    absences: tuple[Absence, ...] = ()
    resting: bool = False
    """An evening's turn does not count its minutes until somebody plays on."""

    @property
    def is_evening(self) -> bool:
        return self.schedule is not None and self.schedule.is_evening

    @property
    def hold(self) -> timedelta:
        """An evening waits for its GMs no longer than for its players."""
        hold = timedelta(hours=self.hold_hours)
        return min(hold, self.schedule.interval) if self.schedule and self.is_evening else hold

    @property
    def running_deadline(self) -> datetime | None:
        return None if self.paused else self.deadline


class Member(Row, frozen=True):
    """The game knows a member only by this row's id, their key."""

    discord_id: int | None
    name: str
    first_week: int | None = None
    """When they first took a seat, and so began the lesson. 0 for one who wants or needs none."""


class PostKind(StrEnum):
    WELCOME = "welcome"
    STATUS = "status"
    REMINDER = "reminder"
    SCENE = "scene"
    NUDGE = "nudge"
    PRICE = "price"
    SEAT = "seat"
    VACANCY = "vacancy"
    """An absent god's seat is on offer."""
    NOTICE = "notice"
    WEEK = "week"
    AGE = "age"
    INTERLUDE = "interlude"
    """An interlude has opened. Its subject, like the next two, is the week after it."""
    MORNING = "morning"
    """It has closed."""
    FAREWELL = "farewell"
    """Nobody stayed."""
    UNVEILING = "unveiling"
    """The fog has lifted. Its subject is the change that lifted it."""
    FAILURE = "failure"
    AMENDMENT = "amendment"


class Post(Row, frozen=True):
    """A post that Discord does not have yet. It is worded when it is sent."""

    kind: PostKind
    subject: int
    """What it is about: a week or a change, by kind."""
    parts_sent: int = 0
    head: int | None = None
    """The id of its first message."""
    thread: int | None = None
    """Where its detail goes, once that is known."""
    tried_at: datetime | None = None
    """Set while Discord may have the next part without our knowing."""
    problem: Text | None = None
    channel: int | None = None
    """A scene's thread, in place of the game's channel."""


class Scene(Row, frozen=True):
    """Under the id of its thread."""

    title: str
    private: bool
    players: tuple[int, ...]
    awaited: int
    hours: int
    last_post: datetime
    nudged: bool = False
    last_look: datetime | None = None
    """When the thread was last found silent."""


class Game(Struct, frozen=True, dict=True):
    guild: int
    world: World
    server: ServerSettings
    timetable: Timetable
    seeds: Seeds
    members: Table[Member]
    posts: Table[Post]
    scenes: Table[Scene]
    last_change: int = 0
    last_event: int = 0
    calls: Table[Call] = field(default_factory=lambda: Table(Call))
    casts: Table[Cast] = field(default_factory=lambda: Table(Cast))
    stale_copies: Table[StaleCopy] = field(default_factory=lambda: Table(StaleCopy))
    quotations: Table[Quotation] = field(default_factory=lambda: Table(Quotation))

    @classmethod
    def new(cls, guild: int, world: World, server: ServerSettings) -> "Game":
        seeds = Seeds.draw(1, world.week)
        return cls(
            guild, world, server, Timetable(0), seeds, Table(Member), Table(Post), Table(Scene)
        )

    @cached_property
    def public(self) -> View:
        """The world as anybody may see it."""
        return seen_by(self.world, None)

    @cached_property
    def standings(self) -> Sequence[Standing]:
        return standings(self.public)

    def is_absent(self, god: God) -> bool:
        return weeks_absent(self.world, god) > 0

    @property
    def offered_seats(self) -> dict[int, Absence]:
        """By god. A secret order ends an offer too, so no view can tell."""
        offers = {}
        for absence in self.timetable.absences:
            god = self.world.gods.get(absence.god)
            if god is None or not absence.offered:
                continue
            if absent_since(self.world, god) == absence.since and may_be_offered(self.world, god):
                offers[god.id] = absence
        return offers

    @property
    def is_held(self) -> bool:
        """The week is locked while the GMs rule."""
        return self.timetable.held_since is not None

    @property
    def awaits_a_ruling(self) -> bool:
        return bool(self.world.free_acts or self.world.applications or self.timetable.held_since)

    @property
    def status(self) -> object:
        """What the standing message says, to tell when it must be edited."""
        world, timetable = self.world, self.timetable
        gods = [(god.name, god.ready or god.id in world.computers) for god in played_gods(world)]
        return (
            world.turn,
            would_end(world),
            [seat.stays for seat in world.seats],
            world.campaign.ended,
            self.server.language,
            timetable.schedule,
            timetable.deadline,
            timetable.paused,
            timetable.held_since,
            gods,
            # In Genesis it bears the map.
            world.turn == GENESIS and (list(world.regions), [god.name for god in world.gods]),
        )

    @property
    def closes_early(self) -> bool:
        """A reopened week does not: its Ready marks are from before it first closed.

        Nor does a turn whose close would end the campaign, since somebody may yet stay, nor
        Genesis, since somebody may yet come. An evening's Genesis does, once the table is full.
        """
        timetable, world = self.timetable, self.world
        if timetable.reopened_week == world.week or would_end(world):
            return False
        if world.turn == GENESIS:
            return timetable.is_evening and len(played_gods(world)) >= FULL_TABLE
        return timetable.early or timetable.is_evening

    def member(self, discord_id: int) -> Member | None:
        return next(iter(self.members.where("discord_id", discord_id)), None)

    def god_played_by(self, discord_id: int) -> God | None:
        member = self.member(discord_id)
        return god_of(self.world, member.id) if member else None

    def view_for(self, member: int | None) -> View:
        """What a member may see. Being a GM shows no more."""
        god = god_of(self.world, member) if member else None
        return seen_by(self.world, god) if god else self.public

    def pings_for(self, god_id: int | None) -> list[int]:
        """The Discord ids of a god's players."""
        players = (self.members[seat.id] for seat in self.world.seats.where("god", god_id))
        return [member.discord_id for member in players if member.discord_id]

    def players_of(self, god: God) -> list[Member]:
        return [self.members[seat.id] for seat in self.world.seats.where("god", god.id)]
