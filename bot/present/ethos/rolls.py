"""Every proselytizing roll that touched one region."""

from collections.abc import Sequence

from bot.cards import GREY, Card, sections
from bot.cards.text import key_name, name, signed
from rules.base.refusal import counted
from rules.ethos.spread import Attempt
from rules.view import View
from rules.world import Region

RINGS = (
    "adjacent",
    "two steps, at home",
    "further, at home",
    "two steps, abroad",
    "by trade",
    "a bordering nation",
)


def rolls_card(view: View, region: Region, week: int, attempts: Sequence[Attempt]) -> Card:
    def place(region_id: int | None) -> str:
        return name(found) if (found := view.regions.get(region_id)) else "a lost land"

    def line(attempt: Attempt, other: int | None) -> str:
        start = f"{key_name(attempt.kind or '')} (urge {attempt.urge} ≤ {attempt.proselytize})"
        if attempt.ring is None:
            return f"- {start}: nobody to preach to"
        return f"- **{place(other)}** · {start}, {RINGS[attempt.ring]}: {attack_rolls(attempt)}"

    made = [attempt for attempt in attempts if attempt.source == region.id]
    silent = ", ".join(f"{a.urge} > {a.proselytize}" for a in made if a.kind is None)
    parts = sections(
        ("It preached to", (line(attempt, attempt.target) for attempt in made if attempt.kind)),
        ("It kept silent", [silent]),
        ("It was preached to by", (line(a, a.source) for a in attempts if a.target == region.id)),
    )
    return Card(
        f"{name(region)}: the rolls of Week {week}",
        "" if parts else "There were none.",
        parts,
        colour=GREY,
    )


def attack_rolls(attempt: Attempt) -> str:
    if not attempt.rolls:
        return "it had heard enough for one week"
    first, *rest = attempt.rolls
    modifier = f" {signed(attempt.modifier)}" if attempt.modifier else ""
    total = attempt.proselytize + attempt.modifier + first
    told = f"{attempt.proselytize}{modifier} + rolled {first} = {total}"
    told += f" against {attempt.conviction}"
    if not attempt.hits:
        return f"{told}, a miss"
    reward = ""
    if attempt.converted and attempt.source:
        reward = f". Reward {rest[-2]} and {rest[-1]}"
        rest = rest[:-2]
    *chain, conversion = rest
    if chain:
        told += f", then {', '.join(map(str, chain))}"
    hits = f"a hit and {counted(attempt.hits - 1, 'critical')}" if attempt.hits > 1 else "a hit"
    left = max(0, attempt.conviction - attempt.hits)
    outcome = "**converted**" if attempt.converted else "it held"
    return f"{told}: {hits}. Conversion {conversion} against {left}: {outcome}{reward}"
