"""How an action is offered to a player: what it is called, where it is found, and what it asks."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

from rules.base.phrases import Phrase, phrase

Tab: TypeAlias = Literal[
    "regions", "divine", "leaders", "deals", "orders", "characters", "laurels", "letters"
]
Usage: TypeAlias = Literal["often", "sometimes", "seldom"]

_FIRST_MENU = phrase("What will you do?")


@dataclass(frozen=True, eq=False)
class Listing:
    """One line of the panel's menus. An action has several if its uses deserve different names."""

    label: Phrase
    tab: Tab
    _: KW_ONLY
    key: str = ""
    """By default, its action's name. It is in the ids of buttons and in the log, so it never changes."""
    used: Usage = "sometimes"
    """What is used often comes first in its menu."""
    note: Phrase | None = None
    menu: Phrase = _FIRST_MENU
    """The prompt of the menu that it is in."""
    fixed: Mapping[str, Any] = field(default_factory=dict)
    """The values that it always has."""
    ask: Sequence[str] | None = None
    """The options to ask for, in order. By default, those that are no mere detail."""
    omit: Sequence[str] = ()
    """The details that it does not offer."""
    prompts: Mapping[str, Phrase] = field(default_factory=dict)
    """Its own questions, by option."""
    unset: Mapping[str, Phrase] = field(default_factory=dict)
    """What comes of leaving a detail alone, where the rule's default value does not say."""
    priced_by: str | None = None
    """The option that sets its price, if that is not the last."""
    careful: bool = False
    """The panel always asks for confirmation before it is done."""
    news: bool = False
    """The channel hears of it."""

    @property
    def options_named(self) -> set[str]:
        named = {*self.fixed, *(self.ask or ()), *self.omit, *self.prompts, *self.unset}
        return named | {self.priced_by} if self.priced_by else named
