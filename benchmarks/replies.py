"""The whole bot against one that does no work: a burst, a long run, and piped lines. Linux only."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.hands import deals
from tests.support.loopback import running

BURST, ROUNDS = 300, 5
LONG_RUN, STEP = 30_000, 10_000
PIPED = (5_000, 50_000)


def hands(seed: int, count: int) -> list[str]:
    return [deal.text for deal in deals(seed, count, themed=0.1)]


async def burst(module: str, folder: Path, seed: int) -> tuple[float, int]:
    """The slowest reply in seconds, and the peak memory."""
    async with running(module, folder) as discord:
        await discord.ready.wait()
        replies = await asyncio.gather(*map(discord.score, hands(seed, BURST)))
        return max(seconds for _, seconds in replies), discord.memory("VmHWM")


async def bursts(folder: Path) -> None:
    ratios = []
    for seed in range(ROUNDS):
        ours, peer = [await burst(bot, folder, seed) for bot in ("bot", "benchmarks.empty_bot")]
        ratios.append((ours[0] / peer[0], ours[1] / peer[1]))
    slowest, memory = map(statistics.median, zip(*ratios, strict=True))
    print(
        f"burst of {BURST}: slowest reply {slowest:.1f} x, peak memory {memory:.2f} x the "
        "empty bot's"
    )


async def long_run(folder: Path) -> None:
    texts = hands(ROUNDS, LONG_RUN)
    async with running("bot", folder) as discord:
        await discord.ready.wait()
        for done in range(100, LONG_RUN + 1, 100):
            await asyncio.gather(*map(discord.score, texts[done - 100 : done]))
            if done % STEP == 0:
                print(f"after {done:,} hands: {discord.memory('VmRSS') / 1024:.1f} MiB")


def piped(folder: Path, count: int) -> tuple[float, int]:
    lines = folder / "hands.txt"
    lines.write_text("\n".join(hands(count, count)))
    script = "from bot.terminal.cli import main; main(); print(open('/proc/self/status').read())"
    with lines.open() as source:
        began = time.perf_counter()
        printed = subprocess.check_output(
            [sys.executable, "-c", script, "score", "--json"], stdin=source
        )
    return time.perf_counter() - began, int(printed.rpartition(b"VmHWM:")[2].split()[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        asyncio.run(bursts(folder))
        asyncio.run(long_run(folder))
        few, many = (piped(folder, count) for count in PIPED)
    print(
        f"{PIPED[1]:,} piped lines against {PIPED[0]:,}: "
        f"{many[0] / few[0]:.1f} x the time, {many[1] / few[1]:.2f} x the memory"
    )


if __name__ == "__main__":
    main()
