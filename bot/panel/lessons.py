"""The first three weeks, of a member and of a GM: one aim at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.cards import Button, Section, lines
from bot.locales import tr, worded
from bot.model.game import Game
from bot.panel.buttons import action_button
from bot.panel.user import PanelUser
from rules.base.phrases import Phrase, phrase
from rules.core.ages import renown_of
from rules.core.orders import filed
from rules.nations.settling import Settle
from rules.view import View
from rules.world import God

WEEKS = 3


class _Aim(NamedTuple):
    week: int
    task: Phrase
    praise: Phrase
    is_done: Callable[[View, God], bool]
    listing: str | None = None
    """The action that does it. The aim is passed over while that cannot be taken."""
    label: Phrase | None = None


def _seeks_trade(view: View, _: God) -> bool:
    own = view.nation.id if view.nation else None
    return any(each.proposer == own or (each.open and each.partner == own) for each in view.routes)


def _is_ready(_: View, god: God) -> bool:
    return god.ready


_AIMS = (
    _Aim(
        1,
        phrase("**Play your first week.** Press **Suggest my week**, and take what it offers."),
        phrase("Your first week is played. Come back when it closes, to see what came of it."),
        _is_ready,
    ),
    _Aim(
        2,
        phrase("**Grow.** Each region makes Production every week. Spend some on new land."),
        phrase("Your settlers set out at the close of the week in which they are paid in full."),
        lambda view, god: any(filed(view.known, Settle, god)),
        "settle",
        phrase("Settle new land"),
    ),
    _Aim(
        2,
        phrase("**Use your power.** Worship earns you Belief. Spend some to bless your land."),
        phrase("Your land is blessed. **Divine** has your other powers."),
        lambda view, _: any(group.next_blessing for group in view.own_groups),
        "bless",
        phrase("Give a blessing"),
    ),
    _Aim(
        2,
        phrase("**Finish the week.** **Suggest my week** spends the rest. Then say **Ready**."),
        phrase("Your second week is played."),
        _is_ready,
    ),
    _Aim(
        3,
        phrase("**Play to win.** Choose an ambition: a secret goal that scores laurels."),
        phrase("Your ambition is chosen. **Laurels** shows who leads each contest."),
        lambda view, god: view.rules.systems.on("ages") and bool(renown_of(view, god).ambition),
        "choose_ambition",
        phrase("Choose an ambition"),
    ),
    _Aim(
        3,
        phrase("**Meet a neighbour.** Trade pays you both Gold every week."),
        phrase("You have offered to trade. **Deals** has treaties and offers too."),
        _seeks_trade,
        "seek_trade",
        phrase("Offer trade"),
    ),
    _Aim(
        3,
        phrase("**Finish the week** in your own way, and say **Ready**."),
        phrase("That is the whole lesson. `/rules` has the rest, for when you want it."),
        _is_ready,
    ),
)


def _lesson_week(user: PanelUser) -> int | None:
    """Which of their first weeks this is, for a member who is still learning."""
    member, view = user.game.members.get(user.asker.member), user.view
    if not (member and member.first_week and user.god) or view.campaign.ended:
        return None
    # A rollback may go back to before they came.
    week = max(1, view.week - member.first_week + 1)
    return week if week <= WEEKS else None


def _new_gods_week(user: PanelUser) -> int | None:
    """The week of the lesson, unless the member has taken over an older god."""
    week, god = _lesson_week(user), user.god
    return week if week and god and god.born > user.view.week - week else None


def weeks_shown(user: PanelUser) -> int:
    """How many weeks' systems the first screen shows. Whoever takes over a realm needs them all."""
    return _new_gods_week(user) or WEEKS


def is_guided(user: PanelUser) -> bool:
    """A new god's aim comes before whatever can wait, until the god is ready."""
    return bool(_new_gods_week(user) and user.god and not user.god.ready)


def lesson(user: PanelUser) -> list[Section]:
    """The aim in hand, under a tick for the last that was met."""
    week, view, god = _lesson_week(user), user.view, user.god
    if not (week and god and view.own_groups) or view.campaign.interlude or user.game.is_held:
        return []
    if week == 1 and view.rules.systems.ethos and not (god.ethos or god.ready):
        # The first screen is still asking for an ethos.
        return []
    aims = [aim for aim in _AIMS if aim.week == week]
    met = [f"✓ {worded(aim.praise)}" for aim in aims if aim.is_done(view, god)]
    heading = tr("Lesson {number} of {count}", number=week, count=WEEKS)
    if not god.ready:
        for aim in aims:
            if not aim.is_done(view, god) and (buttons := _way_to(user, aim)) is not None:
                note = _note(view, week) if week > 1 else None
                text = lines(*met[-1:], f"🎯 {worded(aim.task)}", note)
                return [Section(heading, text, buttons)]
    return [Section(heading, lines(*met[-1:], _note(view, week)))]


def _note(view: View, week: int) -> str:
    """The second week is the first to open on the figures, so it says what they are for."""
    if week != 2:
        return _how_to_win(view)
    return tr(
        "-# AP pays for what your god makes, and Belief for its powers. Unspent Production is lost."
    )


def _way_to(user: PanelUser, aim: _Aim) -> Sequence[Button] | None:
    """None if it cannot be done now."""
    if not aim.listing:
        return []
    return action_button(user, aim.label or "", aim.listing, primary=True) or None


def _how_to_win(view: View) -> str:
    if not view.rules.systems.on("ages"):
        return tr(
            "🏆 **How to win:** have the most Glory. It grows with your people, their worship, "
            "your ethos and your relics."
        )
    return tr(
        "🏆 **How to win:** have the most laurels at the end. When an age ends, they go to the "
        "gods who gained the most worship, land, ethos, relics and works in it. "
        "Glory only breaks a tie."
    )


def gm_lesson(game: Game) -> list[Section]:
    """What a GM should do next, until the campaign's third week has closed."""
    view = game.public
    if view.week > WEEKS or view.campaign.ended or not view.rules.systems.has_map:
        return []
    if view.week == 1 and not view.seats:
        text = tr(
            "**Gather the gods.** Ask your friends to press **Create my god** in the channel."
        )
    elif view.week == 1 and not game.timetable.running_deadline:
        text = tr("✓ A god has come. **Close the turn** when all are in, or set a schedule.")
    elif view.week == 1:
        text = tr("✓ A god has come, and the clock is running. **Each turn closes by itself.**")
    elif view.week < WEEKS:
        text = tr("✓ A week has closed. **Mistakes are safe:** `/gm undo` takes back a change.")
    else:
        text = lines(tr("**Tell the table how the game is won.**"), _how_to_win(view))
    return [Section(tr("Your first weeks as GM"), text)]
