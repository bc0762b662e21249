"""What the type checker cannot see in the source."""

import ast
from pathlib import Path

from bot.store.rows import TABLE_NAMES

ROOT = Path(__file__).parents[1]
FIELDS = {table: set(kind.__struct_fields__) for kind, table in TABLE_NAMES.items()}
BY_NOUN = {kind.__name__.lower(): FIELDS[table] for kind, table in TABLE_NAMES.items()}


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def misspelt_fields(source):
    """Where the name of the table or row does not say its kind, any one kind will do."""
    for call in ast.walk(ast.parse(source)):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.args):
            continue
        method, owner, first = call.func.attr, last_name(call.func.value), call.args[0]
        if method == "where" and isinstance(first, ast.Constant):
            names, fields = {first.value}, FIELDS.get(owner)
        elif method in ("update", "add") and owner == "draft":
            names, fields = {k.arg for k in call.keywords if k.arg}, BY_NOUN.get(last_name(first))
        else:
            continue
        if not any(names <= known for known in ([fields] if fields else FIELDS.values())):
            yield ast.unparse(call)


def sources(*packages):
    return [path.read_text("utf-8") for top in packages for path in (ROOT / top).rglob("*.py")]


def test_every_field_named_in_update_and_where_exists():
    assert [
        call for text in sources("rules", "bot", "cogs") for call in misspelt_fields(text)
    ] == []


def test_a_misspelt_field_is_found():
    wrong = ["world.gods.where('nation', 1)", "draft.update(god, gold=1)", "draft.add(it, teck=1)"]
    assert list(misspelt_fields("\n".join([*wrong, "draft.add(god, ap=1)"]))) == wrong


def test_presenters_read_views_and_never_the_world():
    for text in sources("bot/present"):
        assert not {last_name(node) for node in ast.walk(ast.parse(text))} & {"world", "World"}


def asks_about_fog(source):
    for node in ast.walk(ast.parse(source)):
        is_switch = isinstance(node, ast.Attribute) and node.attr == "fog"
        is_key = isinstance(node, ast.Call) and any(
            getattr(each, "value", None) == "fog" for each in node.args
        )
        if is_switch or is_key or last_name(node) in ("is_foggy", "in_sight"):
            yield ast.unparse(node)


def test_no_screen_asks_whether_fog_is_on():
    screens = ("present", "panel", "maps", "play", "report", "gazette", "site")
    texts = sources("cogs", *(f"bot/{each}" for each in screens))
    assert [question for text in texts for question in asks_about_fog(text)] == []


def test_a_question_about_fog_is_found():
    for question in ("systems.on('fog')", "view.rules.systems.fog", "sight.is_foggy(view)"):
        assert list(asks_about_fog(question))
    assert not list(asks_about_fog("view.sees(region)"))
