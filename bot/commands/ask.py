"""/ask, and the menu on a message: anything, as a mention would be answered."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.answers import about_message
from bot.answers.replay import is_about_a_game
from bot.commands import options, uploads
from bot.commands.contents import contents_of, replies_to
from bot.commands.responding import respond
from bot.messages.sending import finish, send
from bot.referee import Referee
from bot.replies import errors
from scoring.phrases import _


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    @tree.command(description=_("Ask anything: a hand in your own words, a yaku, a rule or a foul"))
    @app_commands.describe(
        question=_("Such as: why can't I ron 6s with 234m 567m 45s 88s, pon 9p?"),
        rules=options.RULES,
        private=options.PRIVATE,
    )
    @app_commands.choices(rules=options.RULES_CHOICES)
    async def ask(
        interaction: discord.Interaction,
        question: options.Text,
        rules: str | None = None,
        private: bool | None = None,
    ) -> None:
        if is_about_a_game(question):
            await uploads.respond_slowly(
                interaction, referee, None, question, "ask", rules, private
            )
        else:
            await respond(interaction, referee, partial(about_message, question), rules, private)

    @tree.context_menu(name=_("Score this hand"))
    async def score_message(interaction: discord.Interaction, message: discord.Message) -> None:
        text, files = contents = contents_of(message)
        private = contents.in_spoiler
        if not (text or files):
            await send(interaction, referee.worded(interaction, errors.NO_TEXT))
        elif not contents.is_slow:
            for reply in await replies_to(contents, interaction, referee):
                # The message may not be a question at all, which only the one who asked need hear.
                await send(interaction, reply, private or not reply.subject or None)
        elif await uploads.deferred(interaction, referee, next(iter(files), None), text, private):
            first, *rest = await replies_to(contents, interaction, referee)
            await finish(interaction, replace(first, more=[*first.more, *rest]), private)
