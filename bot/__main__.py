"""`python -m bot`: connect to Discord, and serve until told to stop."""

import asyncio
import contextlib
import gc
import logging
import signal
import sys

import aiohttp
import discord

from bot import config, logs
from bot.client import Shinpan

log = logging.getLogger("bot")


async def serve(settings: config.Config) -> None:
    async with Shinpan(settings.database, settings.test_guild) as client:
        running = asyncio.create_task(client.start(settings.token))
        with contextlib.suppress(NotImplementedError):  # Windows has no such handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
        with contextlib.suppress(asyncio.CancelledError):
            await running
    log.info("Stopped")


def main() -> int:
    try:
        settings = config.load()
        logs.start()
        gc.freeze()  # What the imports made lives for good, so collections need not pause for it.
        asyncio.run(serve(settings))
    except config.ConfigError as error:
        sys.exit(str(error))
    except discord.LoginFailure:
        sys.exit(config.TOKEN_REJECTED)
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        sys.exit(
            f"Cannot connect to Discord ({type(error).__name__}): check the network, and retry."
        )
    except KeyboardInterrupt:
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main())
