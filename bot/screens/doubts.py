"""Which concealed tiles are not sure enough to rule on, and what each may be."""

from collections.abc import Iterator

import numpy as np

from bot.screens.classifier import NO_TILE
from bot.screens.network import Array
from bot.screens.sighting import Seen
from scoring.tiles import KINDS, Tiles, plain

_SURE, _PRESENT, _POSSIBLE, _MOST_CHOICES = 0.85, 0.7, 0.02, 3
# The games sort a hand. In a row that is otherwise sorted, a tile is seldom out of its place.
_OUT_OF_PLACE, _FEWEST_SORTED = 0.1, 6
_KIND_OF = np.array([plain(tile) for tile in range(NO_TILE)])


def doubts_in(row: list[Seen]) -> Iterator[Tiles]:
    """For each doubtful tile: what it was read as, then what else it may be."""
    for at, one in enumerate(row):
        odds = one.chances[:NO_TILE] * _fit(row, at)
        shares = odds / odds.sum()
        if shares[one.tile] < _SURE or one.presence <= _PRESENT:
            others = [int(tile) for tile in shares.argsort()[::-1] if tile != one.tile]
            yield one.tile, *(t for t in others[: _MOST_CHOICES - 1] if shares[t] > _POSSIBLE)


def _fit(row: list[Seen], at: int) -> Array:
    """How well each tile would suit this place. The last may have been drawn, so any suits it."""
    kinds = [plain(one.tile) for one in row[:-1]]
    before, after = kinds[:at], kinds[at + 1 :]
    others = before + after
    low, high = KINDS[0], KINDS[-1]
    if at < len(kinds) and len(others) >= _FEWEST_SORTED and others == sorted(others):
        low, high = max(before, default=low), min(after, default=high)
    return np.where((low <= _KIND_OF) & (high >= _KIND_OF), 1, _OUT_OF_PLACE).astype(np.float32)
