"""An unsigned miracle, as its god, its victim and the table meet it."""


async def test_a_curse_is_worked_unsigned_from_the_panel_and_by_command(sample):
    await sample.house_rules(
        "systems.domains = true\ndivinity.resistance = 0\ndivinity.faith_divisor = 99"
    )
    await sample.gm("gm-edit god", god="Morwen", belief=100)
    screen = await (await sample.two("play")).tap("Divine", "Work a miracle unsigned", "Highmere")
    assert "24 Belief" in screen
    await screen.tap("Seal it")
    curse = {"miracle": "curse", "target": "Barleyholt", "confirm": True}
    assert "one unsigned" in await sample.two.refused("god miracle", **curse, unsigned=True)

    assert "An unknown god cursed Highmere" in await sample.advance()
    assert "Belief (secret)" in await sample.one("god sheet", god="Morwen")
    assert "Morwen" not in (await sample.one("chronicle search", text="cursed")).text
    assert "is yours" in await sample.two("turn report")
