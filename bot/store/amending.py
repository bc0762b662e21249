"""Carrying out the amendments to house rules that migrations ask for, and telling the table once.

A migration asks with `INSERT INTO amendments (name) SELECT 'one_war' FROM campaigns`. The row stays
until its post has been sent, so the news also travels with an export. One post tells of all the rows
up to its subject.
"""

from typing import Any

import msgspec
from aiosqlite import Connection

from bot.model.game import PostKind
from bot.store.rows import to_json
from rules.base.phrases import Phrase
from rules.ruleset.amendments import AMENDMENTS, Amendment, amend

_UNPOSTED = """
SELECT id, name, preset IS NOT NULL FROM amendments
WHERE id > (SELECT ifnull(max(subject), 0) FROM posts WHERE kind = ?) ORDER BY id
"""
_KEEP_OLD_RULES = """
UPDATE amendments SET (preset, house_rules) = (SELECT preset, house_rules FROM campaigns)
WHERE id = ?
"""
_RULE_CHANGES = """
SELECT change, before, after FROM journal
WHERE table_name = 'campaigns' AND (instr(after, '"preset"') OR instr(after, '"house_rules"'))
ORDER BY change DESC
"""
_REWRITE = "UPDATE journal SET before = ?, after = ? WHERE change = ? AND table_name = 'campaigns'"
_POST = "INSERT INTO posts (id, kind, subject, parts_sent) SELECT last_post, ?, ?, 0 FROM venue"


async def apply_amendments(db: Connection) -> None:
    """They are committed together, with one post."""
    unposted = list(await db.execute_fetchall(_UNPOSTED, (PostKind.AMENDMENT,)))
    if not unposted:
        return
    await db.execute_fetchall("BEGIN IMMEDIATE")
    for number, name, is_applied in unposted:
        if not is_applied:
            await db.execute_fetchall(_KEEP_OLD_RULES, (number,))
            await _amend_campaign(db, AMENDMENTS[name])
    if await news_of(db, number):
        await db.execute_fetchall("UPDATE venue SET last_post = last_post + 1")
        await db.execute_fetchall(_POST, (PostKind.AMENDMENT, number))
    else:
        await db.execute_fetchall("DELETE FROM amendments")
    await db.commit()


async def news_of(db: Connection, number: int) -> list[Phrase]:
    """What the amendments up to this one changed in this campaign."""
    untold = await db.execute_fetchall(
        "SELECT name, preset, house_rules FROM amendments WHERE id <= ? ORDER BY id", (number,)
    )
    amended = (amend(AMENDMENTS[name], text, preset) for name, preset, text in untold)
    return [news for each in amended for news in each.news]


async def _amend_campaign(db: Connection, amendment: Amendment) -> None:
    """Its past rules are amended too, so that no undo brings back what cannot be played."""

    def amended(campaign: dict[str, Any]) -> dict[str, Any]:
        house_rules, _ = amend(amendment, campaign["house_rules"], campaign["preset"])
        return {"house_rules": house_rules}

    ((preset, text),) = await db.execute_fetchall("SELECT preset, house_rules FROM campaigns")
    later = {"preset": preset, "house_rules": text}
    await db.execute_fetchall("UPDATE campaigns SET house_rules = :house_rules", amended(later))
    for change, before, after in await db.execute_fetchall(_RULE_CHANGES):
        # A line holds only the columns that its change altered, and the first has no `before`.
        after = to_json(_columns(after) | amended(later))
        if before is not None:
            later |= _columns(before)
            before = to_json(_columns(before) | amended(later))
        await db.execute_fetchall(_REWRITE, (before, after, change))


def _columns(stored: str) -> dict[str, Any]:
    return msgspec.json.decode(stored, type=dict[str, Any])
