"""Hands in ordinary messages: the context menu, a mention, a DM."""

import logging
import re
from collections import OrderedDict
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot import embeds, views
from bot.referee import Referee
from bot.replies import ask, errors
from bot.replies.reply import Reply
from bot.replies.taps import SHOW
from bot.sending import send
from scoring.notation.chat import hands_in

log = logging.getLogger(__name__)

MOST_HANDS = 3
MESSAGES, SECONDS = 15, 15.0  # For each user: more than anyone types.
_USERS_REMEMBERED = 4096


def register(tree: app_commands.CommandTree, referee: Referee) -> None:
    @tree.context_menu(name="Score this hand")
    async def score_message(interaction: discord.Interaction, message: discord.Message) -> None:
        replies = await _rulings(referee, interaction.guild_id, message.content)
        for reply in replies or [errors.NO_HAND]:
            await send(
                interaction, reply, "||" in message.content or None, prose=reply.tone == "error"
            )


async def _rulings(referee: Referee, guild_id: int | None, text: str) -> list[Reply]:
    hands = hands_in(text)
    replies = [
        await referee.answer(guild_id, partial(ask.about_text, "score", hand, prose=True))
        for hand in hands[:MOST_HANDS]
    ]
    if len(hands) > MOST_HANDS:
        note = f"I rule on {MOST_HANDS} hands at a time, and left out {len(hands) - MOST_HANDS}."
        replies[-1] = replace(replies[-1], lead=[note, *replies[-1].lead])
    # Spoiler bars may span several lines.
    return [replace(reply, private=True) for reply in replies] if "||" in text else replies


class Listener:
    """Answers mentions and DMs."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._cooldowns: OrderedDict[int, app_commands.Cooldown] = OrderedDict()

    async def hear(self, message: discord.Message, own_id: int) -> None:
        text, mentions = re.subn(f"<@!?{own_id}>", "", message.content)
        if message.author.bot or message.is_system() or (message.guild and not mentions):
            return
        if (left := self._messages_left(message.author.id)) < 0:
            return
        try:
            replies = await self._replies(message, text.strip())
        except Exception:
            log.exception("Could not answer a message")
            replies = [errors.UNEXPECTED]
        if replies and not left:
            replies = [errors.TOO_FAST]
        for reply in replies:
            await _post(message, reply)

    def _messages_left(self, user_id: int) -> int:
        """0 for the one that earns a warning, and below 0 for those that are ignored."""
        cooldown = self._cooldowns.pop(user_id, None) or app_commands.Cooldown(
            MESSAGES + 1, SECONDS
        )
        self._cooldowns[user_id] = cooldown
        if len(self._cooldowns) > _USERS_REMEMBERED:
            self._cooldowns.popitem(last=False)
        return -1 if cooldown.update_rate_limit() else cooldown.get_tokens()

    async def _replies(self, message: discord.Message, text: str) -> list[Reply]:
        replies = await _rulings(self._referee, message.guild.id if message.guild else None, text)
        if replies or message.guild or not text:
            return replies
        # In a DM, a value such as `3 han 30 fu` is plainly a question too.
        reply = ask.about_text("score", text, ask.Table())
        return [errors.NO_HAND if reply.tone == "error" else reply]


async def _post(message: discord.Message, reply: Reply) -> None:
    may = discord.Permissions.all()
    if message.guild:
        may = message.channel.permissions_for(message.guild.me)
    in_thread = isinstance(message.channel, discord.Thread)
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        return
    hide = reply.private and message.guild is not None and "||" in message.content
    quote: dict[str, Any] = {"reference": message.to_reference(fail_if_not_exists=False)}
    try:
        await message.channel.send(
            **_contents(reply, message.author.id, may, hide),
            **(quote if may.read_message_history else {}),
        )
    except discord.Forbidden:
        # What is known of a channel's permissions can be out of date.
        nothing = discord.Permissions.none()
        await message.channel.send(**_contents(reply, message.author.id, nothing, hide))


def _contents(reply: Reply, asker: int, may: discord.Permissions, hide: bool) -> dict[str, Any]:
    if hide and reply.tone == "error":
        return {"content": f"||{embeds.plain_message(reply).replace('|', '¦')}||"}
    if hide:
        button = views.controls(replace(reply, buttons=[SHOW], menus=[]), asker)
        return {"content": embeds.spoiler(reply), "view": button}
    if reply.tone == "error" or not may.embed_links:
        return {"content": embeds.plain_message(reply)}
    return {
        "embeds": embeds.embeds(reply, picture=may.attach_files),
        "files": embeds.files(reply) if may.attach_files else [],
        "view": views.controls(reply, asker),
    }
