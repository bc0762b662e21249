"""Answers to prayers."""

from collections.abc import Iterator

from rules.base.names import mentioned
from rules.base.phrases import phrase
from rules.computers import worth
from rules.computers.effects import of_effects
from rules.computers.ideas import Idea, appraises
from rules.computers.outlook import Outlook
from rules.domains.prayers import AnswerPrayer, answer_prayer, cost_of, mark_of_plea, plea_to


@appraises(answer_prayer, stage="divine")
def answers(outlook: Outlook) -> Iterator[Idea]:
    view, plea = outlook.view, plea_to(outlook.view, outlook.god)
    if plea is None or (group := view.groups.get(plea.region)) is None:
        return
    mark = mark_of_plea(view, plea)
    thanks = worth.chance_of_faith(outlook, group)
    faith = thanks * worth.of_gain(outlook, group, "faith")
    for key, answer in outlook.rules.prayers[plea.prayer].answers.items():
        odds = f"{thanks * answer.chance:.0f}%"
        yield Idea(
            "faith",
            answer.chance / 100 * (of_effects(outlook, mark, answer.effects) + faith),
            phrase("Answer {region}: {answer}", region=mark.region.name, answer=mentioned(key)),
            phrase("{chance} to raise their Faith", chance=odds)
            if thanks
            else phrase("they have prayed for it"),
            [answer_prayer.move(outlook.god, key)],
            cost_of(answer),
            [AnswerPrayer],
        )
