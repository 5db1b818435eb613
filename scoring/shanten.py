"""How far 13 tiles are from tenpai."""

from collections import Counter
from functools import lru_cache
from itertools import product

from scoring.hand import Win
from scoring.options import Rules
from scoring.readings import Form
from scoring.tiles import COPIES, EAST, ORPHANS, SUITS, plain
from scoring.waits import own_copies

_SUITS = (*(range(suit, suit + 9) for suit in SUITS), range(EAST, EAST + 7))
# What may start at one tile: runs, a triplet, a pair. Three like runs are three triplets.
_CHOICES = [(runs, *rest) for runs in range(3) for rest in ((0, 0), (1, 0), (0, 1))]


def shanten(win: Win, rules: Rules) -> dict[Form, int]:
    """For each form of hand, how many tiles must be swapped to reach tenpai."""
    held = Counter(map(plain, win.concealed))
    melded = Counter(own_copies(win, rules)) - held
    sets = 4 - len(win.melds)
    tables = [
        _most_kept(tuple((held[kind], COPIES - melded[kind]) for kind in suit), suit[0] < EAST)
        for suit in _SUITS
    ]
    best = {(0, 0): 0}
    for table in tables:
        totals: dict[tuple[int, int], int] = {}
        for (one, kept), (other, more) in product(best.items(), table.items()):
            used = one[0] + other[0], one[1] + other[1]
            if used[0] <= sets and used[1] <= 1:
                totals[used] = max(totals.get(used, 0), kept + more)
        best = totals
    keeps: dict[Form, int] = {"four sets": max(best.values())}
    if not win.melds:
        keeps["seven pairs"] = sum(sorted(min(copies, 2) for copies in held.values())[-7:])
        orphans = [held[kind] for kind in ORPHANS if held[kind]]
        keeps["thirteen orphans"] = len(orphans) + any(copies > 1 for copies in orphans)
    return {form: len(win.concealed) - kept for form, kept in keeps.items()}


@lru_cache(maxsize=512)
def _most_kept(suit: tuple[tuple[int, int], ...], has_runs: bool) -> dict[tuple[int, int], int]:
    """By sets and pairs aimed at, the most of a suit's tiles that they could keep.

    `suit` gives, for each number, the copies held and the copies that may be used.
    """
    # A state is the sets, the pairs, and the runs begun one and two tiles back.
    states = {(0, 0, 0, 0): 0}
    for at, (held, allowed) in enumerate(suit):
        useful_run = has_runs and at < 7 and any(copies for copies, _ in suit[at : at + 3])
        choices = [c for c in _CHOICES if (useful_run or not c[0]) and (held or not any(c[1:]))]
        following: dict[tuple[int, int, int, int], int] = {}
        for (sets, pairs, last, before), kept in states.items():
            for runs, triplet, pair in choices:
                used = runs + last + before + 3 * triplet + 2 * pair
                state = sets + runs + triplet, pairs + pair, runs, last
                if used <= allowed and state[0] <= 4 and state[1] <= 1:
                    following[state] = max(following.get(state, 0), kept + min(used, held))
        states = following
    return {(sets, pairs): kept for (sets, pairs, _, _), kept in states.items()}
