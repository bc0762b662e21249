"""A nation's Official Dogma, and its policy towards the rest."""

from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.ethos.status import policy_key, policy_of, share
from rules.events import EVERYONE, Event, Ref
from rules.names import means_nothing, pick_key, title
from rules.refusal import Refusal
from rules.world import God, Nation
from rules.world.table import id_of, ref_of


class DogmaDeclared(Event, frozen=True):
    nation: Ref
    ethos: Ref | None


class PolicySet(Event, frozen=True):
    nation: Ref
    policy: str


def declare_dogma(draft: Draft, god: God, name: str) -> Nation:
    """Declare one, or withdraw it with "none". A policy that needs a Dogma goes with it."""
    draft.rules.systems.require("ethos")
    world, least = draft.world, draft.rules.ethos.dogma_percent
    nation = ruled_nation(world, god)
    ethos = None if means_nothing(name) else world.ethoi.named(name)
    if nation.dogma == id_of(ethos):
        raise Refusal(
            f"The Official Dogma of {nation.name} is already {ethos.name if ethos else 'none'}."
        )
    if ethos and (percent := share(world, nation, ethos.id) * 100) < least:
        raise Refusal(
            f"{ethos.name} holds {int(percent)}% of {nation.name}, and a Dogma needs {least}%."
        )
    nation = draft.update(nation, dogma=id_of(ethos))
    draft.tell(EVERYONE, DogmaDeclared(nation.ref, ref_of(ethos)))
    if not ethos and policy_of(world, nation).needs_dogma:
        return set_policy(draft, god, draft.rules.ethos.default_policy)
    return nation


def set_policy(draft: Draft, god: God, policy: str) -> Nation:
    draft.rules.systems.require("ethos")
    nation, policies = ruled_nation(draft.world, god), draft.rules.ethos.policies
    key = pick_key(policy, policies, "policy")
    if key == policy_key(draft.world, nation):
        raise Refusal(f"The policy of {nation.name} is already {title(key)}.")
    if policies[key].needs_dogma and not nation.dogma:
        raise Refusal(f"{title(key)} needs an Official Dogma. Declare one with `/nation dogma`.")
    draft.tell(EVERYONE, PolicySet(nation.ref, key))
    return draft.update(nation, policy=key)
