"""One age of scheming on the real bot: a plot, a broken promise, an ambush, and the book."""

import re
from html import unescape

from tests.cogs.test_crowning import book_of
from tests.support.conversation import text_of
from tests.support.road import FOG, begin, road_of_three

PLOT = "Leave my back unguarded, and I will have Ford by the new moon."
PRICE = "Swear to leave Lea alone, and I will pay for your spears."


async def book(member):
    """Its weeks, as plain text."""
    pages = await book_of(await member("chronicle site"))
    weeks = " ".join(page for name, page in sorted(pages.items()) if name.startswith("week-"))
    return unescape(re.sub(r"<[^>]+>", "", weeks))


async def test_two_plot_one_betrays_a_third_is_surprised_and_the_book_tells_all(server):
    board = road_of_three(FOG + "ages.weeks = 4\nwar.die = 2\n")
    board.region("Ford", military=0)
    board.region("Gate", military=1, population=10)
    board.region("Hill", population=10)
    await begin(server, board)
    ura, vel, oss = server.one, server.two, server.three

    # Week 1: Vel and Oss plot, and Vel raises an army where Ura cannot see it.
    await (await vel("letter", to="Oss", text=PLOT)).press("Send it")
    letter = await (await oss("play")).press("Read")
    assert PLOT in letter
    await (await letter.press("Reply")).submit(text=PRICE)
    assert PRICE in await (await vel("play")).press("Read")
    await vel(
        "deal offer",
        nation="Ossland",
        give="leave Lea alone for 4 weeks",
        want="10 gold",
        private=True,
    )
    await oss("deal answer", nation="Velland", accept=True, confirm=True)
    for member in (vel, oss):
        assert "to leave Lea alone" in await member("play")
    await vel("nation raise", region="Hill", units=4)
    await server.advance()

    # Week 2: Ura sees one unit on the border, and then the army comes.
    assert "Military 1/1" in await ura("nation region", region="Gate")
    assert "Military unknown" in await ura("nation region", region="Hill")
    for said in (await ura("play"), await ura("turn report", whole=True), await ura("deal list")):
        assert not re.search(r"raised \d+ Military|promise|letter from", said.text)
    await vel("nation march", to="Gate", from_="Hill", confirm=True)
    await vel("nation attack", region="Ford", confirm=True)
    await server.advance()
    assert "Velland attacked Uraland at Ford" in await ura("turn report", whole=True)
    world = await server.world()
    assert world.groups[world.regions.named("Ford").id].nation == world.nations.named("Velland").id

    # Week 3: Vel turns on Oss.
    warned = await vel("nation attack", region="Lea")
    assert "break your promise to Ossland" in warned
    await warned.press("Confirm")
    assert "broke the word that it gave Ossland" in await server.advance()
    assert "Velland broke the word" in await oss("play")
    assert not (await server.world()).promises

    hidden = (PLOT, PRICE, "Hill raised 4 Military", "Military from Hill to Gate", "Ossland at Lea")
    public = await book(ura) + "\n".join(map(text_of, server.posts()))
    assert [each for each in hidden if each in public] == []

    # Week 4 ends the age, and the plotters give their letters to the book.
    await server.advance()
    for member in (vel, oss):
        await (await member("play")).tap("Letters", "Give to the book…", "Give my signed letters")
    story = await book(ura)
    told = (*hidden, "leave Lea alone", "Uraland at Ford", "broke the word that it gave Ossland")
    assert [each for each in told if each not in story] == []
