"""A god meets a peril, its own or anybody's."""

from fractions import Fraction

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key, Waiting
from rules.base.event import EVERYONE, Event, Intent, Local, Ref
from rules.base.names import called, mentioned, pick_key
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.lines import Line, line_of
from rules.core.modifiers import is_harmful
from rules.core.orders import file_order, filed, resolve_orders, withdraw_order
from rules.domains.prayers import cost_of
from rules.draft import Draft
from rules.effects.applying import apply_effects
from rules.effects.effect import Source
from rules.effects.kinds.figures import Modify
from rules.effects.marks import Cast, EffectResult, felt_from_afar, mark_of
from rules.events.perils import card_of, cast_for, perils_in_force
from rules.relics.abilities import Trial, chance_to_pass, has_fallen, put_to_test, score
from rules.relics.fate import suffer_fate
from rules.relics.leaders import leaders_of
from rules.relics.missions import within_reach
from rules.ruleset import Ruleset
from rules.ruleset.effects import Effects
from rules.ruleset.events import Remedy
from rules.ruleset.relics import Ability
from rules.view import View
from rules.world import God, Leader, Peril, World
from rules.world.table import ref_of


class MeetPeril(Intent, frozen=True):
    peril: Ref
    remedy: str
    effects: Effects = ()
    champion: Ref | None = None
    """As things stood."""


class PerilMet(Local, frozen=True):
    SEEN_AT = ("cast.place",)

    peril: Ref
    cast: Cast
    remedy: str
    told: Line
    came: bool
    felt: tuple[EffectResult, ...] = ()
    trial: Trial | None = None
    roll: tuple[int, int] | None = None
    """A d100, and the most that would do."""

    def from_afar(self) -> Event | None:
        """Its champion goes unnamed."""
        cast = replace(self.cast, leader=None)
        return replace(self, cast=cast, felt=felt_from_afar(self.felt), trial=None)


def _handicap(world: World, leader: Leader, ability: Ability, peril: Peril) -> int:
    """No peril is beyond a lucky stroke."""
    return max(-(peril.strength // 2), 1 - score(world, leader, ability))


def _chance_for(world: World, leader: Leader, ability: Ability, peril: Peril) -> Fraction:
    return chance_to_pass(world, leader, ability, _handicap(world, leader, ability, peril))


def champion_of(world: World, god: God, peril: Peril, ability: Ability) -> Leader:
    """The god's ablest leader in reach. It takes no order of the leader's own."""
    world.rules.systems.require("relics")
    free = [each for each in leaders_of(world, world.nation_of(god)) if each.is_free]
    near = [each for each in free if peril.region in within_reach(world, each)]
    if not (able := [each for each in near if not has_fallen(world, each)]):
        raise Refusal(
            "No leader of yours is within reach of {region}.",
            region=world.regions[peril.region].name,
        )
    return max(able, key=lambda each: _chance_for(world, each, ability, peril))


def chance_of_remedy(world: World, god: God, peril: Peril, remedy: Remedy) -> Fraction:
    chance = Fraction(remedy.chance, 100)
    if remedy.test:
        champion = champion_of(world, god, peril, remedy.test)
        chance *= _chance_for(world, champion, remedy.test, peril)
    return chance


def _every_remedy(rules: Ruleset) -> list[str]:
    return [key for card in rules.cards.values() for key in card.remedies]


def _perils(view: View) -> list[int]:
    """Those in the viewer's own land first."""
    own = {group.id for group in view.own_groups}
    perils = sorted(perils_in_force(view), key=lambda peril: peril.region not in own)
    return [peril.id for peril in perils]


def _remedies(view: View, peril_id: int | None) -> list[str]:
    peril = view.perils.get(peril_id)
    perils = [peril] if peril else perils_in_force(view)
    return list(dict.fromkeys(key for each in perils for key in card_of(view, each).remedies))


@action(
    "events",
    listings=[
        Listing(
            phrase("Meet a peril"),
            "regions",
            used="often",
            note=phrase("Your own, or anybody's"),
            prompts={"remedy": phrase("How?")},
        )
    ],
    options={
        "peril_id": Waiting(Peril, among=_perils),
        "remedy": Key(mentioned("remedy"), _every_remedy, among=_remedies),
    },
    costs=("belief", "ap", "gold"),
    sealed="always",
)
def meet_peril(draft: Draft, god: God, peril_id: int, remedy: str) -> None:
    """It replaces the god's earlier remedy for that peril."""
    world = draft.world
    peril, row = _chosen(world, god, peril_id, remedy)
    chance = chance_of_remedy(world, god, peril, row)
    for order, sealed in filed(world, MeetPeril, god):
        if sealed.peril.id == peril.id and sealed.remedy == remedy:
            raise Refusal("That is your remedy already.", way_out="orders")
        if sealed.peril.id == peril.id:
            withdraw_order(draft, order)
    champion = champion_of(world, god, peril, row.test) if row.test else None
    intent = MeetPeril(peril.ref, remedy, row.effects, ref_of(champion))
    file_order(
        draft, god, intent, cost_of(row), phrase("That remedy"), chance if chance < 1 else None
    )


def _chosen(world: World, god: God, peril_id: int, remedy: str) -> tuple[Peril, Remedy]:
    peril = world.perils.get(peril_id)
    if peril is None or peril.region not in world.groups:
        raise Refusal("That peril has passed.")
    remedies = card_of(world, peril).remedies
    row = remedies[pick_key(remedy, remedies, phrase("remedy for {peril}", peril=peril.name))]
    nation = world.nations[world.groups[peril.region].nation]
    hurts = any(
        is_harmful(each.stat, each.amount) for each in row.effects if isinstance(each, Modify)
    )
    if hurts and nation.ruler != god.id:
        raise Refusal(
            "{remedy} would harm {nation}, so only its ruler may choose it.",
            remedy=called(remedy),
            nation=nation.name,
        )
    return peril, row


def resolve_remedies(draft: Draft) -> None:
    resolve_orders(draft, MeetPeril, _meet)


def _meet(draft: Draft, god: God, order: MeetPeril) -> None:
    world, start = draft.world, len(draft.reports)
    peril, remedy = _chosen(world, god, order.peril.id, order.remedy)
    champion = trial = None
    if remedy.test:
        champion = champion_of(world, god, peril, remedy.test)
        handicap = _handicap(world, champion, remedy.test, peril)
        trial = put_to_test(world, draft.dice, champion, remedy.test, handicap)
    roll = (draft.dice.roll(100), remedy.chance) if remedy.chance < 100 else None
    came = (trial is None or trial.passed) and (roll is None or roll[0] <= remedy.chance)
    mark = mark_of(world, god, world.regions[peril.region])
    if came:
        draft.remove(peril)
    if came and (raider := world.nations.get(peril.nation)) and mark.nation:
        draft.update(
            draft.add(raider, gold=remedy.gold),
            last_deals={**raider.last_deals, mark.nation.id: world.week},
        )
    felt = apply_effects(draft, mark, remedy.effects if came else (), Source(order.remedy))
    cast = replace(cast_for(world, mark, peril.name), leader=ref_of(champion))
    told = line_of(world.rules, "cards", peril.card, "remedies", order.remedy, "told")
    met = PerilMet(peril.ref, cast, order.remedy, told, came, felt, trial, roll)
    draft.tell(EVERYONE, met, at=start)
    if champion and trial and not trial.passed:
        suffer_fate(draft, draft.update(champion, place=peril.region))
