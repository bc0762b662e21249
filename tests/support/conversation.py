"""Conversations with the real bot on simcord, over real SQLite files."""

from copy import deepcopy
from datetime import timedelta

import discord

from bot.cards import RED
from bot.chat.errors import cause_of
from bot.chat.marks import mark_in
from bot.store import StoreError
from rules.base.refusal import Refusal


def components_of(message):
    """All of them, however deeply they are laid out."""

    def walk(items):
        for item in items:
            item = item if isinstance(item, dict) else item.to_dict()
            yield item
            yield from walk(item.get("components", ()))
            yield from walk(filter(None, [item.get("accessory")]))

    return list(walk(message.components))


def text_of(message):
    """All the words of a message, without its bold marks."""
    parts = [message.content, *(item.get("content") for item in components_of(message))]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts)).replace("**", "")


def check_limits(message):
    """The limits of Discord that simcord does not hold a message to."""
    assert len(message.content or "") <= 2000
    components = components_of(message)
    assert len(components) <= 40
    assert sum(len(item.get("content", "")) for item in components) <= 4000
    ids = [item["custom_id"] for item in components if "custom_id" in item]
    assert len(ids) == len(set(ids))
    for menu in (item["options"] for item in components if "options" in item):
        assert 1 <= len(menu) == len({choice["value"] for choice in menu}) <= 25
        ids += [choice["value"] for choice in menu]
    assert all(len(each) <= 100 for each in ids)
    assert sum(len(embed) for embed in message.embeds) <= 6000
    assert all(file.size <= 10 * 2**20 for file in message.attachments)


class Said:
    """The bot's answer. `"words" in said` searches it."""

    def __init__(self, member, result):
        assert result.acknowledged, "the bot did not answer"
        self.member, self.result = member, result
        self.message = (result.followups or [result.response])[-1]
        if result.response and result.response.flags.components_v2:
            self.message = result.response
        self.drawn = deepcopy(self.message.components) if self.message else []
        self.text = text_of(self.message) if self.message else ""
        if self.message:
            check_limits(self.message)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'}: {self.text}>"

    @property
    def private(self):
        return bool(self.message and self.message.ephemeral)

    @property
    def is_refusal(self):
        embeds = self.message.embeds if self.message else []
        return bool(embeds) and embeds[0].colour == discord.Colour(RED) and not embeds[0].title

    @property
    def buttons(self):
        return [item["label"] for item in components_of(self.message) if "label" in item]

    async def press(self, label):
        return await self.member.press(self.message, label)

    @property
    def components(self):
        return components_of(self.message)

    @property
    def menus(self):
        return [item for item in components_of(self.message) if "options" in item]

    @property
    def choices(self):
        """Each line of its menus, with its note."""
        return {
            c["label"]: c.get("description", "") for menu in self.menus for c in menu["options"]
        }

    async def choose(self, label):
        menu = next(
            n for n, m in enumerate(self.menus) if label in [c["label"] for c in m["options"]]
        )
        return await self.member.choose(self.message, label, menu)

    def as_it_was(self):
        """As a client that has not yet had the redraw shows it, so that a tap can be doubled."""
        backend = self.member.server.env.backend
        backend.get_message(self.message.channel_id, self.message.id).components = deepcopy(
            self.drawn
        )
        return self

    async def tap(self, *labels):
        """Buttons and menu choices, one after another."""
        said = self
        for label in labels:
            said = await (said.press if label in said.buttons else said.choose)(label)
        return said

    async def submit(self, **values):
        """Fill in the modal that this answer opened."""
        return Said(self.member, await self.member.actor.submit_modal(self.result, values))


class Member:
    def __init__(self, server, name, roles=()):
        self.server = server
        self.actor = server.guild.add_member(server.env.create_user(name), roles=roles)

    async def tries(self, command, /, *, where=None, **options):
        # `as` is a keyword, and a Member stands for its simcord actor.
        options = {k.rstrip("_"): getattr(v, "actor", v) for k, v in options.items()}
        return Said(self, await self.actor.slash(where or self.server.channel, command, **options))

    async def __call__(self, command, /, **options):
        """Run a command that must succeed."""
        said = await self.tries(command, **options)
        assert not said.is_refusal, said
        return said

    async def refused(self, command, /, **options):
        """Run a command that must be refused in private, and change nothing."""
        before = await self.server.game()
        said = await self.tries(command, **options)
        assert said.is_refusal, said
        assert said.private
        assert await self.server.game() == before
        return said

    async def press(self, message, label):
        return Said(self, await self.actor.click(message, label=label))

    async def choose(self, message, label, menu=0):
        """Pick from one of a message's menus."""
        select = [item for item in components_of(message) if "options" in item][menu]
        (value,) = [each["value"] for each in select["options"] if each["label"] == label]
        return Said(self, await self.actor.select(message, [value], custom_id=select["custom_id"]))

    async def suggestions(self, command, option, typed="", **filled):
        offered = await self.actor.autocomplete(
            self.server.channel, command, option, typed, **filled
        )
        assert len(offered) <= 25
        assert all(len(choice["name"]) <= 100 for choice in offered)
        return [choice["name"] for choice in offered]


class Server:
    """A Discord server with one channel, a GM and three other members."""

    def __init__(self, simulation):
        self.simulation, self.env = simulation, simulation.env
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("game")
        admin = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.gm = Member(self, "gm", [admin])
        self.one, self.two, self.three = (Member(self, name) for name in ("one", "two", "three"))

    async def game(self):
        return await self.simulation.bot.store.find(self.guild.id)

    async def world(self):
        return (await self.game()).world

    async def house_rules(self, toml):
        async with self.simulation.bot.store.change(self.guild.id, "test") as change:
            change.play(lambda draft: draft.update(draft.world.campaign, house_rules=toml))

    async def wait(self, **span):
        await self.env.advance_time(timedelta(**span).total_seconds())

    async def advance(self, weeks=1):
        """Close the week, and return its post with any detail."""
        for _ in range(weeks):
            await self.gm("gm advance", confirm=True)
        post = self.posts()[-1]
        detail = [m for t in self.channel.threads if t.id == post.id for m in t.history()]
        return "\n".join(map(text_of, [post, *detail]))

    def posts(self, channel=None):
        """What the outbox has sent to a channel, oldest first."""
        messages = (channel or self.channel).history()
        posts = [m for m in messages if m.embeds and mark_in(m.embeds[-1].footer.text)]
        posts = [post for post in posts if post.embeds[0].title != "Where the game stands"]
        for post in posts:
            check_limits(post)
        return posts


def crashes(env):
    """simcord counts a handled refusal as an error. These are the rest."""
    return [error for error in env.errors if not isinstance(cause_of(error), Refusal | StoreError)]
