"""A Discord on 127.0.0.1, for the real client: the REST API and the gateway."""

import asyncio
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake, utcnow

from tests.support import payloads

TOKEN = "loopback-token"
API = "/api/v10"
EPHEMERAL = 64
PATIENCE = 60
"""Seconds after which a wait has failed. It is long so that a busy machine still passes."""

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11
_DEFERRALS, _MODAL = (5, 6), 9
_ANNOUNCEMENTS, _ANNOUNCEMENT_THREAD, _PRIVATE_THREAD = 5, 10, 12
_GUILD_MESSAGES = 1 << 9
_LINK = re.compile(r"https://\S+")


@dataclass
class Request:
    method: str
    route: str
    """As Discord's API description spells it."""
    ids: dict
    query: dict
    body: object
    files: dict
    transport: object


def reply(body, status=200):
    # discord.py reads JSON only from this exact content type, and trusts a 429 only with Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status, code, message):
    return reply({"code": code, "message": message}, status)


class Loopback:
    """Use with `async with`. It outlives any one run of the bot.

    `fault`, if set, is awaited as `fault(request, serve)` in place of each REST call. It may
    answer by itself, or call `serve()` and then pass on, delay or lose the reply.
    """

    def __init__(self):
        self.fault = None
        self.application = payloads.application()
        self.refused = []  # Requests that the loopback itself turned down.
        self.offset = timedelta()
        self.guilds = {}  # Each has one text channel.
        self.messages = defaultdict(list)
        self.nonces = {}
        self.threads = {}
        self.thread_members = defaultdict(list)
        self.webhooks = {}
        self.closed_to_dms = set()  # Users to whom a direct message is refused.
        self.gone = set()  # Users who have left every server.
        self.members = {}  # By id, the fields in which a member differs from the usual.
        self.commands = []
        self.requests = []
        self.identities = []
        self.close_codes = []
        self._guild_of = {}
        self._recipient_of = {}
        self._answers = {}
        self._acknowledged = set()
        self._private = set()
        self._channels = {}
        self._sockets = {}  # Each with its shard, and the count of shards.
        self._missed = None
        self.resumes = 0
        self.last_post = self.last_callback = 0
        self._serial = count(1)
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        for call, handler in self._routes().items():
            method, route = call.split()
            app.router.add_route(method, API + route, self._endpoint(route, handler))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def now(self):
        return utcnow() + self.offset

    def add_guild(self, shard=(0, 1)):
        """A server that the bot will see when it next connects."""
        guild, channel = self._snowflake(), self._snowflake()
        guild += (shard[0] - (guild >> 22)) % shard[1] << 22
        self.guilds[guild], self._guild_of[channel] = channel, guild
        self._channels[channel] = payloads.channel(channel, guild)
        return guild

    def posts(self, guild, title):
        return [
            message
            for message in self.messages[self.guilds[guild]]
            if any(embed.get("title") == title for embed in message["embeds"])
        ]

    def messages_in(self, guild):
        """In its channel and its threads."""
        return [
            m
            for channel, messages in self.messages.items()
            if self._guild_of[channel] == guild
            for m in messages
        ]

    def user(self, number):
        return payloads.User(number)

    def direct(self, user):
        """The direct messages that a user has had."""
        return self.messages[payloads.direct_channel_id(user)]

    def calls(self, method, ending):
        return [r for r in self.requests if r.method == method and r.route.endswith(ending)]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (result := condition()):
                self._changed.clear()
                await self._changed.wait()
        return result

    async def drop_gateway(self):
        """Events are kept until the bot resumes."""
        self._missed = []
        for socket in list(self._sockets):
            await socket.close(code=4000)

    async def dispatch(self, event, data):
        if self._missed is not None:
            self._missed.append((event, data))
        for socket, (shard, shards) in list(self._sockets.items()):
            if (int(data.get("guild_id", 0)) >> 22) % shards == shard:
                await self._dispatch(socket, event, data)

    async def grant(self, guild, **permissions):
        """Give everybody, and so the bot, the ordinary permissions but for these."""
        role = payloads.everyone(guild, payloads.ordinary(**permissions))
        await self.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(guild), "role": role})

    async def add_channel(self, guild, **fields):
        number = self._snowflake()
        self._guild_of[number] = guild
        self._channels[number] = payloads.channel(number, guild) | fields
        await self.dispatch("CHANNEL_CREATE", self._channels[number])
        return number

    async def add_thread(self, guild):
        """A public one that a member has opened."""
        number = self._snowflake()
        thread = payloads.thread(number, self.guilds[guild], guild, "Talk", self.now())
        self._guild_of[number] = guild
        self.threads[number] = self._channels[number] = thread
        await self.dispatch("THREAD_CREATE", thread)
        return number

    async def archive(self, thread, *, archived=True, locked=False):
        """Only a moderator can reopen a thread that is `locked`."""
        self.threads[thread]["thread_metadata"] |= {"archived": archived, "locked": locked}
        await self.dispatch("THREAD_UPDATE", self.threads[thread])

    async def delete_thread(self, thread, *, unheard=False):
        """`unheard`, as while the bot is down."""
        deleted = self.threads.pop(thread)
        del self._guild_of[thread], self._channels[thread]
        self.messages.pop(thread, None)
        if not unheard:
            await self.dispatch("THREAD_DELETE", deleted)

    async def write(self, member, place, text):
        """An ordinary message from a member."""
        message = payloads.message(self._snowflake(), place, {"content": text})
        message["author"] = payloads.user(member)
        self.messages[place].append(message)
        await self._tell_of_messages("MESSAGE_CREATE", place, _blanked(message))
        return message

    async def delete_messages(self, *messages):
        """As a moderator would, within one channel."""
        place = int(messages[0]["channel_id"])
        for message in messages:
            self.messages[place].remove(message)
        ids = [message["id"] for message in messages]
        if len(ids) == 1:
            await self._tell_of_messages("MESSAGE_DELETE", place, {"id": ids[0]})
        else:
            await self._tell_of_messages("MESSAGE_DELETE_BULK", place, {"ids": ids})

    async def _tell_of_messages(self, event, place, data):
        if self.identities[-1]["intents"] & _GUILD_MESSAGES:
            where = {"channel_id": str(place), "guild_id": str(self._guild_of[place])}
            await self.dispatch(event, data | where)

    async def use_on(self, guild, member, command, message):
        """A command from a message's Apps menu, which is given the message whole."""
        deed = payloads.message_command(command, message)
        return await self._interact(guild, member, int(message["channel_id"]), deed)

    async def press_direct(self, user, message, label):
        number = self._snowflake()
        used = payloads.direct_interaction(number, user) | payloads.press(message, label)
        return await self._await_answer(number, used)

    async def slash(self, guild, member, command, /, *, where=None, **options):
        """Use a command, and return the message or modal that answers it."""
        return await self._interact(guild, member, where, payloads.slash(command, options))

    async def press(self, guild, member, message, label, *, where=None):
        return await self._interact(guild, member, where, payloads.press(message, label))

    async def submit(self, guild, member, modal, *, where=None, **values):
        return await self._interact(guild, member, where, payloads.submission(modal, values))

    async def _interact(self, guild, member, where, deed):
        number = self._snowflake()
        who = payloads.member(member) | self.members.get(member, {})
        used = payloads.interaction(number, guild, self._channels[where or self.guilds[guild]], who)
        return await self._await_answer(number, used | deed)

    async def _await_answer(self, number, interaction):
        answer = self._answers[str(number)] = asyncio.get_running_loop().create_future()
        await self.dispatch("INTERACTION_CREATE", interaction)
        async with asyncio.timeout(PATIENCE):
            return await answer

    def _snowflake(self):
        return time_snowflake(self.now()) + next(self._serial) % 2**22

    # The gateway

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                sent = frame.json()
                if sent["op"] == _HEARTBEAT:
                    await socket.send_json({"op": _ACK})
                elif sent["op"] == _RESUME:
                    await self._resume(socket)
                elif sent["op"] == _IDENTIFY:
                    await self._identify(socket, sent["d"])
        finally:
            self._sockets.pop(socket, None)
            self.close_codes.append(socket.close_code)
            self._changed.set()
        return socket

    async def _resume(self, socket):
        self.resumes += 1
        while self._missed:
            await self._dispatch(socket, *self._missed.pop(0))
        self._missed, self._sockets[socket] = None, self.identities[-1]["shard"]
        await self._dispatch(socket, "RESUMED", {})

    async def _identify(self, socket, identity):
        shard, shards = identity["shard"]
        guilds = {
            guild: channel
            for guild, channel in self.guilds.items()
            if (guild >> 22) % shards == shard
        }
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": "loopback",
            "resume_gateway_url": self._gateway_url,
            "shard": identity["shard"],
        }
        await self._dispatch(socket, "READY", ready)
        active = defaultdict(list)
        for thread in self.threads.values():
            if not thread["thread_metadata"]["archived"]:
                active[int(thread["guild_id"])].append(thread)
        for guild, channel in guilds.items():
            created = payloads.guild(guild, channel) | {"threads": active[guild]}
            await self._dispatch(socket, "GUILD_CREATE", created)
        self._sockets[socket] = identity["shard"]
        self.identities.append(identity)
        self._changed.set()

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": _DISPATCH, "t": event, "s": next(self._serial), "d": data})

    # The REST API

    def _routes(self):
        channel = "/channels/{channel_id}"
        messages = f"{channel}/messages"
        commands = "/applications/{application_id}/commands"
        webhook = "/webhooks/{webhook_id}/{webhook_token}"
        return {
            "GET /users/@me": lambda _: reply(payloads.user(payloads.APPLICATION)),
            "POST /users/@me/channels": self._open_direct,
            "GET /oauth2/applications/@me": lambda _: reply(self.application),
            "GET /gateway/bot": self._describe_gateway,
            f"GET {commands}": lambda _: reply(self.commands),
            f"PUT {commands}": self._register,
            f"GET {messages}": self._history,
            f"POST {messages}": self._post,
            f"PATCH {messages}/{{message_id}}": self._edit,
            f"POST {messages}/{{message_id}}/threads": self._open_thread,
            "POST /interactions/{interaction_id}/{interaction_token}/callback": self._callback,
            f"POST {webhook}": self._execute,
            f"PATCH {webhook}/messages/@original": self._follow_up,
            f"GET {webhook}/messages/{{message_id}}": self._fetch,
            f"PATCH {webhook}/messages/{{message_id}}": self._edit,
            f"DELETE {webhook}/messages/{{message_id}}": self._delete,
            f"GET {messages}/{{message_id}}": self._fetch,
            f"DELETE {messages}/{{message_id}}": self._delete,
            f"GET {channel}": lambda request: reply(self._channels[self._place(request)]),
            f"GET {channel}/webhooks": self._list_webhooks,
            f"POST {channel}/webhooks": self._make_webhook,
            f"POST {channel}/threads": self._open_thread,
            f"PUT {channel}/thread-members/{{user_id}}": self._add_to_thread,
            f"DELETE {channel}/thread-members/{{user_id}}": self._remove_from_thread,
            f"PATCH {channel}": self._edit_thread,
            "GET /guilds/{guild_id}/members/{user_id}": self._fetch_member,
        }

    def _endpoint(self, route, handler):
        async def endpoint(http):
            ids, query = dict(http.match_info), dict(http.query)
            request = Request(http.method, route, ids, query, *await _content(http), http.transport)
            self.requests.append(request)

            def serve():
                self._changed.set()
                needs_token = "_token}" not in route
                if needs_token and http.headers.get("Authorization") != f"Bot {TOKEN}":
                    return error(401, 0, "401: Unauthorized")
                if "channel_id" in ids and int(ids["channel_id"]) not in self._guild_of:
                    return error(404, 10003, "Unknown Channel")
                return handler(request)

            self._changed.set()
            if self.fault:
                return await self.fault(request, serve)
            if (answer := serve()).status >= 400:
                self.refused.append(request)
            return answer

        return endpoint

    def _describe_gateway(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": self._gateway_url, "shards": 1, "session_start_limit": limit})

    def _register(self, request):
        owner = {"application_id": request.ids["application_id"]}
        self.commands = [
            {"description": ""} | c | owner | {"id": str(self._snowflake())} for c in request.body
        ]
        return reply(self.commands)

    def _fetch_member(self, request):
        user = int(request.ids["user_id"])
        if user in self.gone:
            return error(404, 10007, "Unknown Member")
        return reply(payloads.member(user) | self.members.get(user, {}))

    def _open_direct(self, request):
        """It opens whatever the user's settings are. Only a message is refused."""
        user = int(request.body["recipient_id"])
        number = payloads.direct_channel_id(user)
        self._guild_of[number], self._recipient_of[number] = None, user
        self._channels[number] = payloads.direct_channel(user)
        return reply(self._channels[number])

    def _post(self, request):
        channel, nonce = int(request.ids["channel_id"]), request.body.get("nonce")
        if self._recipient_of.get(channel) in self.closed_to_dms:
            return error(403, 50007, "Cannot send messages to this user")
        if request.body.get("enforce_nonce") and nonce in self.nonces:
            return reply(self.nonces[nonce])
        message = payloads.message(self._snowflake(), channel, request.body)
        self.messages[channel].append(message)
        self.nonces[nonce], self.last_post = message, time.perf_counter()
        return reply(message)

    def _place(self, request):
        """The channel or thread that a request is about."""
        if "channel_id" in request.ids:
            return int(request.ids["channel_id"])
        home = self.webhooks[request.ids["webhook_id"]]["channel_id"]
        return int(request.query.get("thread_id", home))

    def _message(self, request):
        messages = self.messages[self._place(request)]
        return next((m for m in messages if m["id"] == request.ids["message_id"]), None)

    def _is_archived(self, request):
        thread = self.threads.get(self._place(request))
        return thread and thread["thread_metadata"]["archived"]

    def _bar_to_changing(self, request):
        if not (message := self._message(request)):
            return error(404, 10008, "Unknown Message")
        if self._is_archived(request):
            return error(400, 50083, "Thread is archived")
        if message.get("webhook_id") != request.ids.get("webhook_id"):
            return error(403, 50005, "Cannot edit a message authored by another user")
        return None

    def _fetch(self, request):
        message = self._message(request)
        return reply(_blanked(message)) if message else error(404, 10008, "Unknown Message")

    def _edit(self, request):
        if (bar := self._bar_to_changing(request)) is not None:
            return bar
        message = self._message(request)
        message["content"] = request.body.get("content") or ""
        message["embeds"] = request.body["embeds"] + _previews(message["content"])
        return reply(message)

    def _delete(self, request):
        if (bar := self._bar_to_changing(request)) is not None:
            return bar
        self.messages[self._place(request)].remove(self._message(request))
        return web.Response(status=204)

    def _list_webhooks(self, request):
        channel = request.ids["channel_id"]
        return reply([hook for hook in self.webhooks.values() if hook["channel_id"] == channel])

    def _make_webhook(self, request):
        channel = self._place(request)
        webhook = payloads.webhook(self._snowflake(), channel, self._guild_of[channel])
        self.webhooks[webhook["id"]] = webhook
        return reply(webhook)

    def _execute(self, request):
        if request.ids["webhook_id"] == str(payloads.APPLICATION):
            return self._follow_up(request)
        place, webhook = self._place(request), request.ids["webhook_id"]
        message = payloads.message(self._snowflake(), place, request.body)
        message["webhook_id"] = webhook
        message["author"] = payloads.user(webhook) | {"username": request.body["username"]}
        message["embeds"] = message["embeds"] + _previews(message["content"])
        self.messages[place].append(message)
        return reply(message)

    def _history(self, request):
        found = self.messages[int(request.ids["channel_id"])]
        query = {name: int(value) for name, value in request.query.items()}
        limit = query.get("limit", 50)
        if "after" in query:
            found = [m for m in found if int(m["id"]) > query["after"]][:limit]
        else:
            found = [m for m in found if int(m["id"]) < query.get("before", 2**64)][-limit:]
        return reply([_blanked(message) for message in reversed(found)])

    def _open_thread(self, request):
        parent, kind = self._place(request), request.body.get("type", 11)
        number = int(request.ids.get("message_id") or self._snowflake())
        if number in self.threads:
            return error(400, 160004, "A thread has already been created for this message")
        if (self._channels[parent]["type"] == _ANNOUNCEMENTS) != (kind == _ANNOUNCEMENT_THREAD):
            return error(400, 50024, "Cannot execute action on this channel type")
        guild = self._guild_of[number] = self._guild_of[parent]
        thread = payloads.thread(number, parent, guild, request.body["name"], self.now(), kind)
        thread["thread_metadata"]["invitable"] = request.body.get("invitable", True)
        self.threads[number] = self._channels[number] = thread
        return reply(thread, 201)

    def _add_to_thread(self, request):
        place, user = self._place(request), int(request.ids["user_id"])
        thread = self.threads[place]
        if self._is_archived(request):
            return error(400, 50083, "Thread is archived")
        if thread["type"] == _PRIVATE_THREAD and not thread["thread_metadata"]["invitable"]:
            return error(403, 50001, "Missing Access")
        if user in self.gone:
            return error(404, 10007, "Unknown Member")
        if user not in self.thread_members[place]:
            self.thread_members[place].append(user)
        return web.Response(status=204)

    def _remove_from_thread(self, request):
        members, user = self.thread_members[self._place(request)], int(request.ids["user_id"])
        if self._is_archived(request):
            return error(400, 50083, "Thread is archived")
        if user not in members:
            return error(404, 10007, "Unknown Member")
        members.remove(user)
        return web.Response(status=204)

    def _edit_thread(self, request):
        thread = self.threads[self._place(request)]
        if thread["thread_metadata"].get("locked"):
            return error(403, 160005, "Thread is locked")
        if self._is_archived(request) and request.body.get("archived", True):
            return error(400, 50083, "Thread is archived")
        thread["thread_metadata"] |= request.body
        return reply(thread)

    def _callback(self, request):
        token, kind = request.ids["interaction_token"], request.body["type"]
        if token in self._acknowledged:
            return error(400, 40060, "Interaction has already been acknowledged")
        self._acknowledged.add(token)
        if (request.body.get("data") or {}).get("flags", 0) & EPHEMERAL:
            self._private.add(token)
        self.last_callback = time.perf_counter()
        if kind == _MODAL:
            self._answer(token, request.body["data"])
        elif kind not in _DEFERRALS:
            self._answer(token, payloads.message(self._snowflake(), 0, request.body["data"]))
        return reply({"interaction": {"id": request.ids["interaction_id"], "type": 2}})

    def _follow_up(self, request):
        if (token := request.ids["webhook_token"]) not in self._acknowledged:
            return error(404, 10015, "Unknown Webhook")
        message = payloads.message(self._snowflake(), 0, request.body)
        if request.method == "PATCH" and token in self._private:
            message["flags"] = EPHEMERAL
        # "Done." only fills a private placeholder, and the public answer follows it.
        if [embed.get("description") for embed in message["embeds"]] != ["Done."]:
            self._answer(token, message)
        return reply(message)

    def _answer(self, token, answer):
        if (waiting := self._answers.pop(token, None)) and not waiting.done():
            waiting.set_result(answer)


def _blanked(message):
    """Without the Message Content intent, a bot reads only what it sent in its own name."""
    if message["author"]["id"] == str(payloads.APPLICATION):
        return message
    return message | {"content": "", "embeds": [], "components": [], "attachments": []}


def _previews(content):
    return [payloads.link_preview(url) for url in _LINK.findall(content)]


async def _content(http):
    """A request's JSON, and its files' sizes by name."""
    if http.content_type == "application/json":
        return await http.json(), {}
    form = dict(await http.post())
    body = json.loads(form.pop("payload_json", "null"))
    return body, {upload.filename: len(upload.file.read()) for upload in form.values()}
