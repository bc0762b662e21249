"""The panel's letters: the mailbox, a conversation, and the screen before a new letter."""

from collections.abc import Sequence
from datetime import datetime

from bot.cards import Button, Card, Choice, Menu, Section, lines
from bot.cards import letters as taps
from bot.cards.taps import Bargain, Play
from bot.cards.text import bold, capitalised, names, plain, unmarked
from bot.locales import listed, tr, tr_plural
from bot.model.letters import Ban, Conversation, Held, Letter
from bot.panel.actions import Screen
from bot.panel.buttons import answers_to_offer
from bot.panel.user import HOME, PanelUser, screen
from bot.present.dealings.sheets import offer_line
from bot.present.letters.sheets import (
    company,
    excerpt,
    letter_text,
    named_now,
    reader_notes,
    sender,
    who_can_read,
    who_can_read_in_brief,
)
from rules.base import limits
from rules.base.phrases import phrase
from rules.dealings.treaties import answers_offers
from rules.letters.sending import correspondents, offers_to
from rules.view import View
from rules.world import God, Nation

CONVERSATIONS = 5
LETTERS = 4
"""How many of each one screen shows."""
_MAILBOX = Button(phrase("Letters"), Play(Screen.LETTERS))


def unread_notice(view: View, count: int, oldest: Held, *, in_one: bool) -> Section:
    """For the first screen. It leads straight to the letters if they are `in_one` conversation."""
    if not in_one:
        text = tr_plural(
            "📨 **{count} letter** is unread.", "📨 **{count} letters** are unread.", count
        )
        return Section("", text, [Button(tr("Read"), Play(Screen.LETTERS), primary=True)])
    if oldest.writer and len(oldest.others) == 1:
        text = tr_plural(
            "📨 {count} letter from **{god}**.",
            "📨 {count} letters from **{god}**.",
            count,
            god=sender(view, oldest),
        )
    elif oldest.writer:
        text = tr_plural(
            "📨 {count} letter between you, {gods}.",
            "📨 {count} letters between you, {gods}.",
            count,
            gods=company(view, oldest),
        )
    else:
        text = tr_plural("📨 {count} unsigned letter.", "📨 {count} unsigned letters.", count)
    return Section("", text, [Button(tr("Read"), taps.Read(oldest.id), primary=True)])


def mailbox(
    user: PanelUser, conversations: Sequence[Conversation], page: int, *, may_give: bool
) -> Card:
    """One conversation more than it shows says that there is another page."""
    view, shown = user.view, conversations[:CONVERSATIONS]
    buttons = []
    if not view.campaign.ended:
        buttons.append(Button(tr("Write a letter"), taps.Address(), primary=True))
    if page:
        buttons.append(Button(tr("Newer"), Play(Screen.LETTERS, 0, page - 1)))
    if len(conversations) > CONVERSATIONS:
        buttons.append(Button(tr("Older"), Play(Screen.LETTERS, 0, page + 1)))
    if sum(each.unread for each in shown) > 1:
        buttons.append(Button(tr("Mark all read"), taps.ReadAll()))
    if may_give:
        buttons.append(Button(tr("Give to the book…"), taps.ShowGiving()))
    buttons += [Button(tr("Refuse…"), taps.ShowRefused()), HOME]
    text = "" if shown else tr("No letter has come or gone. Plot, plead or threaten in private.")
    return screen(tr("Letters"), text, [_summary(view, each) for each in shown], buttons=buttons)


def _summary(view: View, conversation: Conversation) -> Section:
    latest, unread = conversation
    news = tr_plural("📨 {count} new", "📨 {count} new", unread)
    heading = f"**{company(view, latest)}** · {news if unread else capitalised(latest.turn.name)}"
    words = plain(excerpt(latest))
    if latest.state == "sent":
        words = tr("You: {words}", words=words)
    read = Button(tr("Read"), taps.Read(latest.id), primary=bool(unread))
    return Section("", lines(heading, f"-# {words}"), [read])


def conversation(user: PanelUser, shown: Sequence[Held], start: int, total: int) -> Card:
    view, last = user.view, shown[-1]
    parts = []
    for held in shown:
        parts += [Section("", letter_text(view, held)), *_enclosed(user, held)]
    buttons = _replies(user, last)
    if start:
        buttons.append(Button(tr("Earlier"), taps.Read(last.id, max(0, start - LETTERS))))
    if start + len(shown) < total:
        buttons.append(Button(tr("Later"), taps.Read(last.id, start + LETTERS)))
    choices = [
        Choice(unmarked(sender(view, held)), taps.Handle(held.id), excerpt(held))
        for held in reversed(shown)
        if held.text
    ]
    masks = {
        "mine": tr("-# Your replies here stay unsigned."),
        "theirs": tr("-# Your reply is signed, and goes to the writer alone."),
    }
    return screen(
        tr("Letters · {company}", company=company(view, last)),
        masks.get(last.mask, ""),
        parts,
        [Menu(tr("Edit, report or refuse…"), choices)],
        [*buttons, _MAILBOX, HOME],
        who_can_read_in_brief(),
    )


def _replies(user: PanelUser, held: Held) -> list[Button]:
    """Whether an unknown writer is still in the game is part of the secret."""
    view = user.view
    present = {god.id for god in correspondents(view, view.viewer)}
    to = tuple(god.id for god in held.others if god.id in present)
    if view.campaign.ended or not (to or held.mask == "theirs"):
        return []
    label = tr("Reply to all") if len(held.others) > 1 else tr("Reply")
    # With one of the circle gone, a reply begins the conversation of those who are left.
    buttons = [Button(label, taps.Write(held.mask == "mine", 0, held.id, to), primary=True)]
    if held.mask == "none" and len(to) == 1 and _partner(view, view.gods[to[0]]):
        buttons.append(Button(tr("With an offer…"), taps.Address(0, to)))
    return buttons


def _partner(view: View, other: God) -> Nation | None:
    """The other god's nation, if it can be made an offer now."""
    nation = view.nation_of(other)
    is_open = view.rules.systems.on("nations") and view.own_groups and not view.campaign.interlude
    return nation if is_open and nation and answers_offers(view, nation) else None


def _enclosed(user: PanelUser, held: Held) -> list[Section]:
    if held.offer is None:
        return []
    if not (offer := user.view.offers.get(held.offer)):
        return [Section("", tr("-# ✉️ It carried an offer, which is no longer open."))]
    buttons = [] if held.state == "sent" else answers_to_offer(user, offer)
    return [Section("", f"✉️ {offer_line(user.view, offer)}", buttons)]


def one_letter(user: PanelUser, held: Held, now: datetime, last_week_over: int) -> Card:
    view, member, buttons = user.view, user.asker.member, []
    if held.state == "sent":
        note = tr("Its author can edit it for an hour. Withdrawing it leaves a mark in its place.")
        if held.may_be_edited(member, now):
            buttons.append(Button(tr("Edit"), taps.Edit(held.id)))
        if held.given and held.author == member:
            buttons.append(Button(tr("Take it out of the book"), taps.Give(held.id, False)))
        elif held.author == member and held.turn.week <= last_week_over:
            label = tr("Sign it for the book") if held.mask == "mine" else tr("Give it to the book")
            buttons.append(Button(label, taps.Give(held.id, True)))
        buttons.append(Button(tr("Withdraw it"), taps.Withdraw(held.id), danger=True))
    else:
        note = tr(
            "A report shows this letter to the GMs. I do not tell its writer of a report or a refusal."
        )
        if held.writer is None:
            buttons.append(Button(tr("Refuse this writer"), taps.RefuseUnsigned(held.id)))
        elif writer := view.gods.get(held.writer.id):
            if len(held.others) > 1:
                buttons.append(Button(tr("Reply to the writer"), taps.Address(0, (writer.id,))))
            buttons.append(Button(tr("Refuse this writer"), taps.RefuseGod(writer.id)))
        buttons.append(Button(tr("Report it"), taps.Report(held.id), danger=True))
    buttons.append(Button(tr("Back"), taps.Read(held.id)))
    return screen(tr("A letter"), letter_text(view, held), buttons=buttons, footer=note)


def addressing(user: PanelUser, god: God, tap: taps.Address) -> Card:
    """The writer learns here who can read it, before a word is typed."""
    view = user.view
    everyone = correspondents(view, god)
    to = [each for each in everyone if each.id in tap.picks]
    picks = tuple(each.id for each in to)
    rest = [each for each in everyone if each not in to] if len(to) < limits.READERS else []
    gods = [
        Choice(each.name, taps.Address(0, (*picks, each.id)), _realm(view, each)) for each in rest
    ]
    menus = [Menu(tr("Add another god") if to else tr("To whom?"), gods)]
    if not to:
        text = "" if everyone else tr("There is no other god to write to yet.")
        return screen(tr("A new letter"), text, [who_can_read()], menus, [_MAILBOX, HOME])
    offers = offers_to(view, god, to)
    offer = next((each for each in offers if each.id == tap.offer), None)
    enclosures = [
        Choice(unmarked(offer_line(view, each)), taps.Address(each.id, picks))
        for each in offers
        if each != offer
    ]
    menus.append(Menu(tr("Enclose an open offer"), enclosures))
    write = taps.Write(False, offer.id if offer else 0, 0, picks)
    buttons = [Button(tr("Write it"), write, primary=True)]
    if not offer:
        buttons.append(Button(tr("Write it unsigned"), taps.Write(True, 0, 0, picks)))
    if not offer and len(to) == 1 and (other := _partner(view, to[0])):
        buttons.append(Button(tr("Make an offer"), Bargain(other.id)))
    text = lines(
        tr("To {gods}", gods=listed(map(bold, to))),
        f"✉️ {offer_line(view, offer)}" if offer else None,
        tr(
            "-# A signed letter starts one shared conversation. An unsigned one goes to each god alone."
        )
        if len(to) > 1
        else None,
        *(f"-# {note}" for note in reader_notes(view, to)),
    )
    buttons += [Button(tr("Start again"), taps.Address()), HOME]
    return screen(tr("A new letter"), text, [who_can_read()], menus, buttons)


def _realm(view: View, god: God) -> str:
    nation = view.nation_of(god)
    return nation.name if nation else ""


def refused(user: PanelUser, bans: Sequence[Ban]) -> Card:
    view = user.view
    by_name = {ban.god.id for ban in bans if ban.unsigned_in is None}
    gods = [
        Choice(god.name, taps.RefuseGod(god.id))
        for god in correspondents(view, view.viewer)
        if god.id not in by_name
    ]
    labels = {ban.id: _refused_writer(view, ban) for ban in bans}
    text = tr(
        "A refused god's new letters never reach you, signed or not, and it is not told. "
        "Refusing the writer of an unsigned letter stops only their unsigned ones."
    )
    listing = lines(*(f"- {label}" for label in labels.values())) or tr("Nobody.")
    lifts = [Choice(unmarked(label), taps.Lift(number)) for number, label in labels.items()]
    menus = [Menu(tr("Refuse a god's letters"), gods), Menu(tr("Take letters again from…"), lifts)]
    return screen(
        tr("Refusing letters"), text, [Section(tr("You refuse"), listing)], menus, [_MAILBOX, HOME]
    )


def _refused_writer(view: View, ban: Ban) -> str:
    if ban.unsigned_in is None:
        return names(named_now(view, [ban.god]))
    return tr("The writer of an unsigned letter of Week {week}", week=ban.unsigned_in)


def giving(user: PanelUser, letters: Sequence[Letter]) -> Card:
    """`letters` are the member's own, from the ages that have ended."""
    kept = [letter for letter in letters if not letter.given]
    buttons = []
    if any(not letter.unsigned for letter in kept):
        buttons.append(Button(tr("Give my signed letters"), taps.GiveAll(True), primary=True))
    if any(letter.unsigned for letter in kept):
        buttons.append(Button(tr("Give all, and sign the unsigned"), taps.GiveAll(True, True)))
    if len(kept) < len(letters):
        buttons.append(Button(tr("Take them all back"), taps.GiveAll(False)))
    count = tr_plural(
        "You wrote {count} letter in the ages that have ended. In the book: **{given}**.",
        "You wrote {count} letters in the ages that have ended. In the book: **{given}**.",
        len(letters),
        given=len(letters) - len(kept),
    )
    about = tr(
        "Anybody can read a letter that you give, in its week of the book. It names your god, even "
        "if you sent it unsigned. The answers stay private unless their own writers give them."
    )
    return screen(
        tr("Letters for the book"),
        lines(count, about) if letters else tr("You wrote no letter in an age that has ended."),
        buttons=[*buttons, _MAILBOX, HOME] if user.god else [*buttons, HOME],
        footer=tr("To give just one, choose it in its conversation.") if letters else "",
    )
