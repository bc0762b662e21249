"""`/help`: the manual's first page, over what the panel says is next."""

from bot.cards import Card, Section, lines
from bot.cards.text import as_typed
from bot.locales import listed, tr
from bot.panel.home import clock_line, next_steps, suggest_buttons
from bot.panel.user import PanelUser, screen
from bot.present.manual import TOPICS, page_card
from bot.present.turn.status import PLAY
from rules.actions.askers import Asker


def _more() -> str:
    topics = listed(map(as_typed, TOPICS["help"]))
    return tr("`/help topic:` has {topics}. `/rules` has the rules.", topics=topics)


def help_before_setup(asker: Asker) -> Card:
    about = tr("Players are gods who rule nations. I keep the books and close each week on time.")
    if asker.is_gm:
        start = tr("This server has no campaign yet. Start it with `/gm setup`.")
    else:
        start = tr("This server has no campaign yet. Ask a GM to run `/gm setup`.")
    return Card(tr("Divine Week"), lines(about, start, _more()))


def help_card(user: PanelUser) -> Card:
    rules = user.view.rules
    page = page_card("help", "start" if rules.systems.has_map else "characters", rules)
    parts = [*page.sections, Section(tr("What to do next"), clock_line(user.game))]
    parts += next_steps(user)
    buttons = [*suggest_buttons(user), PLAY]
    return screen(page.title, page.text, parts, buttons=buttons, footer=_more())
