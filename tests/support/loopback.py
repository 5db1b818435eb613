"""Just enough of Discord, on 127.0.0.1, to run the real bot process and send it commands."""

import asyncio
import itertools
import json
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from aiohttp import web

TOKEN = "a-token-for-loopback-only"
_ROOT = Path(__file__).parents[2]
_USER = {"id": "1", "username": "shinpan", "discriminator": "0", "avatar": None}
_APPLICATION = {"id": "1", "name": "", "description": "", "icon": None, "verify_key": ""}
_MESSAGE = {
    **{"id": "5", "channel_id": "3", "author": _USER, "type": 0, "content": "", "embeds": []},
    **{"attachments": [], "mentions": [], "mention_roles": [], "edited_timestamp": None},
    **{"pinned": False, "mention_everyone": False, "tts": False},
}
_LAUNCH = """
import runpy, sys, discord, yarl
discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/")
module, sys.argv[1:] = sys.argv[2], sys.argv[3:]
runpy.run_module(module, run_name="__main__")
"""


def _json(body: object, status: int = 200) -> web.Response:
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Loopback:
    process: asyncio.subprocess.Process

    def __init__(self) -> None:
        self.port = 0
        self.failures: list[int] = []  # Statuses for the next replies.
        self.outage = 0  # How many more logins fail.
        self.close_code = 0  # With which the gateway hangs up on the bot.
        self.ready = asyncio.Event()
        self._socket = web.WebSocketResponse()
        self.finished: asyncio.Queue[bytes] = asyncio.Queue()  # What follows each defer.
        self._files: dict[str, bytes] = {}
        self._numbers = itertools.count(1)
        self._awaited: dict[str, asyncio.Future[bytes]] = {}

    async def score(self, hand: str) -> tuple[bytes, float]:
        return await self.command("score", hand=hand)

    async def command(self, name: str, **given: str | bytes) -> tuple[bytes, float]:
        """The body of the bot's first response, and how many seconds it took. Bytes are a file."""
        key, began = str(next(self._numbers)), time.perf_counter()
        self._awaited[key] = asyncio.get_running_loop().create_future()
        options, files = [], {}
        for option, value in given.items():
            if isinstance(value, bytes):
                self._files[key], url = value, f"http://127.0.0.1:{self.port}/files/{key}"
                files[key] = {"id": key, "filename": "file", "size": len(value)}
                files[key] |= {"url": url, "proxy_url": url}
            kind, typed = (11, key) if isinstance(value, bytes) else (3, value)
            options.append({"name": option, "type": kind, "value": typed})
        data = {"id": "4", "type": 1, "name": name, "options": options}
        await self._dispatch(
            "INTERACTION_CREATE",
            {
                **{"id": key, "token": key, "application_id": "1", "type": 2, "version": 1},
                **{"user": _USER | {"id": "2"}, "attachment_size_limit": 1 << 23},
                "channel": {"id": "3", "type": 1, "recipients": [_USER]},
                "data": data | {"resolved": {"attachments": files}},
            },
        )
        return await asyncio.wait_for(self._awaited[key], 30), time.perf_counter() - began

    def cpu_seconds(self) -> float:
        """On Linux."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    async def drop_gateway(self) -> None:
        self.ready.clear()
        await self._socket.close(code=4000)

    def memory(self, field: str) -> int:
        """In KiB, on Linux: `VmHWM` for the peak, `VmRSS` for now."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0])

    async def _dispatch(self, event: str, data: dict[str, Any]) -> None:
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._numbers), "d": data})

    async def gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        session = {"session_id": "s", "resume_gateway_url": f"ws://127.0.0.1:{self.port}/"}
        ready = session | {"user": _USER, "guilds": [], "shard": [0, 1]}
        async for message in socket:
            if (op := message.json()["op"]) == 1:
                await socket.send_json({"op": 11})
            elif self.close_code:
                await socket.close(code=self.close_code)
            elif op in (2, 6):
                await self._dispatch("READY" if op == 2 else "RESUMED", ready)
                self.ready.set()
        return socket

    async def rest(self, request: web.Request) -> web.Response:
        body, parts = await request.read(), request.path.split("/")
        if parts[1] == "interactions":
            if self.failures:
                return _json({"retry_after": 0.05}, self.failures.pop(0))
            self._awaited.pop(parts[2]).set_result(body)
            return _json({"interaction": {"id": parts[2], "type": 2}})
        if parts[1] == "files":
            return web.Response(body=self._files.pop(parts[2]))
        if parts[1] == "webhooks":
            self.finished.put_nowait(body)
            return _json(_MESSAGE)
        if self.outage:
            self.outage -= 1
            return _json({"message": "Service Unavailable"}, 503)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "Unauthorized"}, 401)
        flags = {"bot_public": True, "bot_require_code_grant": False}
        answers = {
            "users": _USER,
            "oauth2": _APPLICATION | flags | {"owner": _USER},
            "gateway": {
                "url": f"ws://127.0.0.1:{self.port}/",
                "shards": 1,
                "session_start_limit": {},
            },
        }
        return _json(answers.get(parts[1], []))


@asynccontextmanager
async def running(
    module: str, folder: Path, token: str = TOKEN, *flags: str
) -> AsyncIterator[Loopback]:
    """`python -m module` in `folder`, with its output piped. Await `ready` before using it."""
    discord, app = Loopback(), web.Application()
    app.add_routes([web.get("/", discord.gateway), web.route("*", "/{path:.+}", discord.rest)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    discord.port = runner.addresses[0][1]
    settings = {"DISCORD_TOKEN": token, "DISCORD_TEST_GUILD": "", "SHINPAN_DB": ""}
    discord.process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _LAUNCH, str(discord.port), module, *flags),
        cwd=folder,
        env=os.environ | settings | {"PYTHONPATH": str(_ROOT)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield discord
    finally:
        if discord.process.returncode is None:
            discord.process.kill()
        await discord.process.wait()
        await runner.cleanup()
