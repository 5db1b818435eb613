"""Sending a reply to an interaction."""

import logging

import discord

from bot import embeds, views
from bot.replies import errors
from bot.replies.reply import Reply

log = logging.getLogger(__name__)


async def send(
    interaction: discord.Interaction,
    reply: Reply,
    private: bool | None = None,
    *,
    prose: bool = False,
) -> None:
    """`private` is the asker's choice, if they made one. An error is private whatever it is."""
    hidden = reply.tone == "error" or (reply.private if private is None else private)
    view = views.controls(reply, interaction.user.id, private=bool(private), prose=prose)
    deliver = (
        interaction.followup.send
        if interaction.response.is_done()
        else interaction.response.send_message
    )
    await deliver(
        embeds=embeds.embeds(reply), files=embeds.files(reply), view=view, ephemeral=hidden
    )


async def apologize(interaction: discord.Interaction, error: Exception) -> None:
    """Log an unexpected exception, and still answer."""
    what = interaction.command.qualified_name if interaction.command else "a tap"
    log.error("Could not answer %s", what, exc_info=error)
    try:
        await send(interaction, errors.UNEXPECTED)
    except discord.HTTPException:
        log.warning("Could not say so to the user either", exc_info=True)
