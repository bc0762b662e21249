"""Promises that are in force."""

from collections.abc import Iterator

from bot.cards.text import bold, name
from bot.locales import tr, tr_plural, worded
from rules.base.phrases import phrase
from rules.core.promises import gold_due
from rules.view import View
from rules.world import Promise
from rules.world.table import id_of

_LINES = {
    "spare": phrase("{giver} promised {taker} to leave {about} alone until Week {week} closes"),
    "shun": phrase(
        "{giver} promised {taker} to make no treaty with {about} until Week {week} closes"
    ),
    "pay": phrase("{giver} promised {taker} {about} Gold a week until Week {week} closes"),
}


_BY_YOU = {
    "spare": phrase("You promised {taker} to leave {about} alone until Week {week} closes"),
    "shun": phrase("You promised {taker} to make no treaty with {about} until Week {week} closes"),
    "pay": phrase("You promised {taker} {about} Gold a week until Week {week} closes"),
}
_TO_YOU = {
    "spare": phrase("{giver} promised you to leave {about} alone until Week {week} closes"),
    "shun": phrase("{giver} promised you to make no treaty with {about} until Week {week} closes"),
    "pay": phrase("{giver} promised you {about} Gold a week until Week {week} closes"),
}


def promise_line(view: View, promise: Promise) -> str:
    giver, taker = name(view.nations[promise.giver]), name(view.nations[promise.taker])
    about = _about(view, promise)
    wordings = _LINES
    if promise.giver == id_of(view.nation):
        wordings = _BY_YOU
    elif promise.taker == id_of(view.nation):
        wordings = _TO_YOU
    told = wordings[promise.terms.kind]
    line = worded(told.filled(giver=giver, taker=taker, about=about, week=promise.until))
    return tr("{promise}, in private", promise=line) if promise.private else line


def _about(view: View, promise: Promise) -> str | int:
    """By today's name, unless it has gone."""
    if (about := promise.terms.about) is None:
        return promise.terms.gold
    return bold(view.regions.get(about.id) or view.nations.get(about.id) or about)


def own_promises(view: View) -> list[Promise]:
    """Those that the viewer has made, and then those made to it."""
    if view.nation is None or view.campaign.ended:
        return []
    own = view.nation.id
    return [*view.promises.where("giver", own), *view.promises.where("taker", own)]


def reminders(view: View, most: int) -> Iterator[str]:
    """For the first screen."""
    promises = own_promises(view)
    yield from (f"🤝 {promise_line(view, promise)}" for promise in promises[:most])
    if more := len(promises[most:]):
        yield tr_plural(
            "-# **Deals** lists {count} more promise.",
            "-# **Deals** lists {count} more promises.",
            more,
        )
    if not (promises and view.nation and (due := gold_due(view, view.nation))):
        return
    if (short := due - view.known.current(view.nation).gold) > 0:
        yield tr(
            "⚠️ You are {short} Gold short of this week's payment. Unless the week's income makes "
            "that up, your promise is broken.",
            short=short,
        )
    else:
        yield tr("-# This week's {due} Gold is set aside.", due=due)
