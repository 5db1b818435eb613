"""Replies for when there is no ruling."""

from bot.replies import taps
from bot.replies.reply import Reply
from scoring import HandError
from scoring.notation.cleanup import MAX_LENGTH
from scoring.phrases import inert


def refusal(error: HandError, typed: str, page: str, option: str | None = None) -> Reply:
    lead, buttons = [str(error)], [taps.EDIT]
    if error.correction:
        lead.append(f"Try `{error.correction}`")
        buttons.insert(0, taps.CORRECT)
    # The text is kept in the message, where Edit finds it.
    kept = inert(typed).strip() if len(typed) <= MAX_LENGTH else ""
    return Reply(
        "I can't rule on that",
        lead,
        tone="error",
        private=True,
        echo=kept,
        page=page,
        option=option or "",
        buttons=buttons,
    )


def problem(title: str, what_now: str) -> Reply:
    return Reply(title, [what_now], tone="error", private=True)


UNEXPECTED = problem(
    "Something went wrong", "That is a fault of mine, and it has been logged. Please try again."
)
NO_HAND = problem(
    "No hand here", "I found no tiles. A hand looks like `234567m3345p678s +6p`; `/help` has more."
)
TOO_FAST = problem("Too fast", "That is a lot at once. Wait a few seconds, or use `/score`.")
