"""A god creates a people."""

from rules.draft import Draft
from rules.events import EVERYONE, Event, Ref
from rules.nations.purse import pay
from rules.nations.territory import People, found_nation, hand_over, populate
from rules.refusal import Refusal
from rules.world import God, Group, Nation, Region, World
from rules.world.orders import Cost


class PeopleCreated(Event, frozen=True):
    god: Ref
    people: str
    region: Ref
    nation: Ref
    founded: bool
    adopted: bool = False
    """The region had unplayed people, and the god took them as its own."""


def people_cost(world: World, god: God) -> Cost:
    rules = world.rules.gods
    landed = bool(world.groups_of(world.nation_of(god)))
    return Cost(ap=rules.people_ap + (rules.people_ap_step * god.peoples_created if landed else 0))


def create_people(draft: Draft, god: God, region: Region, people: People) -> None:
    """A landless god's people appear at once, anywhere, and found its nation."""
    world = draft.world
    if world.groups_of(world.nation_of(god)):
        raise Refusal(f"{god.name} already has a people.")
    natives = world.groups.get(region.id)
    if natives and (owner := world.nations[natives.nation]).ruler:
        raise Refusal(
            f"{region.name} belongs to {owner.name}. Choose an empty or an unplayed region."
        )
    pay(draft, god, people_cost(world, god), "Creating a people")
    nation = _home_nation(draft, god, people.checked(world.rules).name, natives)
    if natives:
        _adopt(draft, god, natives, people, nation)
    else:
        populate(draft, region, people, nation, god.id)
    draft.add(god, peoples_created=1)
    name = draft.world.groups[region.id].people
    draft.tell(EVERYONE, PeopleCreated(god.ref, name, region.ref, nation.ref, True, bool(natives)))


def _home_nation(draft: Draft, god: God, name: str, natives: Group | None) -> Nation:
    """The god's fallen nation, or the one-region nation that it takes over, or a new one."""
    world = draft.world
    nation = world.nation_of(god)
    if nation is None and natives and len(world.groups.where("nation", natives.nation)) == 1:
        nation = world.nations[natives.nation]
    if nation is None:
        return found_nation(draft, name, god)
    return draft.update(nation, name=world.nations.free_name(name, nation.id), ruler=god.id)


def _adopt(draft: Draft, god: God, natives: Group, people: People, nation: Nation) -> None:
    """The natives keep what they built, and whatever the god's description leaves out."""
    checked = people.checked(draft.rules)
    described = ("species", "lifestyle", "regional", "social")
    changes = {field: getattr(checked, field) for field in described if getattr(people, field)}
    draft.update(natives, people=checked.name, patron=god.id, **changes)
    hand_over(draft, natives, nation)


def homes_for_people(world: World, god: God | None) -> list[Region]:
    """Where the god could create a people: empty regions first."""
    empty = [region for region in world.regions if region.id not in world.groups]
    unplayed = [g for nation in world.nations.where("ruler", None) for g in world.groups_of(nation)]
    return empty + [world.regions[group.id] for group in unplayed]


def resolve_peoples(draft: Draft) -> None:
    pass
