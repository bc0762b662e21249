"""A nation's Official Dogma, and its policy towards the rest."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Key, Pick
from rules.base.event import EVERYONE, Public, Ref
from rules.base.names import called, mentioned
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.ethos.status import policy_key, policy_of, share
from rules.ruleset.ethos import Policy
from rules.world import Ethos, God, Nation
from rules.world.table import id_of, ref_of


class DogmaDeclared(Public, frozen=True):
    nation: Ref
    ethos: Ref | None


class PolicySet(Public, frozen=True):
    nation: Ref
    policy: str


@action(
    "ethos",
    listings=[Listing(phrase("Choose the Official Dogma"), "divine")],
    options={"ethos": Pick(Ethos, none=phrase("None"), among=lambda view: [*view.ethoi, None])},
)
def declare_dogma(draft: Draft, god: God, ethos: Ethos | None) -> Nation:
    """Declare one, or withdraw it with None. A policy that needs a Dogma goes with it."""
    world, least = draft.world, draft.rules.ethos.dogma_percent
    nation = ruled_nation(world, god)
    if nation.dogma == id_of(ethos):
        raise Refusal(
            "The Official Dogma of {nation} is already {ethos}.",
            nation=nation.name,
            ethos=ethos.name if ethos else phrase("none"),
        )
    if ethos and (percent := share(world, nation, ethos.id) * 100) < least:
        raise Refusal(
            "{ethos} holds {percent}% of {nation}, and a Dogma needs {least}%.",
            ethos=ethos.name,
            percent=int(percent),
            nation=nation.name,
            least=least,
        )
    nation = draft.update(nation, dogma=id_of(ethos))
    draft.tell(EVERYONE, DogmaDeclared(nation.ref, ref_of(ethos)))
    if not ethos and policy_of(world, nation).needs_dogma:
        return set_policy(draft, god, draft.rules.ethos.default_policy)
    return nation


@action(
    "ethos",
    listings=[Listing(phrase("Choose a religious policy"), "divine")],
    options={"policy": Key(mentioned("policy"), lambda rules: rules.ethos.policies)},
)
def set_policy(draft: Draft, god: God, policy: str) -> Nation:
    nation = ruled_nation(draft.world, god)
    if policy == policy_key(draft.world, nation):
        raise Refusal(
            "The policy of {nation} is already {policy}.", nation=nation.name, policy=called(policy)
        )
    if not may_adopt(nation, draft.rules.ethos.policies[policy]):
        raise Refusal(
            "{policy} needs an Official Dogma.", policy=called(policy), way_out="declare_dogma"
        )
    draft.tell(EVERYONE, PolicySet(nation.ref, policy))
    return draft.update(nation, policy=policy)


def may_adopt(nation: Nation, policy: Policy) -> bool:
    return bool(nation.dogma) or not policy.needs_dogma
