"""A god who comes late is brought up to the table's lower middle."""

from msgspec.structs import replace

from rules.ages.contests import award
from rules.base.event import EVERYONE, Private, Public, Ref
from rules.core.ages import laurels_held, renown_of
from rules.core.domains import allowance
from rules.core.production import harvested
from rules.core.stats import set_stat, stat
from rules.draft import Draft
from rules.gods.glory import standings
from rules.gods.measures import measures_of
from rules.gods.windfalls import bar_gains
from rules.nations.research import bar_to, learn
from rules.ruleset.section import Stat
from rules.world import God, Nation, World

_RAISED: tuple[Stat, ...] = ("population", "production", "culture", "faith")


class LatecomerWelcomed(Public, frozen=True):
    god: Ref
    laurels: int
    advancements: int
    rank: str | None
    laurels_given: int = 0


class PurseFilled(Private, frozen=True):
    """What a latecomer has to spend after its grant, which it alone is told."""

    ap: int
    belief: int
    belief_given: int


def is_latecomer(world: World, god: God) -> bool:
    """Whether the god came late and has yet to get its grant.

    Such a god has never had a people at a close, and so has never been dealt ambitions.
    """
    renown, rules = renown_of(world, god), world.rules.ages
    start = world.campaign.age_began if rules.turning else 1
    is_late = world.rules.systems.on("ages") and world.week >= start + rules.late_after
    return is_late and not (renown.ambitions_since or renown.late)


def shield_latecomers(draft: Draft) -> None:
    """Stop anybody scoring by taking from a latecomer in the age of its grant.

    Otherwise a friend could join late just to hand the grant over.
    """
    world = draft.world
    for god in world.gods:
        nation, granted_in = world.nation_of(god), renown_of(world, god).late or 0
        if nation and (is_latecomer(world, god) or granted_in >= world.campaign.age_began):
            for other in world.nations:
                if other.id != nation.id:
                    bar_gains(draft, other, nation)


def welcome_latecomers(draft: Draft) -> None:
    world = draft.world
    landed = [
        god for god in world.gods if not god.retired and world.groups_of(world.nation_of(god))
    ]
    late = {god.id for god in landed if is_latecomer(world, god)}
    if not late:
        return
    settled = {god.id for god in landed} - late
    table = [world.gods[each.god.id] for each in standings(world) if each.god.id in settled]
    for god in (each for each in landed if each.id in late):
        draft.put(replace(renown_of(draft.world, god), late=world.week))
        if table:
            _endow(draft, god, table[len(table) // 2])


def _endow(draft: Draft, god: God, model: God) -> None:
    """Raise the god to the level of its model, and lower nothing.

    The grant does not score, and includes nothing that could be given to a friend.
    """
    world = draft.world
    nation, theirs = world.nation_of(god), world.nation_of(model)
    assert nation
    assert theirs
    ap = max(god.ap, allowance(world, model).most)
    income, rank = max(god.best_income, model.best_income), god.rank or model.rank
    belief_given = max(0, model.belief - god.belief)
    god = draft.update(god, rank=rank, ap=ap, belief=god.belief + belief_given, best_income=income)
    taught = _teach(draft, nation, theirs)
    seat = world.capital_of(theirs)
    for which in _RAISED:
        capital = draft.world.capital_of(nation)
        if (wanted := stat(world, replace(seat, swell=0), which)) > stat(
            draft.world, capital, which
        ):
            set_stat(draft, capital, which, wanted)
    draft.put(harvested(draft.world, draft.world.capital_of(nation)))
    laurels_given = max(0, laurels_held(world, model) - laurels_held(world, god))
    award(draft, god, laurels_given)
    draft.update(renown_of(draft.world, god), best=measures_of(draft.world, god))
    laurels = laurels_held(draft.world, god)
    draft.tell(EVERYONE, LatecomerWelcomed(god.ref, laurels, taught, rank, laurels_given))
    draft.tell(god.id, PurseFilled(ap, god.belief, belief_given))


def _teach(draft: Draft, nation: Nation, theirs: Nation) -> int:
    """The grant's own event tells of them."""
    start, taught = len(draft.reports), 0
    for key in theirs.advancements:
        if not bar_to(draft.world, draft.world.current(nation), key, any_tier=True):
            learn(draft, draft.world.current(nation), key)
            taught += 1
    del draft.reports[start:]
    return taught
