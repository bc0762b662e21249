from bot.present.digest import digest
from bot.present.weekly import biggest
from bot.store import Entry
from rules.events import Ref
from rules.gods.land import MonolithRaised
from rules.gods.seats import GodAwoke
from rules.nations.building import WorkFinished


def test_routine_events_share_a_line_once_there_are_many():
    farms = [WorkFinished(Ref(n, name), "farm", 1) for n, name in enumerate("ABCD")]
    assert len(list(digest(farms[:3]))) == 3
    assert list(digest(farms)) == ["- **Farm finished**: A, B, C, D"]


def test_one_kind_of_event_does_not_crowd_out_the_headlines():
    monolith = MonolithRaised(Ref(1, "Sol"), Ref(2, "Fen"))
    events = [*(GodAwoke(Ref(n, "God"), "") for n in range(20)), monolith]
    assert biggest([Entry(1, 1, 0, event) for event in events])[2] == monolith
