"""The cache for work on hands. It is bounded, so no stream of them can grow the process."""

from functools import lru_cache

remembered = lru_cache(maxsize=4096)
