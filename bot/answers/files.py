"""A file that was sent → its reply. What it is goes by its bytes, and never by its name."""

from bot.answers import replay
from bot.answers.asker import Asker
from bot.replies import game
from bot.replies.reply import Reply
from scoring.game import logs


def too_large(size: int, kind: str, width: int | None, height: int | None) -> Reply | None:
    """From what Discord says of a file, before it is downloaded."""
    return game.unreadable(logs.TOO_LARGE) if size > logs.MOST_BYTES else None


def about_file(page: str, data: bytes, words: str, asker: Asker) -> Reply:
    return replay.about_log(data, words, asker)
