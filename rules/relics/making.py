"""Relics entering the world: by chance, and by beatification."""

from collections.abc import Mapping

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Pick, Words
from rules.base import limits
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import pay
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.geography.naming import coin_name
from rules.relics.custody import move_relic
from rules.ruleset.relics import ABILITIES, Power
from rules.view import View
from rules.world import God, Leader, Nation, Relic, World
from rules.world.orders import Cost
from rules.world.table import id_of

_FORMS: Mapping[Power, tuple[str, ...]] = {
    "combat": ("Spear", "Blade", "War Horn", "Shield", "Banner", "Helm"),
    "charisma": ("Mask", "Harp", "Mantle", "Crown", "Mirror", "Bell"),
    "diplomacy": ("Tablets", "Seal", "Lantern", "Codex", "Key", "Astrolabe"),
    "loyalty": ("Ring", "Chalice", "Chain", "Ember", "Torc", "Oathstone"),
    "population": ("Cradle", "Sheaf", "Plough", "Seed"),
}
_EPITHETS = (
    "Ashen",
    "Sunken",
    "Weeping",
    "Golden",
    "Unbroken",
    "Silent",
    "Star-forged",
    "Last",
    "Thorned",
    "Winter",
)


def players_nations(world: World) -> list[Nation]:
    return [nation for nation in world.nations if nation.ruler and nation.capital]


def relics_in_play(world: World) -> int:
    """A view that fog has veiled cannot count them, and so takes what was published."""
    campaign = world.campaign
    if campaign.veiled_for is not None and campaign.published:
        return campaign.published.relics_in_play
    return sum(each.state in ("held", "vault", "lost", "auction") for each in world.relics)


def _has_enough_relics(world: World) -> bool:
    gods = sum(not god.retired for god in world.gods)
    most = world.rules.relics.most_for_each_god
    return bool(most) and relics_in_play(world) >= most * gods


def can_make_relic(world: World, nation: Nation | None) -> bool:
    """A nation that has none always can, so that quicker gods cannot shut it out."""
    return not (world.relics_of(nation) and _has_enough_relics(world))


def check_can_make_relic(world: World, nation: Nation) -> None:
    if not can_make_relic(world, nation):
        raise Refusal(
            "The world holds {most} relics for each god, so only a nation with none can make another.",
            most=world.rules.relics.most_for_each_god,
        )


def can_find_relic(world: World) -> bool:
    lies_hidden = any(world.relics.where("state", state) for state in ("unfound", "lost"))
    return lies_hidden or not _has_enough_relics(world)


def next_relic(draft: Draft) -> Relic | None:
    """One that waits to be found, else one from the GM's list, else a new one, while there is room.

    In a world with enough relics, only a lost one can come to light.
    """
    world, rules = draft.world, draft.rules.relics
    if waiting := world.relics.where("state", "unfound"):
        return draft.dice.choose(waiting)
    if _has_enough_relics(world):
        lost = world.relics.where("state", "lost")
        return draft.dice.choose(lost) if lost else None
    if len(world.relics) >= limits.ROWS["relics"]:
        return None
    told_of = (world.relics, world.legends)
    if unused := [name for name in rules.known if not any(t.has_name(name) for t in told_of)]:
        name = draft.dice.choose(unused)
        known = rules.known[name]
        bonus = rules.bonus if known.bonus is None else known.bonus
        return draft.create(
            Relic, name=name, power=known.power, bonus=bonus, language=known.language
        )
    return _invent(draft)


def _invent(draft: Draft) -> Relic:
    """One in three is bound to a player's ethos or language, and is the stronger for it."""
    world, dice = draft.world, draft.dice
    power = dice.choose((*ABILITIES, *_FORMS))
    name = f"The {dice.choose(_EPITHETS)} {dice.choose(_FORMS[power])} of {coin_name(dice, set())}"
    bonds: list[dict[str, object]] = [
        {"language": nation.language} for nation in players_nations(world)
    ]
    bonds += [{"ethos": god.ethos} for god in world.gods if god.ethos]
    bond = dice.choose(bonds) if bonds and dice.roll(3) == 1 else {}
    bonus = draft.rules.relics.bonus + dice.choose((0, 0, 1)) + bool(bond)
    return draft.create(Relic, name=world.relics.spare_name(name), power=power, bonus=bonus, **bond)


def find_relics(draft: Draft) -> None:
    for nation in players_nations(draft.world):
        if draft.dice.roll(100) <= draft.rules.relics.find_percent and (relic := next_relic(draft)):
            move_relic(draft, relic, nation, "found")


def _martyrs(view: View) -> list[Leader]:
    served = view.leaders.where("nation", id_of(view.nation))
    return [leader for leader in served if leader.dead and not leader.beatified]


@action(
    "gods",
    "relics",
    listings=[Listing(phrase("Beatify a dead leader"), "divine", used="seldom")],
    options={"leader": Pick(Leader, among=_martyrs), "name": Words(detail=True)},
    costs=("ap",),
)
def beatify(draft: Draft, god: God, leader: Leader, name: str | None = None) -> Relic:
    """The relic serves the saint's ethos, in the saint's best ability."""
    world, nation = draft.world, ruled_nation(draft.world, god)
    if leader.nation != nation.id or not leader.dead:
        raise Refusal(
            "Only a dead leader of {nation} can be beatified, and {leader} is not one.",
            nation=nation.name,
            leader=leader.name,
        )
    if leader.beatified:
        raise Refusal("{leader} has been beatified already.", leader=leader.name)
    check_can_make_relic(world, nation)
    pay(draft, god, Cost(ap=draft.rules.relics.beatify_ap), phrase("Beatifying"))
    draft.update(leader, beatified=True)
    bones = f"The Bones of {leader.name}"[: limits.NAME_LENGTH]
    name = world.relics.free_name(name or world.relics.spare_name(bones))
    power = max(ABILITIES, key=lambda ability: getattr(leader, ability))
    relic = draft.create(
        Relic, name=name, power=power, bonus=draft.rules.relics.bonus, ethos=leader.ethos
    )
    return move_relic(draft, relic, nation, "hallowed", near=leader.ref)
