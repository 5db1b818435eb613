"""How far tiles are from tenpai, and which tiles bring them nearer.

A complete hand is aimed at. The more of the tiles it keeps, the nearer they are; the tiles that
any nearest aim lacks are the improving ones. No aim uses a fifth copy, or a tile not in play.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

from scoring.caches import remembered
from scoring.hand import HAND_SIZE
from scoring.readings import Form
from scoring.tiles import EAST, KINDS, ORPHANS, SUITS, mask

# By the sets and pairs aimed at: the most tiles kept, and the mask of those still wanted.
_Aims: TypeAlias = dict[tuple[int, int], tuple[int, int]]

_SUITS = (*(slice(suit, suit + 9) for suit in SUITS), slice(EAST, None))
# What may start at one tile: runs, a triplet, a pair. Three like runs are three triplets.
_STARTS = [(runs, *rest) for runs in range(3) for rest in ((0, 0), (1, 0), (0, 1))]
_PAIRS = 7


class Distance(NamedTuple):
    shanten: int  # -1 for a complete hand.
    wanted: int  # A mask.


def distances(held: Sequence[int], allowed: Sequence[int]) -> dict[Form, Distance]:
    """For each form of hand. `held` and `allowed` give the copies of each kind."""
    size = sum(held)
    copies = tuple(zip(held, allowed, strict=True))
    man, pin, sou, honors = (_suit_aims(copies[suit], suit.start) for suit in _SUITS)
    sets = size // 3
    aims = _combined(_combined(man, pin, sets), _combined(sou, honors, sets), sets)
    forms: dict[Form, tuple[int, int]] = {"four sets": aims[sets, 1]}
    if size >= HAND_SIZE - 1:
        forms["seven pairs"] = _seven_pairs(held, allowed)
        forms["thirteen orphans"] = _thirteen_orphans(held)
    return {form: Distance(3 * sets + 1 - kept, wanted) for form, (kept, wanted) in forms.items()}


def nearest(held: Sequence[int], allowed: Sequence[int]) -> Distance:
    return reduce(_nearer, distances(held, allowed).values())


def _nearer(one: Distance, other: Distance) -> Distance:
    if one.shanten == other.shanten:
        return Distance(one.shanten, one.wanted | other.wanted)
    return min(one, other)


def _seven_pairs(held: Sequence[int], allowed: Sequence[int]) -> tuple[int, int]:
    kept = sorted((min(copies, 2) for copies in held), reverse=True)[:_PAIRS]
    return sum(kept), mask(k for k in KINDS if kept[-1] <= held[k] < 2 and allowed[k])


def _thirteen_orphans(held: Sequence[int]) -> tuple[int, int]:
    missing = [kind for kind in ORPHANS if not held[kind]]
    paired = any(held[kind] > 1 for kind in ORPHANS)
    return len(ORPHANS) - len(missing) + paired, mask(missing if paired else ORPHANS)


def _combined(some: _Aims, others: _Aims, most_sets: int) -> _Aims:
    aims: _Aims = {}
    for (sets, pairs), (kept, wanted) in some.items():
        _add(aims, others, (sets, pairs), (kept, wanted), most_sets)
    return aims


def _add(
    aims: _Aims, others: _Aims, groups: tuple[int, int], worth: tuple[int, int], most_sets: int = 4
) -> None:
    """Each of the others with some more groups, where that is as good as any aim so far."""
    (sets, pairs), (kept, wanted) = groups, worth
    for (more_sets, more_pairs), (more_kept, more_wanted) in others.items():
        if sets + more_sets <= most_sets and pairs + more_pairs <= 1:
            key, total = (sets + more_sets, pairs + more_pairs), kept + more_kept
            best, so_far = aims.get(key, (-1, 0))
            if total >= best:
                aims[key] = total, wanted | more_wanted | (so_far if total == best else 0)


@remembered
def _suit_aims(
    copies: tuple[tuple[int, int], ...], kind: int, last: int = 0, before: int = 0
) -> _Aims:
    """From `kind` to the end of its suit, given the runs begun one and two tiles back."""
    if not copies:
        return {(0, 0): (0, 0)}
    (held, allowed), rest = copies[0], copies[1:]
    aims: _Aims = {}
    for runs, triplet, pair in _STARTS if kind < EAST and len(rest) > 1 else _STARTS[:3]:
        if (used := runs + last + before + 3 * triplet + 2 * pair) <= allowed:
            worth = min(used, held), (used > held) << kind
            _add(aims, _suit_aims(rest, kind + 1, runs, last), (runs + triplet, pair), worth)
    return aims
