"""/score, /fu and /waits, which differ only in the page that they ask for."""

from functools import partial

import discord
from discord import app_commands

from bot.commands import options
from bot.referee import Referee
from bot.replies import ask
from bot.sending import send

# For each command, what it does and what its `hand` takes.
_COMMANDS = {
    "score": (
        "Rule on a hand: yaku, han, fu and who pays what",
        "Such as 234567m3345p678s +6p riichi; or 3 han 30 fu; or chart",
    ),
    "fu": ("Count a hand's fu, line by line", "Such as 999m234567p23s11z +4s tsumo; or chart"),
    "waits": (
        "The waits of 13 tiles, their values, and furiten (private by default)",
        "Such as 234567m3345p678s discards 1m9p",
    ),
}


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    for page in _COMMANDS:
        _register(tree, referee, page)


def _register(tree: app_commands.CommandTree, referee: Referee, page: str) -> None:
    description, hand_help = _COMMANDS[page]

    # No autocomplete on `hand`: it would cap the value at 100 characters.
    @tree.command(name=page, description=description)
    @app_commands.describe(hand=hand_help, rules=options.RULES, private=options.PRIVATE)
    @app_commands.choices(rules=options.RULES_CHOICES)
    async def command(
        interaction: discord.Interaction,
        hand: str,
        rules: str | None = None,
        private: bool | None = None,
    ) -> None:
        reply = await referee.answer(
            interaction.guild_id, partial(ask.about_text, page, hand), rules
        )
        await send(interaction, reply, private)
