"""A god's steps of Genesis, asked one at a time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.cards import Button, Section, lines, taps
from bot.cards.text import bold, key_name
from bot.locales import listed, tr, worded
from bot.panel.buttons import action_button
from bot.panel.user import PanelUser
from rules.base.phrases import Phrase, phrase
from rules.genesis.lands import MOST_FOUNDERS, MOST_LANDS, founders, lands_of
from rules.genesis.surprises import steps_left
from rules.view import View
from rules.world import God


class _Step(NamedTuple):
    listing: str
    label: Phrase
    question: Phrase


_STEPS: Mapping[str, _Step] = {
    "land": _Step(
        "raise_land",
        phrase("Raise a land"),
        phrase("**Raise a land out of the dark.** Your people will wake there."),
    ),
    "race": _Step(
        "create_race",
        phrase("Make a race"),
        phrase("**Who will live there?** Make a race, with one gift and one flaw."),
    ),
    "ethos": _Step(
        "found",
        phrase("Reveal an ethos"),
        phrase("**What will they believe?** An ethos can spread far beyond your lands."),
    ),
    "domain": _Step(
        "choose_domain",
        phrase("Take a domain"),
        phrase("**What is your power?** A domain brings a gift and two miracles."),
    ),
}


def genesis_steps(user: PanelUser, god: God) -> Iterator[Section]:
    view = user.view
    if all(each.id != god.id for each in founders(view)):
        text = tr("Genesis has room for {most} gods. You join the world next.", most=MOST_FOUNDERS)
        yield Section("", text)
        return
    lands = lands_of(view, god)
    # One land is enough to go on, and the others are offered beside what has been made.
    left = [step for step in steps_left(view, god) if not (step == "land" and lands)]
    if made := lines(*_made(view, god)):
        yield Section("", made, action_button(user, tr("Raise another land"), "raise_land"))
    if not left:
        yield _rest(user, god)
        return
    step = _STEPS[left[0]]
    buttons = action_button(user, step.label, step.listing, primary=True)
    buttons += action_button(user, tr("Choose for me"), "surprise", at_once=True, step=left[0])
    yield Section("", worded(step.question), buttons)
    if len(left) > 1:
        text = tr("-# Or leave every step to the dice, and be ready at once.")
        yield Section("", text, action_button(user, tr("Surprise me"), "surprise", at_once=True))


def _made(view: View, god: God) -> Iterator[str]:
    if lands := lands_of(view, god):
        yield tr(
            "✓ Lands, {count} of {most}: {lands}",
            count=len(lands),
            most=MOST_LANDS,
            lands=listed(map(bold, lands)),
        )
    if races := view.races.where("maker", god.id):
        yield tr("✓ Race: {races}", races=listed(map(bold, races)))
    if ethos := view.ethoi.get(god.ethos):
        yield tr("✓ Ethos: {ethos}", ethos=bold(ethos))
    if god.domains:
        yield tr("✓ Domain: **{domain}**", domain=key_name(god.domains[0]))


def _rest(user: PanelUser, god: God) -> Section:
    if god.ready:
        text = tr(
            "**You are ready.** When Genesis closes, the world fills in and your people wake."
        )
    else:
        text = tr("**Your work is done.** Press Ready to say so.")
    hint = tr("-# What you write of your lands is told in the world's creation myth.")
    buttons = [
        Button(tr("Write of {land}", land=land.name), taps.Describe(land.id))
        for land in lands_of(user.view, god)
    ]
    return Section("", lines(text, hint), buttons)
