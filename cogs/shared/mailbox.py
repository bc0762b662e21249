"""What the panel's own screens need of letters."""

from bot.cards import Card, Section
from bot.panel import letters
from bot.panel.user import PanelUser
from bot.play.letters.giving import last_week_over
from bot.present.letters.sheets import reports_waiting
from bot.store import History
from rules.base.refusal import Refusal
from rules.world import God


def holder(user: PanelUser) -> God:
    """The god whose mailbox this member may open. Being a GM opens no other."""
    user.view.rules.systems.require("letters")
    if not user.god:
        raise Refusal("You do not play a god yet.", way_out="join")
    return user.god


async def mailbox_of(history: History, user: PanelUser, page: int) -> Card:
    most = letters.CONVERSATIONS
    found = await history.mail.conversations(holder(user).id, page * most, most + 1)
    may_give = bool(found and await last_week_over(history, user.game))
    return letters.mailbox(user, found, page, may_give=may_give)


async def mail_notices(history: History, user: PanelUser) -> list[Section]:
    """For the first screen: unread letters, and for a GM, reported ones."""
    notices = []
    is_on = user.view.rules.systems.on("letters")
    if user.god and is_on and (unread := await history.mail.unread(user.god.id)):
        (oldest,) = await history.mail.held(unread[:1])
        in_one = all(each.thread == oldest.thread for each in unread)
        notices.append(letters.unread_notice(user.view, len(unread), oldest, in_one=in_one))
    return notices + await report_notices(history) if user.asker.is_gm else notices


async def report_notices(history: History) -> list[Section]:
    return reports_waiting(len(await history.mail.complaints()))
