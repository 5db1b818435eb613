"""What a tap needs from the message that it was made on, since nothing else is kept."""

import re

import discord

from bot.embeds import COLOURS, HAND, TYPED

_CODE = re.compile("`([^`]+)`")


def hand_in(message: discord.Message) -> str:
    """The hand on a ruling or in a spoiler, or the text that an error kept."""
    if not message.embeds:
        return _first_code(message.content)
    last = message.embeds[-1]
    if last.title == TYPED:
        return _first_code(last.description)
    return next((_first_code(field.value) for field in last.fields if field.name == HAND), "")


def is_error(message: discord.Message) -> bool:
    return any(embed.colour == discord.Colour(COLOURS["error"]) for embed in message.embeds)


def correction_in(message: discord.Message) -> str:
    """It is on an error's last line."""
    description = message.embeds[0].description if message.embeds else None
    return _first_code((description or "").rpartition("\n")[2])


def _first_code(text: str | None) -> str:
    found = _CODE.search(text or "")
    return found[1] if found else ""
