"""Divine acts and mortal work, as players type them."""


async def test_a_pantheon_is_agreed_by_a_button_that_outlives_a_restart(sample):
    asked = await sample.one("god pantheon", name="The Tides", gods="morwen")
    assert asked.message.content == f"<@{sample.two.actor.id}>"
    await sample.simulation.restart()
    assert (await sample.one.press(asked.message, "Agree")).is_refusal
    assert "formed the pantheon" in await sample.two.press(asked.message, "Agree")
    assert (await sample.two.press(asked.message, "Agree")).is_refusal
    assert "now revere The Tides" in await sample.one("god pantheon", region="Barleyholt")


async def test_a_smite_shows_cost_and_chance_and_is_filed_once(sample):
    asked = await sample.one("god smite", region="Saltmarsh", scale="territory")
    assert "Cost: 9 Belief" in asked
    assert "Chance 60%" in asked
    await asked.press("Confirm")
    assert (await asked.press("Confirm")).is_refusal
    assert "Aurel smote Saltmarsh" in await sample.advance()


async def test_bad_spending_is_refused(sample):
    await sample.one.refused("nation build", improvement="farm", region="Gullhaven")
    await sample.one.refused("nation transfer", to="Barleyholt", amount=-1)
    await sample.one.refused("nation transfer", to="Barleyholt", amount=99)
    await sample.one.refused("god swell", region="Highmere", ranks=16)
    assert "say which" in await sample.one.refused("god bless")
