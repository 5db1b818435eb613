"""Fu, as named parts that sum to the total."""

from functools import cache
from itertools import product, starmap
from operator import attrgetter
from typing import NamedTuple

from scoring.readings import Group, Reading, Shape, Wait
from scoring.tiles import DRAGONS, HONORS, KINDS, TERMINALS


class FuPart(NamedTuple):
    reason: str
    fu: int
    group: Group | None = None


_FU = attrgetter("fu")

BASE = FuPart("base", 20)
CLOSED_RON = FuPart("closed ron", 10)
OPEN_RON = FuPart("ron with an open hand", 0)
TSUMO = FuPart("tsumo", 2)
PINFU_TSUMO = FuPart("tsumo with pinfu", 0)
OPEN_MINIMUM = FuPart("open hand with no other fu", 10)
SEVEN_PAIRS = FuPart("seven pairs", 25)
VALUE_PAIR_FU = 2
WAITS: dict[Wait, FuPart] = {
    "two-sided": FuPart("two-sided wait", 0),
    "two-pair": FuPart("two-pair wait", 0),
    "closed": FuPart("closed wait", 2),
    "edge": FuPart("edge wait", 2),
    "single": FuPart("single wait", 2),
}


def count_fu(hand: Reading, double_wind_fu: int) -> tuple[tuple[FuPart, ...], int | None]:
    """The parts and their rounded total. Only sets and pairs have fu to count."""
    outline, win = hand.outline, hand.win
    if outline.form != "four sets":
        return ((SEVEN_PAIRS,), SEVEN_PAIRS.fu) if outline.form == "seven pairs" else ((), None)
    pair = _pair_fu(hand.pair, win.seat, win.round, double_wind_fu)
    parts = (*filter(None, map(SETS.get, hand.groups)), WAITS[hand.wait], pair)
    earned = sum(map(_FU, parts))
    if outline.tsumo:
        how = PINFU_TSUMO if outline.closed and not earned else TSUMO
    else:
        how = CLOSED_RON if outline.closed else OPEN_RON if earned else OPEN_MINIMUM
    return (BASE, *parts, how), rounded(BASE.fu + earned + how.fu)


def rounded(fu: int) -> int:
    return fu if fu == SEVEN_PAIRS.fu else -(-fu // 10) * 10


def _set_fu(group: Group) -> FuPart:
    if group.shape == "run":
        return FuPart("run", 0, group)
    of = "honors" if group.tile in HONORS else "terminals" if group.tile in TERMINALS else "simples"
    fu = 2 if of == "simples" else 4
    fu *= 1 if group.open else 2
    fu *= 4 if group.shape == "kan" else 1
    return FuPart(f"{'open' if group.open else 'concealed'} {group.shape} of {of}", fu, group)


_SHAPES: tuple[Shape, ...] = ("run", "triplet", "kan")
SETS = {group: _set_fu(group) for group in starmap(Group, product(KINDS, _SHAPES, (False, True)))}


@cache
def _pair_fu(tile: int, seat: int, round_: int, double_wind_fu: int) -> FuPart:
    pair = Group(tile, "pair")
    if tile == seat == round_:
        return FuPart("pair of the seat and round wind", double_wind_fu, pair)
    if tile in DRAGONS:
        return FuPart("pair of dragons", VALUE_PAIR_FU, pair)
    if tile in (seat, round_):
        return FuPart(
            f"pair of the {'seat' if tile == seat else 'round'} wind", VALUE_PAIR_FU, pair
        )
    return FuPart("pair", 0, pair)
