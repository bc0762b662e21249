"""The objects that Discord sends, with only the fields that the client needs."""

import discord

APPLICATION = 900
GM = 901
EVERYTHING = str(discord.Permissions.all().value)
ORDINARY = str((discord.Permissions.text() | discord.Permissions(view_channel=True)).value)


class User(int):
    """As the value of an option."""


_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6}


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


def thread(number, parent, guild_id, name, now):
    return {
        "id": str(number),
        "guild_id": str(guild_id),
        "parent_id": str(parent),
        "owner_id": str(APPLICATION),
        "type": 11,
        "name": name,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": now.isoformat(),
        },
    }


def guild(number, channel_id):
    return {
        "id": str(number),
        "name": f"Server {number}",
        "owner_id": str(GM),
        "unavailable": False,
        "member_count": 2,
        "roles": [{"id": str(number), "name": "@everyone", "permissions": ORDINARY}],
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


def slash(number, guild_id, channel_id, member_id, command, options):
    name, *subcommands = command.split()
    given = [
        {"name": k, "type": _OPTION_TYPES[type(v)], "value": str(v) if type(v) is User else v}
        for k, v in options.items()
    ]
    for depth, subcommand in enumerate(reversed(subcommands)):
        given = [{"name": subcommand, "type": 2 if depth else 1, "options": given}]
    users = [value for value in options.values() if type(value) is User]
    resolved = {
        "users": {str(n): user(n) for n in users},
        "members": {str(n): member(n) for n in users},
    }
    return {
        "id": str(number),
        "application_id": str(APPLICATION),
        "type": 2,
        "token": str(number),
        "version": 1,
        "guild_id": str(guild_id),
        "channel": channel(channel_id, guild_id),
        "member": member(member_id),
        "app_permissions": ORDINARY,
        "attachment_size_limit": 10 * 2**20,
        "data": {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved},
    }
