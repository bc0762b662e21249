"""Eight players who use only the panel leave the channel to the weekly post."""

from tests.support.conversation import Member


async def join(member, number):
    await (await (await member("play")).press("Create my god")).submit(name=f"God {number}")
    homes = await (await member("play")).press("Create my people")
    look = await homes.choose(next(iter(homes.choices)))
    await (await look.press("Name it…")).submit(name=f"Folk {number}")
    look = await (await member("play")).tap("Found my ethos", "Animist", "Honor", "Name it…")
    await look.submit(name=f"Creed {number}")


async def test_week_12_has_at_most_12_public_messages(server):
    await server.gm("gm setup", world="generated", regions=80)
    players = [Member(server, f"player {number}") for number in range(8)]
    for number, member in enumerate(players):
        await join(member, number)
    for _ in range(12):
        earlier = {message.id for message in server.channel.history()}
        for member in players:
            week = await (await member("play")).press("Suggest my week")
            (ready,) = (label for label in week.buttons if label.endswith("Ready"))
            assert "You are ready" in await week.press(ready)
        await server.advance()
        await server.wait(seconds=10)
    world = await server.world()
    assert world.week == 13
    assert len(world.groups.where("patron", world.gods.named("God 0").id)) > 1
    posted = [m for m in server.channel.history() if m.id not in earlier and not m.flags.ephemeral]
    assert 1 <= len(posted) <= 12
