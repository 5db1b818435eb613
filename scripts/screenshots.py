"""Take pictures of real replies, as simcord's imitation of Discord renders them.

Needs the `screenshots` extra, Chromium on the PATH, and fonts for Japanese. A text that begins
with `@` is a file to send.
"""

import argparse
import asyncio
import functools
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

import simcord
from playwright.async_api import BrowserType

from bot.client import Shinpan

WIDTHS = {"phone": 390, "desktop": 640}
README_SHOT = "ruling=score 12333m12345678s +9s riichi"
_FIRST_OPTION = {
    "yaku": "name",
    "rules": "topic",
    "ask": "question",
    "final": "scores",
    "comeback": "scores",
}
_FILE_OPTION = {"replay": "file"}


def _options(command: str, text: str) -> dict[str, object]:
    if text.startswith("@"):
        return {_FILE_OPTION.get(command, "image"): ("file", Path(text[1:]).read_bytes())}
    return {_FIRST_OPTION.get(command, "hand"): text} if text else {}


async def capture(shots: list[str], screen: str, height: int, folder: Path, database: Path) -> None:
    async with simcord.run(Shinpan(database), shard_count=1) as discord:
        guild = discord.create_guild()
        player = guild.add_member(discord.create_user("player"))
        for shot in shots:
            name, _, line = shot.partition("=")
            command, _, text = line.partition(" ")
            channel = guild.create_text_channel("mahjong")
            await discord.settle()
            result = await player.slash(channel, command, **_options(command, text))
            async with discord.preview(channel, viewers=[player]) as preview:
                path = folder / f"{name}-{screen}.png"
                await preview.screenshot(path, target=result, viewport=(WIDTHS[screen], height))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shots", nargs="*", default=[README_SHOT], metavar="'NAME=COMMAND TEXT'")
    parser.add_argument("--screen", choices=WIDTHS, default="desktop")
    parser.add_argument("--height", type=int, default=1000)
    parser.add_argument("--folder", type=Path, default=Path("docs"))
    args = parser.parse_args()
    launch = functools.partialmethod(
        BrowserType.launch,
        executable_path=shutil.which("chromium"),
        args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    )
    with patch.object(BrowserType, "launch", launch), tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "shinpan.db")
        asyncio.run(capture(args.shots, args.screen, args.height, args.folder, database))


if __name__ == "__main__":
    main()
