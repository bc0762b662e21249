"""Places, laurels and the end of the game, as the post, the report and the table give them."""

import pytest

from bot.gazette import Past, front_page
from bot.present.effects import effects_words
from bot.store import Entry
from rules.base.event import EVERYONE, Ref
from rules.core.lines import Line
from rules.domains.miracles import MiracleWorked
from rules.effects.kinds.nations import Truce
from rules.effects.marks import Cast, EffectResult
from rules.events.deck import CardPlayed
from rules.relics.leaders import Recruited


@pytest.fixture
async def saga(sample):
    await sample.gm("gm rules preset", preset="saga", confirm=True)
    await sample.gm("gm rules set", key="ages.weeks", value="2")
    await sample.gm("gm rules set", key="ages.count", value="4")
    await sample.gm("gm rules set", key="ages.turning", value="false")
    return sample


def rows(shown):
    return [line.strip() for line in shown.text.splitlines() if " · Glory " in line]


async def test_a_place_changes_only_at_a_close(sample):
    assert "Places are given as Week 1 closes" in await sample.one("turn standings")
    await sample.advance()
    before = rows(await sample.one("turn standings"))
    last = "Aurel" if "Morwen" in before[0] else "Morwen"
    nation = "Solenne" if last == "Aurel" else "Tidemark"
    await sample.gm(
        "gm-edit nation", nation=nation, field="add regions", value="Ashford, Fernhollow"
    )
    for region in ("Ashford", "Fernhollow"):
        await sample.gm("gm-edit region", region=region, population=10)
    assert (await sample.game()).standings[0].god.name == last
    assert rows(await sample.one("turn standings")) == before
    await sample.advance()
    assert last in rows(await sample.one("turn standings"))[0]


async def test_a_glory_winner_is_first_and_is_offered_no_next_week(saga):
    await saga.gm(
        "gm-edit nation", nation="Tidemark", field="add regions", value="Ashford, Fernhollow"
    )
    await saga.advance()
    await saga.advance()
    assert (await saga.game()).standings[0].god.name == "Morwen"
    await saga.gm("gm-edit region", region="Barleyholt", population=10)
    await saga.gm("gm campaign goal", glory=40)
    post = await saga.advance()
    assert "The game has ended. Aurel won" in post
    assert "Ready" not in post
    assert "Aurel" in post.split("Final standings")[1].split("Glory")[0].splitlines()[-1]
    assert "Aurel" in rows(await saga.two("turn standings"))[0]
    assert "1st place" in await saga.one("turn report")


async def test_laurels_have_causes_and_the_last_age_is_kept(saga):
    await saga.advance()
    await saga.gm(
        "gm-edit nation", nation="Tidemark", field="add regions", value="Ashford, Fernhollow"
    )
    assert "Now yours: Ashford and Fernhollow" in await saga.two("turn report", week=2)
    await saga.advance()
    assert "+4 in the contest of Land" in await saga.two("turn report")
    await saga.advance()
    kept = (await saga.two("turn standings")).text.split("The last age: Dawn")[1]
    assert "Land · Morwen" in kept
    assert "+4 in the contest of Land" in kept


async def test_a_latecomer_alone_reads_the_purse_of_its_grant(saga):
    await saga.gm("gm rules set", key="ages.late_after", value="1")
    await saga.advance()
    await saga.advance()
    await saga.three("god create", name="Tardy")
    await saga.three("god people", region="Ashford", name="Ashfolk")
    await saga.advance()
    report = await saga.three("turn report")
    assert "A latecomer's grant brought you up to" in report.text.split("Your figures")[0]
    assert "from your grant" in report
    public = await saga.one("turn report", whole=True)
    assert "Tardy came late to the world" in public
    assert "grant" not in public


async def test_the_post_gives_an_omens_effect_and_who_took_sides(sample):
    sol, ash, elm, fen = (Ref(n, name) for n, name in enumerate(("Sol", "Ash", "Elm", "Fen"), 901))
    felt = (EffectResult("gain", fen, "military", -3),)
    tempest = MiracleWorked(
        "tempest", Cast(sol, fen), fen, Line((), "It broke on {place}."), True, True, True, felt,
        backers=(ash,), opposers=(elm,),
    )  # fmt: skip
    (item,) = front_page((await sample.game()).public, [Entry(1, 1, EVERYONE, tempest)], Past(1), 6)
    assert item.body.splitlines() == [
        "It broke on Fen.",
        "↳ Tempest · Fen: −3 Military",
        "↳ Backed by Ash",
        "↳ Opposed by Elm",
    ]


async def test_a_cards_tale_is_followed_by_what_it_did(sample):
    ash, fen, pup = (Ref(n, name) for n, name in enumerate(("Ash", "Fen", "Pup"), 901))
    card = CardPlayed("foundling", Cast(ash, fen, ash), Line((), "A child came."), True, (), None)
    entries = [Entry(1, 1, EVERYONE, event) for event in (card, Recruited(pup, ash))]
    (item,) = front_page((await sample.game()).public, entries, Past(1), 6)
    assert item.body == "A child came. Pup rose to lead Ash."


def test_another_gods_truce_is_not_with_the_reader():
    assert "with you" in effects_words([Truce(weeks=2)])
    assert "you" not in effects_words([Truce(weeks=2)], own=False)
