"""Improvements and plans, as people type them."""

import re

from rules.base.names import (
    fold,
    key_shown_as,
    means_nothing,
    mentioned,
    pick_key,
    split_list,
    title,
)
from rules.base.typed import Typed, meanings_of, respelt
from rules.nations.building import TRAINING, improvements_and_stats
from rules.nations.plans import RESEARCH, SETTLE
from rules.ruleset import Ruleset

_ITEM = re.compile(
    r"(?:(\d{1,3})\s*(?:[×*]\s*|x\s+)?)?(.+?)(?:\s*[x×*]\s*(\d{1,3}))?", re.IGNORECASE
)
_OTHER_WORKS = {RESEARCH: Typed.RESEARCH, TRAINING: Typed.TRAINING, SETTLE: Typed.SETTLE}


def improvement_typed(rules: Ruleset, text: str) -> str:
    """By its name, its plural, or the stat that it raises."""
    meanings = {title(key): key for key in improvements_and_stats(rules)}
    meanings |= {title(_plural(key)): key for key in rules.groups.improvements}
    is_english = fold(text) in map(fold, meanings)
    if not is_english and (key := key_shown_as(text, improvements_and_stats(rules))):
        return key
    return meanings[pick_key(text, meanings, mentioned("improvement"))]


def _plural(noun: str) -> str:
    return noun.removesuffix("y") + "ies" if noun.endswith("y") else noun + "s"


def plan_typed(rules: Ruleset, text: str) -> tuple[str, ...]:
    """Such as "farm, 2 workshops, research", or "none"."""
    text = respelt(text, meanings_of(Typed.AND, Typed.THEN, Typed.ONE, Typed.TWO, Typed.THREE))
    items = (
        []
        if means_nothing(text)
        else split_list(re.sub(r"\b(and|then)\b", ",", text, flags=re.IGNORECASE))
    )
    plan = []
    for item in items:
        match = _ITEM.fullmatch(item)
        assert match
        listed = next((key for key, words in _OTHER_WORKS.items() if words.has(match[2])), None)
        work = listed or key_shown_as(match[2], _OTHER_WORKS) or improvement_typed(rules, match[2])
        plan += [work] * int(match[1] or match[3] or 1)
    return tuple(plan)
