"""Peace and alliance."""

from rules.actions.action import action
from rules.actions.listings import Listing
from rules.actions.options import Pick
from rules.base.event import EVERYONE, Public, Ref
from rules.base.phrases import phrase
from rules.base.refusal import Refusal
from rules.core.territory import ruled_nation
from rules.draft import Draft
from rules.gods.windfalls import note_partners
from rules.view import View
from rules.world import God, Nation, Treaty, World
from rules.world.dealings import TreatyKind

_REPLACES_TERM = {
    "peace": phrase(
        "This would replace your peace with {nation}, which runs until Week {week} closes."
    ),
    "alliance": phrase(
        "This would replace your alliance with {nation}, which runs until Week {week} closes."
    ),
}
_REPLACES_OPEN = {
    "peace": phrase(
        "This would replace your peace with {nation}, which runs until notice is given."
    ),
    "alliance": phrase(
        "This would replace your alliance with {nation}, which runs until notice is given."
    ),
}


class NoticeGiven(Public, frozen=True):
    nation: Ref
    other: Ref
    kind: TreatyKind
    until: int


class TreatyEnded(Public, frozen=True):
    nation: Ref
    other: Ref
    kind: TreatyKind


def are_allies(world: World, one: int, other: int) -> bool:
    treaty = world.treaty_between(one, other)
    return treaty is not None and treaty.kind == "alliance"


def sign(draft: Draft, one: Nation, other: Nation, kind: TreatyKind, weeks: int | None) -> None:
    """It replaces any treaty between the two. A term counts this week as its first."""
    if old := draft.world.treaty_between(one.id, other.id):
        draft.remove(old)
    low, high = sorted((one.id, other.id))
    until = draft.world.week + weeks - 1 if weeks else None
    draft.create(Treaty, low=low, high=high, kind=kind, until=until)
    note_partners(draft, one, other)


def warn_of_replacing(draft: Draft, nation: Nation, other: Nation) -> None:
    """For a new treaty between the two."""
    if old := draft.world.treaty_between(nation.id, other.id):
        if old.until:
            draft.warn(_REPLACES_TERM[old.kind].filled(nation=other.name, week=old.until))
        else:
            draft.warn(_REPLACES_OPEN[old.kind].filled(nation=other.name))


def answers_offers(world: World, nation: Nation) -> bool:
    """An unplayed nation does with the `events` system."""
    return bool(nation.ruler or (nation.capital and world.rules.systems.on("events")))


def _possible_partners(view: View) -> list[Nation]:
    """Players first."""
    others = [each for each in view.nations if answers_offers(view, each) and each != view.nation]
    return sorted(others, key=lambda other: other.ruler is None)


PARTNER = Pick(Nation, among=_possible_partners)


@action(
    "nations",
    listings=[Listing(phrase("End a treaty"), "deals", used="seldom", careful=True)],
    options={"other": PARTNER},
)
def give_notice(draft: Draft, god: God, other: Nation) -> None:
    nation = ruled_nation(draft.world, god)
    if not (treaty := draft.world.treaty_between(nation.id, other.id)):
        raise Refusal("{nation} has no treaty with {other}.", nation=nation.name, other=other.name)
    if treaty.until:
        raise Refusal(
            "That treaty runs until Week {week} closes. Only a new one can change that.",
            week=treaty.until,
        )
    until = draft.world.week + draft.rules.dealings.notice_weeks
    draft.update(treaty, until=until)
    draft.tell(EVERYONE, NoticeGiven(nation.ref, other.ref, treaty.kind, until))


def end_treaties(draft: Draft) -> None:
    world = draft.world
    for treaty in world.treaties:
        if treaty.until and treaty.until <= world.week:
            draft.remove(treaty)
            one, other = world.nations[treaty.low], world.nations[treaty.high]
            draft.tell(EVERYONE, TreatyEnded(one.ref, other.ref, treaty.kind))
