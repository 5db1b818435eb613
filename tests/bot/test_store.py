import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.store import Settings, Store, StoreError

FIXTURES = Path(__file__).parent.parent / "fixtures"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@pytest.fixture
def version_1(tmp_path):
    run_sql(tmp_path / "v1.db", (FIXTURES / "settings-v1.sql").read_text())
    return tmp_path / "v1.db"


async def test_a_version_1_file_opens_whole(version_1):
    servers = await Store(version_1).load()
    assert {guild: settings.platform for guild, settings in servers.items()} == {
        1001: "wrc",
        1002: "majsoul3",
        9223372036854775807: "ema2016",
    }
    house = servers[1002].rules
    assert (house.open_tanyao, house.double_wind_fu, house.counted_limit) == (False, 2, "sanbaiman")
    assert house.local_yaku == {"daisharin"}
    assert len(servers[9223372036854775807].overrides) == 24


def test_a_confirmed_change_survives_being_killed(tmp_path):
    script = f"""
import asyncio, os, pathlib
from bot.store import Settings, Store
async def change():
    store = Store(pathlib.Path({str(tmp_path / "new" / "s.db")!r}))
    await store.update(7, lambda _: Settings("ema"))
    os.kill(os.getpid(), 9)
asyncio.run(change())
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -9
    with closing(sqlite3.connect(tmp_path / "new" / "s.db")) as database:
        assert database.execute("SELECT * FROM server_rules").fetchall() == [(7, "ema", "{}")]


async def refused(path, cause):
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        await Store(path).update(1001, lambda _: Settings("ema"))
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA user_version = 2", "newer release"),
        ("UPDATE server_rules SET platform = 'future'", "newer release"),
        ("UPDATE server_rules SET overrides = '[1'", "damaged"),
        ("PRAGMA user_version = 0", "not Shinpan's"),
    ],
)
async def test_a_file_that_is_not_understood_is_left_alone(version_1, script, cause):
    run_sql(version_1, script)
    await refused(version_1, cause)


async def test_a_truncated_file_is_left_alone(version_1):
    version_1.write_bytes(version_1.read_bytes()[:5000])
    await refused(version_1, "damaged")


async def test_a_locked_file(version_1, monkeypatch):
    monkeypatch.setattr("bot.store._LOCK_WAIT", 0.01)
    with closing(sqlite3.connect(version_1, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        await refused(version_1, "locked")


async def test_a_read_only_file_is_still_read(version_1, monkeypatch):
    # File modes do not stop root, so ask SQLite itself.
    connect = partial(sqlite3.connect, f"file:{version_1}?mode=ro", uri=True, isolation_level=None)
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: connect())
    await refused(version_1, "read-only")
    assert (await Store(version_1).get(1001)).platform == "wrc"
