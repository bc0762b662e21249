"""A view hides by default."""

from typing import Annotated

from msgspec import NODEFAULT

from rules.gods.guide import guide
from rules.view import seen_by
from rules.view.public import public_part
from rules.world import TABLES, Named, Table
from rules.world.columns import HIDES_ROW, PUBLIC, columns_of
from tests.support.board import Board


class Rumour(Named, frozen=True):
    teller: Annotated[int, PUBLIC] = 0
    truth: str = ""
    whispered: Annotated[bool, PUBLIC, HIDES_ROW] = False


class Proclamation(Rumour, frozen=True):
    IS_PUBLIC = True


def test_what_is_not_declared_is_hidden():
    assert not public_part(Table(Rumour, [Rumour(1, "Rain", 7)]))
    rows = [Proclamation(1, "Rain", 7, "drought"), Proclamation(2, "War", 7, whispered=True)]
    assert list(public_part(Table(Proclamation, rows))) == [Proclamation(1, "Rain", 7)]


def test_every_secret_of_a_public_row_has_a_default_to_show_instead():
    columns = [each for kind in TABLES if kind.IS_PUBLIC for each in columns_of(kind).values()]
    assert not [each for each in columns if PUBLIC not in each.flags and each.default is NODEFAULT]


def test_a_god_sees_its_own_secrets_and_no_others():
    board = Board.sample()
    aurel, morwen = board.god("Aurel"), board.god("Morwen")
    bell = board.relic("Bell", lost_in="Ashford")
    known_to = (board.nation("Solenne").id, board.nation("Greenward").id)
    board.do(lambda draft: draft.update(bell, known_to=known_to))
    board.do(guide, aurel, board.region("Underdeep"))
    own, other = seen_by(board.world, aurel), seen_by(board.world, morwen)
    assert (len(own.sealed), own.viewer.ap, own.known.current(aurel).ap) == (
        1,
        aurel.ap - 1,
        aurel.ap,
    )
    assert (own.current(bell).site, own.current(bell).known_to) == (bell.site, known_to[:1])
    for seen in (other, other.known):
        assert (len(seen.orders), seen.current(aurel).ap, seen.current(bell).site) == (
            0,
            0,
            None,
        )
