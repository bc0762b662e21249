"""The post that says what the fog hid, once it has lifted."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.cards import GREY, Card, sections
from bot.cards.text import capitalised
from bot.locales import tr
from bot.model.events import SeedRevealed
from bot.present.blows import WITH_EFFECTS
from bot.present.wording import Weight, headline, weight_of, words
from bot.store import Entry, History
from rules.base.event import EVERYONE
from rules.core.battles import BattleFought
from rules.relics.custody import RelicMoved
from rules.witnesses import FogLifted

_MOST_TOLD = 6
_MOST_OF_A_KIND = 2


async def unveiled_by(history: History, change: int) -> list[Entry]:
    """What had been hidden until this change. There is nothing, if it has been taken back."""
    liftings = await history.entries([EVERYONE], kind=FogLifted)
    if not (this := next((each for each in liftings if each.change == change), None)):
        return []
    earlier = [each for each in liftings if each.change < change]
    week, since = (earlier[-1].week, earlier[-1].change) if earlier else (0, 0)
    entries = await history.entries([EVERYONE], weeks=range(week, this.week + 1), bulky=False)
    return [
        each for each in entries if each.witnesses is not None and since < each.change <= change
    ]


def unveiling_card(entries: Sequence[Entry]) -> Card:
    text = tr(
        "All that it hid can now be read by everybody, with `/turn report` and `/chronicle`. "
        "The true battles stand in place of the rumours."
    )
    told = (
        tr("- {turn}: {news}", turn=capitalised(each.turn.name), news=headline(each.event))
        for each in sorted(_greatest(entries), key=lambda each: each.change)
    )
    return Card(tr("The fog lifts"), text, sections((tr("What few of you saw"), told)))


def seeds_cards(entries: Sequence[Entry]) -> list[Card]:
    seeds = [f"- {words(each.event)}" for each in entries if isinstance(each.event, SeedRevealed)]
    return [Card(tr("The seeds that were kept"), "\n".join(seeds), colour=GREY)] if seeds else []


def _greatest(entries: Sequence[Entry]) -> Iterator[Entry]:
    """The weightiest, then those that fewest saw, and then the latest."""
    secrets = [each for each in reversed(entries) if _was_unknown(each)]
    secrets.sort(key=lambda each: (-weight_of(each.event), len(each.witnesses or ())))
    kinds = Counter[type]()
    for entry in secrets:
        if kinds[type(entry.event)] < _MOST_OF_A_KIND and kinds.total() < _MOST_TOLD:
            kinds[type(entry.event)] += 1
            yield entry


def _was_unknown(entry: Entry) -> bool:
    """Everybody heard at the time of a conquest, a miracle, a card, and a relic's making or loss."""
    event = entry.event
    if isinstance(event, WITH_EFFECTS) or (isinstance(event, BattleFought) and event.conquered):
        return False
    if isinstance(event, RelicMoved) and (event.how == "forged" or not event.to):
        return False
    return weight_of(event) >= Weight.NOTABLE
