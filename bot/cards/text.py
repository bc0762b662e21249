"""Small pieces of wording. Users' text goes through `plain`, so that it stays text."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import SupportsFloat

from discord.utils import escape_mentions, format_dt

from bot.locales import listed, tr, worded
from bot.model.game import Member
from rules.base.event import Ref
from rules.base.names import called
from rules.base.phrases import Text, phrase
from rules.core.terms import Term
from rules.world import Named
from rules.world.orders import Cost

# discord.py's own escaper lets masked links, mentions and timestamps through.
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|(?:^|(?<=\n))[#>+-]")
_MARKS = re.compile(r"\\(.)|[*`]")
_BOLD = re.compile(r"(\\.)|\*\*")
_COMMAND = r"`(?:/|divineweek )[a-z][a-z0-9 :_-]*`"
_INVITE = r"https://discord\.com/oauth2/authorize\?client_id=[a-z0-9=&+.]+"
_TITLED = re.compile(
    r"(?:(?:the|an?) )?(?:(?:\w+[ -])?(?:god|goddess|deity)\b(?!-)"
    r"|(?:lord|lady|king|queen|patron|mother|father|master|mistress|keeper|spirit) of )",
    re.IGNORECASE,
)
_CHANNEL = r"<#\d+>"
_KEPT = re.compile(f"({_COMMAND}|{_INVITE}|{_CHANNEL})")

AMOUNTS = {
    "ap": phrase("{amount} AP"),
    "belief": phrase("{amount} Belief"),
    "production": phrase("{amount} Production"),
    "gold": phrase("{amount} Gold"),
    "tech": phrase("{amount} Tech"),
}


def plain(text: Text) -> str:
    return escape_mentions(_MARKUP.sub(r"\\\g<0>", worded(text)))


def as_typed(value: Text) -> str:
    """A value that must be typed as it stands, and so is in no language."""
    on_one_line = " ".join(worded(value).replace("`", "'").split())
    return f"`{escape_mentions(on_one_line) or ' '}`"


def unmarked(text: str) -> str:
    """Markdown as bare text, for a menu or a button."""
    return _MARKS.sub(lambda mark: mark[1] or "", text).replace("@\u200b", "@")


def unbolded(text: str) -> str:
    return _BOLD.sub(lambda mark: mark[1] or "", text)


def sentence(text: Text) -> str:
    """A refusal's sentence: plain, but for the commands and channels that it names, and an invite link."""
    parts = _KEPT.split(worded(text))
    return "".join(part if n % 2 else plain(part) for n, part in enumerate(parts))


def shortened(words: Text, longest: int) -> str:
    text = worded(words)
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


def capitalised(words: Text) -> str:
    text = worded(words)
    return text[:1].upper() + text[1:]


def name(thing: Named | Ref) -> str:
    return plain(thing.name)


def key_name(key: str) -> str:
    """A ruleset key, which house rules make users' text too."""
    return plain(called(key))


def bold(thing: Named | Ref) -> str:
    return f"**{name(thing)}**"


def names(things: Iterable[Named | Ref]) -> str:
    return listed(map(name, things))


def god_of(domain: str, *, capital: bool = False) -> str:
    """A god's title, whether its domain was typed as "night", "of night" or "Goddess of night"."""
    if _TITLED.match(domain):
        return plain(domain)
    domain = plain(re.sub(r"(?i)^of ", "", domain))
    return tr("God of {domain}", domain=domain) if capital else tr("god of {domain}", domain=domain)


def without_the(people: str) -> str:
    """A people's name, for a template that has its own article."""
    return plain(re.sub(r"(?i)^the ", "", people))


def mention(member: Member) -> str:
    """With the stored name, because an embed shows only an id for a member that its reader has not met."""
    if not member.discord_id:
        return tr("a former player")
    return f"<@{member.discord_id}>" + (f" ({plain(member.name)})" if member.name else "")


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def figure(label: Text, value: object, how: str = "") -> str:
    """A line of a sheet: the figure straight after its label, then how it was reached."""
    return f"**{worded(label)} {value}**" + (f" · {how}" if how else "")


def sum_of(terms: Iterable[Term]) -> str:
    """A figure's working, such as "1 base + 4 improvements − 1 Shamanistic"."""
    words = " ".join(
        f"{'−' if t.value < 0 else '+'} {abs(t.value)} {plain(t.label)}" for t in terms
    )
    return words.removeprefix("+ ")


def moment(when: datetime) -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"{format_dt(when, 'F')} ({format_dt(when, 'R')})"


def percent(chance: SupportsFloat) -> str:
    return f"{float(chance):.2%}".replace(".00%", "%")


def price(cost: Cost) -> str:
    parts = (
        each.filled(amount=amount)
        for unit, each in AMOUNTS.items()
        if (amount := getattr(cost, unit))
    )
    return listed(parts) or tr("nothing")
