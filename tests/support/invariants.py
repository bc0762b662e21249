"""What must be true of a world after any play."""

from rules.core.stats import RANKED, stat, terms
from rules.ruleset.section import STATS
from rules.view import seen_by
from rules.world import TABLES


def check_world(world):
    ids = [
        row.id
        for name in ("gods", "pantheons", "regions", "nations")
        for row in getattr(world, name)
    ]
    assert len(ids) == len(set(ids))
    for god in world.gods:
        assert min(god.ap, god.belief) >= 0
        assert len(world.nations.where("ruler", god.id)) <= 1
    for nation in world.nations:
        assert min(nation.gold, nation.tech) >= 0
        assert nation.capital in ([group.id for group in world.groups_of(nation)] or [None])
    for group in world.groups:
        _check_group(world, group)
    for relic in world.relics:
        _check_relic(world, relic)
    _check_orders_leave_no_trace(world)


def _check_relic(world, relic):
    places = {
        "held": relic.holder in world.leaders,
        "vault": relic.vault in world.nations,
        "lost": relic.site in world.regions,
    }
    assert [state for state, there in places.items() if there] == [relic.state] * (
        relic.state in places
    )
    assert sum(relic in world.relics_of(nation) for nation in world.nations) == (
        relic.state in ("held", "vault")
    )
    assert not relic.holder or world.leaders[relic.holder].is_free
    assert not any(each.site for each in seen_by(world, None).relics)


def _check_group(world, group):
    assert group.nation in world.nations
    assert group.patron is None or world.gods_of(group.patron)
    assert min(group.production, group.military, group.swell, group.training, group.alienation) >= 0
    assert all(parcel.amount > 0 for parcel in group.received)
    for which in STATS:
        total = stat(world, group, which)
        assert total == sum(term.value for term in terms(world, group, which)) >= 0
        assert which not in RANKED or total <= 10 + (group.swell if which == "population" else 0)


def _check_orders_leave_no_trace(world):
    for viewer in (None, *world.gods):
        others = [order for order in world.orders if not viewer or order.god != viewer.id]
        seen, without = seen_by(world, viewer), seen_by(world.without(*others), viewer)
        assert all(seen.table(kind) == without.table(kind) for kind in TABLES)
