"""The objects that Discord sends, with only the fields that the client needs."""

from typing import NamedTuple

import discord

APPLICATION = 900
GM = 901
EVERYTHING = str(discord.Permissions.all().value)
ORDINARY = str((discord.Permissions.text() | discord.Permissions(view_channel=True)).value)


def ordinary(**changes):
    permissions = discord.Permissions(int(ORDINARY))
    permissions.update(**changes)
    return str(permissions.value)


class User(int):
    """As the value of an option."""


class Attachment(NamedTuple):
    """As the value of an option. The bot fetches it from `url`."""

    filename: str
    size: int
    url: str


_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Attachment: 11}


def user(number):
    return {
        "id": str(number),
        "username": f"user{number}",
        "discriminator": "0",
        "avatar": None,
        "bot": number == APPLICATION,
    }


def member(number):
    return {
        "user": user(number),
        "roles": [],
        "joined_at": "2026-01-01T00:00:00+00:00",
        "flags": 0,
        "permissions": EVERYTHING if number == GM else ORDINARY,
    }


def application():
    return {
        "id": str(APPLICATION),
        "name": "Divine Week",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(GM),
        "verify_key": "",
    }


def channel(number, guild_id):
    return {
        "id": str(number),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "game",
        "position": 0,
        "permission_overwrites": [],
    }


def direct_channel_id(user_id):
    return 10**9 + user_id


def direct_channel(user_id):
    return {"id": str(direct_channel_id(user_id)), "type": 1, "recipients": [user(user_id)]}


def thread(number, parent, guild_id, name, now, kind=11):
    return {
        "id": str(number),
        "guild_id": str(guild_id),
        "parent_id": str(parent),
        "owner_id": str(APPLICATION),
        "type": kind,
        "name": name,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": now.isoformat(),
        },
    }


def everyone(guild_id, permissions):
    return {"id": str(guild_id), "name": "@everyone", "permissions": permissions}


def webhook(number, channel_id, guild_id):
    return {
        "id": str(number),
        "type": 1,
        "token": f"token-{number}",
        "channel_id": str(channel_id),
        "guild_id": str(guild_id),
        "user": user(APPLICATION),
    }


def link_preview(url):
    return {"type": "link", "url": url, "title": "A page"}


def guild(number, channel_id):
    return {
        "id": str(number),
        "name": f"Server {number}",
        "owner_id": str(GM),
        "unavailable": False,
        "member_count": 2,
        "roles": [everyone(number, ORDINARY)],
        "members": [member(APPLICATION)],
        "channels": [channel(channel_id, number)],
    }


def message(number, channel_id, body):
    return {
        "id": str(number),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(APPLICATION),
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "timestamp": discord.utils.snowflake_time(number).isoformat(),
        "edited_timestamp": None,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def _sent(value):
    """A member or a file is sent as an id."""
    if type(value) is Attachment:
        return str(value.size)
    return str(value) if type(value) is User else value


def slash(command, options):
    name, *subcommands = command.split()
    given = [
        {"name": k, "type": _OPTION_TYPES[type(v)], "value": _sent(v)} for k, v in options.items()
    ]
    for depth, subcommand in enumerate(reversed(subcommands)):
        given = [{"name": subcommand, "type": 2 if depth else 1, "options": given}]
    users = [value for value in options.values() if type(value) is User]
    resolved = {
        "users": {str(n): user(n) for n in users},
        "members": {str(n): member(n) for n in users},
        "attachments": {
            _sent(file): {"id": _sent(file), "proxy_url": file.url, **file._asdict()}
            for file in options.values()
            if type(file) is Attachment
        },
    }
    data = {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}
    return {"type": 2, "data": data}


def message_command(name, target):
    resolved = {"messages": {target["id"]: target}}
    data = {"id": "1", "type": 3, "name": name, "target_id": target["id"], "resolved": resolved}
    return {"type": 2, "data": data}


def _nested(component):
    for child in component.get("components", ()):
        yield child
        yield from _nested(child)
    if "accessory" in component:
        yield component["accessory"]


def labels_of(shown):
    """Of the buttons that can be pressed."""
    return [
        each["label"] for each in _nested(shown) if each["type"] == 2 and not each.get("disabled")
    ]


def press(shown, label):
    buttons = _nested(shown)
    (custom_id,) = [button["custom_id"] for button in buttons if button.get("label") == label]
    return {"type": 3, "message": shown, "data": {"custom_id": custom_id, "component_type": 2}}


def submission(modal, values):
    fields = [
        {"type": 18, "component": {"type": 4, "custom_id": key, "value": value}}
        for key, value in values.items()
    ]
    return {"type": 5, "data": {"custom_id": modal["custom_id"], "components": fields}}


def interaction(number, guild_id, where, who):
    """What a command, a press and a submission have in common."""
    return {
        "id": str(number),
        "application_id": str(APPLICATION),
        "token": str(number),
        "version": 1,
        "guild_id": str(guild_id),
        "channel": where,
        "member": who,
        "app_permissions": ORDINARY,
        "attachment_size_limit": 10 * 2**20,
    }


def direct_interaction(number, user_id):
    """It names no server, and has a user in place of a member."""
    used = interaction(number, 0, direct_channel(user_id), None)
    del used["guild_id"], used["member"]
    return used | {"user": user(user_id)}
