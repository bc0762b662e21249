"""The events of letters. None of them says who wrote to whom."""

from bot.cards.text import bold
from bot.locales import tr
from bot.model.events import LetterTraced
from bot.present.wording import Topic, Weight, tells
from rules.letters.sending import LetterSent


@tells(Topic.DEALS, Weight.LOG)
def letter_sent(event: LetterSent) -> str:
    return tr("Your letter is sent, unsigned.") if event.unsigned else tr("Your letter is sent.")


@tells(Topic.TABLE, Weight.LOG)
def letter_traced(event: LetterTraced) -> str:
    return tr("A GM learnt who wrote a letter that {god} reported.", god=bold(event.reader))
