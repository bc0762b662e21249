"""Letters in words: who they are between, how they read, and who else can read them."""

from collections.abc import Iterable, Iterator, Sequence

from discord.utils import format_dt

from bot.cards import Button, Card, Section, lines
from bot.cards import letters as taps
from bot.cards.markup import bare_text
from bot.cards.text import bold, capitalised, mention, names, plain, shortened
from bot.locales import listed, tr, tr_plural, worded
from bot.model.game import Game
from bot.model.letters import Complaint, Held, Letter
from bot.model.prose import Prose
from rules.base.event import Ref
from rules.view import View
from rules.world import God, Offer

_EXCERPT = 70


def named_now(view: View, gods: Iterable[Ref]) -> list[Ref]:
    """A god that has left the game keeps the name that it had."""
    return [view.gods[god.id].ref if god.id in view.gods else god for god in gods]


def company(view: View, held: Held) -> str:
    """Who a conversation is with."""
    if held.mask == "theirs":
        return tr("An unknown hand")
    others = names(named_now(view, held.others))
    return tr("{gods}, unsigned", gods=others) if held.mask == "mine" else others


def sender(view: View, held: Held) -> str:
    if held.writer is None:
        return tr("Unsigned")
    if held.state == "sent":
        return tr("You, unsigned") if held.mask == "mine" else tr("You")
    return names(named_now(view, [held.writer]))


def excerpt(held: Held) -> str:
    """As bare text."""
    if held.text is None:
        return tr("This letter was withdrawn.")
    return shortened(" ".join(bare_text(worded(held.text)).split()), _EXCERPT)


def as_quoted(text: str) -> str:
    """Every line is set off, so that no letter can pass for the next one's heading."""
    return "\n".join(f"> {line or chr(0x200B)}" for line in text.splitlines())


def letter_text(view: View, held: Held) -> str:
    notes = (
        f"**{sender(view, held)}**",
        capitalised(held.turn.name),
        format_dt(held.sent_at, "R"),
        held.state == "unread" and tr("new"),
        held.edited and tr("edited"),
        held.by_gm and tr("written by a GM"),
        held.given and tr("in the book"),
    )
    heading = " · ".join(note for note in notes if note)
    if held.text is None:
        return lines(heading, tr("-# This letter was withdrawn."))
    return lines(heading, as_quoted(held.text if isinstance(held.text, str) else plain(held.text)))


def who_can_read() -> Section:
    text = lines(
        tr("- Whoever plays your god or theirs, now or later."),
        tr("- The GMs, if a reader reports it. They can then learn who wrote it, signed or not."),
        tr("- A GM who exports the campaign, and the bot's host."),
        tr("- Anybody, if you give it to the book when the age is over."),
    )
    return Section(tr("Who can read it"), text)


def who_can_read_in_brief() -> str:
    return tr(
        "Whoever takes one of these seats later can read this. So can the GMs, by a report or an "
        "export, and the host."
    )


def reader_notes(view: View, to: Sequence[God]) -> Iterator[str]:
    """What a writer should know of those who will not answer."""
    unplayed = [god for god in to if not view.seats.where("god", god.id)]
    for god in unplayed:
        if god.id in view.computers:
            yield tr(
                "The computer plays {god}. It may write back, but it understands only offers.",
                god=bold(god),
            )
        else:
            yield tr("Nobody plays {god}, so your letter waits for whoever does.", god=bold(god))


def covering_letter(view: View, offer: Offer) -> list[Button]:
    """For whoever has just made this offer, while it waits for a god's answer."""
    reader = view.nations[offer.taker].ruler
    if not (reader and offer.id in view.offers and view.rules.systems.on("letters")):
        return []
    return [Button(tr("Add a letter"), taps.Address(offer.id, (reader,)))]


def title_in_book(view: View, letter: Letter) -> str:
    """As bare text. A writer who gives an unsigned letter puts their name to it."""
    (writer,) = named_now(view, [letter.writer])
    readers = listed(god.name for god in named_now(view, letter.to))
    if not letter.to:
        return tr("{writer} to an unknown hand", writer=writer.name)
    if letter.unsigned:
        return tr("{writer} to {readers}, sent unsigned", writer=writer.name, readers=readers)
    return tr("{writer} to {readers}", writer=writer.name, readers=readers)


def reports_waiting(count: int) -> list[Section]:
    """For a GM."""
    text = tr_plural("🚩 {count} letter is reported.", "🚩 {count} letters are reported.", count)
    return [Section("", text, [Button(tr("Look into it"), taps.ShowReported())])] if count else []


def writer_line(game: Game, letter: Letter) -> str:
    (god,) = named_now(game.public, [letter.writer])
    member = mention(game.members[letter.author]) if letter.author else tr("the computer")
    return tr("It was written by {member}, as {god}.", member=member, god=bold(god))


def complaint_card(
    game: Game,
    waiting: Sequence[Complaint],
    place: int,
    letter: Letter,
    words: Prose | None,
) -> Card:
    complaint = waiting[place]
    buttons = [
        Button(tr("Remove the letter"), taps.Settle(complaint.id, remove=True), danger=True),
        Button(tr("Let it stand"), taps.Settle(complaint.id, remove=False)),
    ]
    if letter.unsigned:
        buttons.insert(0, Button(tr("Who wrote it?"), taps.Trace(complaint.id)))
        origin = tr(
            "It is unsigned. If you ask who wrote it, the log says that you asked. If you also "
            "play, so does the channel."
        )
    else:
        origin = writer_line(game, letter)
    if len(waiting) > 1:
        buttons.append(Button(tr("Next"), taps.ShowReported(place + 1)))
    if letter.to:
        title = tr("{god} reports a letter", god=names(named_now(game.public, [complaint.god])))
    else:
        # The GM who reads this may be the one who answered.
        title = tr("The writer of an unsigned letter reports an answer to it")
    return Card(
        title,
        words.text if words else tr("Its author has been forgotten, and its words with them."),
        [Section(capitalised(letter.turn.name), origin)],
        buttons,
        footer=tr("Report {number} of {total}", number=place + 1, total=len(waiting)),
        verbatim=True,
    )
