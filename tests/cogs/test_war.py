"""Attacking and spying, as the players see them."""


async def test_an_attack_shows_its_odds_then_is_fought_in_public(sample):
    await sample.gm("gm-edit region", region="Barleyholt", military=20)
    assert await sample.one.suggestions("nation attack", "region") == ["Saltmarsh"]
    asked = await sample.one("nation attack", region="saltmarsh")
    assert asked.private
    assert "Chance 100%" in asked
    assert not (await sample.world()).orders
    assert "Sealed" in await asked.press("Confirm")
    await sample.one.refused("nation attack", region="Saltmarsh", confirm=True)
    assert "Saltmarsh" not in await sample.two("turn orders")
    post = await sample.advance()
    assert "Solenne attacked Tidemark at Saltmarsh and won" in post
    assert "conflict of Territory scale" in post


async def test_a_successful_spy_is_known_only_to_its_owner(sample):
    await sample.one("nation influence", kind="Espionage", region="Saltmarsh", confirm=True)
    assert "pies" not in await sample.advance()
    assert "Your spies" in await sample.one("turn report")
    assert "pies" not in await sample.two("turn report")
    await sample.two("nation attack", region="Barleyholt", confirm=True)
    assert "Attack Barleyholt" in await sample.one("turn orders")
    assert "Barleyholt" not in await sample.gm("turn orders", as_="Thessaly")
