"""An ethos's status in a nation, and the two strengths that a region draws from it."""

from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.base.names import called
from rules.base.phrases import phrase
from rules.core.modifiers import modifiers_on
from rules.core.stats import nation_total, stat
from rules.core.terms import Term, total_of
from rules.core.territory import roll_unbelief
from rules.draft import Draft
from rules.ruleset.ethos import Base, EthosRules, Policy
from rules.world import Ethos, Group, Nation, World
from rules.world.table import id_of

DOGMA: Literal["official_dogma"] = "official_dogma"
NONE = "none"
_ROLLED = phrase("rolled")
_ALIENATION = phrase("Alienation")
_FAITH = phrase("Faith")
_GAINED = phrase("gained")
_LOST = phrase("lost")


class Strengths(NamedTuple):
    proselytize: int
    conviction: int


def share(world: World, nation: Nation, ethos: int | None) -> Fraction:
    """The ethos's part of the nation's Population, or of its regions where it has none."""
    groups = world.groups_of(nation)
    held = [group for group in groups if group.ethos == ethos]
    if people := nation_total(world, nation, "population"):
        return Fraction(sum(stat(world, group, "population") for group in held), people)
    return Fraction(len(held), len(groups) or 1)


def status_in(world: World, nation: Nation, ethos: int | None) -> str:
    if ethos is None:
        return NONE
    if ethos == nation.dogma:
        return DOGMA
    return world.rules.ethos.status_at(*share(world, nation, ethos).as_integer_ratio())


def base_of(rules: EthosRules, status: str) -> Base:
    return rules.dogma if status == DOGMA else rules.statuses[status]


def policy_key(world: World, nation: Nation) -> str:
    return nation.policy or world.rules.ethos.default_policy


def policy_of(world: World, nation: Nation) -> Policy:
    return world.rules.ethos.policies[policy_key(world, nation)]


def patrons_ethoi(world: World, group: Group) -> set[int]:
    """The ethos of the group's god, or those of its pantheon's members."""
    return {god.ethos for god in world.gods_of(group.patron) if god.ethos}


def devout_conviction(world: World, group: Group) -> int:
    """The Conviction that Faith lends a region which follows its patron's ethos."""
    if not group.patron or group.ethos not in patrons_ethoi(world, group):
        return 0
    return stat(world, group, "faith") // world.rules.ethos.faith_for_conviction


def strength_terms(world: World, group: Group) -> tuple[list[Term], list[Term]]:
    """How Proselytize and Conviction are reached."""
    status = status_in(world, world.nations[group.nation], group.ethos)
    if status == NONE:
        rolled = group.unbelief or (0, 0)
        proselytize = [Term(_ROLLED, rolled[0])]
        conviction = [Term(_ROLLED, rolled[1]), Term(_ALIENATION, group.alienation)]
    else:
        base = base_of(world.rules.ethos, status)
        proselytize = [Term(called(status), base.proselytize)]
        conviction = [
            Term(called(status), base.conviction),
            Term(_FAITH, devout_conviction(world, group)),
        ]
    proselytize += modifiers_on(world, group, "proselytize")
    conviction += modifiers_on(world, group, "conviction")
    proselytize.append(Term(_GAINED if group.proselytize > 0 else _LOST, group.proselytize))
    conviction.append(Term(_GAINED if group.conviction > 0 else _LOST, group.conviction))
    return [term for term in proselytize if term.value], [term for term in conviction if term.value]


def strengths(world: World, group: Group) -> Strengths:
    return Strengths(*(max(0, total_of(terms)) for terms in strength_terms(world, group)))


def set_ethos(draft: Draft, group: Group, ethos: Ethos | None) -> Group:
    """Give a region an ethos, or None, at its base strengths."""
    draft.put(with_ethos(draft, draft.world.current(group), id_of(ethos)))
    return draft.world.current(group)


def with_ethos(draft: Draft, group: Group, ethos: int | None) -> Group:
    """The group as `set_ethos` leaves it, not yet stored."""
    unbelief = None if ethos else roll_unbelief(draft)
    return replace(
        group, ethos=ethos, proselytize=0, conviction=0, unbelief=unbelief, strayed_from=None
    )


def set_strengths(
    draft: Draft, group: Group, proselytize: int | None = None, conviction: int | None = None
) -> Group:
    """Bring either strength to this total, by storing the difference as gains."""
    group = draft.world.current(group)
    now = Strengths(*map(total_of, strength_terms(draft.world, group)))
    return draft.add(
        group,
        proselytize=0 if proselytize is None else proselytize - now.proselytize,
        conviction=0 if conviction is None else conviction - now.conviction,
    )


def new_cults(world: World) -> set[int]:
    """The ethoi too young to lose a region. Those that a world began with are not among them."""
    if not world.rules.systems.on("events"):
        return set()
    since = world.week - world.rules.events.cult_weeks
    young = (ethos for ethos in world.ethoi if ethos.founded > since)
    revealed = {god.ethos for god in world.gods if god.born > 0}
    return {ethos.id for ethos in young if ethos.founded > 1 or ethos.id in revealed}


def is_persecuted(world: World, nation: Nation, ethos: int | None) -> bool:
    """A policy that hinders preaching persecutes every creed, but for any Dogma that it needs."""
    if ethos is None or not world.rules.systems.ethos:
        return False
    policy = policy_of(world, nation)
    return policy.attacks < 0 and not (policy.needs_dogma and ethos == nation.dogma)
