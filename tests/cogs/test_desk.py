"""The GM's desk, and what it says before an undo."""


async def test_the_command_and_the_panel_open_the_same_desk(sample):
    await sample.one("god act", text="Rain.")
    typed, tapped = await sample.gm("gm status"), await (await sample.gm("play")).press("GM")
    assert (typed.text, typed.buttons) == (tapped.text, tapped.buttons)
    assert typed.text.index("1 free act to rule on") < typed.text.index("No schedule")
    assert "Rain" in await typed.press("Open the queue")


async def test_what_needs_nobody_is_a_tap_away(sample):
    await sample.gm("gm schedule", day="Sunday", time="18:00", timezone="UTC")
    desk = await sample.gm("gm status")
    assert "No schedule" not in desk
    assert "Manage Server" not in desk
    settings = await desk.press("Settings")
    assert "Manage Server" in settings
    paused = await settings.tap("Back to the desk", "Pause")
    assert "No week closes" in paused
    assert "A notice is waiting" not in paused


async def test_an_undo_says_what_is_lost_and_regained(sample):
    before = (await sample.world()).gods.named("Aurel")
    await sample.gm("gm-edit god", god="Aurel", ap=before.ap - 1, belief=before.belief + 5)
    question = await sample.gm("gm undo")
    assert "Aurel would lose 5 Belief, and get back 1 AP." in question
    assert "Morwen would" not in question
    await question.press("Confirm")
    assert (await sample.world()).gods.named("Aurel") == before


async def test_undoing_one_change_shows_that_one_alone(sample):
    await sample.three("god create", name="Eos")
    await sample.gm("gm-edit god", god="Morwen", belief=500)
    question = await sample.gm("gm undo", change="god create")
    assert "Eos would leave the game" in question
    assert "Morwen would" not in question


async def test_a_week_is_reopened_from_the_desk(sample):
    await sample.one("nation raise", region="Highmere")
    await sample.gm("gm advance", confirm=True)
    question = await (await sample.gm("gm status")).tap("Undo…", "Week 1")
    (aurel,) = (line for line in question.text.splitlines() if "Aurel would" in line)
    lost, regained = aurel.split("get back")
    assert "1 unit" in lost
    assert "1 sealed order" in regained
    await question.press("Confirm")
    assert (await sample.world()).week == 1


async def test_a_gm_who_plays_sees_no_other_purse_or_order(sample):
    await sample.gm("god create", name="Eos")
    await sample.one("nation raise", region="Highmere")
    assert "Aurel would" not in await sample.gm("gm undo")
    await sample.gm("gm advance", confirm=True)
    question = await sample.gm("gm rollback", week=1)
    (aurel,) = (line for line in question.text.splitlines() if "Aurel would" in line)
    assert "1 unit" in aurel
    for secret in ("sealed", "Belief", "AP", "Gold", "Tech", "Production"):
        assert secret not in aurel
