"""Each server's platform and house changes, in SQLite. Nothing else is stored."""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from scoring import RULESETS
from scoring.options import OPTIONS, Changes, Rules
from scoring.rules import DEFAULT, changed

log = logging.getLogger(__name__)

# Step N takes a file from version N to N + 1. Add steps; never edit one that was released.
MIGRATIONS = (
    """CREATE TABLE server_rules (
        guild_id INTEGER PRIMARY KEY,
        platform TEXT NOT NULL,
        overrides TEXT NOT NULL
    )""",
)
_LOCK_WAIT = 1.0  # Seconds. A ruling may be waiting, and Discord allows it three.
_RETRY_AFTER = 5.0
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_LOCKED: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened",
    sqlite3.SQLITE_FULL: "is on a full disk",
    sqlite3.SQLITE_IOERR: "cannot be read or written",
}
_DAMAGED = "is damaged, or is not Shinpan's"


class StoreError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The settings database {cause}.")


class Settings(NamedTuple):
    platform: str = DEFAULT.id
    overrides: Changes = ()

    @property
    def rules(self) -> Rules:
        return changed(RULESETS[self.platform], self.overrides)


class Store:
    """Reads come from memory. All disk access runs in a thread, one call at a time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._servers: dict[int, Settings] | None = None
        self._failure: tuple[float, StoreError] | None = None
        self._turn = asyncio.Lock()

    async def get(self, guild_id: int) -> Settings:
        return (await self.load()).get(guild_id, Settings())

    async def load(self) -> dict[int, Settings]:
        if self._servers is not None:
            return self._servers
        async with self._turn:
            if self._failure and time.monotonic() < self._failure[0]:
                raise self._failure[1].with_traceback(None)
            if self._servers is None:
                try:
                    self._servers = await asyncio.to_thread(self._read_all)
                except StoreError as error:
                    self._failure = time.monotonic() + _RETRY_AFTER, error
                    raise
            return self._servers

    async def update(self, guild_id: int, change: Callable[[Settings], Settings]) -> Settings:
        """Returns only once the change is on disk. The default settings take no row."""
        async with self._turn:
            self._servers = await asyncio.to_thread(self._write, guild_id, change)
            return self._servers.get(guild_id, Settings())

    def _read_all(self) -> dict[int, Settings]:
        with self._transaction("BEGIN") as database:
            return _rows(database)

    def _write(self, guild_id: int, change: Callable[[Settings], Settings]) -> dict[int, Settings]:
        with self._transaction("BEGIN IMMEDIATE") as database:
            servers = _rows(database)
            settings = change(servers.pop(guild_id, Settings()))
            database.execute("DELETE FROM server_rules WHERE guild_id = ?", (guild_id,))
            if settings != Settings():
                row = guild_id, settings.platform, json.dumps(dict(settings.overrides))
                database.execute("INSERT INTO server_rules VALUES (?, ?, ?)", row)
                servers[guild_id] = settings
            return servers

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            database = sqlite3.connect(self._path, timeout=_LOCK_WAIT, isolation_level=None)
            with closing(database):
                database.execute(begin)
                _bring_up_to_date(database)
                yield database
                database.execute("COMMIT")
        except (StoreError, sqlite3.Error, OSError) as error:
            failure = error if isinstance(error, StoreError) else StoreError(_cause(error))
            log.error("%s It was left as it is: %s (SHINPAN_DB)", failure, self._path)
            raise failure from None


def _cause(error: sqlite3.Error | OSError) -> str:
    if isinstance(error, OSError):
        return _CAUSES[sqlite3.SQLITE_CANTOPEN]
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _DAMAGED)


def _bring_up_to_date(database: sqlite3.Connection) -> None:
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError("is from a newer release of Shinpan")
    foreign = version < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone()
    if foreign or database.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise StoreError(_DAMAGED)
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        database.execute(step)
        database.execute(f"PRAGMA user_version = {number}")


def _rows(database: sqlite3.Connection) -> dict[int, Settings]:
    rows = database.execute("SELECT guild_id, platform, overrides FROM server_rules")
    return {guild_id: _settings(platform, overrides) for guild_id, platform, overrides in rows}


def _settings(platform: str, stored: str) -> Settings:
    try:
        overrides = tuple(json.loads(stored).items())
        known = all(id in OPTIONS and value in OPTIONS[id].says for id, value in overrides)
    except (ValueError, TypeError, AttributeError):
        raise StoreError(_DAMAGED) from None
    if not known or platform not in RULESETS:
        raise StoreError("holds a rule from a newer release of Shinpan")
    return Settings(platform, overrides)
