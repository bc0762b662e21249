"""Direct messages and suggestions under fog."""

from tests.cogs.test_calls import inbox, press
from tests.support.conversation import text_of
from tests.support.road import FOG, begin, road_of_three


async def test_a_hidden_deed_calls_nobody_and_each_close_calls_once(server):
    await begin(server, road_of_three(FOG))
    ura, vel = server.one, server.two
    await ura("me", direct_messages=True)
    await vel("nation raise", region="Hill", units=4)
    await vel("nation attack", region="Lea", confirm=True)
    await server.wait(hours=4)
    assert not inbox(ura)
    await server.advance()
    (message,) = inbox(ura)
    assert "Your report is ready" in text_of(message)
    for label in ("My report", "Open my panel"):
        opened = await press(ura, message, label)
        assert "Week" in opened
        assert "Hill raised" not in opened
    await server.wait(hours=4)
    await server.gm("gm rules system", off="fog", confirm=True)
    await server.wait(hours=4)
    assert len(inbox(ura)) == 1


async def test_advice_to_attack_leaves_the_chance_to_the_screen_that_says_what_it_rests_on(server):
    board = road_of_three(FOG)
    board.region("Ford", military=20, population=30)
    board.region("Side", neighbours="Ford, Hill", nation="Velland", patron="Vel", population=8)
    await begin(server, board)
    assert "to win" not in await (await server.one("play")).press("Suggest my week")
    asked = await (await server.one("play")).tap("Regions", "Attack")
    assert "💡" in asked
    assert "%" not in asked
    notes = [each.get("description", "") for menu in asked.menus for each in menu["options"]]
    chances = [note for note in notes if "%" in note]
    assert chances
    assert all("a guess" in note for note in chances)
