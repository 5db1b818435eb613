"""The one kind of cache. It is bounded, so no stream of hands can grow the process for ever."""

from functools import lru_cache

remembered = lru_cache(maxsize=4096)
