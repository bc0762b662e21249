"""A GM plays a card, or calls a peril off."""

from rules.base.names import called, mentioned, pick_key
from rules.base.refusal import Refusal
from rules.draft import Draft
from rules.effects.applying import after_effects
from rules.effects.marks import Mark, target_named
from rules.effects.plights import is_about_a_leader
from rules.events.deck import play_card, suits
from rules.events.perils import end_peril, mark_for
from rules.events.unrest import can_revolt
from rules.ruleset import Ruleset
from rules.ruleset.events import RAID, REVOLT
from rules.world import Leader, Peril


def playable_cards(rules: Ruleset) -> list[str]:
    """A raid needs a raider, so only an unplayed nation plays that."""
    return [key for key in rules.cards if key != RAID]


def play_event(draft: Draft, card: str, target: str | None) -> None:
    """A named target need not be in the card's plight. With none, the dice find one that is."""
    draft.rules.systems.require("events")
    key = pick_key(card, playable_cards(draft.rules), mentioned("card"))
    draft.rules.systems.require(*draft.rules.cards[key].needs)
    mark = _named(draft, key, target) if target else _anywhere(draft, key)
    if key == REVOLT and mark.group:
        if not can_revolt(draft.world, mark.group):
            raise Refusal(
                "{region} is a capital or has sanctuary, and cannot revolt.",
                region=mark.region.name,
            )
        draft.update(mark.group, alienation=draft.rules.unrest.revolt_at)
    play_card(draft, key, mark)


def _named(draft: Draft, key: str, text: str) -> Mark:
    world, card = draft.world, draft.rules.cards[key]
    wanted = "leader" if is_about_a_leader(card.when) else "region"
    target = target_named(world, text, wanted)
    if isinstance(target, Leader) != (wanted == "leader"):
        if wanted == "leader":
            raise Refusal(
                "{card} falls on a leader, and {target} is not one.",
                card=called(key),
                target=target.name,
            )
        raise Refusal(
            "{card} falls on a region, and {target} is not one.",
            card=called(key),
            target=target.name,
        )
    mark = mark_for(world, target)
    if mark.group is None:
        raise Refusal("{target} has no people to feel it.", target=target.name)
    if any(peril.card == key for peril in world.perils.where("region", mark.group.id)):
        raise Refusal(
            "{card} hangs over {region} already.", card=called(key), region=mark.region.name
        )
    if not card.is_peril and after_effects(world, mark, card.effects, key) is world:
        raise Refusal(
            "{card} would change nothing for {target}.", card=called(key), target=target.name
        )
    return mark


def _anywhere(draft: Draft, key: str) -> Mark:
    world = draft.world
    places = [*(world.regions[group.id] for group in world.groups), *world.leaders]
    for place in draft.dice.shuffled(places):
        if suits(world, key, mark := mark_for(world, place)):
            return mark
    raise Refusal(
        "{card} fits nowhere just now. Name a target to play it all the same.", card=called(key)
    )


def lift_peril(draft: Draft, peril: Peril) -> None:
    """Rebels stand down, or they would rise again at the close."""
    if peril.card == REVOLT and (group := draft.world.groups.get(peril.region)):
        draft.update(group, alienation=min(group.alienation, draft.rules.unrest.after_revolt))
    end_peril(draft, peril, "called off")
