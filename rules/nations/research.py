"""Tech, and the advancements that it buys."""

from msgspec.structs import replace

from rules.actions.action import action
from rules.actions.candidates import OWN_REGION, stock_in
from rules.actions.listings import Listing
from rules.actions.options import DRAWS, Amount, Key
from rules.base.event import EVERYONE, Private, Public, Ref
from rules.base.names import called, mentioned, whole_number
from rules.base.phrases import Phrase, phrase
from rules.base.refusal import Refusal, Shortfall
from rules.core.ages import age_key, has_come
from rules.core.purse import pay
from rules.core.shipping import production_for
from rules.core.stats import perk
from rules.core.territory import is_nomadic, own_group, ruled_nation
from rules.draft import Draft
from rules.view import View
from rules.world import God, Nation, Region, World
from rules.world.orders import Cost


class Researched(Private, frozen=True):
    nation: Ref
    tech: int


class Advanced(Public, frozen=True):
    nation: Ref
    advancement: str
    played: bool


@action(
    "nations",
    listings=[
        Listing(
            phrase("Research"),
            "regions",
            used="often",
            note=phrase("Turn Production into Tech"),
            unset={"tech": phrase("as much as the region can pay for")},
        )
    ],
    options={"region": OWN_REGION, "tech": Amount(among=stock_in, detail=True), **DRAWS},
    costs=("production",),
)
def research(
    draft: Draft,
    god: God,
    region: Region | None = None,
    tech: int | None = None,
    draw: bool | None = None,
) -> Nation:
    """With no amount given, all the Production that the region has left, or can draw."""
    group, price = own_group(draft.world, god, region), draft.rules.economy.tech_price
    everything = sum(each.stock for each in draft.world.groups.where("nation", group.nation))
    wanted = everything if tech is None else tech * price
    free = production_for(draft, god, group, wanted, draw=draw)
    if tech is None:
        tech = max(1, free // price)
    cost = Cost(production=whole_number(tech, phrase("Tech"), least=1) * price, region=group.id)
    pay(draft, god, cost, phrase("That research"))
    nation = draft.add(draft.world.nations[group.nation], tech=tech)
    draft.tell(god.id, Researched(nation.ref, tech))
    return nation


def bar_to(world: World, nation: Nation, key: str, *, any_tier: bool = False) -> Phrase | None:
    """Why no amount of Tech would buy this advancement. The capital sets the way of life."""
    known, capital = world.rules.economy.advancements, world.groups.get(nation.capital)
    advancement, art = known[key], called(key)
    nomads = capital is not None and is_nomadic(world, capital)
    if key in nation.advancements:
        return phrase("{nation} already has {advancement}.", nation=nation.name, advancement=art)
    # A lost art may come one age early.
    if not has_come(world, advancement.age - any_tier):
        return phrase(
            "{advancement} belongs to the Age of {age}.",
            advancement=art,
            age=called(age_key(world, advancement.age)),
        )
    if advancement.nomads == ("never" if nomads else "only"):
        if nomads:
            return phrase("{advancement} is not for nomads.", advancement=art)
        return phrase("{advancement} is only for nomads.", advancement=art)
    paths = {known[each].nomads for each in (key, *nation.advancements)}
    if {"only", "never"} <= paths:
        if nomads:
            return phrase(
                "{nation} has taken the settled path, which bars {advancement}.",
                nation=nation.name,
                advancement=art,
            )
        return phrase(
            "{nation} has taken the nomadic path, which bars {advancement}.",
            nation=nation.name,
            advancement=art,
        )
    stateless = not any_tier and any(group.lifestyle for group in world.groups_of(nation))
    if advancement.tier > 1 and stateless and not perk(world, nation, "statehood"):
        return phrase(
            "{advancement} is Tier {tier}, which a tribal or nomadic people reach by Statehood.",
            advancement=art,
            tier=advancement.tier,
        )
    return None


def open_advancements(world: World, nation: Nation) -> list[str]:
    return [key for key in world.rules.economy.advancements if not bar_to(world, nation, key)]


def _open_to_viewer(view: View) -> list[str]:
    return open_advancements(view, view.nation) if view.nation else []


ADVANCEMENT = Key(
    mentioned("advancement"), lambda rules: rules.economy.advancements, among=_open_to_viewer
)


@action(
    "nations",
    listings=[Listing(phrase("Adopt an advancement"), "regions", used="often")],
    options={"advancement": ADVANCEMENT},
    costs=("tech",),
)
def advance(draft: Draft, god: God, advancement: str) -> Nation:
    return adopt(draft, ruled_nation(draft.world, god), advancement)


def adopt(draft: Draft, nation: Nation, key: str) -> Nation:
    advancement = draft.rules.economy.advancements[key]
    if reason := bar_to(draft.world, nation, key):
        raise Refusal(reason)
    if nation.tech < advancement.tech:
        raise Shortfall(
            "{advancement} costs {price} Tech, and {nation} has {tech}.",
            advancement=called(key),
            price=advancement.tech,
            nation=nation.name,
            tech=nation.tech,
            way_out="research",
        )
    return learn(draft, draft.add(nation, tech=-advancement.tech), key)


def learn(draft: Draft, nation: Nation, key: str) -> Nation:
    if draft.rules.economy.advancements[key].perks.get("statehood"):
        draft.put(*(replace(group, lifestyle=None) for group in draft.world.groups_of(nation)))
    draft.tell(EVERYONE, Advanced(nation.ref, key, nation.ruler is not None))
    return draft.update(nation, advancements=(*nation.advancements, key))
