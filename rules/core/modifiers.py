"""What conditions, races, ideals and creations add to a stat, a quality or an ability."""

from rules.base.names import called
from rules.base.phrases import Text, phrase
from rules.core.creations import avatars_in, creations_among, modifiers_of
from rules.core.quirks import quirk_abilities, quirk_terms
from rules.core.terms import Term, total_of
from rules.ruleset.effects import Modifiable, Quality
from rules.world import Group, Leader, World

_ZEAL = ("proselytize", "conviction")
_AVATAR = phrase("avatar")
_SECT_ZEAL = phrase("zeal")


def modifiers_on(world: World, bearer: Group | Leader, which: Modifiable) -> list[Term]:
    laid = world.conditions_on(which, bearer.id, bearer.nation)
    terms = [Term(each.called, each.amount) for each in laid] if laid else []
    rules = world.rules
    if isinstance(bearer, Leader):
        terms += quirk_abilities(world, world.nations[bearer.nation], which)
        avatars = avatars_in(world, bearer) if world.creations else ()
        amounts = (modifiers_of(world, each).get(which) for each in avatars)
        return terms + [Term(_AVATAR, amount) for amount in amounts if amount]
    terms += quirk_terms(world, bearer, which)
    changes = rules.events.ideal_modifiers.get(which) if rules.systems.events else None
    if changes and bearer.ethos and ideals_matter(world):
        for key in world.ethoi[bearer.ethos].ideals:
            if key in changes:
                terms.append(Term(called(key), changes[key]))
    if which in _ZEAL and bearer.ethos and world.ethoi[bearer.ethos].zealous >= world.week:
        terms += [Term(_SECT_ZEAL, rules.events.sect_zeal)] if ideals_matter(world) else []
    for creation in creations_among(world, bearer, which):
        if amount := modifiers_of(world, creation).get(which):
            terms.append(Term(creation.name, amount))
    return terms


def ideals_matter(world: World) -> bool:
    systems = world.rules.systems
    return systems.ethos and systems.on("events")


def quality(world: World, group: Group, which: Quality) -> int:
    return total_of(modifiers_on(world, group, which))


def held_back_by(world: World, group: Group, which: Quality) -> Text | None:
    """The name of whatever grounds or shelters the region."""
    terms = modifiers_on(world, group, which)
    if total_of(terms) <= 0:
        return None
    return max(terms, key=lambda term: term.value).label


def is_harmful(which: str, amount: int) -> bool:
    return amount > 0 if which in ("grounded", "unrest") else amount < 0
