"""A god's figures at a close, each with causes that add up to its change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.cards.text import name, signed
from bot.locales import ordinal, tr, worded
from bot.present.ages.sheets import contest_cause, laurels_won, signed_causes
from bot.present.blows import felt_in
from rules.ages.latecomers import LatecomerWelcomed, PurseFilled
from rules.ages.reckoning import AgeEnded
from rules.base.event import Event
from rules.base.phrases import phrase
from rules.core.terms import Term, total_of
from rules.domains.gifts import GiftPaid
from rules.effects.occasions import QuirkStirred
from rules.gods.conflict import ConflictSettled
from rules.gods.estates import Estate
from rules.gods.glory import Standing
from rules.gods.income import GodIncome

_GRANT = phrase("from your grant")
_TO_ITS_GOD = {"Population of its ethos": phrase("Population of your ethos")}


class Reckoning(NamedTuple):
    """How one god stood at one close."""

    standing: Standing | None
    estate: Estate | None


def figure_lines(
    before: Reckoning, after: Reckoning, events: Sequence[Event], first_belief: int
) -> Iterator[str]:
    """A god that had no reckoning before is new. It counts from 0, and began with `first_belief`."""
    now, was = after.standing, before.standing
    if now is None:
        return
    god = now.god
    if was and was.place != now.place:
        yield tr(
            "**{place}** place, from {before}",
            place=ordinal(now.place),
            before=ordinal(was.place),
        )
    else:
        yield tr("**{place}** place", place=ordinal(now.place))
    earned = {
        tr("to begin with"): 0 if any(before) else first_belief,
        **_belief_causes(god.id, events),
    }
    if was is None:
        start = before.estate or Estate(god)
        was = Standing(0, god, total_of(start.glory), start.belief, 0)
        before = Reckoning(was, start)
    if now.laurels is not None and (now.laurels or was.laurels):
        won = _laurel_causes(god.id, before, after, events)
        if before.estate and after.estate and before.estate.saga != after.estate.saga:
            won[tr("as a new saga began")] = -(was.laurels or 0)
        label = tr("Laurels if the age ended now") if _prospects(after) else tr("Laurels")
        yield from _figure(label, now.laurels, was.laurels or 0, won)
    yield from _figure(tr("Glory"), now.glory, was.glory, _glory_causes(before, after))
    # No event tells of each payment, so what is missing was spent.
    earned[tr("spent")] = min(0, now.belief - was.belief - sum(earned.values()))
    yield from _figure(tr("Belief"), now.belief, was.belief, earned)


def _figure(label: str, now: int, was: int, causes: Mapping[str, int]) -> Iterator[str]:
    yield f"{label} **{now}** ({signed(now - was)})" if now != was else f"{label} **{now}**"
    if any(causes.values()):
        rest = now - was - sum(causes.values())
        told = signed_causes({**causes, tr("otherwise"): rest})
        yield f"↳ {told}"


def _glory_causes(before: Reckoning, after: Reckoning) -> dict[str, int]:
    causes = Counter[str]()
    if before.estate and after.estate:
        causes.update(_by_cause(after.estate.glory))
        causes.subtract(_by_cause(before.estate.glory))
    return causes


def _by_cause(terms: Iterable[Term]) -> dict[str, int]:
    """In words, so that a label which an older release stored as English meets today's."""
    return {worded(_TO_ITS_GOD.get(str(label), label)): amount for label, amount in terms}


def _prospects(reckoning: Reckoning) -> dict[str, int]:
    prospects = reckoning.estate.prospects if reckoning.estate else {}
    return {contest_cause(contest): laurels for contest, laurels in prospects.items()}


def _laurel_causes(
    god: int, before: Reckoning, after: Reckoning, events: Sequence[Event]
) -> dict[str, int]:
    causes = Counter(_prospects(after))
    causes.subtract(_prospects(before))
    for event in events:
        if isinstance(event, LatecomerWelcomed) and event.god.id == god:
            causes[worded(_GRANT)] += event.laurels_given
        if isinstance(event, AgeEnded):
            causes.update(laurels_won(event, god))
    return causes


def _belief_causes(god: int, events: Sequence[Event]) -> dict[str, int]:
    causes = Counter[str]()
    for event in events:
        match event:
            case GodIncome() if event.god.id == god:
                causes[tr("from worship")] += event.belief
            case GiftPaid() if event.god.id == god:
                cause = tr("from tithes") if event.source == "tithes" else tr("from gifts")
                causes[cause] += event.belief
            case PurseFilled():
                causes[worded(_GRANT)] += event.belief_given
            case ConflictSettled():
                where = (
                    tr("over {place}", place=name(event.place))
                    if event.place
                    else tr("from conflicts")
                )
                causes[where] += sum(each.change for each in event.stakes if each.god.id == god)
        for felt in felt_in(event):
            if (felt.do, felt.what, felt.where.id) == ("gain", "belief", god):
                is_gift = isinstance(event, QuirkStirred)
                cause = tr("from gifts") if is_gift else tr("from prayers and fortune")
                causes[cause] += felt.amount
    return causes
