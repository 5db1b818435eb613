"""The most that one suit's tiles can give to each count of sets and pairs.

While a suit is walked, all of its aims are held in one integer, so that a single shift adds a
group to every one of them. It has a cell for each count of pairs, sets and tiles kept. A cell's
first bit says that some aim has those counts, and its other nine mark the tiles that they want.
"""

from typing import TypeAlias

from scoring.caches import remembered
from scoring.tiles import EAST, Tile

Aim: TypeAlias = tuple[int, int]  # The most tiles kept, and the mask of those still wanted.

GROUPS = [(sets, pairs) for sets in range(5) for pairs in range(2)]
NO_AIM = -99, 0  # Keeps too few to be chosen, whatever the other suits keep.
# What may start at one tile: runs, a triplet, a pair. Three like runs are three triplets.
_STARTS = [(runs, *rest) for runs in range(3) for rest in ((0, 0), (1, 0), (0, 1))]

# The bits from one count to the next. Up to 14 tiles are kept, and a step can reach 7 sets.
_TILE = 10
_SET = 15 * _TILE
_PAIR = 8 * _SET
_ROW = (1 << _SET) - 1
_FITS_A_HAND = sum(_ROW << sets * _SET + pairs * _PAIR for sets, pairs in GROUPS)
_FIRST_BITS = sum(1 << bit for bit in range(0, 2 * _PAIR, _TILE))


@remembered
def suit_aims(held: bytes, allowed: bytes, first: Tile) -> list[Aim]:
    """For each of `GROUPS`. `held` and `allowed` give the copies of each kind from `first` on."""
    cells, aims = _cells(held, allowed, first < EAST, 0, 0), []
    for sets, pairs in GROUPS:
        row = cells >> sets * _SET + pairs * _PAIR & _ROW
        kept = (row.bit_length() - 1) // _TILE
        aims.append((kept, row >> kept * _TILE + 1 << first) if row else NO_AIM)
    return aims


@remembered
def _cells(held: bytes, allowed: bytes, has_runs: bool, last: int, before: int) -> int:
    """From the highest tile down, given the runs begun one and two tiles above it."""
    if not held:
        return 1
    cells, number, lower = 0, len(held), (held[:-1], allowed[:-1], has_runs)
    for runs, triplet, pair in _STARTS if has_runs and number > 2 else _STARTS[:3]:
        if (used := runs + last + before + 3 * triplet + 2 * pair) <= allowed[-1]:
            rest, kept = _cells(*lower, runs, last), min(used, held[-1])
            if kept < used:
                rest |= (rest & _FIRST_BITS) << number
            cells |= rest << kept * _TILE + (runs + triplet) * _SET + pair * _PAIR
    return cells & _FITS_A_HAND
