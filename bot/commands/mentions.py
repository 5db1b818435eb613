"""Ordinary messages that address the bot: a mention, a DM, a reply to it."""

import logging
import re
from collections import OrderedDict
from functools import partial

import discord
from discord import app_commands

from bot.answers import about_amendment
from bot.answers.replay import is_about_a_game
from bot.commands import uploads
from bot.commands.ask import MOST_HANDS, answers_to, files_to_read, text_of
from bot.messages.controls import state_of
from bot.messages.sending import post
from bot.referee import Referee
from bot.replies import errors, help
from bot.replies.reply import Reply

log = logging.getLogger(__name__)

MESSAGES, SECONDS = 15, 15.0  # For each user: more than anyone types.
_USERS_REMEMBERED = 4096


class Listener:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._cooldowns: OrderedDict[int, app_commands.Cooldown] = OrderedDict()

    async def hear(self, message: discord.Message, own_id: int) -> None:
        if message.author.bot or message.is_system() or not _addresses(message, own_id):
            return
        if (left := self._messages_left(message.author.id)) < 0:
            return
        worded = partial(self._referee.worded, message)
        try:
            replies, secret = (
                await self._replies(message, own_id) if left else ([worded(errors.TOO_FAST)], False)
            )
        except Exception:
            log.exception("Could not answer a message")
            replies, secret = [worded(errors.UNEXPECTED)], False
        for reply in replies:
            hide = secret and message.guild is not None and reply.memo is not None
            await post(message, reply, worded(errors.IN_SPOILER) if hide else None)

    def _messages_left(self, user_id: int) -> int:
        """0 for the one that earns a warning, and below 0 for those that are ignored."""
        cooldown = self._cooldowns.pop(user_id, None) or app_commands.Cooldown(
            MESSAGES + 1, SECONDS
        )
        self._cooldowns[user_id] = cooldown
        if len(self._cooldowns) > _USERS_REMEMBERED:
            self._cooldowns.popitem(last=False)
        return -1 if cooldown.update_rate_limit() else cooldown.get_tokens()

    async def _replies(self, message: discord.Message, own_id: int) -> tuple[list[Reply], bool]:
        """With whether their hands were in spoiler bars."""
        referee, quoted = self._referee, _quoted(message)
        role = message.guild and message.guild.self_role
        text = re.sub(f"<@!?{own_id}>|<@&{role.id if role else 0}>", "", text_of(message)).strip()
        if files := files_to_read(message):
            return await self._about_files(message, files, text), "||" in text
        if is_about_a_game(text):
            return [await uploads.about(message, referee, None, text)], False
        if not text:
            return [referee.worded(message, _without_text(message, own_id))], False
        ours = quoted if quoted and quoted.author.id == own_id else None
        if ours and (state := state_of(ours, referee.asker(message)[0].home)):
            reply = await referee.answer(message, partial(about_amendment, text, state.memo))
            return [reply], state.hidden or "||" in text
        return await answers_to(text, message, referee), "||" in text

    async def _about_files(
        self, message: discord.Message, files: list[discord.Attachment], text: str
    ) -> list[Reply]:
        referee = self._referee
        replies = [await uploads.about(message, referee, f, text) for f in files[:MOST_HANDS]]
        if len(files) > MOST_HANDS:
            replies.append(referee.worded(message, errors.too_many_files(MOST_HANDS)))
        if text and all(reply.tone == "error" for reply in replies):
            # The file may be beside the point, and the words a question of their own.
            answers = await answers_to(text, message, referee)
            replies += [reply for reply in answers if reply.tone not in ("error", "question")]
        return replies


def _quoted(message: discord.Message) -> discord.Message | None:
    quoted = message.reference and message.reference.resolved
    return quoted if isinstance(quoted, discord.Message) else None


def _names_role(message: discord.Message) -> bool:
    return bool(message.guild and message.guild.self_role in message.role_mentions)


def _addresses(message: discord.Message, own_id: int) -> bool:
    mentioned = any(user.id == own_id for user in message.mentions)
    return message.guild is None or mentioned or _names_role(message)


def _without_text(message: discord.Message, own_id: int) -> Reply:
    """Discord blanks the text of a message that does not mention the bot itself."""
    quoted = _quoted(message)
    if message.stickers or message.message_snapshots:
        return errors.NO_TEXT
    if not message.content and _names_role(message):
        return errors.ROLE_MENTIONED
    if quoted and quoted.author.id != own_id:
        return errors.HIDDEN_QUOTE
    return errors.HIDDEN_REPLY if quoted and not message.content else help.HELP
