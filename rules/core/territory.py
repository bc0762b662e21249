"""Founding nations, peopling regions, and regions changing hands."""

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import clean_name, means_nothing, mentioned, pick_key
from rules.base.phrases import Phrase, joined, phrase, plural_phrase
from rules.base.refusal import Refusal
from rules.core.colours import least_worn_colour
from rules.core.production import harvested
from rules.core.races import race_called
from rules.core.stats import forgive_debts, perk, stat
from rules.draft import Draft
from rules.ruleset import Ruleset
from rules.ruleset.nations import TraitType
from rules.world import God, Group, Nation, Pantheon, Race, Region, World
from rules.world.table import id_of

NO_TRAIT = "none"
"""Said outright, where None would leave a trait to its default."""
TRAIT_NOUNS: dict[TraitType, Phrase] = {
    "lifestyle": phrase("lifestyle trait"),
    "regional": phrase("regional trait"),
    "social": phrase("social trait"),
}


class CapitalMoved(Public, frozen=True):
    nation: Ref
    capital: Ref


class NationFell(Public, frozen=True):
    nation: Ref


class People(Struct, frozen=True):
    """A people as someone describes them. What is left out takes the ruleset's default."""

    name: str
    species: str | None = None
    lifestyle: str | None = None
    regional: str | None = None
    social: str | None = None
    race: int | None = None
    """Where the race is known, this stands in place of `species`."""

    def born_of(self, race: Race) -> "People":
        """Of this race, and with its traits wherever the description gives none."""
        return People(
            self.name,
            lifestyle=self.lifestyle or race.lifestyle,
            regional=self.regional or race.regional,
            social=self.social or race.social,
            race=race.id,
        )

    def checked(self, rules: Ruleset) -> "People":
        return People(
            clean_name(self.name),
            clean_name(self.species or rules.groups.default_species, mentioned("species")),
            trait_key(rules, "lifestyle", self.lifestyle or rules.groups.default_lifestyle),
            trait_key(rules, "regional", self.regional),
            trait_key(rules, "social", self.social),
            self.race,
        )


def kin_of(group: Group) -> People:
    lifestyle = group.lifestyle or NO_TRAIT
    return People(group.people, None, lifestyle, group.regional, group.social, group.race)


def is_nomadic(world: World, group: Group) -> bool:
    return group.lifestyle is not None and world.rules.groups.traits[group.lifestyle].nomadic


def trait_key(rules: Ruleset, trait_type: TraitType, text: str | None) -> str | None:
    if text is None or means_nothing(text):
        return None
    return pick_key(text, rules.groups.traits_of(trait_type), TRAIT_NOUNS[trait_type])


def has_room_for_unplayed(world: World) -> bool:
    """The rest of the table is kept for the gods, so that each can always found its nation."""
    return len(world.nations.where("ruler", None)) < limits.UNPLAYED_NATIONS


def found_nation(draft: Draft, name: str, ruler: God | None = None) -> Nation:
    """A nation with no land yet. It speaks a language of its own name."""
    if not (ruler or has_room_for_unplayed(draft.world)):
        raise Refusal(
            "A campaign holds at most {most} nations that no god rules.",
            most=limits.UNPLAYED_NATIONS,
        )
    name = draft.world.nations.free_name(name)
    nation = draft.create(
        Nation,
        name=name,
        capital=None,
        language=name,
        gold=draft.rules.nations.starting_gold,
    )
    return set_ruler(draft, nation, ruler) if ruler else nation


def set_ruler(draft: Draft, nation: Nation, ruler: God | None) -> Nation:
    """A nation takes a colour with its first ruler, and keeps it under any other, or none."""
    colour = draft.world.current(nation).colour
    if ruler and not colour:
        colour = least_worn_colour(draft.world)
    return draft.update(nation, ruler=id_of(ruler), colour=colour)


def populate(
    draft: Draft,
    region: Region,
    people: People,
    nation: Nation,
    patron: int | None = None,
    ethos: int | None = None,
) -> Group:
    """Put a new group in an empty region. It has its Production at once."""
    group = new_group(draft, region, people, nation)
    unbelief = None if ethos else roll_unbelief(draft)
    group = replace(group, patron=patron, ethos=ethos, unbelief=unbelief)
    draft.put(group)
    if draft.world.current(nation).capital is None:
        inherit(draft, draft.update(nation, capital=region.id))
    draft.put(harvested(draft.world, group))
    return draft.world.current(group)


def inherit(draft: Draft, nation: Nation) -> None:
    """The nation learns what earlier ages left, as far as its capital's way of life allows."""
    world, known = draft.world, draft.rules.economy.advancements
    paths = {known[key].nomads for key in nation.advancements}
    roams = "only" in paths or (
        "never" not in paths and is_nomadic(world, world.capital_of(nation))
    )
    barred = "never" if roams else "only"
    left = (key for key in world.campaign.inheritance if key not in nation.advancements)
    if learnt := [key for key in left if key in known and known[key].nomads != barred]:
        draft.update(nation, advancements=(*nation.advancements, *learnt))


def new_group(draft: Draft, region: Region, people: People, nation: Nation) -> Group:
    """With no beliefs and no Production, and not yet stored."""
    people = people.checked(draft.rules)
    group = Group(
        region.id,
        people=people.name,
        race=people.race or race_called(draft, people.species or "").id,
        nation=nation.id,
        lifestyle=people.lifestyle,
        regional=people.regional,
        social=people.social,
    )
    return under_nation(draft.world, group, nation)


def under_nation(world: World, group: Group, nation: Nation) -> Group:
    """The group as part of this nation, not yet stored. A state's peoples have no lifestyle."""
    lifestyle = None if perk(world, nation, "statehood") else group.lifestyle
    return replace(group, nation=nation.id, lifestyle=lifestyle)


def roll_unbelief(draft: Draft) -> tuple[int, int]:
    none = draft.rules.ethos.none
    return none.proselytize.roll(draft.dice), none.conviction.roll(draft.dice)


def hand_over(draft: Draft, group: Group, nation: Nation) -> None:
    """Move a region to another nation. Its people keep their patron."""
    loser = draft.world.nations[draft.world.current(group).nation]
    draft.put(under_nation(draft.world, draft.world.current(group), nation))
    forgive_debts(draft, group)
    if draft.world.current(nation).capital is None:
        inherit(draft, draft.update(nation, capital=group.id))
    keep_capital(draft, loser)


def keep_capital(draft: Draft, nation: Nation) -> None:
    """A nation that has lost its capital takes its most populous region as the new one."""
    world, nation = draft.world, draft.world.current(nation)
    groups = world.groups_of(nation)
    if any(group.id == nation.capital for group in groups):
        return
    if groups:
        seat = max(groups, key=lambda group: stat(world, group, "population"))
        draft.update(nation, capital=seat.id)
        draft.tell(EVERYONE, CapitalMoved(nation.ref, world.regions[seat.id].ref))
    else:
        draft.update(nation, capital=None)
        draft.tell(EVERYONE, NationFell(nation.ref))


def ruled_nation(world: World, god: God) -> Nation:
    """The god's nation, which must have land."""
    nation = world.nation_of(god)
    if nation is None or nation.capital is None:
        raise Refusal("{god} rules no land.", god=god.name, way_out="create_people")
    return nation


def own_group(world: World, god: God, region: Region | None) -> Group:
    """The group in a region that the god rules. A god with only one need not name it."""
    nation = ruled_nation(world, god)
    if region and (group := world.groups.get(region.id)) and group.nation == nation.id:
        return group
    groups = world.groups_of(nation)
    if region is None and len(groups) == 1:
        return groups[0]
    names = [world.regions[group.id].name for group in groups]
    if region is None:
        problem = plural_phrase(
            "{nation} has {count} region, so say which.",
            "{nation} has {count} regions, so say which.",
            len(groups),
            nation=nation.name,
        )
    else:
        problem = phrase(
            "{region} is not a region of {nation}.", region=region.name, nation=nation.name
        )
    if len(names) > 8:
        raise Refusal(problem, way_out="regions")
    choice = phrase("Choose {regions}.", regions=joined(names, "or"))
    raise Refusal(joined((problem, choice), "sentences"))


def group_in(world: World, region: Region) -> Group:
    if group := world.groups.get(region.id):
        return group
    raise Refusal("Nobody lives in {region}.", region=region.name)


def rival_patron(world: World, god: God, group: Group) -> God | Pantheon | None:
    """Whom the group reveres, if that is neither the god nor its pantheon."""
    return None if group.patron in (god.id, god.pantheon) else world.patron(group.patron)


def warn_of_rival_faith(draft: Draft, god: God, region: Region) -> None:
    """For whatever may raise a region's Faith."""
    group = draft.world.groups.get(region.id)
    if group and (rival := rival_patron(draft.world, god, group)):
        draft.warn(
            phrase(
                "{region} reveres {rival}. "
                "Faith raised there feeds their Belief, and makes its people harder for you to win.",
                region=region.name,
                rival=rival.name,
            )
        )
