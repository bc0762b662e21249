"""An idea that is in doubt is tried as it is chosen, and gives way if the rules refuse it."""

from rules.base.dice import SeededDice
from rules.computers import choosing
from rules.computers.ideas import Idea, appraises
from rules.computers.mind import adviser
from rules.computers.trying import first_allowed, is_refused
from rules.gods.land import raise_monolith
from rules.nations.building import build
from rules.view import seen_by
from rules.world.orders import Cost
from tests.support.board import Board


def test_a_refused_idea_gives_way_to_the_next_and_no_later_one_is_made(monkeypatch):
    board = Board.sample()
    board.do(lambda draft: draft.update(board.god("Aurel"), ap=50))
    god = board.god("Aurel")
    view = seen_by(board.world, god)
    own = next(r for g in view.own_groups if not (r := view.regions[g.id]).monolith)
    foreign = next(view.regions[g.id] for g in view.groups if g.nation != view.nation.id)
    made = []

    def monoliths():
        for region in (foreign, own, own):
            made.append(region)
            yield Idea("growth", 9, region.name, "", [raise_monolith.move(god, region)])

    appraiser = appraises(raise_monolith, stage="divine")(lambda _: first_allowed(monoliths()))
    monkeypatch.setattr(choosing, "appraisers_of", lambda _: [appraiser])
    chosen = choosing.plan(view, adviser(), SeededDice(""), ["divine"])
    assert [idea.what for idea in chosen] == [own.name]
    assert made == [foreign, own]


def test_only_what_may_yet_arrive_is_forgiven_for_being_short():
    board = Board.sample()
    board.do(lambda draft: draft.update(board.god("Aurel"), ap=0))
    group = board.group("Barleyholt")
    board.do(lambda draft: draft.update(group, production=0))
    view = seen_by(board.world, board.god("Aurel"))
    god, region = view.viewer, view.regions[group.id]
    work = build.move(god, "production", region, 1)
    assert not is_refused(view, Idea("growth", 1, "", "", [work], Cost(production=1)))
    monolith = raise_monolith.move(god, region)
    assert is_refused(view, Idea("growth", 1, "", "", [monolith], Cost(ap=1)))
