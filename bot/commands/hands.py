"""/score, /fu and /waits, which differ only in the page that they ask for."""

from functools import partial

import discord
from discord import app_commands

from bot.answers import about_text
from bot.commands import options, uploads
from bot.commands.responding import respond
from bot.language import sayer
from bot.messages.forms import form
from bot.messages.state import State
from bot.referee import Referee
from bot.replies.reply import Memo
from scoring.phrases import _

# For each command, what it does and what its `hand` takes.
_COMMANDS = {
    "score": (
        _("Rule on a hand: yaku, han, fu and who pays what"),
        _("Such as 234567m3345p678s +6p riichi; or 3 han 30 fu; or nothing, for a form"),
    ),
    "fu": (
        _("Count a hand's fu, line by line"),
        _("Such as 999m234567p23s11z +4s tsumo; or chart"),
    ),
    "waits": (
        _("A hand in play: waits, shanten, discards, or a kan after riichi (private by default)"),
        _("13 or 14 tiles, or part of a hand, such as 234567m3345p678s discards 1m9p"),
    ),
}
_IMAGE = _("A screenshot of Mahjong Soul or Tenhou. Say the winds, dora and riichi in the hand")


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    for page in _COMMANDS:
        _register(tree, referee, page)


def _register(tree: app_commands.CommandTree, referee: Referee, page: str) -> None:
    description, hand_help = _COMMANDS[page]

    # No autocomplete on `hand`: a suggestion holds only 100 characters.
    @tree.command(name=page, description=description)
    @app_commands.describe(
        hand=hand_help, rules=options.RULES, private=options.PRIVATE, image=_IMAGE
    )
    @app_commands.choices(rules=options.RULES_CHOICES)
    async def command(
        interaction: discord.Interaction,
        hand: options.Text = "",
        rules: str | None = None,
        private: bool | None = None,
        image: discord.Attachment | None = None,
    ) -> None:
        if image:
            await uploads.respond_slowly(interaction, referee, image, hand, page, rules, private)
        elif hand.strip():
            await respond(interaction, referee, partial(about_text, page, hand), rules, private)
        else:
            kept = State(interaction.user.id, Memo(page, option=rules or ""), private)
            await interaction.response.send_modal(
                form("", kept, sayer(referee.asker(interaction)[0]))
            )
