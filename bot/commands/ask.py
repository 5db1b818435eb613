"""/ask, and the menu on a message: anything, as a mention would be answered."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.answers import Asker, about_message
from bot.answers.replay import is_about_a_game
from bot.commands import options, uploads
from bot.messages.sending import send
from bot.referee import Referee, Source
from bot.replies import errors
from bot.replies.reply import Reply
from scoring.chat import hands_in
from scoring.chat.routing import holds_a_hand
from scoring.phrases import _

MOST_HANDS = 3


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
            await uploads.respond(interaction, referee, None, question, "ask", rules, private)
            return
        reply = await referee.answer(interaction, partial(about_message, question), rules)
        await send(interaction, reply, private)

    @tree.context_menu(name=_("Score this hand"))
    async def score_message(interaction: discord.Interaction, message: discord.Message) -> None:
        text, files = text_of(message), files_to_read(message)
        if files or is_about_a_game(text):
            first = files[0] if files else None
            await uploads.respond(interaction, referee, first, text, "ask", None, None)
            for file in files[1:MOST_HANDS]:
                await send(interaction, await uploads.about(interaction, referee, file, text))
        elif not text:
            await send(interaction, referee.worded(interaction, errors.NO_TEXT))
        else:
            for reply in await answers_to(text, interaction, referee):
                # The message may not be a question at all, which only the one who asked need hear.
                await send(interaction, reply, "||" in text or not reply.subject or None)


def files_to_read(message: discord.Message) -> list[discord.Attachment]:
    """None if its hand is typed out, which is surer than any picture of it."""
    files, text = uploads.attachments_of(message), text_of(message)
    return [] if files and not is_about_a_game(text) and holds_a_hand(text) else files


def text_of(message: discord.Message) -> str:
    """Its own, and that of a message that it forwards."""
    return "\n".join([message.content, *(one.content for one in message.message_snapshots)]).strip()


async def answers_to(text: str, source: Source, referee: Referee) -> list[Reply]:
    """One for each hand on a line of its own."""
    hands = hands_in(text)

    def answer(at: int, asker: Asker) -> Reply:
        reply = about_message(hands[at], asker)
        if at == MOST_HANDS - 1 and (left := len(hands) - MOST_HANDS):
            note = _(
                "I rule on {most} hands at a time, and left out {left}.", most=MOST_HANDS, left=left
            )
            reply = replace(reply, lead=[note, *reply.lead])
        return reply

    return [
        await referee.answer(source, partial(answer, at)) for at in range(len(hands[:MOST_HANDS]))
    ]
