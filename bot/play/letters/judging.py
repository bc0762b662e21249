"""What a GM does about a reported letter."""

from msgspec.structs import replace

from bot.model.events import LetterTraced
from bot.model.letters import Complaint, Letter
from bot.store import Change
from rules.base.event import GMS
from rules.base.refusal import Refusal


async def _waiting(change: Change, number: int) -> Complaint:
    for complaint in await change.history.mail.complaints():
        if complaint.id == number:
            return complaint
    raise Refusal("That report has been dealt with.")


async def trace(change: Change, number: int) -> Letter:
    """The log says that a GM asked, and not what they learnt."""
    complaint = await _waiting(change, number)
    change.tell(GMS, LetterTraced(complaint.god))
    return await change.history.mail.letter(complaint.letter)


async def settle(change: Change, number: int, *, remove: bool) -> None:
    complaint = await _waiting(change, number)
    change.mail.append(replace(complaint, closed=True))
    if kept := await change.history.prose("reported", complaint.id):
        change.revise(kept, None)
    if remove and (prose := await change.history.prose("letter", complaint.letter)):
        change.revise(prose, None)
