"""/final and /comeback, which differ only in what they make of the scores."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.answers import Asker, about_comeback, about_final
from bot.commands import options
from bot.commands.responding import respond
from bot.referee import Referee
from bot.replies.reply import Reply
from scoring.phrases import _


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    def add(name: str, about: Callable[[str, Asker], Reply], does: str, takes: str) -> None:
        @tree.command(name=name, description=does)
        @app_commands.describe(scores=takes, rules=options.RULES, private=options.PRIVATE)
        @app_commands.choices(rules=options.RULES_CHOICES)
        async def command(
            interaction: discord.Interaction,
            scores: options.Text,
            rules: str | None = None,
            private: bool | None = None,
        ) -> None:
            await respond(interaction, referee, partial(about, scores), rules, private)

    add(
        "final",
        about_final,
        _("A game's result: places, uma and oka"),
        _("In starting-seat order, such as 38300 14300 -2800 50200; add sticks 1 if one is left"),
    )
    add(
        "comeback",
        about_comeback,
        _("What you need in the last hand"),
        _("Dealer first, such as 33800 20000 30000 16200 seat west; or 9800 behind"),
    )
