"""/replay: a recorded game."""

import discord
from discord import app_commands

from bot.answers.replay import is_about_a_game
from bot.commands import options, uploads
from bot.messages.sending import send
from bot.referee import Referee
from bot.replies import game
from scoring.phrases import _

_LONGEST_OPTION = 6000


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    @tree.command(description=_("A recorded game, with every ruling explained"))
    @app_commands.describe(
        file=_("Tenhou's XML or mjlog, or tenhou.net/6 JSON from Tenhou or Mahjong Soul"),
        link=_("A link to the game"),
        rules=_("Other rules, to see which rounds they would pay differently"),
        private=options.PRIVATE,
    )
    @app_commands.choices(rules=options.RULES_CHOICES)
    async def replay(
        interaction: discord.Interaction,
        file: discord.Attachment | None = None,
        link: app_commands.Range[str, 1, _LONGEST_OPTION] = "",
        rules: str | None = None,
        private: bool | None = None,
    ) -> None:
        if file and is_about_a_game(link):
            await send(interaction, referee.worded(interaction, game.BOTH_SENT))
        elif file or link.strip():
            await uploads.respond_slowly(
                interaction, referee, file, link, game.PAGE, rules, private
            )
        else:
            await send(interaction, referee.worded(interaction, game.NOTHING_SENT))
