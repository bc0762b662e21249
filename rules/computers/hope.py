"""How well a god stands to win, once a week's orders have had their effect."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import erf, exp, fsum, log, sqrt

from rules.ages.ambitions import THRESHOLDS, ambitions_of, progress_in
from rules.ages.contests import entries_by_contest, prizes_in
from rules.ages.wonders import undertaking_of, weeks_to_go
from rules.computers.appraisers.war.defence import risk
from rules.computers.budget import price_of
from rules.computers.dangers import dangers
from rules.computers.mind import CONTEST_WORTHS, FORESIGHT, VALUES
from rules.computers.outlook import Outlook
from rules.core.ages import last_week_of_age, laurels_held, renown_of
from rules.gods.glory import glory
from rules.relics.leaders import leaders_of
from rules.ruleset.ages import Contest
from rules.view import View
from rules.world.orders import Cost

_LEAST_DOUBT = 0.5
"""In weeks. Even at the last close, the rivals' orders are unknown."""
_DOUBT_OF_AMBITION = 0.3
"""Of the whole goal, with a whole age to go."""
_ODDS_OF_A_WONDER = 0.8
"""That one which is on time is finished, and before any rival's."""


def hope_of(outlook: Outlook) -> float:
    """In points: the god's lead over its rivals, and its means to widen that lead."""
    view = outlook.view
    if view.rules.systems.on("ages"):
        lead = VALUES.laurel * _lead_in_laurels(outlook)
    else:
        glories = {god.id: float(glory(view, god)) for god in view.gods.where("retired", False)}
        lead = _lead(glories, outlook.god.id, VALUES.laurel)
    return lead + _of_means(outlook)


def _lead(scores: Mapping[int, float], god: int, doubt: float) -> float:
    """Over the foremost rival, and over any who are within `doubt` of becoming it."""
    rivals = [score for each, score in scores.items() if each != god]
    if not rivals:
        return scores[god]
    best = max(rivals)
    return scores[god] - best - doubt * log(fsum(exp((each - best) / doubt) for each in rivals))


def _lead_in_laurels(outlook: Outlook) -> float:
    view, god = outlook.view, outlook.god
    weeks, prizes = last_week_of_age(view) - view.week, prizes_in(view)
    doubt = sqrt(weeks + _LEAST_DOUBT)
    laurels = {each.id: float(laurels_held(view, each)) for each in view.gods}
    for contest, entries in entries_by_contest(view).items():
        scores = {entry.god.id: entry.score for entry in entries}
        scores[god.id] += _on_its_way(view, contest, weeks)
        swing = CONTEST_WORTHS[contest].swing * doubt
        for each, score in scores.items():
            rivals = [rival for other, rival in scores.items() if other != each]
            laurels[each] += expected_laurels(score, rivals, swing, prizes)
    laurels[god.id] += view.rules.ages.ambition_laurels * _odds_of_ambition(outlook, weeks)
    return _lead(laurels, god.id, 1 + doubt)


def expected_laurels(
    score: float, rivals: Sequence[float], swing: float, prizes: Sequence[int]
) -> float:
    """In one contest, where each gap may yet move by about `swing`."""
    odds_of_place = [1.0] + [0.0] * (len(prizes) - 1)
    for rival in rivals:
        beaten = _odds_above_zero(rival - score, swing)
        odds_of_better = [0.0, *odds_of_place]
        odds_of_place = [
            odds * (1 - beaten) + odds_of_better[place] * beaten
            for place, odds in enumerate(odds_of_place)
        ]
    laurels = fsum(odds * prize for odds, prize in zip(odds_of_place, prizes, strict=False))
    # A score of nothing wins nothing.
    return laurels * _odds_above_zero(score - 0.5, swing)


def _odds_above_zero(mean: float, spread: float) -> float:
    return (1 + erf(mean / spread / sqrt(2))) / 2


def _on_its_way(view: View, contest: Contest, weeks: int) -> float:
    work = undertaking_of(view, view.nation) if view.nation and contest == "works" else None
    needed = weeks_to_go(view, work) if work else None
    return _ODDS_OF_A_WONDER * view.rules.ages.wonder_works if needed and needed <= weeks else 0


def _odds_of_ambition(outlook: Outlook, weeks: int) -> float:
    """A goal is taken to need the whole age, at an even pace."""
    view, god = outlook.view, outlook.god
    key, goals = renown_of(view, god).ambition, ambitions_of(view, god)
    if key is None or key not in goals:
        return 0
    goal, progress = goals[key], float(progress_in(view, god, key))
    if not weeks:
        return float(progress >= goal)
    if threshold := THRESHOLDS.get(view.rules.ambitions[key].counts):
        which, least = threshold
        ranks = nlargest(goal, (outlook.stat(group, which) for group in outlook.groups))
        progress = max(progress, fsum(min(1, rank / least) ** 2 for rank in ranks))
    time = weeks / view.rules.ages.weeks
    return _odds_above_zero(progress / max(1, goal) + time - 1, _DOUBT_OF_AMBITION * sqrt(time))


def _of_means(outlook: Outlook) -> float:
    """What it has for the weeks to come, less what it stands to lose in them."""
    if not (outlook.weeks and outlook.groups):
        return 0
    view, god, nation, groups = outlook.view, outlook.god, outlook.nation, outlook.groups
    means = FORESIGHT.means
    weekly = means.region * len(groups) + means.leader * len(leaders_of(view, nation))
    weekly += means.advancement * len(nation.advancements)
    for group in groups:
        weekly += means.harvest * (group.gathered - group.upkeep)
        weekly += fsum(worth * outlook.stat(group, which) for which, worth in means.stats.items())
    paid = sum(sum(group.progress.values()) for group in groups)
    purse = Cost(ap=god.ap, belief=god.belief, gold=nation.gold, tech=nation.tech)
    at_risk = fsum(risk(outlook, danger) for danger in dangers(outlook))
    return weekly * outlook.weeks + price_of(purse) + means.paid * paid - at_risk
