"""The record from which past weeks' maps are drawn."""

from bot.present.wording.registry import Topic, Weight, tells
from rules.survey import Survey


@tells(Topic.TABLE, Weight.LOG)
def surveyed(event: Survey) -> str:
    return f"The map of Week {event.week} was recorded."
