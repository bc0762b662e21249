"""One change to one game, as it is put together inside `Store.change`."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from msgspec.structs import replace

from bot.model.game import Game, Member, Post, PostKind, Scene
from bot.model.prose import Copy, Prose, ProseKind, Revision, StaleCopy
from bot.model.quotes import Quotation
from bot.model.scenes import Cast
from bot.model.seeds import Seeds
from bot.store.history import History
from bot.store.mail import MailRow
from rules.base.dice import SeededDice
from rules.base.event import Audience, Event, Report
from rules.draft import Draft, Outcome, play
from rules.fog import with_sightings
from rules.witnesses import addressed, as_witnessed
from rules.world import World

P = ParamSpec("P")
T = TypeVar("T")


class User(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def display_name(self) -> str: ...


class Change:
    """It works in memory and on the file alone, so nothing awaits Discord while the server is locked."""

    def __init__(
        self, game: Game, purpose: str, now: datetime, by: User | None, history: History
    ) -> None:
        self.game = game
        self.history = history
        self.prose: list[Revision] = []
        self.mail: list[MailRow] = []
        """Rows to write. Like prose, they are not held in memory."""
        self.undoes: Sequence[int] = ()
        self.is_undo = False
        self.purpose = purpose
        self.now = now
        self.number = game.last_change + 1
        self.turn = game.world.turn
        """The one that was open as the change began."""
        self.week = self.turn.week
        self._first_world = game.world
        self.reports: list[Report] = []
        self.member = self.key(by) if by else None
        self.as_god: int | None = None
        """The god that a GM is acting for."""
        self._dice: tuple[SeededDice, SeededDice] | None = None

    @property
    def world(self) -> World:
        return self.game.world

    def play(
        self, action: Callable[Concatenate[Draft, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if not self._dice:
            seeds = self.game.seeds
            self._dice = (
                SeededDice(seeds.public, self.purpose, self.number),
                SeededDice(seeds.secret, self.purpose, self.number),
            )
        dice, secret_dice = self._dice
        outcome = play(self.world, dice, secret_dice, action, *args, **kwargs)
        return self.adopt(outcome)

    def adopt(self, outcome: Outcome[T]) -> T:
        """Add the outcome of an action to this change.

        This lets slow work on a blank world be done before the server is locked.
        """
        self.reports += addressed(self.world, outcome.world, outcome.reports)
        self.game = replace(self.game, world=with_sightings(self.world, outcome.world))
        for seat in outcome.world.seats:
            member = self.game.members.get(seat.id)
            if member and member.first_week is None:
                self.set_first_week(member.id, outcome.world.week)
        return outcome.result

    def set_first_week(self, key: int, week: int) -> None:
        member = replace(self.game.members[key], first_week=week)
        self.game = replace(self.game, members=self.game.members.changed([member]))

    def tell(self, audience: Audience, event: Event) -> None:
        self.reports += as_witnessed(self._first_world, self.world, [Report(event, audience)])

    def key(self, user: User) -> int:
        """The key by which the game knows this member."""
        return self.key_of(user.id, user.display_name)

    def key_of(self, discord_id: int, name: str = "") -> int:
        members = self.game.members
        known = self.game.member(discord_id)
        key = known.id if known else max((member.id for member in members), default=0) + 1
        if not known or name not in ("", known.name):
            member = replace(known, name=name) if known else Member(key, discord_id, name)
            self.game = replace(self.game, members=members.changed([member]))
        return key

    def set_server(self, **fields: Any) -> None:
        self.game = replace(self.game, server=replace(self.game.server, **fields))

    def set_timetable(self, **fields: Any) -> None:
        self.game = replace(self.game, timetable=replace(self.game.timetable, **fields))

    def draw_seeds(self) -> None:
        self.game = replace(self.game, seeds=Seeds.draw(self.game.seeds.id + 1, self.world.week))

    def post(self, kind: PostKind, subject: int = 0, channel: int | None = None) -> None:
        """Put a post in the outbox. It is sent only if this change commits."""
        self.set_server(last_post=self.game.server.last_post + 1)
        self.keep_post(Post(self.game.server.last_post, PostKind(kind), subject, channel=channel))

    def renew_status(self) -> None:
        for stale in self.game.posts.where("kind", PostKind.STATUS):
            if not stale.tried_at:
                self.drop_post(stale)
        self.post(PostKind.STATUS)

    def keep_post(self, post: Post) -> None:
        self.game = replace(self.game, posts=self.game.posts.changed([post]))

    def drop_post(self, post: Post) -> None:
        self.game = replace(self.game, posts=self.game.posts.changed(remove=[post.id]))

    def keep_scene(self, scene: Scene) -> None:
        self.game = replace(self.game, scenes=self.game.scenes.changed([scene]))

    def drop_scene(self, scene: Scene) -> None:
        self.game = replace(self.game, scenes=self.game.scenes.changed(remove=[scene.id]))

    def keep_cast(self, cast: Cast) -> None:
        self.game = replace(self.game, casts=self.game.casts.changed([cast]))

    def drop_cast(self, cast: Cast) -> None:
        self.game = replace(self.game, casts=self.game.casts.changed(remove=[cast.id]))

    def keep_stale_copies(self, copies: Iterable[StaleCopy]) -> None:
        self.game = replace(self.game, stale_copies=self.game.stale_copies.changed(list(copies)))

    def drop_stale_copy(self, copy: StaleCopy) -> None:
        copies = self.game.stale_copies.changed(remove=[copy.id])
        self.game = replace(self.game, stale_copies=copies)

    def revise(self, old: Prose | None, new: Prose | None) -> None:
        """Write, edit or remove a piece. The messages that show it are then rewritten."""
        self.prose.append((old, new))
        if old and old.copies:
            self.keep_stale_copies(copy.gone_stale(old.id) for copy in old.copies)
        if (piece := old or new) and piece.kind == "description":
            quoting = (each for each in self.game.quotations if piece.subject in each.subjects)
            self.keep_quotations(replace(each, stale=True) for each in quoting)

    def keep_quotations(self, quotations: Iterable[Quotation], done: Iterable[int] = ()) -> None:
        self.game = replace(self.game, quotations=self.game.quotations.changed(quotations, done))

    async def note_quotation(self, quotation: Quotation) -> None:
        """If its writing has changed since the message was worded, it is rewritten."""
        found = await self.history.descriptions_of(quotation.subjects)
        written = {prose.subject: prose.text for prose in found}
        self.keep_quotations([quotation.checked_against(written)])

    async def write(
        self, kind: ProseKind, subject: int, title: str, text: str, **more: Any
    ) -> Prose:
        """Keep this member's writing, in place of any on the same subject."""
        self.set_server(last_prose=self.game.server.last_prose + 1)
        old = await self.history.prose(kind, subject)
        number = old.id if old else self.game.server.last_prose
        copies = old.copies if old else ()
        prose = Prose(number, kind, subject, self.member, title, text, copies=copies, **more)
        self.revise(old, prose)
        return prose

    async def note_copy(self, number: int, copy: Copy, shown: str | None = None) -> None:
        """Remember a message that shows a piece of writing, so that an edit can reach it.

        If the words that it has `shown` are already out of date, it is rewritten.
        """
        prose = await self.history.prose_numbered(number)
        if prose and copy not in prose.copies:
            self.prose.append((prose, replace(prose, copies=(*prose.copies, copy))))
        if not prose or shown not in (None, prose.text):
            self.keep_stale_copies([copy.gone_stale(number)])
