"""A reply's buttons and menus → Discord components that need nothing kept in memory.

All that a tap needs is in the custom id and in the message. Views and modals are stopped before
they are sent, so discord.py stores none, and `commands/taps.py` answers the raw interaction.
Unlike `DynamicItem`, that also lets a modal outlive a restart.
"""

import re
from typing import NamedTuple, Self

import discord

from bot.replies.reply import Reply
from scoring.notation.cleanup import MAX_LENGTH

SUBMIT = "submit"
_CUSTOM_ID = re.compile(r"shinpan:([\w-]+):([\w.]+):(\d+):(\w*):(\w*)")


class Tap(NamedTuple):
    """What a custom id holds. Old messages keep theirs, so the format may only be extended."""

    action: str
    page: str
    asker: int
    private: bool = False  # The asker chose a private reply.
    prose: bool = False  # The text came from a chat message.
    rules: str = ""  # On an error, the `rules` option. A ruling names it in its echo.

    @property
    def custom_id(self) -> str:
        flags = "p" * self.private + "c" * self.prose
        return f"shinpan:{self.action}:{self.page}:{self.asker}:{flags}:{self.rules}"

    @classmethod
    def from_id(cls, custom_id: str) -> Self | None:
        if not (found := _CUSTOM_ID.fullmatch(custom_id)):
            return None
        action, page, asker, flags, rules = found.groups()
        return cls(action, page, int(asker), "p" in flags, "c" in flags, rules)


def controls(
    reply: Reply, asker: int, *, private: bool = False, prose: bool = False
) -> discord.ui.View:
    def custom_id(action: str) -> str:
        return Tap(action, reply.page, asker, private, prose, reply.option).custom_id

    view = discord.ui.View(timeout=None)
    for button in reply.buttons:
        view.add_item(discord.ui.Button(label=button.label, custom_id=custom_id(button.action)))
    for menu in reply.menus:
        options = [
            discord.SelectOption(label=choice.label, value=choice.value, default=choice.chosen)
            for choice in menu.choices
        ]
        view.add_item(
            discord.ui.Select(
                custom_id=custom_id(menu.action), placeholder=menu.prompt, options=options
            )
        )
    view.stop()
    return view


def editor(text: str, tap: Tap) -> discord.ui.Modal:
    modal = discord.ui.Modal(title="Edit the hand", custom_id=tap._replace(action=SUBMIT).custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="hand",
        style=discord.TextStyle.paragraph,
        default=text or None,
        max_length=MAX_LENGTH,
    )
    modal.add_item(discord.ui.Label(text="Hand", component=box))
    modal.stop()
    return modal
