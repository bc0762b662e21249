"""Epithets, and the deeds that they rest on."""

from bot.present.ages.tributes import EPITHETS, tributes_of
from rules.base.event import Ref
from rules.core.hostility import Betrayed
from rules.war.conquest import RegionTaken


def test_a_god_is_named_for_what_it_did():
    gods = [Ref(1, "Io"), Ref(2, "*Pan*"), Ref(3, "Ur")]
    north, south = Ref(11, "North"), Ref(12, "South")
    events = [RegionTaken(north, Ref(20 + n, f"Vale {n}"), south, False, False) for n in range(3)]
    tributes = tributes_of(gods, events, {11: 1, 12: 2}, 0)
    assert tributes[1] == ("Io the Conqueror", ["Stormed 3 regions, Vale 2 the last."])
    assert tributes[2] == (r"\*Pan\* the Much-Wronged", ["Lost 3 regions, Vale 2 the last."])
    assert tributes[3].title == "Ur the Patient"
    assert tributes_of(gods, events, {11: 1, 12: 2}, 1)[1].title == "Io the Gatebreaker"


def test_no_two_gods_share_an_epithet_at_any_table():
    titles = [title for row in EPITHETS.values() for title in row.titles]
    assert len(set(titles)) == len(titles)
    gods = [Ref(n, "Io") for n in range(1, 201)]
    events = [Betrayed(god, Ref(900, "South"), "peace", 1) for god in gods]
    assert len({each.title for each in tributes_of(gods, events, {}, 3).values()}) == len(gods)
