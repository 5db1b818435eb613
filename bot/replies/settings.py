"""The replies to /settings."""

from bot.replies import errors, wording
from bot.replies.reply import Reply, Section
from scoring.options import Changes, Option, Rules, word_for
from scoring.phrases import listed

NOT_A_MANAGER = errors.problem(
    "Not allowed", "Only members with Manage Server can use `/settings`."
)
_UNCHANGED = "Nothing was changed"


def summary(rules: Rules, overrides: Changes, *, saved: bool) -> Reply:
    changes = wording.changes(overrides)
    return Reply(
        "Saved" if saved else "This server's rules",
        [f"Rulings here lead with **{wording.rules_name(rules)}**. `/rules` has it all."],
        [Section("House rules", changes or ["None"])],
    )


def unsuited(option: Option) -> Reply:
    values = listed((f"`{word_for(value)}`" for value in option.says), "or")
    return errors.problem(_UNCHANGED, f"“{option.title}” can be {values}.")


def unavailable(cause: str) -> Reply:
    advice = "It was left as it is. Whoever hosts the bot can see more in its log."
    return errors.problem(_UNCHANGED, f"{cause} {advice}")
