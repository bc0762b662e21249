"""An action's option, from the text that a player typed to the value that its rule takes, and back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.parsing.characters import currency_named, skill_named
from bot.parsing.goods import goods_typed
from bot.parsing.works import improvement_typed, plan_typed
from rules.actions.options import ALL, Compound, Key, Option, Pick, Picks, Words
from rules.base.names import fold, means_all, means_nothing, mentioned, pick_key, pick_many, title
from rules.base.phrases import Text
from rules.base.typed import READER
from rules.characters.declaring import SKILL
from rules.characters.goods import CURRENCY, item_named
from rules.nations.building import IMPROVEMENT
from rules.nations.plans import WORKS
from rules.ruleset import Ruleset
from rules.view import View
from rules.world import Character, Named
from rules.world.characters import Item
from rules.world.dealings import Goods

_LOOSELY_SPELT: Mapping[Text, Callable[[Ruleset, str], str]] = {
    IMPROVEMENT.noun: improvement_typed,
    SKILL.noun: lambda rules, text: skill_named(rules.characters, text),
    CURRENCY.noun: lambda rules, text: currency_named(rules.characters, text),
}


def value_typed(view: View, option: Option, text: str, character: Character | None = None) -> Any:
    """Names and near misses are looked up in the view. `character` is the one that acts."""
    match option:
        case Pick() if option.none and _is_none(view, option, text):
            return None
        case Pick():
            return view.table(option.kind).named(text)
        case Picks():
            return _things_typed(view, option, text)
        case Key():
            return _own_key(view, option, text) or _key_typed(view.rules, option, text)
        case Compound() if option is WORKS:
            return plan_typed(view.rules, text)
        case Compound() if option.kind is Goods:
            return goods_typed(view, text)
        case Compound() if option.kind is Item and character:
            return item_named(view.current(character), text)
    return text


def _is_none(view: View, option: Pick, text: str) -> bool:
    table = view.table(option.kind)
    if means_nothing(text, table.by_name()) or fold(text) == fold(str(option.none)):
        return True
    return fold(text) == fold(READER.get().word(option.none)) and not table.has_name(text)


def _own_key(view: View, option: Key, text: str) -> str | None:
    own = option.own_names(view) if option.own_names else {}
    return next((key for key, name in own.items() if fold(name) == fold(text)), None)


def _key_typed(rules: Ruleset, option: Key, text: str) -> str:
    if option.none and means_nothing(text):
        return option.none
    if read := _LOOSELY_SPELT.get(option.noun):
        return read(rules, text)
    return pick_key(text, option.keys(rules), option.noun)


def _things_typed(view: View, option: Picks, text: str) -> Sequence[Named] | str:
    table = view.table(option.kind)
    names = table.by_name()
    if option.takes_all and (fold(text) == ALL or means_all(text, names)):
        return ALL
    return [] if means_nothing(text, names) else pick_many(text, names, mentioned(table.noun))


def spelling(option: Option, value: Any) -> str:
    """What to type for a value."""
    match value:
        case None:
            return str(option.none) if isinstance(option, Pick) else ""
        case tuple():
            return ", ".join(spelling(option, part) for part in value)
        case Named() | Item():
            return value.name
    return str(value) if isinstance(option, Words) else title(str(value))
