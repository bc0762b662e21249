"""Everything about one server that is held in memory: the world, and what surrounds it."""

import secrets
from datetime import datetime

from msgspec import Struct

from bot.schedule import Schedule
from rules.gods.seats import god_of
from rules.world import God, Row, Table, World


class Venue(Row, frozen=True):
    channel: int
    gm_role: int | None = None
    last_post: int = 0


class Timetable(Row, frozen=True):
    schedule: Schedule | None = None
    deadline: datetime | None = None
    paused: bool = False
    early: bool = False
    """Whether the week closes as soon as everyone is ready."""
    reminder_hours: int = 24
    reminded_week: int = 0
    closed_by_clock: datetime | None = None
    """When the scheduler last closed a week."""

    @property
    def running_deadline(self) -> datetime | None:
        return None if self.paused else self.deadline


class Seeds(Row, frozen=True):
    week: int
    public: str
    """Secret until the week closes."""
    secret: str
    """Secret for ever."""

    @classmethod
    def draw(cls, row_id: int, week: int) -> "Seeds":
        return cls(row_id, week, secrets.token_hex(16), secrets.token_hex(16))


class Member(Row, frozen=True):
    """The game knows a member only by this row's id, their key."""

    discord_id: int | None
    name: str


class Post(Row, frozen=True):
    """A post that Discord does not have yet. It is worded when it is sent."""

    kind: str
    subject: int
    """What it is about: a week or a change, by kind."""
    parts_sent: int = 0
    head: int | None = None
    """The id of its first message."""
    thread: int | None = None
    """Where its detail goes, once that is known."""
    tried_at: datetime | None = None
    """Set while Discord may have the next part without our knowing."""
    problem: str | None = None


class Game(Struct, frozen=True):
    guild: int
    world: World
    venue: Venue
    timetable: Timetable
    seeds: Seeds
    members: Table[Member]
    posts: Table[Post]
    last_change: int = 0
    last_event: int = 0

    @classmethod
    def new(cls, guild: int, world: World, venue: Venue) -> "Game":
        seeds = Seeds.draw(1, world.week)
        return cls(guild, world, venue, Timetable(0), seeds, Table(Member), Table(Post))

    def member(self, discord_id: int) -> Member | None:
        return next(iter(self.members.where("discord_id", discord_id)), None)

    def god_played_by(self, discord_id: int) -> God | None:
        member = self.member(discord_id)
        return god_of(self.world, member.id) if member else None

    def pings_for(self, god_id: int | None) -> list[int]:
        """The Discord ids of a god's players."""
        players = (self.members[seat.id] for seat in self.world.seats.where("god", god_id))
        return [member.discord_id for member in players if member.discord_id]

    def players_of(self, god: God) -> list[Member]:
        return [self.members[seat.id] for seat in self.world.seats.where("god", god.id)]
