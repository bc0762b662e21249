"""Checking a move against what its god can see under fog.

Otherwise a refusal, a warning or a price could reveal what the fog hides.
"""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from rules.core.orders import OrderFiled
from rules.draft import Draft
from rules.view import seen_by
from rules.view.sight import is_foggy
from rules.world import God, Row

T = TypeVar("T")


def act_on_belief(draft: Draft, god: God, act: Callable[[Draft], T]) -> T:
    """An order is filed as it was on the god's view, and meets the truth only at the close.

    Anything else must pass on the view, and is then done in the world.
    """
    world = draft.world
    if not is_foggy(world) or world.campaign.veiled_for is not None:
        return act(draft)
    known = seen_by(world, world.current(god)).known
    known = known.put(replace(known.campaign, last_id=world.campaign.last_id))
    belief = Draft(known, draft.dice, draft.secret_dice)
    belief.cause = draft.cause
    result = act(belief)
    if not any(isinstance(report.event, OrderFiled) for report in belief.reports):
        return act(draft)
    for before, after in belief.world.changes_since(known):
        _carry_over(draft, before, after)
    draft.reports += belief.reports
    draft.warnings += belief.warnings
    return result


def _carry_over(draft: Draft, before: Row | None, after: Row | None) -> None:
    """Field by field, since the view's row lacks the secrets of the real one."""
    if before and after:
        fields = {name: getattr(after, name) for name in after.__struct_fields__}
        draft.update(after, **{k: v for k, v in fields.items() if v != getattr(before, k)})
    elif after:
        draft.put(after)
    elif before:
        draft.remove(before)
