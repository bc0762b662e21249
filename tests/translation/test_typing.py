"""Members type in their own language, by the words of its catalogue. English works too."""

from datetime import UTC, datetime, time

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from bot import locales
from bot.files.spreadsheets.vocabulary import column_called
from bot.locales import language_named, reading_in
from bot.parsing.characters import scores_typed
from bot.parsing.goods import goods_typed
from bot.parsing.moments import moments_meant
from bot.parsing.schedules import parse_days, times_meant
from bot.parsing.works import plan_typed
from bot.parsing.zones import zones_meant
from rules.base.names import means_all, means_nothing, pick_key, whole_number, yes_or_no
from rules.base.refusal import Refusal
from rules.base.typed import Typed
from rules.world.dealings import Goods, PromiseTerms

CODES = ("es", "de")
WORDS = {
    Typed.YES: ("sí", "ja"),
    Typed.NOTHING: ("nada, nadie", "keine, nichts"),
    Typed.ALL: ("todas", "alle"),
    Typed.AND: ("y", "und"),
    Typed.PLURAL_ENDINGS: ("-s, -es", "-e, -en, -s"),
    Typed.OF: ("de", "Punkte"),
    Typed.RESEARCH: ("investigar", "forschen"),
    Typed.PROMISE: ("prometo", "ich verspreche"),
    Typed.SPARE: (
        "dejar en paz a? {name} durante {weeks} semana/semanas",
        "{name} für? {weeks} Woche/Wochen lang? in Ruhe zu? lassen",
    ),
    Typed.PAY: (
        "{gold} de oro a/por la? semana durante {weeks} semana/semanas",
        "{weeks} Wochen lang {gold} Gold pro Woche",
    ),
    Typed.AT: ("a las, el, de, hora de", "um, am"),
    Typed.IN: ("en", "in"),
    Typed.TO: ("a", "bis"),
    Typed.DAILY: ("todos los días", "täglich"),
    Typed.TOMORROW: ("mañana", "morgen"),
    Typed.DAY_AFTER_TOMORROW: ("pasado mañana", "übermorgen"),
    Typed.NEXT: ("que viene", "nächsten"),
    Typed.MORNING: ("de la mañana", "morgens"),
    Typed.AFTERNOON: ("de la tarde", "abends, Abend"),
    Typed.NIGHT: ("de la noche", "nachts"),
    Typed.WEEKS: ("semana, semanas", "Woche, Wochen"),
    Typed.DAYS: ("días", "Tage, Tagen"),
    Typed.HOURS: ("hora, horas", "Stunde, Stunden"),
    Typed.ONE: ("una", "eine"),
    Typed.HALF: ("media", "einer halben"),
    Typed.AND_A_HALF: ("y media", "einhalb"),
}
TITLES = {
    "Gold": ("Oro", "Gold"),
    "Tech": ("Tecnología", "Technik"),
    "Farm": ("Granja", "Bauernhof"),
    "Workshop": ("Taller", "Werkstatt"),
    "Forest": ("Bosque", "Wald"),
    "Jungle": ("Selva", "Wald"),
    "Toughness": ("Dureza", "Zähigkeit"),
    "Military": ("Mesnada", "Heerbann"),
}


@pytest.fixture
def reader(code, tmp_path, monkeypatch):
    catalogue, column = Catalog(code, fuzzy=False), CODES.index(code)
    for words, translations in WORDS.items():
        catalogue.add(words.value, translations[column], context=words.phrase.context)
    for title, translations in TITLES.items():
        catalogue.add(title, translations[column], context="title")
    with (tmp_path / f"{code}.po").open("wb") as file:
        write_po(file, catalogue)
    monkeypatch.setattr(locales, "FOLDER", tmp_path)
    with reading_in(language_named(code)):
        yield


pytestmark = pytest.mark.usefixtures("reader")


def moments(text):
    """As typed in Berlin at 13:00 on Thursday 1 January, with a deadline on Sunday at 18:00."""
    now, deadline = datetime(2026, 1, 1, 12, tzinfo=UTC), datetime(2026, 1, 4, 17, tzinfo=UTC)
    meant = moments_meant(text, ["Europe/Berlin"], now, deadline)
    return [f"{each.astimezone(UTC):%y-%m-%d %H:%M}" for each in meant]


@pytest.mark.parametrize(
    ("code", "text", "in_utc"),
    [
        ("es", "el viernes a las 20:00", ["26-01-02 19:00"]),
        ("es", "mañana 8 de la tarde", ["26-01-02 19:00"]),
        ("es", "manana a las 8 y media de la mañana", ["26-01-02 07:30"]),
        ("es", "pasado mañana a las 11 de la noche", ["26-01-03 22:00"]),
        ("es", "24 de diciembre de 2026 a las 18:00", ["26-12-24 17:00"]),
        ("es", "sábado 20:00 hora de Ciudad de México", ["26-01-04 02:00"]),
        ("es", "en 2 horas", ["26-01-01 14:00"]),
        ("es", "en media hora", ["26-01-01 12:30"]),
        ("es", "+3 días", ["26-01-07 17:00"]),
        ("es", "viernes que viene 20:00", ["26-01-02 19:00", "26-01-09 19:00"]),
        ("es", "mar 20", ["26-01-06 19:00", "26-03-20 17:00"]),
        ("es", "in a week", ["26-01-08 12:00"]),
        ("de", "Freitag 20 Uhr", ["26-01-02 19:00"]),
        ("de", "Freitagabend um 8 Uhr", ["26-01-02 19:00"]),
        ("de", "20.30 Uhr", ["26-01-01 19:30"]),
        ("de", "3.1.2027", ["27-01-03 17:00"]),
        ("de", "am Di., 3. März um 20 Uhr", ["26-03-03 19:00"]),
        ("de", "3 Tage", ["26-01-07 17:00"]),
        ("de", "in einer halben Stunde", ["26-01-01 12:30"]),
        ("de", "Samstag 2 Uhr nachts", ["26-01-03 01:00", "26-01-04 01:00"]),
        ("de", "Friday 8 am", ["26-01-02 07:00"]),
    ],
)
def test_a_moment_is_read_in_every_way_that_it_could_be_meant(text, in_utc):
    assert moments(text) == in_utc


@pytest.mark.parametrize(
    ("code", "days", "daily", "clock", "place", "zone"),
    [
        ("es", "de lunes a miércoles y sábados", "todos los días", "a las 8 de la tarde", "Londres", "Europe/London"),
        ("de", "Mo bis Mi und samstags", "täglich", "um 8 Uhr abends", "Österreich", "Europe/Vienna"),
    ],
)  # fmt: skip
def test_a_schedule(days, daily, clock, place, zone):
    assert parse_days(days) == parse_days("Mon-Wed, Sat") == (0, 1, 2, 5)
    assert len(parse_days(daily)) == 7
    assert [each.at for each in times_meant(clock)] == [time(20)]
    assert list(zones_meant(place)) == [zone]


@pytest.mark.parametrize(
    ("code", "amounts", "spare", "pay"),
    [
        (
            "es",
            "1.000 de oro y 2 de tecnologia y Río de Oro",
            "3 oro y prometo dejar en paz a rio de oro durante una semana",
            "2 de oro a la semana durante 4 semanas",
        ),
        (
            "de",
            "1.000 Gold und 2 Technik und Río de Oro",
            "3 Gold und Río de Oro eine Woche lang in Ruhe lassen",
            "4 Wochen lang 2 Gold pro Woche",
        ),
    ],
)
def test_goods_and_promises_leave_names_whole(board, amounts, spare, pay):
    river = board.region("Río de Oro").ref
    for text in (amounts, "1,000 gold, 2 tech and Río de Oro"):
        assert goods_typed(board.view, text) == Goods(1000, 2, regions=(river,))
    assert goods_typed(board.view, spare) == Goods(3, promise=PromiseTerms("spare", 1, river))
    assert goods_typed(board.view, pay) == Goods(promise=PromiseTerms("pay", 4, gold=2))
    with pytest.raises(Refusal, match="A promise needs its term"):
        goods_typed(board.view, "2 semanas Wochen")


@pytest.mark.parametrize(
    ("code", "plan", "score"),
    [
        ("es", "granja, 2 talleres y investigar", "dureza 2"),
        ("de", "Bauernhof, 2 Werkstätten und forschen", "Zahigkeit 2"),
    ],
)
def test_keys_are_typed_as_they_are_shown(board, plan, score):
    rules = board.world.rules
    assert plan_typed(rules, plan) == ("farm", "workshop", "workshop", "research")
    assert plan_typed(rules, "farm and 2 workshops") == ("farm", "workshop", "workshop")
    assert scores_typed(rules.characters, score) == {"toughness": "2"}


@pytest.mark.parametrize("code", ["de"])
def test_a_word_for_two_keys_is_refused_and_a_near_miss_is_named():
    with pytest.raises(Refusal, match="could be Forest or Jungle"):
        pick_key("Wald", ["forest", "jungle"], "terrain")
    with pytest.raises(Refusal, match="Did you mean Workshop"):
        pick_key("Werkstat", ["farm", "workshop"], "improvement")


@pytest.mark.parametrize("code", ["es"])
def test_small_words_never_hide_a_name(board):
    assert yes_or_no("si", "It")
    assert yes_or_no("yes", "It")
    assert whole_number("12.000", "It") == 12_000
    assert means_all("Todas")
    assert not means_all("Todas", ["Todas"])
    assert means_nothing("nada")
    assert goods_typed(board.view, "nada") == Goods()
    nada = board.region(board.world.regions.free_name("Nada"))
    assert goods_typed(board.view, "nada") == Goods(regions=(nada.ref,))


@pytest.mark.parametrize(("code", "heading"), [("es", "Mesnada"), ("de", "Heerbann")])
def test_a_sheets_heading_may_be_the_name_that_the_reader_is_shown(heading):
    assert column_called(heading) == "military"
