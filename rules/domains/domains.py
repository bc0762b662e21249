"""Choosing a domain, and rising in Divine Rank."""

import re

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key
from rules.base.event import EVERYONE, Public, Ref
from rules.base.lookalikes import fold
from rules.base.names import called, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.domains import rank_gained, rank_of
from rules.draft import Draft
from rules.view import View
from rules.world import God, World


class DomainChosen(Public, frozen=True):
    god: Ref
    domain: str
    first: bool


class RankGained(Public, frozen=True):
    god: Ref
    rank: str


def may_choose(world: World, god: God) -> bool:
    return world.rules.systems.on("domains") and len(god.domains) < rank_of(world, god).domains


def suggested_domains(world: World, god: God) -> list[str]:
    """Those that the god's own words call to mind."""
    words = set(re.findall(r"\w+", fold(god.domain)))
    words |= {word.removesuffix("s") for word in words}
    domains = world.rules.domains
    suggested = [key for key in domains if words.intersection((key, *domains[key].words))]
    suggested.sort(key=lambda key: key not in words)
    return [key for key in suggested if key not in god.domains]


def _open_domains(view: View) -> list[str]:
    first = suggested_domains(view, view.viewer) if view.viewer else []
    return list(dict.fromkeys([*first, *view.rules.domains]))


@action(
    "domains",
    listings=[
        Listing(
            phrase("Choose a domain"),
            "divine",
            used="often",
            note=phrase("What you are the god of"),
            news=True,
        )
    ],
    options={"domain": Key(mentioned("domain"), lambda rules: rules.domains, among=_open_domains)},
    turns=(None, "genesis"),
    warns=True,
)
def choose_domain(draft: Draft, god: God, domain: str) -> None:
    """The first brings its gift and both miracles, and a later one its lesser miracle."""
    if domain in god.domains:
        raise Refusal("{domain} is already a domain of {god}.", domain=called(domain), god=god.name)
    if not may_choose(draft.world, god):
        raise Refusal(
            "{god} has chosen already. A higher Divine Rank adds a domain, and a GM can change one.",
            god=god.name,
        )
    draft.warn(
        phrase("{domain} will be yours for good. Only a GM can change it.", domain=called(domain))
    )
    draft.update(god, domains=(*god.domains, domain))
    draft.tell(EVERYONE, DomainChosen(god.ref, domain, not god.domains))


def raise_ranks(draft: Draft) -> None:
    world = draft.world
    for god in world.gods.where("made", True):
        if rank := rank_gained(world, god):
            draft.update(god, rank=rank, made=False)
            draft.tell(EVERYONE, RankGained(god.ref, rank))
