"""A reply → embeds, or plain text where the bot may not embed."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import discord

from bot.picture import png
from bot.replies.reply import Reply, Section

COLOURS = {"win": 0x2E9E5B, "no win": 0xE8A317, "error": 0xD0343A, "reference": 0x2B8A8A}
_PICTURE = "hand.png"
_TITLE, _FIELD, _CONTENT = 256, 1024, 2000
# `readback` knows old messages by these headings and by the error colour, so they must not change.
HAND, TYPED = "Hand", "You typed"


def embeds(reply: Reply, *, picture: bool = True) -> list[discord.Embed]:
    """Discord draws an image below all fields, so the working goes in a second embed."""
    colour = COLOURS[reply.tone]
    first = discord.Embed(
        title=_cut(reply.title, _TITLE), description="\n".join(reply.lead), colour=colour
    )
    if reply.tone == "error" and reply.echo:
        return [first, discord.Embed(title=TYPED, description=f"`{reply.echo}`", colour=colour)]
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


def _sections(reply: Reply) -> list[Section]:
    if not reply.echo:
        return reply.shown_sections
    assumed = [f"Assumed: {reply.assumed}"] if reply.assumed else []
    return [*reply.shown_sections, Section(HAND, [f"`{reply.echo}`", *assumed])]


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
