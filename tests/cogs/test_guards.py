"""Commands, buttons, menus and forms meet the same guards."""

import pytest

from bot.cards import Button, Card, Choice, Menu, gm_taps, taps
from bot.cards.payloads import split_id
from bot.chat.client import MOST_COMMANDS
from bot.chat.entry import TAPS
from bot.chat.rendering import message_of


async def posted(server, card):
    """As an old message of the bot's would stand in the channel."""
    await server.simulation.bot.get_channel(server.channel.id).send(**message_of(card))
    return server.channel.history()[-1]


async def test_an_old_accept_button_opens_no_route_with_nations_off(sample):
    proposal = await sample.one("nation trade", nation="Tidemark")
    await sample.gm("gm rules system", off="nations")
    assert "switched off" in await sample.two.press(proposal.message, "Accept")
    assert not any(route.open for route in (await sample.world()).routes)


async def test_every_gm_button_refuses_a_player(sample):
    kinds = [kind for kind, _ in TAPS.values() if kind.gm_only]
    buttons = [Button(k.verb(), k(*[1] * len(k.__struct_fields__))) for k in kinds]
    assert len(buttons) >= 9
    for button in buttons:
        message = await posted(sample, Card(text="An old button", buttons=[button]))
        assert "Only a GM" in await sample.one.press(message, button.label)


GONE = 987_654
_THINGS = {
    "region", "god", "nation", "ethos", "leader", "relic", "creation", "thing", "around", "order",
    "offer", "route", "petition", "act", "character", "blow", "prose", "application",
}  # fmt: skip


async def test_every_old_button_about_a_removed_thing_says_so_in_private(sample):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm rules system", on="all", confirm=True)
    kinds = [kind for kind, _ in TAPS.values() if _THINGS.intersection(kind.__struct_fields__)]
    assert len(kinds) >= 20
    before = await sample.world()
    for kind in kinds:
        tap = kind(*(GONE if field in _THINGS else 0 for field in kind.__struct_fields__))
        message = await posted(sample, Card(text="An old button", buttons=[Button("Old", tap)]))
        said = await (sample.gm if kind.gm_only else sample.one).press(message, "Old")
        assert said.private, tap
        assert "went wrong" not in said, tap
        await sample.wait(seconds=2)
    assert await sample.world() == before


async def test_an_old_sheet_and_an_old_question_say_what_has_gone(sample):
    question = await sample.one("god smite", region="Saltmarsh")
    sheet = await posted(sample, Card(text="Old", buttons=[Button("See", taps.ShowGod(GONE))]))
    await sample.gm("gm-edit remove", kind="region", name="Saltmarsh", confirm=True)
    refused = await question.press("Confirm")
    assert refused.private
    assert "Saltmarsh is no longer in the game." in refused
    assert "That god is no longer in the game." in await sample.one.press(sheet, "See")


async def test_a_menu_is_handled_and_guarded_as_buttons_are(sample):
    choices = [Choice("My god", taps.ShowGod()), Choice("Queue", gm_taps.ShowQueue())]
    message = await posted(sample, Card(text="A menu", menus=[Menu("Choose", choices)]))
    assert "Belief" in await sample.one.choose(message, "My god")
    assert "Only a GM" in await sample.one.choose(message, "Queue")


async def test_a_form_counts_against_the_limit_and_keeps_its_words(sample):
    form = await sample.one("chronicle write")
    for _ in range(MOST_COMMANDS - 1):
        await sample.one("turn status")
    refused = await form.submit(title="Dawn", text="It rose.")
    assert "The limit is" in refused
    await sample.wait(seconds=11)
    again = await refused.press("Back to what I typed")
    assert "It rose." in str(again.result.modal)


@pytest.mark.parametrize("lost_by", ["restart", "age"])
async def test_a_question_is_lost_as_it_would_be_on_discord(sample, lost_by):
    question = await sample.gm("gm advance")
    await (sample.simulation.restart() if lost_by == "restart" else sample.wait(hours=2))
    assert "has expired" in await question.press("Confirm")
    assert (await sample.world()).week == 1


async def test_a_misspelt_kind_of_post_commits_nothing(sample):
    before = await sample.game()
    with pytest.raises(ValueError, match="notise"):
        async with sample.simulation.bot.store.change(sample.guild.id, "test") as change:
            change.post("notise")
    assert await sample.game() == before


@pytest.mark.parametrize(
    ("custom_id", "tap"),
    [
        ("dw:ready:3", taps.Ready(3)),
        ("dw:ready:3:0", taps.Ready(3, ready=False)),
        ("dw:map", taps.ShowMap()),
        ("dw:page:7:-1", taps.TurnPage(7, -1)),
        ("dw:act-price:9:1:2:5", taps.AnswerPrice(9, True, 2, 5)),
    ],
)
def test_an_id_that_a_release_posted_is_still_read(custom_id, tap):
    for each in (custom_id, tap.custom_id()):
        verb, numbers = split_id(each)
        assert (verb, type(tap).of(numbers)) == (tap.verb(), tap)
