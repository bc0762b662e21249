"""Miracles, omens, and Belief that would otherwise lie idle."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.names import called
from rules.base.phrases import content, phrase
from rules.base.refusal import Refusal, passes
from rules.computers import worth
from rules.computers.effects import of_effects
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import VALUES
from rules.computers.outlook import Outlook
from rules.computers.reserves import omens_to_oppose
from rules.computers.swings import Swings
from rules.computers.trying import first_allowed
from rules.core.hostility import partners_among
from rules.core.orders import filed
from rules.domains.communion import commune, price_of_ap
from rules.domains.finale import finale_miracle, is_due, is_finale, last_week
from rules.domains.miracles import (
    aim,
    can_be_unsigned,
    chance_of_miracle,
    effects_of,
    is_hostile,
    marks_for,
    miracles_of,
    price_of,
    victims_of,
)
from rules.domains.omens import Backing, back_omen, chance_of_omen, mark_of_omen, omens_in_force
from rules.domains.working import WorkMiracle, check_may_work, work_miracle
from rules.effects.effect import Effect
from rules.effects.kinds.figures import Cleanse
from rules.effects.marks import Mark
from rules.ruleset.domains import Miracle
from rules.world import Omen
from rules.world.orders import Cost

_WORK = phrase("Work {miracle} on {target}")
_WORK_UNSIGNED = phrase("Work {miracle} unsigned on {target}")
_LEAST_GIFT = 5
"""In Glory. The finale's miracle is never left unused."""
_LOOKS = 16
_TRIES = 3
"""How many targets of a miracle are valued, and how many of the best are checked."""


class _Use(NamedTuple):
    """One way to work a miracle."""

    key: str
    mark: Mark
    unsigned: bool
    cost: Cost
    gain: float


@appraises(work_miracle, stage="divine")
def miracles(outlook: Outlook) -> Iterator[Idea]:
    """There is one of each kind a week, so the greatest gain matters more than the cheapest."""
    kinds: dict[Hashable, list[_Use]] = {}
    for key in miracles_of(outlook.view, outlook.god):
        is_great = outlook.rules.miracles[key].is_great
        for use in _best_uses(outlook, key):
            kinds.setdefault((WorkMiracle, is_great, use.unsigned), []).append(use)
    for kind, uses in kinds.items():
        uses.sort(key=lambda use: outlook.budget.worth_kept(use.cost) - use.gain)
        ideas = map(partial(_working, outlook, kind), uses)
        yield from first_allowed(each for each in ideas if each.suits(outlook.mind))


def _best_uses(outlook: Outlook, key: str) -> Iterator[_Use]:
    """Signed and unsigned, as far as the god may work it and can pay."""
    view, god, miracle = outlook.view, outlook.god, outlook.rules.miracles[key]
    costs = {}
    for unsigned in (False, True) if can_be_unsigned(view, key) else (False,):
        if passes(check_may_work, view.known, god, key, unsigned=unsigned):
            cost = Cost(belief=price_of(view, god, miracle, unsigned=unsigned))
            if outlook.budget.has(cost):
                costs[unsigned] = cost
    if not costs or (miracle.is_great and is_finale(view)):
        return
    marks = marks_for(view, god, miracle)
    likely = islice((mark for mark in marks if _is_worth_a_look(outlook, miracle, mark)), _LOOKS)
    fallen = [(mark, _if_it_falls(outlook, key, mark)) for mark in likely]
    for unsigned, cost in costs.items():
        uses = (
            _Use(key, mark, unsigned, cost, _with_risks(outlook, miracle, mark, gain, unsigned))
            for mark, gain in fallen
            if gain > 0
        )
        yield from nlargest(_TRIES, (use for use in uses if use.gain > 0), key=lambda use: use.gain)


def _working(outlook: Outlook, kind: Hashable, use: _Use) -> Idea:
    miracle, mark = outlook.rules.miracles[use.key], use.mark
    what = _WORK_UNSIGNED if use.unsigned else _WORK
    return Idea(
        "intrigue" if is_hostile(miracle, mark) else "growth",
        use.gain,
        what.filled(miracle=called(use.key), target=mark.target.name),
        content(miracle.about),
        [work_miracle.move(outlook.god, use.key, mark.target, unsigned=use.unsigned)],
        use.cost,
        [kind],
        bold=not mark.is_ruled,
        personal=miracle.is_great,
    )


@appraises(work_miracle, stage="leftovers", landless=True)
def finale(outlook: Outlook) -> Iterator[Idea]:
    """A computer god aims as late as it can. Advice comes at once, unless the player has aimed."""
    view, god = outlook.view, outlook.god
    key, last = finale_miracle(view, god), last_week(view)
    is_time = outlook.mind.cautious or outlook.mind.advises or view.week + 1 == last
    is_aimed = any(not is_due(view, omen) for omen in view.omens.where("god", god.id))
    is_sealed = any(order.great for _, order in filed(view.known, WorkMiracle, god))
    if not (key and is_time) or is_aimed or is_sealed:
        return
    miracle, swings = outlook.rules.miracles[key], Swings(outlook)

    def gain(mark: Mark) -> float:
        lasting = of_effects(outlook, mark, effects_of(miracle, mark)) if outlook.groups else 0
        return float(chance_of_miracle(view, miracle, mark)) * (swings.of(key, mark) + lasting / 4)

    marks = [mark for mark in marks_for(view, god, miracle) if _may_aim(outlook, miracle, mark)]
    marks.sort(key=lambda mark: -outlook.stat(mark.group, "population") if mark.group else 0)
    gains = [(gain(mark), mark) for mark in marks[: 2 * _LOOKS]]
    for best, mark in sorted(gains, key=lambda pair: -pair[0]):
        with suppress(Refusal):
            aim(view.known, god, key, mark.target)
            yield Idea(
                "intrigue" if is_hostile(miracle, mark) else "growth",
                max(best, _LEAST_GIFT),
                _WORK.filled(miracle=called(key), target=mark.target.name),
                phrase("it is free, and falls before the judging"),
                [work_miracle.move(god, key, mark.target, unsigned=False)],
                bold=not mark.is_ruled,
            )
            return


def _may_aim(outlook: Outlook, miracle: Miracle, mark: Mark) -> bool:
    """At its own land, or at anybody's whom it would not betray. Advice harms nobody."""
    if mark.is_ruled or mark.is_own or outlook.mind.cautious:
        return mark.is_ruled
    victims = victims_of(outlook.view, miracle, mark)
    return mark.group is not None and not partners_among(outlook.view, outlook.god, victims)


def _is_worth_a_look(outlook: Outlook, miracle: Miracle, mark: Mark) -> bool:
    if mark.is_ruled or not miracle.scale:
        return mark.is_ruled or not mark.is_own
    if mark.is_own or mark.nation is None or (mark.group and outlook.spares_worship(mark.group)):
        return False
    nation = mark.nation.id
    return outlook.is_played(nation) and not (
        outlook.is_partner(nation) or outlook.is_sheltered(nation)
    )


def _if_it_falls(outlook: Outlook, key: str, mark: Mark) -> float:
    view, miracle = outlook.view, outlook.rules.miracles[key]
    gain = of_effects(outlook, mark, effects_of(miracle, mark))
    if any(each.source == key for each in view.conditions.where("target", mark.target.id)):
        gain /= 4
    if key not in outlook.rules.divinity.common_miracles:
        gain *= VALUES.pride
    return gain


def _with_risks(
    outlook: Outlook, miracle: Miracle, mark: Mark, gain: float, unsigned: bool
) -> float:
    if not (miracle.scale and mark.nation and is_hostile(miracle, mark)):
        return gain
    chance = float(chance_of_miracle(outlook.view, miracle, mark))
    gain = chance * gain - (1 - chance) * worth.of_defeat(outlook, miracle.scale)
    enmity = worth.of_enmity(outlook, mark.nation.id, "intrigue") * VALUES.malice / 4
    # Nobody bears a grudge for an unsigned one, unless it fails.
    return gain - enmity * (1 - chance if unsigned else 1)


@appraises(back_omen, stage="beginnings")
def oppositions(outlook: Outlook) -> Iterator[Idea]:
    """To what threatens its own land, before any Belief is spent on other things."""
    for idea in _sides_on(outlook, omens_to_oppose(outlook.view, outlook.god)):
        if idea.worth > outlook.budget.worth_kept(idea.cost):
            outlook.budget.release(idea.cost.belief)
            yield replace(idea, bold=not idea.moves[0].values["against"])


@appraises(back_omen, stage="divine")
def sides(outlook: Outlook) -> Iterator[Idea]:
    at_home = omens_to_oppose(outlook.view, outlook.god)
    return _sides_on(outlook, [o for o in omens_in_force(outlook.view) if o not in at_home])


def _sides_on(outlook: Outlook, foretold: Sequence[Omen]) -> Iterator[Idea]:
    view, rules = outlook.view, outlook.rules.divinity
    omens = [each for each in foretold if is_due(view, each)]
    swings = Swings(outlook) if omens and view.week == last_week(view) else None
    for omen in omens:
        if omen.god == outlook.god.id:
            continue
        mark, miracle = mark_of_omen(view, omen), outlook.rules.miracles[omen.miracle]
        gain = of_effects(outlook, mark._replace(god=outlook.god), _mere_changes(miracle, mark))
        gain += swings.of(omen.miracle, mark) if swings else 0
        against = gain < 0
        if not against and partners_among(view, outlook.god, victims_of(view, miracle, mark)):
            continue
        before, after = (float(chance_of_omen(view, omen, n)) for n in (0, -1 if against else 1))
        risk = after * worth.of_defeat(outlook, rules.contested_scale) if against else 0
        if against:
            what = phrase(
                "Oppose the {miracle} on {target}",
                miracle=called(omen.miracle),
                target=mark.target.name,
            )
        else:
            what = phrase(
                "Back the {miracle} on {target}",
                miracle=called(omen.miracle),
                target=mark.target.name,
            )
        yield Idea(
            "safety",
            (after - before) * gain - risk,
            what,
            phrase(
                "it would be {after} to fall, not {before}",
                after=f"{after:.0%}",
                before=f"{before:.0%}",
            ),
            [back_omen.move(outlook.god, omen.id, against)],
            Cost(belief=rules.backing_belief),
            [(Backing, omen.id)],
            bold=True,
        )


def _mere_changes(miracle: Miracle, mark: Mark) -> list[Effect]:
    """The effects whose worth does not hang on who sends them."""
    return [
        each
        for each in effects_of(miracle, mark)
        if each.anonymous and not isinstance(each, Cleanse)
    ]


@appraises(commune, stage="beginnings")
def communion(outlook: Outlook) -> Iterator[Idea]:
    """It keeps enough Belief for a great miracle, and room for next week's AP."""
    view, god, budget = outlook.view, outlook.god, outlook.budget
    price, held = price_of_ap(view, god), view.known.gods[god.id].ap
    reserve = VALUES.belief_kept + god.best_income * outlook.rules.divinity.great_weeks
    spare = budget.belief - (reserve if outlook.weeks_left else 0)
    ap = min(spare // price, budget.allowance.most - held)

    def communed() -> None:
        budget.ap += ap

    if ap > 0:
        yield Idea(
            "growth",
            ap * VALUES.ap,
            phrase("Commune for {ap} AP", ap=ap),
            phrase(
                "you have {belief} Belief, and an AP costs {price}", belief=god.belief, price=price
            ),
            [commune.move(god, ap)],
            Cost(belief=ap * price),
            [commune],
            personal=True,
            then=communed,
        )
