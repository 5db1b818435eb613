"""One line for each event, with no token and none of a user's text."""

import logging
import traceback
from pathlib import Path

import discord


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {record.getMessage()}"
        if record.exc_info and record.exc_info[1]:
            line += f" [{_described(record.exc_info[1])}]"
        return " ".join(line.split())


def _described(error: BaseException) -> str:
    """Its kind and where it arose. Its message is left out, as it may quote a user."""
    while error.__cause__:
        error = error.__cause__
    kind = type(error).__name__
    if isinstance(error, discord.HTTPException):
        kind += f" {error.status}, code {error.code}"
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    places = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno}" for f in reversed(frames)]
    return f"{kind} at {' < '.join(places)}"


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # Its one notice, that it is logging in, would crowd the one line about a rejected token.
    logging.getLogger("discord.client").setLevel(logging.WARNING)
    # The bot has no use for voice, so missing voice libraries are not worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
