"""Write the pages of the manual that come from the bot itself. A test checks that they are fresh."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from discord import app_commands

from bot.client import DivineWeek
from bot.clock import Clock
from bot.present.manual import TOPICS, page_text
from bot.settings import Settings
from rules import load_ruleset
from scripts.house_rules_page import house_rules_page

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTICE = "<!-- Written by scripts/write_docs.py. Edit {}, then run it. -->"


def rulebook() -> str:
    pages = "\n\n".join(
        page_text("rules", topic, load_ruleset("saga")) for topic in TOPICS["rules"]
    )
    return (
        f"{NOTICE.format('bot/present/pages/rules')}\n# The rules\n\n"
        "These are the default preset's, `saga`. `/rules` shows the same pages as your server has them.\n"
        + f"\n{pages}\n".replace("\n#", "\n##")
    )


def house_rules() -> str:
    return f"{NOTICE.format('rules/ruleset or scripts/house_rules_words.py')}\n{house_rules_page()}"


async def command_reference() -> str:
    with TemporaryDirectory() as data:
        bot = DivineWeek(Settings(data=Path(data), _env_file=None), Clock())
        await bot.load_cogs()
    lines = [NOTICE.format("the cogs"), "# Commands", "", "Options in brackets can be left out."]
    for top in bot.tree.get_commands():
        if isinstance(top, app_commands.ContextMenu):
            lines += ["", f"## {top.name}", "", "In a message's Apps menu."]
            continue
        lines += [
            "",
            f"## /{top.name}",
            "",
            "| Command | What it does | Options |",
            "|---|---|---|",
        ]
        for command in top.walk_commands() if isinstance(top, app_commands.Group) else [top]:
            if isinstance(command, app_commands.Command):
                options = "<br>".join(map(_option, command.parameters))
                lines.append(f"| `/{command.qualified_name}` | {command.description} | {options} |")
    return "\n".join(lines) + "\n"


def _option(option: app_commands.Parameter) -> str:
    name = option.display_name if option.required else f"[{option.display_name}]"
    choices = f" ({', '.join(choice.name for choice in option.choices)})" if option.choices else ""
    return f"`{name}` {option.description}{choices}"


if __name__ == "__main__":
    (DOCS / "rules.md").write_text(rulebook(), "utf-8")
    (DOCS / "commands.md").write_text(asyncio.run(command_reference()), "utf-8")
    (DOCS / "house-rules.md").write_text(house_rules(), "utf-8")
