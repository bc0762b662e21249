"""What conditions and creations add to a stat, a quality or an ability."""

from rules.core.creations import avatars_in, creations_among, modifiers_of
from rules.core.terms import Term, total_of
from rules.ruleset.effects import Modifiable, Quality
from rules.world import Group, Leader, World


def modifiers_on(world: World, bearer: Group | Leader, which: Modifiable) -> list[Term]:
    laid = world.conditions_on(which, bearer.id, bearer.nation)
    terms = [Term(each.name, each.amount) for each in laid] if laid else []
    if not world.creations:
        return terms
    made = (
        creations_among(world, bearer) if isinstance(bearer, Group) else avatars_in(world, bearer)
    )
    for creation in made:
        if amount := modifiers_of(world, creation).get(which):
            terms.append(Term(creation.name if isinstance(bearer, Group) else "avatar", amount))
    return terms


def quality(world: World, group: Group, which: Quality) -> int:
    return total_of(modifiers_on(world, group, which))


def held_back_by(world: World, group: Group, which: Quality) -> str | None:
    """The name of whatever grounds or shelters the region."""
    terms = modifiers_on(world, group, which)
    if total_of(terms) <= 0:
        return None
    return max(terms, key=lambda term: term.value).label


def is_harmful(which: str, amount: int) -> bool:
    return amount > 0 if which == "grounded" else amount < 0
