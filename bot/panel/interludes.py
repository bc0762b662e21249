"""What the first screen asks of a god in a turn that has no number."""

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from bot.cards import Section, lines
from bot.cards.text import bold
from bot.locales import tr
from bot.panel.buttons import action_button
from bot.panel.genesis import genesis_steps
from bot.panel.user import PanelUser
from bot.present.ages.crowning import EPILOGUE
from bot.present.wording import headline
from rules.ages.great_changes import ChangeWorld
from rules.ages.staying import seat_of, would_end
from rules.catalogue import intent_of
from rules.world import God, Interlude


def interlude_steps(user: PanelUser) -> list[Section]:
    campaign, god = user.view.campaign, user.god
    if campaign.ended or not (campaign.interlude and god):
        return []
    return list(_STEPS[campaign.interlude](user, god))


def _turning(user: PanelUser, god: God) -> Iterator[Section]:
    seat = user.view.seats.get(user.asker.member)
    stays = seat.stays if seat else None
    yield _stay(user, stays)
    if stays is not False:
        yield _seat(user, god)
        yield from _great_change(user)
    yield Section(
        "",
        tr("📜 Have the last word on the age that has ended."),
        [replace(EPILOGUE, primary=False)],
    )


def _stay(user: PanelUser, stays: bool | None) -> Section:
    stay = action_button(user, tr("Stay"), "stay", primary=True)
    leave = action_button(user, tr("Leave"), "leave")
    if stays:
        return Section("", tr("✓ You stay for the next age."), leave)
    if stays is False:
        text = tr("You leave when the Turning closes. All that you named and wrote remains.")
        return Section("", text, stay)
    if would_end(user.view):
        silence = tr("-# Unless somebody says Stay, the campaign ends.")
    else:
        silence = tr("-# If you say nothing, you keep your god.")
    return Section("", lines(tr("**Will you stay for another age?**"), silence), [*stay, *leave])


def _seat(user: PanelUser, god: God) -> Section:
    if (seat := seat_of(user.view, god)) is None:
        return Section("", tr("You will make a new people when the age begins."))
    text = tr("🔥 You will begin again from {seat}, your seat.", seat=bold(seat))
    has_a_choice = len(user.view.own_groups) > 1
    buttons = action_button(user, tr("Choose another seat"), "choose_seat") if has_a_choice else []
    return Section("", text, buttons)


def _great_change(user: PanelUser) -> Iterator[Section]:
    intents = (intent_of(order.intent) for order in user.view.sealed)
    if sealed := next((each for each in intents if isinstance(each, ChangeWorld)), None):
        buttons = action_button(user, tr("Choose another change"), "change_world")
        yield Section("", f"🌋 {headline(sealed)}", buttons)
    elif buttons := action_button(user, tr("Change the world"), "change_world", primary=True):
        yield Section("", tr("🌋 Seal one great change to the map, for free."), buttons)


_STEPS: Mapping[Interlude, Callable[[PanelUser, God], Iterator[Section]]] = {
    "genesis": genesis_steps,
    "turning": _turning,
}
