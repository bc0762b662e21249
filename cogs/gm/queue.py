"""`/gm queue` and `/gm announce`: what waits for a GM, and a GM's own words."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.cards import Button, Card, gm_taps, sections, submissions
from bot.cards.forms import Blank, Form, Typed
from bot.chat.entry import pressed, submitted
from bot.chat.forms import open_form
from bot.chat.members import guild_id
from bot.chat.purposes import logged_as
from bot.chat.replies import answer
from bot.client import Interaction
from bot.locales import publicly, tr
from bot.model.game import PostKind
from bot.present.characters.sheets import unanswered_attacks
from bot.present.dealings.sheets import queue_of, release_buttons, ruling_card
from bot.present.gods.seats import application_card
from bot.present.wording import news_card, words
from bot.store.calling import alert_players
from cogs.shared.access import game_of
from cogs.shared.acting import changing, run_gm_rule
from cogs.shared.confirming import ask_first
from cogs.shared.mailbox import report_notices
from cogs.shared.writing.pieces import prose_of, text_blank
from cogs.shared.writing.stories import chronicle
from rules.base.event import EVERYONE
from rules.base.phrases import phrase
from rules.core.orders import show_orders_to_gm
from rules.dealings import free_acts
from rules.draft import Draft, rehearse
from rules.gm.approvals import CONDITION_FORM, EDIT_FORM, GRANT_FORM, approve
from rules.world import FreeAct
from rules.world.orders import Cost


class QueueCommands(commands.Cog):
    @app_commands.command(extras=logged_as(phrase("Read the queue")))
    async def queue(self, interaction: Interaction) -> None:
        """Rule on free acts, joining and attacks"""
        await _show_queue(interaction, gm_taps.ShowQueue())

    @app_commands.command()
    async def announce(
        self, interaction: Interaction, text: str | None = None, title: str = ""
    ) -> None:
        """Add your narration to the week

        Args:
            text: Leave it out for a big form
            title: What it is called
        """
        if text is None:
            blanks = [Blank("title", tr("Title"), title), text_blank(tr("Text"))]
            await open_form(interaction, Form(tr("Narration"), submissions.Narration(), blanks))
        else:
            await _announce(interaction, submissions.Narration(), {"title": title, "text": text})


@submitted
async def _announce(interaction: Interaction, _: submissions.Narration, typed: Typed) -> None:
    async with changing(interaction) as change:
        title = typed["title"].strip() or publicly(phrase("The GM narrates"))
        await chronicle(change, "narration", title, typed["text"])
        change.post(PostKind.NOTICE, change.number)
    channel = f"<#{change.game.server.channel}>"
    card = Card(text=tr("It goes to {channel} now, and into the week's post.", channel=channel))
    await answer(interaction, card, private=True)


@pressed
async def _show_queue(interaction: Interaction, tap: gm_taps.ShowQueue) -> None:
    game = await game_of(interaction)
    view = game.public
    own = game.god_played_by(interaction.user.id)
    if application := next(iter(view.applications), None):
        card = application_card(game, application)
    elif acts := queue_of(game.world.free_acts):
        act = acts[tap.place % len(acts)]
        prying = act.secret and own is not None and own.id != act.god
        if prying and tap.read == act.id:
            await run_gm_rule(interaction, show_orders_to_gm, view.gods[act.god])
        prose = await prose_of(interaction, "order", act.id)
        card = ruling_card(view, acts, act, prose, veiled=prying and tap.read != act.id)
    else:
        card = unanswered_attacks(view) or await _the_rest(interaction)
    card = replace(card, buttons=[*card.buttons, *release_buttons(game)])
    await answer(interaction, card, private=True)


async def _the_rest(interaction: Interaction) -> Card:
    async with interaction.client.store.history(guild_id(interaction)) as history:
        for notice in await report_notices(history):
            return Card(text=notice.text, buttons=notice.buttons)
    return Card(text=tr("Nothing waits for a ruling."))


async def _rule(interaction: Interaction, verdict: Callable[[Draft], FreeAct]) -> None:
    """The table hears of a public act, and of whatever a secret one does in the open."""
    async with changing(interaction) as change:
        act = change.play(verdict)
        if any(report.audience == EVERYONE for report in change.reports):
            change.post(PostKind.NOTICE, change.number)
        if act.asked and act.id in change.world.free_acts and not act.secret:
            change.post(PostKind.PRICE, act.id)
        alert_players(change)
    alerted = await interaction.client.caller.follow(change)
    onward = Card(
        text=alerted or "", buttons=[Button(tr("Back to the queue"), gm_taps.ShowQueue())]
    )
    card = news_card((each.event for each in change.reports if not each.is_hearsay), onward)
    await answer(interaction, card, private=True)


@pressed
async def _approve(interaction: Interaction, tap: gm_taps.ApproveAct) -> None:
    def verdict(draft: Draft) -> FreeAct:
        free_acts.check_price(draft.world, tap.act, Cost(ap=tap.ap, belief=tap.belief))
        return approve(draft, tap.act)

    await _rule(interaction, verdict)


@pressed
async def _decline(interaction: Interaction, tap: gm_taps.DeclineAct) -> None:
    await _rule(interaction, lambda draft: free_acts.settle_act(draft, tap.act, False))


@pressed
async def _offer_edits(interaction: Interaction, tap: gm_taps.EditAct) -> None:
    world = (await game_of(interaction)).world
    free_acts.check_agreed(world, tap.act)
    free_acts.check_price(world, tap.act, Cost(ap=tap.ap, belief=tap.belief))
    hint = EDIT_FORM
    if world.rules.systems.on("domains"):
        hint = tr("{edit}, or {grant}", edit=EDIT_FORM, grant=GRANT_FORM)
    blanks = [
        Blank("edits", tr("Edits, one to a line"), hint=hint, longest=2_000),
        Blank("conditions", tr("Conditions, one to a line"), hint=CONDITION_FORM, longest=2_000),
    ]
    await open_form(
        interaction, Form(tr("Approve"), submissions.Approval(tap.act, tap.ap, tap.belief), blanks)
    )


@submitted
async def _take_edits(interaction: Interaction, about: submissions.Approval, typed: Typed) -> None:
    edits, conditions = typed.get("edits", ""), typed.get("conditions", "")

    def verdict(draft: Draft) -> FreeAct:
        free_acts.check_agreed(draft.world, about.act)
        free_acts.check_price(draft.world, about.act, Cost(ap=about.ap, belief=about.belief))
        return approve(draft, about.act, edits, conditions)

    async def rule(then: Interaction) -> None:
        await _rule(then, verdict)

    world = (await game_of(interaction)).world
    is_secret = free_acts.waiting_act(world, about.act).secret
    reports = rehearse(world, verdict).reports if is_secret else ()
    shown = [words(report.event) for report in reports if report.audience == EVERYONE]
    question = Card(
        tr("Let everybody see this?"),
        tr("The act is secret, and its words stay so. But the whole table will be told this:"),
        sections((tr("In public"), shown)),
    )
    await ask_first(interaction, question, rule, confirmed=not shown)


@pressed
async def _offer_price(interaction: Interaction, tap: gm_taps.RepriceAct) -> None:
    cost = free_acts.waiting_act((await game_of(interaction)).world, tap.act).cost
    blanks = [Blank("ap", tr("AP"), str(cost.ap)), Blank("belief", tr("Belief"), str(cost.belief))]
    await open_form(interaction, Form(tr("Your price"), submissions.Price(tap.act), blanks))


@submitted
async def _take_price(interaction: Interaction, about: submissions.Price, typed: Typed) -> None:
    await _rule(
        interaction, lambda draft: free_acts.reprice(draft, about.act, typed["ap"], typed["belief"])
    )
