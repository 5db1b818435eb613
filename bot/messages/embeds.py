"""A reply → one embed, or plain text where the bot may not embed."""

import asyncio
from collections.abc import Iterator, Sequence
from io import BytesIO

import discord

from bot.messages import chart
from bot.messages.picture import png
from bot.replies.layout import Chart
from bot.replies.reply import Reply, Section, Tone

_COLOURS: dict[Tone, int] = {
    "win": 0x2E9E5B,
    "no win": 0xE8A317,
    "question": 0x5865F2,
    "error": 0xD0343A,
    "reference": 0x2B8A8A,
}
_PICTURE = "hand.png"
_TITLE, _DESCRIPTION, _FIELD, CONTENT = 256, 4096, 1024, 2000


def embed(reply: Reply, *, picture: bool = True) -> discord.Embed:
    built = discord.Embed(title=cut(reply.title, _TITLE), colour=_COLOURS[reply.tone])
    # A field's name takes a line of its own, which a ruling on a phone cannot spare.
    if reply.tone != "reference" and len(compact := _compact(reply)) <= _DESCRIPTION:
        built.description = compact
    else:
        built.description = "\n".join([*reply.lead, *_echo(reply)])
        for section in _unfolded(reply):
            for at, value in enumerate(_chunks(section.lines)):
                built.add_field(name="…" if at else section.name, value=value, inline=False)
    if reply.assumed:
        built.set_footer(text=reply.assumed)
    if picture and reply.picture:
        built.set_image(url=f"attachment://{_PICTURE}")
    return built


async def files(reply: Reply) -> list[discord.File]:
    if (shown := reply.picture) is None:
        return []
    data = await asyncio.to_thread(chart.png, shown) if isinstance(shown, Chart) else png(shown)
    return [discord.File(BytesIO(data), _PICTURE, description=shown.alt)]


def plain_message(reply: Reply, room: int = CONTENT) -> str:
    """For a channel where the bot may not embed. If it must be cut, the hand is what stays."""
    if reply.tone == "error":
        return cut(" ".join(reply.lead), room)
    hand = cut("\n" + " · ".join(filter(None, [*_echo(reply), reply.assumed])), room // 2)
    body = "\n".join([f"**{reply.title}**", *reply.lead, *map(_labelled, _unfolded(reply))])
    return cut(body, room - len(hand)) + hand.rstrip()


def _compact(reply: Reply) -> str:
    return "\n".join([*reply.lead, *map(_labelled, _unfolded(reply)), *_echo(reply)])


def _unfolded(reply: Reply) -> list[Section]:
    return [section for section in reply.shown_sections if not section.folded]


def _labelled(section: Section) -> str:
    first = section.lines[0]
    own_line = first.startswith("•") or len(section.lines) > (1 if first.startswith("**") else 3)
    return f"**{section.name}**" + ("\n" if own_line else "\u2002") + "\n".join(section.lines)


def _echo(reply: Reply) -> list[str]:
    return [f"`{reply.echo}`"] if reply.echo else []


def _chunks(lines: Sequence[str]) -> Iterator[str]:
    chunk = lines[0]
    for line in lines[1:]:
        if len(chunk) + len(line) < _FIELD:
            chunk += "\n" + line
        else:
            yield chunk
            chunk = line
    yield chunk


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: max(length - 1, 0)] + "…"
