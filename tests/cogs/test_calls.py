"""Being called back by direct message."""

import pytest

from tests.support.conversation import Said, Server, text_of


def inbox(member):
    return [each for each in member.actor.user.dm_channel.history() if not each.flags.ephemeral]


async def press(member, message, label):
    return Said(member, await member.actor.user.click(message, label=label))


async def choose(member, said, label):
    menu, value = next(
        (menu["custom_id"], choice["value"])
        for menu in said.menus
        for choice in menu["options"]
        if choice["label"] == label
    )
    return Said(member, await member.actor.user.select(said.message, [value], custom_id=menu))


async def offer(sample):
    await sample.two("deal offer", nation="Solenne", want="1 gold", private=True)


@pytest.fixture
async def called(sample):
    await sample.one("me", direct_messages=True)
    return sample


async def test_a_player_is_asked_once_and_is_not_called_until_they_say_yes(sample):
    await sample.advance()
    assert "Yes, call me" not in (await sample.one("play")).buttons
    await sample.one("turn ready")
    answered = await (await sample.one("play")).press("Yes, call me")
    assert "Yes, call me" not in answered.buttons
    assert not inbox(sample.one)
    await sample.advance()
    (message,) = inbox(sample.one)
    assert "Your report is ready" in text_of(message)
    assert not inbox(sample.two)


async def test_a_crowded_week_brings_three_messages_and_no_secret(called):
    await called.advance()
    for _ in range(4):
        await offer(called)
        await called.wait(hours=4)
        await (await called.one("play")).press("Decline")
    told = [text_of(each) for each in inbox(called.one)]
    assert ["An offer waits" in each for each in told] == [False, True, True]
    assert not any("Tidemark" in each or "Gold" in each for each in told)
    await offer(called)
    await called.advance()
    assert len(inbox(called.one)) == 4
    assert "An offer waits" in text_of(inbox(called.one)[-1])


async def test_an_evening_of_short_turns_brings_one_message(called):
    for _ in range(3):
        await called.advance()
        await offer(called)
        await (await called.one("play")).press("Decline")
        await called.wait(minutes=10)
    await called.one("turn ready")
    await called.wait(hours=4)
    assert len(inbox(called.one)) == 1


async def test_what_waited_does_not_follow_a_seat_and_a_button_checks_it_afresh(called):
    await called.three("me", direct_messages=True)
    await called.advance()
    await offer(called)
    await called.gm("gm-edit god", god="Aurel", player=called.three)
    await called.wait(hours=4)
    (message,) = inbox(called.one)
    assert not inbox(called.three)
    assert "Tidemark" not in await press(called.one, message, "Open my panel")


async def test_the_panel_is_played_from_a_direct_message(sample):
    await sample.two("me", direct_messages=True)
    await sample.one("deal offer", nation="Tidemark", give="Barleyholt")
    (message,) = inbox(sample.two)
    panel = await press(sample.two, message, "Open my panel")
    panel = await press(sample.two, panel.message, "Accept")
    assert not (await sample.world()).offers
    assert len(inbox(sample.two)) == 1
    await press(sample.two, panel.message, "Ready")
    assert (await sample.world()).gods.named("Morwen").ready
    assert "are off" in await press(sample.two, message, "Stop these")
    await sample.advance()
    assert len(inbox(sample.two)) == 1


async def test_a_form_is_submitted_from_a_direct_message(called):
    await called.advance()
    panel = await press(called.one, inbox(called.one)[0], "Open my panel")
    divine = await press(called.one, panel.message, "Divine")
    asked = await choose(called.one, divine, "Ask a GM for a free act")
    asked = await choose(called.one, asked, "No")
    shown = (await press(called.one, asked.message, asked.buttons[0])).result
    await called.one.actor.user.submit_modal(shown, {"text": "I bless the wells."})
    assert (await called.world()).free_acts


async def test_each_server_calls_by_its_own_name_and_opens_its_own_panel(called, simulation):
    other = Server(simulation)
    other.one.actor = other.guild.add_member(called.one.actor.user)
    await other.gm("gm setup", world="sample", preset="book")
    await other.gm("gm-edit god", god="Morwen", player=other.one)
    await other.one("me", direct_messages=True)
    await called.advance()
    await other.advance()
    gods = zip(inbox(called.one), (called, other), ("Aurel", "Morwen"), strict=True)
    for message, server, god in gods:
        assert server.guild.name in text_of(message)
        assert f"{god} ·" in await press(called.one, message, "Open my panel")


async def test_news_that_is_made_in_a_direct_message_goes_to_the_table(server):
    await server.gm("gm setup", world="sample", preset="saga")
    await server.gm("gm-edit god", god="Aurel", player=server.one)
    await server.one("me", direct_messages=True)
    await server.advance()
    before, calls = len(server.channel.history()), inbox(server.one)
    panel = await press(server.one, calls[0], "Open my panel")
    sun = await press(server.one, panel.message, "Sun")
    await press(server.one, sun.message, "Do it")
    assert len(server.channel.history()) == before + 1
    assert len(inbox(server.one)) == len(calls)


async def test_a_threat_calls_only_the_god_who_can_answer_it(called):
    await called.two("me", direct_messages=True)
    await called.gm("gm rules system", on="events", confirm=True)
    await called.gm("gm event", card="horde", target="Barleyholt")
    (message,) = inbox(called.one)
    assert "threatened" in text_of(message)
    assert not inbox(called.two)
