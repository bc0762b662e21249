"""A god makes a race."""

from collections import Counter
from collections.abc import Collection

from rules.actions.action import EVERY_TURN, action
from rules.actions.listings import Listing
from rules.actions.options import Key, Words
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import clean_name, fold, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.purse import pay
from rules.core.territory import NO_TRAIT, TRAIT_NOUNS, trait_key
from rules.draft import Draft
from rules.geography.naming import coin_distinct_name, names_in_use
from rules.ruleset.nations import TraitType
from rules.world import God, Race, World
from rules.world.orders import Cost


class RaceCreated(Public, frozen=True):
    god: Ref
    race: Ref
    gift: str
    flaw: str


_MENU = phrase("Bring a race into being")
_QUIRKS = {
    "gift": Key(mentioned("gift"), lambda rules: rules.gifts, detail=True),
    "flaw": Key(mentioned("flaw"), lambda rules: rules.flaws, detail=True),
}


def race_cost(world: World, god: God) -> Cost:
    return Cost(ap=world.rules.races.another_ap if world.races.where("maker", god.id) else 0)


def _trait(trait_type: TraitType) -> Key:
    noun = TRAIT_NOUNS[trait_type]
    return Key(noun, lambda rules: rules.groups.traits_of(trait_type), none=NO_TRAIT, detail=True)


@action(
    "gods",
    listings=[
        Listing(
            phrase("Make a race"),
            "divine",
            menu=_MENU,
            ask=("gift", "flaw", "name"),
            unset=dict.fromkeys(("lifestyle", "regional", "social"), phrase("No such trait")),
            prompts={
                "gift": phrase("What is their gift?"),
                "flaw": phrase("And their flaw?"),
                "name": phrase("The race's name"),
            },
            news=True,
        )
    ],
    options={
        "name": Words(),
        **_QUIRKS,
        "lifestyle": _trait("lifestyle"),
        "regional": _trait("regional"),
        "social": _trait("social"),
    },
    costs=("ap",),
    turns=EVERY_TURN,
)
def create_race(
    draft: Draft,
    god: God,
    name: str,
    gift: str | None = None,
    flaw: str | None = None,
    lifestyle: str | None = None,
    regional: str | None = None,
    social: str | None = None,
) -> Race:
    """A god's first race is free. The dice choose a gift or a flaw that is left out."""
    world, rules = draft.world, draft.rules
    if fold(name) == fold(rules.groups.default_species):
        raise Refusal(
            "{species} is the default race, so no god can claim it. Choose another name.",
            species=rules.groups.default_species,
        )
    race = _own_species(world, god, name) or draft.create(Race, name=world.races.free_name(name))
    pay(draft, god, race_cost(world, god), phrase("Another race"))
    gift = gift or _rarest(draft, "gift", rules.gifts)
    flaw = flaw or _rarest(draft, "flaw", rules.flaws)
    race = draft.update(
        race,
        maker=god.id,
        gift=gift,
        flaw=flaw,
        lifestyle=trait_key(rules, "lifestyle", lifestyle),
        regional=trait_key(rules, "regional", regional),
        social=trait_key(rules, "social", social),
    )
    draft.tell(EVERYONE, RaceCreated(god.ref, race.ref, gift, flaw))
    return race


@action(
    "gods",
    listings=[
        Listing(
            phrase("Make a race: surprise me"),
            "divine",
            menu=_MENU,
            used="seldom",
            note=phrase("The dice choose its name, its gift and its flaw"),
            fixed={"gift": None, "flaw": None},
            news=True,
        )
    ],
    options=_QUIRKS,
    costs=("ap",),
    turns=EVERY_TURN,
)
def surprise_race(draft: Draft, god: God, gift: str | None = None, flaw: str | None = None) -> Race:
    """It is as unlike the world's other races as the tables allow."""
    forms, taken = draft.rules.races.forms, names_in_use(draft.world)
    gift = gift or _rarest(draft, "gift", draft.rules.gifts)
    fresh = _least_used(draft.world, "form", forms)
    form = draft.dice.choose([key for key in fresh if forms[key].suits == gift] or fresh)
    names = [name for name in forms[form].names if fold(name) not in taken]
    name = draft.dice.choose(names) if names else coin_distinct_name(draft.dice, taken)
    return draft.update(create_race.rule(draft, god, name, gift, flaw), form=form)


def _own_species(world: World, god: God, name: str) -> Race | None:
    """A god may make its own a bare species that lives in its nation alone."""
    name, nation = clean_name(name), world.nation_of(god)
    if not (nation and world.races.has_name(name)):
        return None
    race = world.races.named(name)
    if race.maker or race.gift or race.flaw:
        return None
    homes = {group.nation for group in world.groups.where("race", race.id)}
    return race if homes == {nation.id} else None


def _rarest(draft: Draft, field: str, keys: Collection[str]) -> str:
    return draft.dice.choose(_least_used(draft.world, field, keys))


def _least_used(world: World, field: str, keys: Collection[str]) -> list[str]:
    """The keys that the fewest races have."""
    used = Counter(getattr(race, field) for race in world.races)
    fewest = min(used[key] for key in keys)
    return [key for key in keys if used[key] == fewest]
