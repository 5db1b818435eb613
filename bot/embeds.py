"""A reply → embeds, and the hand read back out of them."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO

import discord

from bot.picture import png
from bot.replies.reply import Reply, Section

_COLOURS = {"win": 0x2E9E5B, "no win": 0xE8A317, "error": 0xD0343A, "reference": 0x2B8A8A}
_PICTURE = "hand.png"
_TITLE, _FIELD, _CONTENT = 256, 1024, 2000
# Buttons on old messages find their hand under these headings, so they must not change.
_HAND, _TYPED = "Hand", "You typed"
_CODE = re.compile("`([^`]+)`")


def embeds(reply: Reply, *, picture: bool = True) -> list[discord.Embed]:
    """Discord draws an image below all fields, so the working goes in a second embed."""
    colour = _COLOURS[reply.tone]
    first = discord.Embed(
        title=_cut(reply.title, _TITLE), description="\n".join(reply.lead), colour=colour
    )
    if reply.tone == "error" and reply.echo:
        return [first, discord.Embed(title=_TYPED, description=f"`{reply.echo}`", colour=colour)]
    last = first
    if picture and reply.picture:
        first.set_image(url=f"attachment://{_PICTURE}")
        last = discord.Embed(colour=colour)
    for name, lines in _sections(reply):
        for at, value in enumerate(_chunks(lines)):
            last.add_field(name=f"{name}, continued" if at else name, value=value, inline=False)
    return [first] if last is first else [first, last]


def files(reply: Reply) -> list[discord.File]:
    if reply.picture is None:
        return []
    return [discord.File(BytesIO(png(reply.picture)), _PICTURE, description=reply.picture.alt)]


def plain_message(reply: Reply) -> str:
    """For a channel where the bot may not embed. If it must be cut, the hand is what stays."""
    if reply.tone == "error":
        return _cut(" ".join(reply.lead), _CONTENT)
    blocks = [f"**{name}**\n" + "\n".join(lines) for name, lines in _sections(reply)]
    hand = "\n" + blocks.pop() if reply.echo else ""
    return (
        _cut("\n".join([f"**{reply.title}**", *reply.lead, *blocks]), _CONTENT - len(hand)) + hand
    )


def spoiler(reply: Reply) -> str:
    return f"That hand may still be in play, so its ruling is private: ||`{reply.echo}`||"


def hand_in(message: discord.Message) -> str:
    """The hand on a ruling or in a spoiler, or the text that an error kept."""
    if not message.embeds:
        return _first_code(message.content)
    last = message.embeds[-1]
    if last.title == _TYPED:
        return _first_code(last.description)
    return next((_first_code(field.value) for field in last.fields if field.name == _HAND), "")


def is_error(message: discord.Message) -> bool:
    return any(embed.colour == discord.Colour(_COLOURS["error"]) for embed in message.embeds)


def correction_in(message: discord.Message) -> str:
    description = message.embeds[0].description if message.embeds else None
    return _first_code((description or "").rpartition("\n")[2])


def _first_code(text: str | None) -> str:
    found = _CODE.search(text or "")
    return found[1] if found else ""


def _sections(reply: Reply) -> list[Section]:
    if not reply.echo:
        return reply.shown_sections
    assumed = [f"Assumed: {reply.assumed}"] if reply.assumed else []
    return [*reply.shown_sections, Section(_HAND, [f"`{reply.echo}`", *assumed])]


def _chunks(lines: Sequence[str]) -> Iterator[str]:
    chunk = lines[0]
    for line in lines[1:]:
        if len(chunk) + len(line) < _FIELD:
            chunk += "\n" + line
        else:
            yield chunk
            chunk = line
    yield chunk


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
