"""Working out replies in turn, each under the rules of the server that asked."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.replies.ask import Table
from bot.replies.reply import Reply
from bot.store import Settings, Store, StoreError


class Referee:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._turn = asyncio.Lock()

    async def answer(
        self, guild_id: int | None, question: Callable[[Table], Reply], option: str | None = None
    ) -> Reply:
        """If the server's rules cannot be read, the reply says so."""
        settings, warning = Settings(), ""
        try:
            if guild_id is not None:
                settings = await self._store.get(guild_id)
        except StoreError as error:
            warning = f"{error} Any rules that this server has set were not applied."
        # One for each turn of the event loop. Otherwise a whole burst would be worked out before
        # the first reply went, and each would then open a connection of its own.
        async with self._turn:
            await asyncio.sleep(0)
            reply = question(Table(settings.rules, option))
        return replace(reply, lead=[warning, *reply.lead]) if warning else reply
