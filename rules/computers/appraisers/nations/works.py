"""Improvements, and the standing plans that use up what is left."""

from collections.abc import Callable, Iterator
from functools import partial

from rules.ages.ambitions import THRESHOLDS
from rules.base.names import called
from rules.base.phrases import Phrase, phrase
from rules.computers import worth
from rules.computers.ideas import Idea, Ideas, appraises
from rules.computers.mind import VALUES, Aim
from rules.computers.outlook import Outlook
from rules.core.stats import stat
from rules.nations.building import TRAINING, build, buildable, is_built_out, owed, train, worked
from rules.nations.plans import RESEARCH, plan_growth, set_plan
from rules.ruleset.section import Stat
from rules.world import Group
from rules.world.orders import Cost

_WHY: dict[Stat, Phrase] = {
    "faith": phrase("it reveres you, so its Faith brings Belief"),
    "culture": phrase("Culture helps your envoys, and resists those of rivals"),
    "offense": phrase("it strengthens your army"),
}
_UNFINISHED = 0.8
"""A payment that leaves a work unfinished is worth this fraction of the part that it pays for."""
_YOUNG = 4


@appraises(build, stage="work")
def improvements(outlook: Outlook) -> Iterator[Idea]:
    kinds = outlook.rules.groups.improvements
    for group in outlook.groups:
        if group.plan and outlook.mind.leaves_plans:
            continue
        works: dict[Stat, str] = {}
        for work in buildable(outlook.view, group):
            # Of two ways to raise a stat, the one that is begun.
            if kinds[work].stat not in works or work in group.progress:
                works[kinds[work].stat] = work
        works.pop("defense", None)
        yield from _next_work(outlook, group, works)


def _next_work(outlook: Outlook, group: Group, works: dict[Stat, str]) -> Iterator[Idea]:
    """`group` is as the works chosen so far will leave it."""
    best, best_pays, best_gain = None, 0.0, 0.0
    for which, work in works.items():
        if is_built_out(outlook.view, group, work):
            continue
        if gain := worth.of_gain(outlook, group, which):
            pays = (
                gain
                * outlook.mind.taste(worth.AIMS[which])
                / max(1, owed(outlook.view, group, work))
            )
            if pays > best_pays:
                best, best_pays, best_gain = which, pays, gain
    if best is None:
        return
    raised = best

    def then(built: Group) -> Ideas:
        outlook.count_on(group, {raised: 1})
        return _next_work(outlook, built, works)

    why = _why(outlook, outlook.view.current(group), best)
    yield work_idea(outlook, group, works[best], worth.AIMS[best], best_gain, why, then)


def _why(outlook: Outlook, group: Group, which: Stat) -> Phrase:
    view = outlook.view
    for tally, (counted, least) in THRESHOLDS.items():
        if which == counted and outlook.step(tally) and outlook.stat(group, which) < least:
            return phrase(
                "your ambition counts regions with {figure} {least}",
                figure=called(which),
                least=least,
            )
    return _WHY.get(which) or phrase(
        "a harvest needs both Population ({population}) and Production ({production})",
        population=stat(view, group, "population"),
        production=stat(view, group, "production"),
    )


def work_idea(
    outlook: Outlook,
    group: Group,
    work: str,
    aim: Aim,
    gain: float,
    why: Phrase,
    then: Callable[[Group], Ideas],
) -> Idea:
    """Finishing an improvement or training. Failing that, with Gold, or else paying towards it."""
    due, region = owed(outlook.view, group, work), outlook.region(group)
    if work == TRAINING:
        what = phrase("Train in {region}", region=region.name)
    else:
        what = phrase("{work} in {region}", work=called(work), region=region.name)
    rate = outlook.rules.economy.gold_for_production

    def paying(production: int, gold: int, instead: Callable[[], Ideas] | None = None) -> Idea:
        finishes = production + gold // rate == due
        amount = None if finishes else production
        if work == TRAINING:
            move = train.move(outlook.god, region, amount, gold)
        else:
            move = build.move(outlook.god, work, region, amount, gold)
        cost = Cost(production=production, gold=gold, region=group.id)
        if not finishes:
            return Idea(
                aim, gain * _UNFINISHED * production / due, what, why, [move], cost, instead=instead
            )
        after = partial(worked, outlook.view, group, work, due)
        return Idea(aim, gain, what, why, [move], cost, then=lambda: then(after()), instead=instead)

    def in_part() -> Iterator[Idea]:
        stock = outlook.budget.within_reach(group.id)
        if 0 < stock < due and outlook.weeks_left:
            yield paying(stock, 0, in_part)

    def with_gold() -> Ideas:
        stock = outlook.budget.within_reach(group.id)
        if 0 < (due - stock) * rate <= outlook.budget.gold:
            return [paying(stock, (due - stock) * rate, in_part)]
        return in_part()

    return paying(due, 0, with_gold)


@appraises(set_plan, plan_growth, stage="leftovers")
def standing_plans(outlook: Outlook) -> Iterator[Idea]:
    """So that a week which closes before its turn is not wasted. A player's plans are their own."""
    why = phrase("a plan spends its Production when you give no orders")
    for group in outlook.groups:
        if group.plan:
            continue
        region = outlook.region(group)
        is_young = max(outlook.stat(group, "population"), outlook.stat(group, "faith")) < _YOUNG
        if is_young and worth.worship_share(outlook, group):
            what = phrase("Plan growth in {region}", region=region.name)
            move = plan_growth.move(outlook.god, region)
        else:
            what = phrase("Plan research in {region}", region=region.name)
            move = set_plan.move(outlook.god, [RESEARCH], region)
        yield Idea("growth", VALUES.production, what, why, [move], bold=True)
