"""Reading a conversation, and what can be done with a letter in it."""

from bot.cards import Card
from bot.cards import letters as taps
from bot.cards.forms import Form, Typed
from bot.cards.taps import Play
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.replies import answer, is_from_panel
from bot.chat.speaking import check_may_write
from bot.client import Interaction
from bot.locales import tr, worded
from bot.panel import letters
from bot.panel.actions import Screen
from bot.panel.user import PanelUser
from bot.play.letters import giving, keeping
from bot.store import Change
from cogs.panel.showing import panel_user_of, show, with_notice
from cogs.shared.access import asker_of
from cogs.shared.acting import changing
from cogs.shared.mailbox import holder
from cogs.shared.writing.pieces import text_blank
from rules.world import God


async def draw(interaction: Interaction, card: Card, notice: str = "") -> None:
    shown = with_notice(card, notice)
    await answer(interaction, shown, private=True, in_place=is_from_panel(interaction))


def _holder(interaction: Interaction, change: Change) -> God:
    return holder(PanelUser(change.game, asker_of(interaction, change.game)))


async def show_conversation(interaction: Interaction, tap: taps.Read, notice: str = "") -> None:
    async with changing(interaction) as change:
        god, mail = _holder(interaction, change), change.history.mail
        delivery = await keeping.delivery_of(change.history, god, tap.letter)
        thread = await mail.thread(god.id, delivery.thread)
        start = max(0, len(thread) - letters.LETTERS)
        if tap.start is not None:
            start = min(tap.start, start)
        elif delivery.state != "sent" or not notice:
            start = min([start, *(n for n, each in enumerate(thread) if each.state == "unread")])
        shown = thread[start : start + letters.LETTERS]
        held = await mail.held(shown)
        await keeping.mark_read(change, god, shown)
    user = await panel_user_of(interaction)
    await draw(interaction, letters.conversation(user, held, start, len(thread)), notice)


@pressed
async def _read(interaction: Interaction, tap: taps.Read) -> None:
    await show_conversation(interaction, tap)


@pressed
async def _read_all(interaction: Interaction, _: taps.ReadAll) -> None:
    async with changing(interaction) as change:
        god = _holder(interaction, change)
        await keeping.mark_read(change, god, await change.history.mail.unread(god.id))
    await show(interaction, Play(Screen.LETTERS))


@pressed
async def _handle(interaction: Interaction, tap: taps.Handle) -> None:
    user, client = await panel_user_of(interaction), interaction.client
    async with client.store.history(user.game.guild) as history:
        held = await keeping.held_by(history, holder(user), tap.letter)
        last_week = await giving.last_week_over(history, user.game)
    await draw(interaction, letters.one_letter(user, held, client.clock.now(), last_week))


@pressed
async def _offer_edit(interaction: Interaction, tap: taps.Edit) -> None:
    user = await panel_user_of(interaction)
    check_may_write(interaction, user.game)
    async with interaction.client.store.history(user.game.guild) as history:
        held = await keeping.held_by(history, holder(user), tap.letter)
    blank = text_blank(tr("Your letter"), worded(held.text or ""))
    await open_form(interaction, Form(tr("Edit a letter"), taps.Edited(held.id), [blank]))


@submitted
async def _edit(interaction: Interaction, about: taps.Edited, typed: Typed) -> None:
    async with changing(interaction) as change:
        check_may_write(interaction, change.game)
        await keeping.edit(change, _holder(interaction, change), about.letter, typed["text"])
    await show_conversation(interaction, taps.Read(about.letter), tr("Saved."))


@pressed
async def _withdraw(interaction: Interaction, tap: taps.Withdraw) -> None:
    async with changing(interaction) as change:
        await keeping.withdraw(change, _holder(interaction, change), tap.letter)
    notice = tr("It is withdrawn, though it may have been read already.")
    await show_conversation(interaction, taps.Read(tap.letter), notice)


@pressed
async def _report(interaction: Interaction, tap: taps.Report) -> None:
    async with changing(interaction) as change:
        await keeping.report(change, _holder(interaction, change), tap.letter)
    notice = tr("It is reported, and waits on the GMs' desk.")
    await show_conversation(interaction, taps.Read(tap.letter), notice)


@pressed
async def _show_refused(interaction: Interaction, _: taps.ShowRefused) -> None:
    user = await panel_user_of(interaction)
    holder(user)
    assert user.asker.member
    async with interaction.client.store.history(user.game.guild) as history:
        bans = await history.mail.bans([user.asker.member])
    await draw(interaction, letters.refused(user, bans))


@pressed
async def _refuse_god(interaction: Interaction, tap: taps.RefuseGod) -> None:
    async with changing(interaction) as change:
        await keeping.refuse_god(change, change.world.gods.require(tap.god))
    await _show_refused(interaction, taps.ShowRefused())


@pressed
async def _refuse_unsigned(interaction: Interaction, tap: taps.RefuseUnsigned) -> None:
    async with changing(interaction) as change:
        await keeping.refuse_unsigned(change, _holder(interaction, change), tap.letter)
    await _show_refused(interaction, taps.ShowRefused())


@pressed
async def _lift(interaction: Interaction, tap: taps.Lift) -> None:
    async with changing(interaction) as change:
        await keeping.lift(change, tap.ban)
    await _show_refused(interaction, taps.ShowRefused())


@pressed
async def _show_giving(interaction: Interaction, _: taps.ShowGiving) -> None:
    user = await panel_user_of(interaction)
    async with interaction.client.store.history(user.game.guild) as history:
        ripe = await giving.ripe_letters(history, user.game, user.asker.member)
    await draw(interaction, letters.giving(user, ripe))


@pressed
async def _give_all(interaction: Interaction, tap: taps.GiveAll) -> None:
    async with changing(interaction) as change:
        if tap.given:
            check_may_write(interaction, change.game)
            await giving.give_all(change, unsigned_too=tap.unsigned_too)
        else:
            await giving.take_all_back(change)
    await _show_giving(interaction, taps.ShowGiving())


@pressed
async def _give(interaction: Interaction, tap: taps.Give) -> None:
    async with changing(interaction) as change:
        if tap.given:
            check_may_write(interaction, change.game)
        god = _holder(interaction, change)
        delivery = await keeping.delivery_of(change.history, god, tap.letter)
        await giving.give_one(change, delivery.letter, given=tap.given)
    await _handle(interaction, taps.Handle(tap.letter))
