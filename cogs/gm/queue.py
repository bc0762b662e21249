"""`/gm queue` and `/gm announce`: what waits for a GM, and a GM's own words."""

from collections.abc import Callable, Mapping

from discord import app_commands
from msgspec.structs import replace

from bot.chat.buttons import pressed
from bot.chat.forms import Blank, Form, open_form, submitted
from bot.chat.replies import answer
from bot.client import Interaction
from bot.present.advice import unanswered_attacks
from bot.present.cards import Button, Card
from bot.present.dealings import queue_of, release_buttons, ruling_card
from bot.present.news import news_card
from bot.present.seats import application_card
from cogs.shared.access import GMOnly, game_of, require_gm
from cogs.shared.acting import changing, decree
from cogs.shared.writing.pieces import prose_of, text_blank
from cogs.shared.writing.stories import chronicle
from rules.core.orders import show_orders_to_gm
from rules.dealings import free_acts
from rules.draft import Draft
from rules.events import EVERYONE
from rules.gm.approvals import CONDITION_FORM, EDIT_FORM, approve
from rules.world import FreeAct


class QueueCommands(GMOnly):
    @app_commands.command()
    async def queue(self, interaction: Interaction) -> None:
        """Rule on free acts, joining and attacks"""
        await _show_queue(interaction)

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
            blanks = [Blank("title", "Title", title), text_blank("Text")]
            await open_form(interaction, Form("Narration", "narration", (), blanks))
        else:
            await _announce(interaction, {"title": title, "text": text})


@submitted("narration")
async def _announce(interaction: Interaction, typed: Mapping[str, str]) -> None:
    await require_gm(interaction)
    async with changing(interaction) as change:
        title = typed["title"].strip() or "The GM narrates"
        await chronicle(change, "narration", title, typed["text"])
        change.post("notice", change.number)
    card = Card(text=f"It goes to <#{change.game.server.channel}> now, and into the week's post.")
    await answer(interaction, card, private=True)


@pressed("queue")
async def _show_queue(interaction: Interaction, place: int = 0, read: int | None = None) -> None:
    await require_gm(interaction)
    game = await game_of(interaction)
    world = game.world
    own = game.god_played_by(interaction.user.id)
    if application := next(iter(world.applications), None):
        card = application_card(game, application)
    elif acts := queue_of(world):
        act = acts[place % len(acts)]
        prying = act.secret and own is not None and own.id != act.god
        if prying and read == act.id:
            await decree(interaction, show_orders_to_gm, world.gods[act.god])
        prose = await prose_of(interaction, "order", act.id)
        card = ruling_card(world, act, prose, veiled=prying and read != act.id)
    else:
        card = unanswered_attacks(world) or Card(text="Nothing waits for a ruling.")
    card = replace(card, buttons=[*card.buttons, *release_buttons(game)])
    await answer(interaction, card, private=True)


async def _rule(interaction: Interaction, verdict: Callable[[Draft], FreeAct]) -> None:
    """The table hears of a public act, and of whatever a secret one does in the open."""
    await require_gm(interaction)
    async with changing(interaction) as change:
        act = change.play(verdict)
        if any(report.audience == EVERYONE for report in change.reports):
            change.post("notice", change.number)
        if act.asked and act.id in change.world.free_acts and not act.secret:
            change.post("price", act.id)
    onward = Card(buttons=[Button("Back to the queue", "queue")])
    card = news_card((report.event for report in change.reports), onward)
    await answer(interaction, card, private=True)


@pressed("act-approve")
async def _approve(interaction: Interaction, act_id: int) -> None:
    await _rule(interaction, lambda draft: approve(draft, act_id))


@pressed("act-decline")
async def _decline(interaction: Interaction, act_id: int) -> None:
    await _rule(interaction, lambda draft: free_acts.settle_act(draft, act_id, False))


@pressed("act-edits")
async def _offer_edits(interaction: Interaction, act_id: int) -> None:
    await require_gm(interaction)
    blanks = [
        Blank("edits", "Edits, one to a line", hint=EDIT_FORM, longest=2_000),
        Blank("conditions", "Conditions, one to a line", hint=CONDITION_FORM, longest=2_000),
    ]
    await open_form(interaction, Form("Approve", "approval", (act_id,), blanks))


@submitted("approval")
async def _take_edits(interaction: Interaction, typed: Mapping[str, str], act_id: int) -> None:
    edits, conditions = typed.get("edits", ""), typed.get("conditions", "")
    await _rule(interaction, lambda draft: approve(draft, act_id, edits, conditions))


@pressed("act-reprice")
async def _offer_price(interaction: Interaction, act_id: int) -> None:
    await require_gm(interaction)
    cost = free_acts.waiting_act((await game_of(interaction)).world, act_id).cost
    blanks = [Blank("ap", "AP", str(cost.ap)), Blank("belief", "Belief", str(cost.belief))]
    await open_form(interaction, Form("Your price", "price", (act_id,), blanks))


@submitted("price")
async def _take_price(interaction: Interaction, typed: Mapping[str, str], act_id: int) -> None:
    await _rule(
        interaction, lambda draft: free_acts.reprice(draft, act_id, typed["ap"], typed["belief"])
    )
