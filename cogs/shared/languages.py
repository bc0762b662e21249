"""The option that names a language. Its choices are the translations that are installed."""

from discord.app_commands import Choice

from bot.client import Interaction
from bot.locales import language_name, shipped_as, shipped_codes, tr
from rules.base.names import fold
from rules.base.phrases import joined
from rules.base.refusal import Refusal

AUTOMATIC = "auto"


def language_typed(text: str) -> str:
    """Its code, from that or from its own name."""
    named = {fold(language_name(code)): code for code in shipped_codes()}
    if code := named.get(fold(text)) or shipped_as(text.strip()):
        return code
    choices = joined(map(language_name, shipped_codes()), "or")
    raise Refusal("I do not speak that language. Choose {languages}.", languages=choices)


async def suggest_languages(_: Interaction, typed: str) -> list[Choice[str]]:
    choices = [Choice(name=language_name(code), value=code) for code in shipped_codes()]
    return [each for each in choices if fold(typed) in fold(f"{each.name} {each.value}")][:24]


async def suggest_own_languages(interaction: Interaction, typed: str) -> list[Choice[str]]:
    automatic = Choice(name=tr("Automatic"), value=AUTOMATIC)
    return [*await suggest_languages(interaction, typed), automatic]
