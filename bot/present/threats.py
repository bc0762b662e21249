"""What threatens a god, in words."""

from bot.present.text import bold, name
from rules.core.peace import at_peace, last_week_of_peace
from rules.players.advice import Threat, threats
from rules.view import View

_WORTH_TELLING = 0.1


def threat_lines(view: View, most: int) -> list[str]:
    """The gravest first."""
    grave = [threat for threat in threats(view) if threat.chance >= _WORTH_TELLING]
    return [_line(view, threat) for threat in grave[:most]]


def _line(view: View, threat: Threat) -> str:
    danger = threat.danger
    nation, home = view.nations[danger.foe.nation], view.regions[danger.ours.id]
    line = (
        f"An army of {name(nation)} faces {bold(home)}: "
        f"{danger.offense} Offense against {danger.defense} Defense, a {threat.chance:.0%} risk"
    )
    new = [god for god in (view.viewer, view.gods.get(nation.ruler)) if god and at_peace(view, god)]
    if new:
        week = max(last_week_of_peace(view, god) for god in new)
        line += f" after Week {week}"
    return f"{line}."
