"""Gifts and flaws, as a player meets them."""


async def test_the_menu_of_gifts_and_the_sheet_give_figures(sample):
    figures = "+1 Production, +2 Defense in mountain, cavern or glacier"
    menu = await (await sample.one("play")).tap("Divine", "Make a race")
    assert figures in str(menu.drawn)
    await sample.one("race create", name="Ibex", gift="crag footed")
    assert figures in await sample.one("race sheet", race="Ibex")
