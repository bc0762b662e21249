"""The host's log. It names servers and commands, and never a token or a game's secret."""

import logging
import re

_TOKENS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+|[\w-]{20,}\.[\w-]{6,7}\.[\w-]{25,}")


class Redacting(logging.Formatter):
    """A library's error may quote an address that has a token in it."""

    def format(self, record: logging.LogRecord) -> str:
        return _TOKENS.sub(r"\1…", super().format(record))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level="WARNING", handlers=[handler])
    # Ours alone: at DEBUG, the libraries log whole payloads and SQL values, secrets among them.
    logging.getLogger("bot").setLevel(level)
