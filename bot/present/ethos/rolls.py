"""Every proselytizing roll that touched one region."""

from collections.abc import Sequence

from bot.cards import GREY, Card, sections
from bot.cards.text import key_name, name, signed
from bot.locales import listed, tr, tr_plural, worded
from rules.base.phrases import phrase
from rules.ethos.spread import Attempt
from rules.view import View
from rules.world import Region

RINGS = (
    phrase("adjacent"),
    phrase("two steps, at home"),
    phrase("further, at home"),
    phrase("two steps, abroad"),
    phrase("by trade"),
    phrase("a bordering nation"),
)


def rolls_card(view: View, region: Region, week: int, attempts: Sequence[Attempt]) -> Card:
    def place(region_id: int | None) -> str:
        return name(found) if (found := view.regions.get(region_id)) else tr("a lost land")

    def line(attempt: Attempt, other: int | None) -> str:
        start = tr(
            "{kind} (urge {urge} ≤ {proselytize})",
            kind=key_name(attempt.kind or ""),
            urge=attempt.urge,
            proselytize=attempt.proselytize,
        )
        if attempt.ring is None:
            return tr("- {attempt}: nobody to preach to", attempt=start)
        return f"- **{place(other)}** · {start}, {worded(RINGS[attempt.ring])}: {attack_rolls(attempt)}"

    made = [attempt for attempt in attempts if attempt.source == region.id]
    silent = ", ".join(f"{a.urge} > {a.proselytize}" for a in made if a.kind is None)
    parts = sections(
        (tr("It preached to"), (line(attempt, attempt.target) for attempt in made if attempt.kind)),
        (tr("It kept silent"), [silent]),
        (
            tr("It was preached to by"),
            (line(a, a.source) for a in attempts if a.target == region.id),
        ),
    )
    return Card(
        tr("{region}: the rolls of Week {week}", region=name(region), week=week),
        "" if parts else tr("There were none."),
        parts,
        colour=GREY,
    )


def attack_rolls(attempt: Attempt) -> str:
    if not attempt.rolls:
        return tr("it had heard enough for one week")
    first, *rest = attempt.rolls
    modifier = f" {signed(attempt.modifier)}" if attempt.modifier else ""
    strength = f"{attempt.proselytize}{modifier}"
    total = attempt.proselytize + attempt.modifier + first
    throw = tr(
        "{strength} + rolled {roll} = {total} against {conviction}",
        strength=strength,
        roll=first,
        total=total,
        conviction=attempt.conviction,
    )
    if not attempt.hits:
        return tr("{throw}, a miss", throw=throw)
    reward = None
    if attempt.converted and attempt.source:
        reward = tr("Reward {first} and {second}", first=rest[-2], second=rest[-1])
        rest = rest[:-2]
    *chain, conversion = rest
    if chain:
        throw = tr("{throw}, then {rolls}", throw=throw, rolls=listed(chain, "commas"))
    if attempt.hits > 1:
        hit = tr_plural(
            "{throw}: a hit and {count} critical.",
            "{throw}: a hit and {count} criticals.",
            attempt.hits - 1,
            throw=throw,
        )
    else:
        hit = tr("{throw}: a hit.", throw=throw)
    left = max(0, attempt.conviction - attempt.hits)
    if attempt.converted:
        outcome = tr(
            "Conversion {roll} against {conviction}: **converted**",
            roll=conversion,
            conviction=left,
        )
    else:
        outcome = tr(
            "Conversion {roll} against {conviction}: it held", roll=conversion, conviction=left
        )
    return listed([hit, f"{outcome}. {reward}" if reward else outcome], "sentences")
