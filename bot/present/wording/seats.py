"""A god that is left without a player."""

from bot.present.text import bold
from bot.present.wording.registry import Topic, Weight, tells
from rules.gods.joining import GodAbandoned


@tells(Topic.TABLE, Weight.LOG)
def god_abandoned(event: GodAbandoned) -> str:
    return (
        f"The player of {bold(event.god)} has left the game. "
        "From now on, a GM approves each new god."
    )
