"""Forms with menus, radios and uploads."""

import io

import pytest
from PIL import Image

from bot.cards.forms import Blank
from bot.chat.blanks import inputs_for
from bot.chat.forms import values_in


def picked(form):
    fields = [each["component"] for each in form.result.modal["components"]]
    return [o["value"] for field in fields for o in field.get("options", ()) if o.get("default")]


@pytest.mark.parametrize(
    ("count", "required", "others", "kinds"),
    [
        (0, False, 0, []),
        (0, True, 0, ["TextInput"]),
        (1, True, 0, ["Select"]),
        (3, True, 0, ["RadioGroup"]),
        (3, False, 0, ["Select"]),
        (25, True, 4, ["Select"]),
        (26, True, 3, ["Select", "Select"]),
        (26, True, 4, ["TextInput"]),
    ],
)
def test_a_list_of_any_length_fits_a_form(count, required, others, kinds):
    blank = Blank("it", "It", required=required, choices=[f"Choice {n}" for n in range(count)])
    inputs = list(inputs_for([*(Blank(str(n), "Other") for n in range(others)), blank]))
    assert [type(each.component).__name__ for each in inputs[others:]] == kinds


def test_a_menu_for_one_choice_has_one_default_though_a_name_holds_a_comma():
    blank = Blank("it", "It", value="Ash, Elm", required=False, choices=["Ash", "Ash, Elm"])
    (menu,) = inputs_for([blank])
    assert [option.value for option in menu.component.options if option.default] == ["Ash, Elm"]


def test_a_choice_reads_the_same_as_the_text_of_an_older_form():
    typed = [{"type": 18, "component": {"type": 4, "custom_id": "day", "value": "Monday, Friday"}}]
    menu = {"type": 3, "custom_id": "day", "values": ["Monday", "Friday"]}
    chosen = [{"type": 18, "component": menu}]
    assert dict(values_in(typed)) == dict(values_in(chosen)) == {"day": "Monday, Friday"}


async def test_the_way_back_keeps_the_choices(sample):
    sheet = await sample.one("character create", name="Ash", cult="Judges")
    form = await sheet.press("Roll")
    refused = await form.submit(**{"skill": ["Melee"], "skill#1": ["Toughness"]})
    assert "exactly one skill" in refused
    form = await refused.press("Back to what I typed")
    assert picked(form) == ["Melee", "Toughness"]
    assert "Toughness" in await form.submit(**{"skill#1": ["Toughness"]})


async def test_a_description_form_takes_a_picture(sample):
    picture = io.BytesIO()
    Image.new("RGB", (64, 64), "gold").save(picture, "PNG")
    form = await sample.one("god describe")
    assert (await form.submit(picture=("me.png", b"not a picture"))).is_refusal
    form = await sample.one("god describe")
    assert not (await form.submit(picture=("me.png", picture.getvalue()))).is_refusal
    assert (await sample.one("god sheet")).message.attachments
    assert (await (await sample.one("god describe")).submit()).is_refusal
