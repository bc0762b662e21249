from bot.present.digest import digest
from rules.base.event import Ref
from rules.nations.building import WorkFinished


def test_routine_events_share_a_line_once_there_are_many():
    farms = [WorkFinished(Ref(n, name), "farm", 1) for n, name in enumerate("ABCD")]
    assert len(list(digest(farms[:3]))) == 3
    assert list(digest(farms)) == ["- **Farm finished**: A, B, C, D"]
