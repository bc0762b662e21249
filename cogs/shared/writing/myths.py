"""A land's line of myth, which is its description."""

from bot.cards.forms import Blank
from bot.locales import tr
from bot.model.prose import LONGEST, checked_text
from bot.store import Change
from rules.world import Region

MYTH_BLANK = "myth"


def myth_blank() -> Blank:
    hint = tr("How did it come to be? This is told in the world's creation myth.")
    return Blank(MYTH_BLANK, tr("A line of myth"), hint=hint, required=False, longest=LONGEST)


async def keep_myth(change: Change, land: Region, text: str | None) -> None:
    if text is not None:
        await change.write("description", land.id, land.name, checked_text(text))
