"""The tiles beside a hand → its melds. Knowing that each is a set helps with tiles so small."""

from collections.abc import Iterator
from itertools import islice, permutations
from math import prod
from typing import NamedTuple

import numpy as np
from PIL import Image

from bot.screens.classifier import cut_out
from bot.screens.finder import Box
from bot.screens.sighting import Seen
from scoring.hand import Meld
from scoring.readings import call_of, starts_run
from scoring.tiles import COPIES, KINDS, NORTH, RED_OF, Tile, Tiles, in_order

_MOST_TILES, _MOST_WAYS = 20, 2000
_LEAST_FIT = 0.03  # The chance of a set's tiles, by the classifier alone.
_CLEAR_LEAD = 20  # How many times likelier than any other the best melds must be.
_SURELY_RED_OR_NOT = 0.85
_FACES_OF_A_CLOSED_KAN = 2
_BACK = 0.65  # A back is at most this pale, beside a face.


class Called(NamedTuple):
    melds: tuple[Meld, ...] = ()
    doubts: tuple[Tiles, ...] = ()  # Fives that may or may not be red.
    chance: float = 1.0

    def then(self, more: "Called") -> "Called":
        return Called(self.melds + more.melds, self.doubts + more.doubts, self.chance * more.chance)


def among(picture: Image.Image, tiles: list[Seen], count: int) -> Called | None:
    """None unless they make that many melds in one way that is clearly the best."""
    if not count:
        return Called()
    tiles = tiles[:_MOST_TILES]
    sets = {
        (start, size): list(_sets(picture, tiles[start : start + size]))
        for size in (_FACES_OF_A_CLOSED_KAN, 3, COPIES)
        for start in range(len(tiles) - size + 1)
    }

    def ways(start: int, left: int) -> Iterator[Called]:
        if start == len(tiles) and not left:
            yield Called()
        if start < len(tiles):
            # A North that is set aside, or something that only looked like a tile.
            stray = max(tiles[start].chances[NORTH] / 4, 1 - tiles[start].presence)
            if stray > 0.1:
                yield from (Called(chance=stray).then(rest) for rest in ways(start + 1, left))
        for size in (_FACES_OF_A_CLOSED_KAN, 3, COPIES) if left else ():
            for first in sets.get((start, size), ()):
                yield from (first.then(rest) for rest in ways(start + size, left - 1))

    found = sorted(islice(ways(0, count), _MOST_WAYS), key=lambda way: -way.chance)
    rivals = [way.chance for way in found if way.melds != found[0].melds]
    return found[0] if found and found[0].chance > _CLEAR_LEAD * max(rivals, default=0) else None


def _sets(picture: Image.Image, tiles: list[Seen]) -> Iterator[Called]:
    orders = [(kind,) * len(tiles) for kind in KINDS]
    if len(tiles) == 3:
        runs = filter(starts_run, KINDS)
        orders += [
            tuple(kind + n for n in order) for kind in runs for order in permutations(range(3))
        ]
    for kinds in orders:
        chance = prod(_chance(one, kind) for one, kind in zip(tiles, kinds, strict=True))
        if chance < _LEAST_FIT:
            continue
        read = [_as(one, kind) for one, kind in zip(tiles, kinds, strict=True)]
        shown, doubts = [ways[0] for ways in read], tuple(ways for ways in read if ways[1:])
        if call := call_of(tuple(shown)):
            yield Called((Meld(call, in_order(shown)),), doubts, chance)
        elif _lies_between_backs(picture, tiles):
            yield Called((Meld("closed kan", in_order([*shown, *kinds])),), doubts, chance)


def _chance(one: Seen, kind: Tile) -> float:
    return float(one.chances[kind] + (one.chances[RED_OF[kind]] if kind in RED_OF else 0))


def _as(one: Seen, kind: Tile) -> Tiles:
    """The tile of that kind that it is, and the other if that is not sure."""
    ways = sorted({kind, RED_OF.get(kind, kind)}, key=lambda tile: -one.chances[tile])
    sure = one.chances[ways[0]] >= _SURELY_RED_OR_NOT * _chance(one, kind)
    return tuple(ways[:1] if sure else ways)


def _lies_between_backs(picture: Image.Image, pair: list[Seen]) -> bool:
    """And not beside a face that was missed, which would make it a pon."""
    left, right = (one.box for one in pair)
    step = right.x - left.x
    side_by_side = abs(left.y - right.y) < 0.15 * left.height and step > 0.7 * left.width
    face = min(_paleness(picture, left), _paleness(picture, right))
    beside = left._replace(x=left.x - step), right._replace(x=right.x + step)
    return side_by_side and all(_paleness(picture, box) < _BACK * face for box in beside)


def _paleness(picture: Image.Image, box: Box) -> float:
    """Of its ground, whatever is drawn on that."""
    return float(np.percentile(cut_out(picture, box).min(axis=2), 75))
