"""Three players scheme, and a GM rules."""

from tests.support.conversation import text_of


async def tell(said, story):
    return await (await said.press("Add a story")).submit(text=story)


async def test_an_alliance_a_joint_attack_a_ransom_a_betrayal_and_a_wonder(sample):
    gm, aurel, morwen, thessaly = sample.gm, sample.one, sample.two, sample.three
    await sample.house_rules(
        "leaders.fate = { captured = 100, killed = 101, wounded = 102, flees = 103 }\nleaders.escape_penalty = 20"
    )
    await gm("gm seat hand", god="Thessaly", player=thessaly)
    await gm("gm-edit nation", nation="Greenward", field="add regions", value="Fernhollow")
    await gm("gm-edit region", region="Fernhollow", military=4)
    await gm("gm-edit region", region="Barleyholt", military=20)
    offered = await aurel("deal treaty", nation="Greenward", kind="alliance")
    assert (await morwen.press(offered.message, "Accept")).is_refusal
    await sample.wait(days=3)
    await sample.simulation.restart()
    assert "accepted" in await thessaly.press(offered.message, "Accept")

    await morwen("leader recruit", name="Brine", region="Saltmarsh")
    story = await tell(
        await aurel("nation attack", region="Saltmarsh", confirm=True), "We came at *dawn*."
    )
    assert story.private
    await thessaly("deal support", region="Saltmarsh")
    assert "dawn" not in await morwen("turn report", week=1)
    week = await sample.advance()
    assert "2 from Fernhollow" in week
    assert "We came at *dawn*.\nWhat came of it\n" in week
    assert "attacked Tidemark at Saltmarsh" in week.partition("What came of it")[2]

    await gm("gm-edit leader", leader="Brine", field="dead", value="no")
    await gm("gm-edit leader", leader="Brine", field="captor", value="Solenne")
    ransom = await aurel("deal offer", nation="Tidemark", give="Brine", want="6 gold")
    await gm("gm-edit nation", nation="Tidemark", gold=2)
    before = await sample.world()
    assert "has 2" in await morwen.press(ransom.message, "Accept")
    assert await sample.world() == before
    await gm("gm-edit nation", nation="Tidemark", gold=6)
    await morwen.press(ransom.message, "Accept")
    assert "in Gullhaven" in await morwen("leader sheet")

    await gm("gm-edit region", region="Saltmarsh", military=2, field="nation", value="Solenne")
    await gm("gm-edit region", region="Fernhollow", military=1)
    asked = await thessaly("nation attack", region="Saltmarsh")
    assert "betrays your treaty" in asked
    await asked.press("Confirm")
    await morwen("god act", text="A red tide rises.", ap=1)
    await (await (await gm("gm queue")).press("Reprice")).submit(ap="3", belief="")
    await morwen.press(sample.posts()[-1], "Pay 3 AP")
    form = await (await gm("gm queue")).press("Approve with edits")
    await form.submit(
        edits="Morwen: belief +5", conditions="Red Tide: Highmere, production -2, 2 weeks"
    )
    assert "A red tide rises." in text_of(sample.posts()[-1])
    assert "Greenward betrayed its alliance with Solenne" in await sample.advance()
    assert "2 Red Tide" in await aurel("nation region", region="Highmere")
    assert "Red Tide passed from Highmere" in await sample.advance()
    assert "Red Tide" not in await aurel("nation region", region="Highmere")


async def test_a_secret_act_reaches_only_its_god_and_the_gms(sample):
    assert (await sample.one("god act", text="I poison the well.", belief=5, secret=True)).private
    assert "Belief (secret)" in await sample.two("god sheet", god="Aurel")
    assert "Belief 50" in await sample.gm("god sheet", god="Aurel")
    await sample.gm("gm seat hand", god="Thessaly", player=sample.gm)
    veiled = await sample.gm("gm queue")
    assert "poison" not in veiled
    await (await veiled.press("Read it")).press("Approve")
    week = await sample.advance()
    assert "poison" not in week
    assert "wonder" not in week
    assert "worked its will" in await sample.one("turn report")


async def test_a_hold_locks_orders_until_release_or_the_wait_runs_out(sample):
    await sample.gm("gm schedule", day="daily", time="noon", timezone="UTC", hold=6, reminder=0)
    await sample.wait(hours=13)
    assert "locked" in await sample.one.refused("god bless", region="Highmere")
    await (await sample.gm("gm queue")).press("Release Week 1")
    await sample.one("god bless", region="Highmere")
    await sample.wait(hours=24)
    assert (await sample.world()).week == 2
    await sample.wait(hours=6)
    assert (await sample.world()).week == 3


async def test_a_secret_acts_public_effect_does_not_carry_its_story(sample):
    await sample.one("god act", text="I poison the well.", secret=True)
    form = await (await sample.gm("gm queue")).press("Approve with edits")
    asked = await form.submit(edits="", conditions="Plague: Saltmarsh, production -2, 3 weeks")
    await asked.press("Confirm")
    notice, week = text_of(sample.posts()[-1]), await sample.advance()
    assert "Plague came upon" in notice
    assert "poison" not in notice + week + (await sample.two("turn report")).text


async def test_a_treaty_signed_after_the_question_stops_the_attack(sample):
    asked = await sample.two("nation attack", region="Barleyholt")
    await sample.one("deal treaty", nation="Tidemark", kind="peace")
    await sample.two("deal answer", nation="Solenne", accept=True, confirm=True)
    assert "signed a treaty" in await asked.press("Confirm")


async def test_an_answer_is_to_the_offer_that_was_shown(sample):
    first = await sample.one("deal treaty", nation="Tidemark", kind="peace")
    asked = await sample.two("deal answer", nation="Solenne", accept=True)
    assert "a peace" in asked
    await first.press("Decline")
    assert first.buttons == []
    await sample.one("deal treaty", nation="Tidemark", kind="alliance")
    assert (await asked.press("Confirm")).is_refusal
    assert not (await sample.world()).treaties


async def test_a_repriced_act_goes_last_and_its_approval_names_the_old_price(sample):
    await sample.one("god act", text="First.", ap=1)
    await sample.two("god act", text="Second.", ap=1)
    await (await (await sample.gm("gm queue")).press("Reprice")).submit(ap="4", belief="0")
    queue = await sample.gm("gm queue")
    assert "Second." in queue
    assert "Approve for 1 AP" in (await queue.press("Next")).buttons


async def test_a_held_week_stays_locked_through_a_pause_and_can_be_released_at_any_time(sample):
    await sample.gm("gm schedule", day="daily", time="noon", timezone="UTC", hold=6, reminder=0)
    await sample.one("god act", text="Rain.")
    await sample.wait(hours=13)
    await sample.gm("gm pause")
    await sample.wait(days=2)
    await sample.gm("gm resume")
    assert "locked" in await sample.one.refused("god bless", region="Highmere")
    assert "Release Week 1" in (await sample.gm("gm queue")).buttons
    assert "has closed" in await (await sample.gm("gm status")).press("Release Week 1")
