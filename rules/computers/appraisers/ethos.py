"""Founding an ethos, and guarding it with a Dogma and a policy."""

from collections import Counter
from collections.abc import Iterator

from rules.base.lookalikes import fold
from rules.base.names import called
from rules.base.phrases import phrase
from rules.base.refusal import passes
from rules.computers import worth
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.ethos.dogma import declare_dogma, may_adopt, set_policy
from rules.ethos.founding import Found, check_may_found_again, found, random_creed, schism
from rules.ethos.status import policy_key
from rules.geography.naming import coin_creed
from rules.ruleset.ethos import Policy
from rules.world.orders import Cost

_A_CULT_WINS = 0.3
"""Of its nation's people, in time."""


def _new_name(outlook: Outlook) -> str:
    words = {fold(word) for ethos in outlook.view.ethoi for word in ethos.name.split()}
    return coin_creed(outlook.dice, words)


@appraises(found, stage="beginnings")
def first_ethos(outlook: Outlook) -> Iterator[Idea]:
    if outlook.god.ethos is None:
        creed = random_creed(outlook.rules.ethos, outlook.dice, _new_name(outlook))
        move = found.move(outlook.god, creed.name, creed.world_view, creed.ideals[0])
        why = phrase("a first ethos is free")
        yield Idea(
            "faith",
            VALUES.new_land,
            phrase("Found {ethos}", ethos=creed.name),
            why,
            [move],
            bold=True,
        )


@appraises(found, schism, stage="divine")
def revival(outlook: Outlook) -> Iterator[Idea]:
    """A god whose ethos has withered starts again, by schism where that finds willing ears."""
    view, god, rules = outlook.view, outlook.god, outlook.rules.ethos
    if god.ethos is None:
        return
    faithful = view.groups.where("ethos", god.ethos)
    if len(faithful) > 2 or not passes(check_may_found_again, view.known, god):
        return
    cradle = max(faithful or outlook.groups, key=lambda group: outlook.stat(group, "population"))
    people = sum(outlook.stat(group, "population") for group in outlook.groups)
    hope = outlook.stat(cradle, "population") + people * _A_CULT_WINS * worth.time_to_grow(outlook)
    # The old ethos might have come back by itself.
    gain = hope - 3 * sum(outlook.stat(group, "population") for group in faithful)
    name, region = _new_name(outlook), outlook.region(cradle)
    if cradle.ethos and not faithful:
        move = schism.move(god, name, region=region)
    else:
        creed = random_creed(rules, outlook.dice, name)
        move = found.move(god, name, creed.world_view, creed.ideals[0], region=region)
    what = phrase("Found {ethos} in {region}", ethos=name, region=region.name)
    why = phrase("your old ethos has withered")
    yield Idea("faith", gain, what, why, [move], Cost(ap=rules.founding_ap), [Found], bold=True)


@appraises(declare_dogma, set_policy, stage="divine")
def statecraft(outlook: Outlook) -> Iterator[Idea]:
    view, god, nation = outlook.view, outlook.god, outlook.nation
    people = Counter[int | None]()
    for group in outlook.groups:
        people[group.ethos] += outlook.stat(group, "population") + group.swell
    share = people[god.ethos] / (people.total() or 1) if god.ethos else 0
    # A Dogma preaches more often but more weakly, so it suits an ethos that has already won.
    if (
        god.ethos
        and nation.dogma != god.ethos
        and share * 100 > max(50, outlook.rules.ethos.dogma_percent)
    ):
        ethos = view.ethoi[god.ethos]
        what = phrase("Make {ethos} the Official Dogma", ethos=ethos.name)
        why = phrase("most of your people follow it")
        yield Idea("faith", 1, what, why, [declare_dogma.move(god, ethos)], personal=True)
    elif nation.dogma and nation.dogma != god.ethos:
        what = phrase("Withdraw the Official Dogma")
        why = phrase("it is not your ethos")
        yield Idea("faith", 1, what, why, [declare_dogma.move(god, None)], bold=True)
    else:
        policies = outlook.rules.ethos.policies
        worths = {
            key: _of_policy(policy, share)
            for key, policy in policies.items()
            if may_adopt(nation, policy)
        }
        best = max(worths, key=worths.__getitem__)
        gain = worths[best] - worths.get(policy_key(view, nation), 0)
        why = (
            phrase("it hinders preaching in your land")
            if policies[best].attacks < 0
            else phrase("it does not hinder preaching in your land")
        )
        yield Idea(
            "faith",
            gain,
            phrase("Adopt {policy}", policy=called(best)),
            why,
            [set_policy.move(god, best)],
            bold=policies[best].attacks < 0,
            personal=True,
        )


def _of_policy(policy: Policy, share: float) -> float:
    """An ethos that holds the nation wants preaching hindered, and one that does not wants it free."""
    own = policy.attacks if policy.dogma_with_army is None else 0
    return own * (1 - share) - policy.attacks * share + policy.loyalty / 10
