"""A direct message in words. It outlasts a change of seat, so it only says where to look."""

from collections.abc import Mapping

from bot.cards import Button, Card, lines, taps
from bot.cards.direct import AnswerCall
from bot.cards.text import bold, capitalised, moment, plain
from bot.locales import tr, worded
from bot.model.calls import Call, Reason
from bot.model.game import Game
from rules.base.phrases import Phrase, phrase

_LINES: Mapping[Reason, Phrase] = {
    "threat": phrase("⚔️ Your people are threatened, and you can still answer."),
    "offer": phrase("✉️ An offer waits for your answer."),
    "letter": phrase("📨 A letter has come for you."),
    "report": phrase("📜 Your report is ready."),
    "missed": phrase("You were missed this week. One tap on **Ready** shows that you are here."),
    "stand_in": phrase("A stand-in is minding your god. Make any move to take it back."),
    "vacant": phrase("Your seat is being offered to the table. Make any move to keep it."),
}


def call_card(game: Game, call: Call, server: str) -> Card:
    told = [worded(line) for reason, line in _LINES.items() if reason in call.sending]
    buttons = [Button(tr("Open my panel"), AnswerCall(call.mark), primary=True)]
    if "ruling" in call.sending:
        told.append(
            tr(
                "A GM has private word for you, in `/turn report week:{week}`.",
                week=str(call.ruled_week),
            )
        )
        buttons.append(Button(tr("Read it"), taps.ShowReport(call.ruled_week)))
    if "report" in call.sending:
        buttons.append(Button(tr("My report"), taps.ShowReport()))
    buttons.append(Button(tr("Stop these"), taps.SetDirectMessages(False)))
    return Card(
        tr("Word from {server}", server=plain(server)),
        lines(tr("For {god}:", god=bold(game.public.gods[call.god])), *told, _clock(game)),
        buttons=buttons,
        footer=tr("/me in that server turns these messages off or on."),
    )


def _clock(game: Game) -> str | None:
    if game.public.campaign.ended:
        return tr("The game has ended.")
    if deadline := game.timetable.running_deadline:
        turn = capitalised(game.public.turn.name)
        return tr("{turn} closes {when}", turn=turn, when=moment(deadline))
    return None
