"""Money and equipment, and the price list that a GM enters."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from rules.actions.listings import Listing
from rules.actions.options import Amount, Compound, Key, Pick, Words
from rules.base import limits
from rules.base.event import EVERYONE, GMS, Private, Public, Ref
from rules.base.names import (
    called,
    clean_name,
    closest,
    fold,
    means_nothing,
    mentioned,
    pick,
    whole_number,
)
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.characters.declaring import COUNT, GEAR, character_action
from rules.draft import Draft
from rules.world import Character, Ware
from rules.world.characters import Item, Stats
from rules.world.table import ref_of


class MoneyMoved(Public, frozen=True):
    character: Ref
    amount: int
    currency: str
    to: Ref | None = None


class GearMoved(Public, frozen=True):
    character: Ref
    deed: Literal["bought", "sold", "gave", "took up", "dropped"]
    item: str
    count: int
    to: Ref | None = None


class WareListed(Private, frozen=True):
    ware: Ref


CURRENCY = Key(mentioned("currency"), lambda rules: rules.characters.currencies, detail=True)
_RECEIVER = Pick(Character, detail=True)


@character_action(
    listings=[
        Listing(
            phrase("Gain, spend or give money"),
            "characters",
            unset={"currency": phrase("that of the character's Cult"), "to": phrase("nobody")},
        )
    ],
    options={
        "amount": Amount(among=lambda _: (1, 5, 10, 50, 100, -1, -5, -10, -50, -100)),
        "currency": CURRENCY,
        "to": _RECEIVER,
    },
)
def move_money(
    draft: Draft,
    character: Character,
    amount: int,
    currency: str | None = None,
    to: Character | None = None,
) -> Character:
    """Gain, or spend if negative. With `to`, give. The currencies never convert."""
    key = currency or draft.rules.characters.cults[character.cult].currency
    whole_number(amount, phrase("The amount"), 1 if to else -limits.NUMBER)
    if not amount or to == character:
        raise Refusal("That changes nothing.")
    if to:
        _credit(draft, to, amount, key)
    draft.tell(EVERYONE, MoneyMoved(character.ref, amount, key, ref_of(to)))
    return _credit(draft, character, -amount if to else amount, key)


def _credit(draft: Draft, character: Character, amount: int, currency: str) -> Character:
    purse = draft.world.current(character).purse
    if (balance := purse.get(currency, 0) + amount) < 0:
        raise Refusal(
            "That takes {amount} {currency}, and {character} has {held}.",
            amount=-amount,
            currency=called(currency),
            character=character.name,
            held=balance - amount,
        )
    return draft.update(character, purse={**purse, currency: balance}, untouched=False)


def item_named(character: Character, text: str) -> Item:
    return pick(
        text,
        {item.name: item for item in character.gear},
        phrase("gear of {character}", character=character.name),
    )


def carried(character: Character, item: Item) -> Item:
    """The item as the character has it now."""
    return item_named(character, item.name)


def _stow(draft: Draft, character: Character, item: Item, count: int) -> Character:
    """Add this many of an item, or take them away if negative."""
    gear = {each.name: each for each in draft.world.current(character).gear}
    key = closest(
        item.name, [name for name in gear if fold(name) == fold(item.name)] or [item.name]
    )
    had = gear[key].count if key in gear else 0
    if had and count > 0 and gear[key].stats != item.stats:
        raise Refusal(
            "{character} already has another kind of {item}. Drop or sell that first.",
            character=character.name,
            item=item.name,
        )
    if had + count < 0:
        raise Refusal(
            "{character} has only {had} of {item}.",
            character=character.name,
            had=had,
            item=item.name,
        )
    gear[key] = replace(item, count=had + count)
    if len(gear) > limits.POSSESSIONS:
        raise Refusal("A character carries at most {most} kinds of gear.", most=limits.POSSESSIONS)
    return draft.update(character, gear=tuple(each for each in gear.values() if each.count))


def _count(count: int) -> int:
    return whole_number(count, phrase("The count"), least=1, most=10_000)


@character_action(
    listings=[Listing(phrase("Buy"), "characters")],
    options={"ware": Pick(Ware), "count": COUNT},
)
def buy(draft: Draft, character: Character, ware: Ware, count: int = 1) -> Character:
    draft.tell(EVERYONE, GearMoved(character.ref, "bought", ware.name, _count(count)))
    if ware.price:
        move_money(draft, character, -ware.price * count, ware.currency)
    return _stow(draft, character, Item(ware.name, stats=ware.stats), count)


@character_action(
    listings=[Listing(phrase("Sell"), "characters")],
    options={"item": GEAR, "count": COUNT},
)
def sell(draft: Draft, character: Character, item: Item, count: int = 1) -> Character:
    item = carried(character, item)
    if not draft.world.wares.has_name(item.name):
        raise Refusal("{item} is not on the price list. Ask a GM to add it.", item=item.name)
    ware = draft.world.wares.named(item.name)
    draft.tell(EVERYONE, GearMoved(character.ref, "sold", item.name, _count(count)))
    if proceeds := ware.price * count * draft.rules.characters.sale_percent // 100:
        move_money(draft, character, proceeds, ware.currency)
    return _stow(draft, character, item, -count)


@character_action(
    listings=[
        Listing(
            phrase("Give or drop gear"),
            "characters",
            unset={"to": phrase("nobody, so it is dropped")},
        )
    ],
    options={"item": GEAR, "count": COUNT, "to": _RECEIVER},
)
def part_with(
    draft: Draft, character: Character, item: Item, count: int = 1, to: Character | None = None
) -> Character:
    item = carried(character, item)
    _stow(draft, character, item, -_count(count))
    if to:
        _stow(draft, to, item, count)
        draft.tell(EVERYONE, GearMoved(character.ref, "gave", item.name, count, to.ref))
    else:
        draft.tell(EVERYONE, GearMoved(character.ref, "dropped", item.name, count))
    return draft.world.current(character)


@character_action(
    listings=[
        Listing(phrase("Take up gear"), "characters", unset={"stats": phrase("its usual ones")})
    ],
    options={
        "name": Words(),
        "count": COUNT,
        "stats": Compound(dict, among=lambda _: [{"damage": 2}, {"armour": 1}], detail=True),
    },
)
def take_up(
    draft: Draft,
    character: Character,
    name: str,
    count: int = 1,
    stats: Mapping[str, object] | None = None,
) -> Character:
    """For nothing, such as loot or a Cult's issue. It keeps those stats that it is known by and not given."""
    known: list[Item | Ware] = [*character.gear, *draft.world.wares]
    like = next((each for each in known if fold(each.name) == fold(name)), Item(clean_name(name)))
    item = Item(like.name, stats=_restated(like.stats, stats or {}))
    draft.tell(EVERYONE, GearMoved(character.ref, "took up", item.name, _count(count)))
    return _stow(draft, character, item, count)


def _restated(stats: Stats, typed: Mapping[str, object]) -> Stats:
    stats = replace(stats, **{field: value for field, value in typed.items() if value is not None})
    whole_number(stats.damage, phrase("Damage"), most=1_000)
    whole_number(stats.armour, phrase("Armour"), most=1_000)
    whole_number(stats.defense, phrase("Defense"), most=1_000)
    if not stats.distance or means_nothing(stats.distance):
        return replace(stats, distance="")
    return replace(stats, distance=clean_name(stats.distance, mentioned("distance")))


def list_ware(
    draft: Draft, name: str, price: int, currency: str | None, stats: Mapping[str, object]
) -> Ware:
    """Add to the price list, or change an entry, which keeps whatever is given as None."""
    wares = draft.world.wares
    if not wares.has_name(name):
        draft.create(Ware, name=wares.free_name(name), price=0)
    ware = draft.world.wares.named(name)
    draft.tell(GMS, WareListed(ware.ref))
    return draft.update(
        ware,
        price=whole_number(price, phrase("The price")),
        currency=currency or ware.currency,
        stats=_restated(ware.stats, stats),
    )
