"""The parts that a seat in a season can play: absent, late, or set on one trick."""

from collections.abc import Mapping

from rules.computers.rounds import TurnRecord
from rules.draft import Draft
from rules.lab.accomplices import ACCOMPLICES, BANKER, DOORMAT, FEEDER
from rules.lab.seated import Seated
from rules.lab.tricks import TRICKS
from rules.rivals.turn import take_turn
from rules.world import Computer

PLAIN, LATECOMER, ABSENTEE, FOLLOWER = "plain", "latecomer", "absentee", "follower"
LATE = (LATECOMER, FEEDER)
JOINS_IN = 5
ORDER_OF_PLAY = {BANKER: -1, DOORMAT: 1, FEEDER: 1}
"""The rest are 0. A harvest must come before it is spent, and the last can refuse the week's offers."""
_LEAVES_AFTER = 2
_SCRIPTS = {**ACCOMPLICES, **TRICKS}
PARTS = (PLAIN, LATECOMER, ABSENTEE, FOLLOWER, *_SCRIPTS)


def play_part(draft: Draft, computer: Computer, parts: Mapping[int, str]) -> TurnRecord:
    part = parts.get(computer.id, PLAIN)
    if part == ABSENTEE and draft.world.week > _LEAVES_AFTER:
        draft.update(computer, played=draft.world.week)
        return TurnRecord()
    seat = Seated(draft, draft.world.gods[computer.id], parts)
    return take_turn(draft, computer, _SCRIPTS[part](seat) if part in _SCRIPTS else ())
