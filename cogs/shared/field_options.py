"""The `field` and `value` options, through which a GM sets anything that has no option of its own."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bot.client import Interaction
from bot.model.game import Game
from cogs.shared.access import sight_in
from cogs.shared.options import Asked, shared
from rules.base.names import fold, pick_key
from rules.base.phrases import Text, phrase
from rules.base.refusal import Refusal
from rules.gm.fields import Field, Values
from rules.world import World

Fields = Callable[[World], Mapping[str, Field[Any]]]

any_field = shared(field="Anything that has no option of its own", value="What to set the field to")


def value_of(fields_of: Fields) -> Asked:
    """Suggests what the field chosen so far can hold."""

    def choices(interaction: Interaction, game: Game) -> Iterable[Text]:
        view = sight_in(interaction, game)
        fields = fields_of(view)
        key = pick_key(interaction.namespace.field or "", fields, phrase("field"))
        return fields[key].choices(view)

    return Asked(choices)


def with_field(field: str | None, value: str | None, **options: str | int | None) -> Values:
    """The options that were filled in, and the one named by `field`."""
    given = {name: typed for name, typed in options.items() if typed is not None}
    if field is None and value is None:
        return given
    if field is None or value is None:
        raise Refusal("The options field and value go together. Fill in both.")
    if fold(field) in map(fold, given):
        raise Refusal("You gave {field} twice: as an option, and as the field.", field=fold(field))
    return given | {field: value}
