"""Against a server of our own, on loopback."""

import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.fetching import Fetcher
from scoring.game.logs import MOST_BYTES, Link, LogError


@pytest.fixture
async def tenhou(monkeypatch):
    seen = SimpleNamespace(asked=[], busy=0, most_busy=0)

    async def answer(request):
        seen.asked.append(id := request.query_string)
        seen.busy += 1
        seen.most_busy = max(seen.most_busy, seen.busy)
        await asyncio.sleep(5 if id == "slow" else 0.01)
        seen.busy -= 1
        if id == "moved":
            raise web.HTTPFound("/?elsewhere")
        body = {"huge": bytes(MOST_BYTES + 1), "empty": b""}.get(id, id.encode())
        return web.Response(body=body, status=404 if id == "gone" else 200)

    app = web.Application()
    app.router.add_get("/", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        monkeypatch.setattr("scoring.game.logs.links.TENHOU", str(server.make_url("/")))
        yield seen


async def test_games_are_fetched_one_at_a_time(tenhou):
    fetcher = Fetcher()
    bodies = await asyncio.gather(*(fetcher.fetch(Link("tenhou", id)) for id in "abc"))
    assert (bodies, tenhou.most_busy) == ([b"a", b"b", b"c"], 1)


@pytest.mark.parametrize(
    ("id", "cause"),
    [
        ("moved", "did not give"),
        ("gone", "did not give"),
        ("empty", "did not give"),
        ("huge", "larger than any game"),
        ("slow", "in time"),
    ],
)
async def test_a_failure_names_its_cause_and_no_redirect_is_followed(
    tenhou, monkeypatch, id, cause
):
    monkeypatch.setattr("bot.fetching.SECONDS", 0.2 if id == "slow" else 30)
    with pytest.raises(LogError, match=cause):
        await Fetcher().fetch(Link("tenhou", id))
    assert tenhou.asked == [id]
