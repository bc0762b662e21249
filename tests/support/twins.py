"""A world's twin, which differs from it only in what fog hides from one god.

What a god may see is stated here afresh, and nothing is taken from `rules.view`, so that a mistake
there is not repeated here.
"""

from msgspec.structs import replace

from rules.world import Leader

WORKS = ("workshop", "fortification")
"""The others raise Population, Culture or Faith, which the standings tell."""


def may_see(world, god):
    """In and beside its land, where its leaders stand, and through its allies and its spies."""
    nation = world.nation_of(god)
    if nation is None:
        return set()
    friends = {nation.id}
    for treaty in world.treaties:
        if treaty.kind == "alliance" and nation.id in (treaty.low, treaty.high):
            friends |= {treaty.low, treaty.high}
    spied = {spy.target for spy in world.spies if (spy.nation, spy.week) == (nation.id, world.week)}
    land = {group.id for group in world.groups if group.nation in friends}
    seen = land | {group.id for group in world.groups if group.nation in spied}
    for border in world.borders:
        if border.low in land or border.high in land:
            seen |= {border.low, border.high}
    return seen | {each.place for each in world.leaders if each.nation in friends and each.is_free}


def twin_of(world, god, chance):
    """With no god, all that fog can hide is different."""
    seen = may_see(world, god)
    dark = [region.id for region in world.regions if region.id not in seen]
    strangers = _strangers(world, dark)
    return world.put(
        *(_other_works(group, chance) for group in world.groups if group.id in dark),
        *(replace(each, paid=each.paid + 1) for each in world.undertakings if each.region in dark),
        *(_other_leader(leader, dark, chance) for leader in strangers),
        *_new_leaders(world, dark, chance),
        *_other_relics(world, dark, strangers, chance),
        *_other_purses(world, god, chance),
    )


def _other_works(group, chance):
    works = dict(group.improvements)
    for kind in WORKS:
        works[kind] = works.get(kind, 0) + chance.randint(1, 3)
    return replace(
        group,
        military=chance.choice([units for units in range(7) if units != group.military]),
        improvements=works,
        training=chance.randint(0, 2),
        plan=chance.choice([(), ("workshop",), ("fortification", "research")]),
        progress={"workshop": chance.randint(1, 2)},
        gathered=group.gathered + chance.randint(1, 3),
        upkeep=chance.randint(0, 3),
    )


def _strangers(world, dark):
    """The leaders at liberty who stand in the dark. A god's own and its allies' never do."""
    return [leader for leader in world.leaders if leader.is_free and leader.place in dark]


def _other_leader(leader, dark, chance):
    abilities = ("combat", "charisma", "diplomacy", "loyalty")
    changes = {name: getattr(leader, name) + chance.randint(1, 3) for name in abilities}
    fate = chance.choice([{}, {}, {"wounded_until": 99}, {"dead": True}])
    return replace(leader, place=chance.choice(dark), **changes, **fate)


def _new_leaders(world, dark, chance):
    """Each nation whose capital is in the dark has recruited one more."""
    for number, nation in enumerate(each for each in world.nations if each.capital in dark):
        yield Leader(
            10**6 + number,
            f"Stranger {number + 1}",
            nation.id,
            nation.capital,
            *(chance.randint(1, 6) for _ in range(4)),
            nation.language,
        )


def _other_relics(world, dark, strangers, chance):
    """Each is in other hands in the dark. The standings that were published stay as they were."""
    vaults = [nation.id for nation in world.nations if nation.capital in dark]
    keepers = [("held", leader.id, None) for leader in strangers]
    keepers += [("vault", None, nation) for nation in vaults]
    for relic in world.relics:
        if (relic.state, relic.holder, relic.vault) in keepers:
            state, holder, vault = chance.choice(keepers)
            yield replace(relic, state=state, holder=holder, vault=vault, damaged=not relic.damaged)


def _other_purses(world, god, chance):
    """Whoever has made an offer or a petition shows whether it can pay, and so keeps its purse."""
    bound = {nation for offer in world.offers for nation in (offer.giver, offer.taker)}
    for nation in world.nations:
        if nation != world.nation_of(god) and nation.id not in bound:
            yield replace(nation, gold=chance.randint(0, 30), tech=chance.randint(0, 30))
    for other in () if world.petitions else world.gods:
        if god is None or other.id != god.id:
            yield replace(other, belief=chance.randint(0, 90), ap=chance.randint(0, 9))
