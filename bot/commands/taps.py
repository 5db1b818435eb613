"""A button, a menu or the edit box on a ruling, however old the message."""

from functools import partial
from typing import Any

import discord

from bot import embeds, readback, views
from bot.referee import Referee
from bot.replies import ask
from bot.replies.taps import CORRECT, EDIT
from bot.sending import send
from bot.views import Tap


async def answer(interaction: discord.Interaction, referee: Referee) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    tap, message = Tap.from_id(str(data.get("custom_id"))), interaction.message
    if tap is None or message is None:
        return
    if tap.action == EDIT.action:
        await interaction.response.send_modal(views.editor(readback.hand_in(message), tap))
        return
    if tap.action == views.SUBMIT:
        question = partial(ask.about_text, tap.page, _typed(data), prose=tap.prose)
    elif tap.action == CORRECT.action:
        question = partial(ask.about_text, tap.page, readback.correction_in(message))
    else:
        value = "".join(data.get("values", ()))
        question = partial(ask.after_tap, tap.page, readback.hand_in(message), tap.action, value)
    reply = await referee.answer(interaction.guild_id, question, tap.rules or None)

    mine, hidden = interaction.user.id == tap.asker, message.flags.ephemeral
    if not mine:
        await send(interaction, reply, private=True)
    elif readback.is_error(message):
        # The corrected hand is a new ruling, as private as the first would have been.
        in_spoiler = "||" in readback.hand_in(message)
        await send(interaction, reply, tap.private or in_spoiler or None, prose=tap.prose)
    elif reply.tone == "error" or not message.embeds:
        await send(interaction, reply, hidden or not message.embeds or None)
    elif reply.private and tap.action == views.SUBMIT and not hidden:
        await send(interaction, reply)
    else:
        await interaction.response.edit_message(
            embeds=embeds.embeds(reply),
            attachments=embeds.files(reply),
            view=views.controls(reply, tap.asker, private=tap.private),
        )


def _typed(data: dict[str, Any]) -> str:
    [label] = data["components"]
    return str(label["component"]["value"])
