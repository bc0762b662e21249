"""Missed weeks: the private word, the offer of a seat, and the GM's choice of both."""

from bot.cards import Button, Card, Section, gm_taps, lines, taps
from bot.cards.text import bold, name
from bot.locales import tr, tr_plural
from bot.model.absences import Absence
from bot.model.game import Game
from bot.present.wording import words
from rules.base.phrases import phrase
from rules.gods.absence import USUAL_PATIENCE, PatienceSet
from rules.world import God

CATCH_UP = Button(phrase("Catch up"), taps.CatchUp(), primary=True)


def seat_offer(game: Game, absence: Absence) -> Section:
    god = game.public.gods[absence.god]
    text = tr_plural(
        "{god} has been silent for {count} week. A member with no god may take it over, with all "
        "that it holds.",
        "{god} has been silent for {count} weeks. A member with no god may take it over, with all "
        "that it holds.",
        god.absent,
        god=bold(god),
    )
    return Section("", text, [Button(tr("Take this seat"), taps.TakeSeat(god.id, absence.since))])


def vacancy(game: Game, god: int) -> list[Card]:
    """Nothing, if the offer has lapsed while the post waited."""
    if not (absence := game.offered_seats.get(god)):
        return []
    offer = seat_offer(game, absence)
    text = lines(
        offer.text,
        tr("A GM approves whoever asks.") if game.public.campaign.by_approval else None,
        tr("-# The offer lapses as soon as its player acts or says Ready."),
    )
    title = tr("Who will play {god}?", god=name(game.public.gods[god]))
    return [Card(title, text, buttons=offer.buttons)]


def private_word(game: Game, god: God) -> str | None:
    """For its own players, in the week that follows any that closed without them."""
    campaign = game.public.campaign
    word_after = campaign.word_after
    is_due = word_after is not None and god.absent >= word_after
    if campaign.ended or not god.unread:
        return None
    if god.absent and not is_due and god.id not in game.public.computers:
        return None
    news = tr_plural(
        "👋 {count} week has closed without you.",
        "👋 {count} weeks have closed without you.",
        god.unread,
    )
    return lines(news, _what_follows(game, god) if game.is_absent(god) else None)


def _what_follows(game: Game, god: God) -> str:
    if god.id in game.offered_seats:
        return tr("The table has been offered your seat. Act or say Ready, and you keep it.")
    if god.id in game.public.computers:
        return tr("A stand-in minds your god. Act or say Ready, and it leaves at the close.")
    return tr("Saying Ready is enough to count as here. `/turn away` covers a longer break.")


def new_defaults(game: Game) -> list[Section]:
    """For the desk of a campaign that began before them, until a GM has answered."""
    campaign = game.public.campaign
    if campaign.patience_chosen or campaign.ended or not game.public.rules.systems.has_map:
        return []
    word, stand_in, offer = USUAL_PATIENCE
    text = lines(
        tr("New campaigns look after absent players. Shall this one?"),
        words(PatienceSet(word, campaign.stand_in_after or stand_in, offer)),
    )
    buttons = [
        Button(tr("Yes, do that"), gm_taps.AnswerDefaults(wanted=True), primary=True),
        Button(tr("No, leave it"), gm_taps.AnswerDefaults(wanted=False)),
    ]
    return [Section(tr("Absent players"), text, buttons)]
