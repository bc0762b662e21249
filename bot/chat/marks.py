"""The small number at the end of a post's footer, by which the outbox finds that post again.

Discord may strip invisible characters, and a post whose mark was lost could be sent twice.
"""

import re
from string import digits
from typing import NamedTuple

_SMALL = "₀₁₂₃₄₅₆₇₈₉"
_MARK = re.compile(r"([₀-₉]+)(?:\.([₀-₉]+))?")
_EARLIER_MARK = re.compile(r"Ref\. (\d+)(?:, part (\d+))?")
"""A post that an earlier release sent may still be in doubt."""


class Mark(NamedTuple):
    post: int
    part: int = 1

    @property
    def text(self) -> str:
        number = f"{self.post}.{self.part}" if self.part > 1 else str(self.post)
        return number.translate(str.maketrans(digits, _SMALL))


def mark_in(footer: str | None) -> Mark | None:
    note = (footer or "").split(" · ")[-1]
    if not (found := _MARK.fullmatch(note) or _EARLIER_MARK.fullmatch(note)):
        return None
    post, part = (each.translate(str.maketrans(_SMALL, digits)) for each in found.groups("1"))
    return Mark(int(post), int(part))
