"""Files and links to games, whichever way they come. They take time, so they are worked in turn."""

from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import discord

from bot.answers import files, replay
from bot.messages.sending import finish, send
from bot.referee import Referee, Source
from bot.replies import errors, game
from bot.replies.reply import Reply
from scoring.game.logs import LogError, holds_a_game, link_in


def attachments_of(message: discord.Message) -> list[discord.Attachment]:
    """Its own, and those of a message that it forwards."""
    forwarded = [file for one in message.message_snapshots for file in one.attachments]
    return [*message.attachments, *forwarded]


def refusal(file: discord.Attachment | None, text: str, referee: Referee) -> Reply | None:
    """One that needs no download, and so can still be private."""
    if file:
        return files.too_large(file.size, file.content_type or "", file.width, file.height)
    link = None if holds_a_game(text) else link_in(text)
    return game.send_as_file(link) if link and not (link.id and referee.fetcher) else None


async def about(
    source: Source,
    referee: Referee,
    file: discord.Attachment | None,
    text: str,
    page: str = "ask",
    option: str | None = None,
) -> Reply:
    """With no file, the text is or links to a game."""
    if refused := refusal(file, text, referee):
        return referee.worded(source, refused)
    link = None if file or holds_a_game(text) else link_in(text)
    download: Callable[[], Awaitable[bytes]] | None = file.read if file else None
    if link and referee.fetcher:
        download = partial(referee.fetcher.fetch, link)
    if download is None:
        return await referee.slowly(source, partial(replay.about_link, text), option)
    try:
        async with referee.downloads:
            question = partial(files.about_file, page, await download(), text)
            return await referee.slowly(source, question, option)
    except LogError as error:
        assert link is not None
        return referee.worded(source, game.send_as_file(link, error.args[0]))
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        return referee.worded(source, errors.NOT_DOWNLOADED)


async def respond(
    interaction: discord.Interaction,
    referee: Referee,
    file: discord.Attachment | None,
    text: str,
    page: str,
    option: str | None,
    private: bool | None,
) -> None:
    if refused := refusal(file, text, referee):
        await send(interaction, referee.worded(interaction, refused))
        return
    hidden = page == "waits" or "||" in text if private is None else private
    await interaction.response.defer(ephemeral=hidden, thinking=True)
    await finish(interaction, await about(interaction, referee, file, text, page, option), hidden)
