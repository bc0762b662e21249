"""What people believe."""

from bot.cards.text import bold, key_name, name, plain
from bot.present.wording import Topic, Weight, tells
from rules.base.refusal import counted
from rules.ethos.conversion import Converted, EthosDiedOut, FaithDrifted
from rules.ethos.dogma import DogmaDeclared, PolicySet
from rules.ethos.founding import EthosFounded, Found
from rules.ethos.spread import Proselytized


@tells(Topic.ETHOS, Weight.LOG)
def found(event: Found) -> str:
    deed = "Begin the schism" if event.creed.parent else "Found"
    return f"{deed} **{plain(event.creed.name)}** in {name(event.region)}."


@tells(Topic.ETHOS, Weight.HEADLINE)
def ethos_founded(event: EthosFounded) -> str:
    schism = f", in schism from {name(event.parent)}" if event.parent else ""
    return f"{bold(event.god)} revealed {bold(event.ethos)} in {name(event.region)}{schism}."


def _weigh_conversion(event: Converted) -> Weight:
    if event.played and event.capital:
        return Weight.HEADLINE
    return Weight.NOTABLE if event.played or event.capital else Weight.DETAIL


@tells(Topic.ETHOS, _weigh_conversion)
def converted(event: Converted) -> str:
    deed = f"forsook {name(event.former)} for" if event.former else "took up"
    creed = bold(event.ethos) if event.ethos else "no creed at all"
    loss = f", and lost {event.faith_lost} Faith" if event.faith_lost else ""
    return f"{bold(event.region)} {deed} {creed}{loss}."


@tells(Topic.ETHOS, Weight.HEADLINE)
def ethos_died_out(event: EthosDiedOut) -> str:
    return f"{bold(event.ethos)} lost the last of its followers."


@tells(Topic.ETHOS, Weight.DETAIL)
def faith_drifted(event: FaithDrifted) -> str:
    cause = "gained 1 Faith by keeping" if event.change > 0 else "lost 1 Faith by straying from"
    return f"{bold(event.region)} {cause} its patron's ethos (rolled {event.roll})."


@tells(Topic.ETHOS, Weight.LOG)
def proselytized(event: Proselytized) -> str:
    attacks = sum(1 for attempt in event.attempts if attempt.rolls)
    return f"The peoples made {counted(attacks, 'attack')}: see `/ethos rolls`."


@tells(Topic.ETHOS, Weight.NOTABLE)
def dogma_declared(event: DogmaDeclared) -> str:
    if event.ethos:
        return f"{bold(event.nation)} made {bold(event.ethos)} its Official Dogma."
    return f"{bold(event.nation)} gave up its Official Dogma."


@tells(Topic.ETHOS, Weight.DETAIL)
def policy_set(event: PolicySet) -> str:
    return f"The policy of {bold(event.nation)} is now {key_name(event.policy)}."
