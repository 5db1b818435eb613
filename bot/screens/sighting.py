"""The two networks together: the tiles that can be seen in a part of a picture."""

from typing import NamedTuple

from PIL import Image

from bot.screens.classifier import NO_TILE, chances
from bot.screens.finder import Box, faces
from bot.screens.network import Array
from scoring.tiles import Tile

_MOST_FACES = 80  # Of which the largest are kept.
_OVERLAP = 0.55  # Of a face's size: a box whose centre is nearer than this is the same face.


class Seen(NamedTuple):
    box: Box
    chances: Array  # Of each tile, and of none.

    @property
    def tile(self) -> Tile:
        return int(self.chances[:NO_TILE].argmax())

    @property
    def presence(self) -> float:
        """The chance that it is a tile at all."""
        return 1 - float(self.chances[NO_TILE])


def overlap(one: Box, other: Box) -> bool:
    across, down = max(one.width, other.width), max(one.height, other.height)
    return abs(one.x - other.x) < _OVERLAP * across and abs(one.y - other.y) < _OVERLAP * down


def look_at(picture: Image.Image, boxes: list[Box], *, closely: bool = True) -> list[Seen]:
    return list(map(Seen, boxes, chances(picture, boxes, closely=closely))) if boxes else []


def tiles_in(
    picture: Image.Image, area: tuple[int, int, int, int], scale: float, *, closely: bool
) -> list[Seen]:
    """From left to right."""
    boxes: list[Box] = []
    for box in faces(picture, area, scale)[: 4 * _MOST_FACES]:
        if not any(overlap(box, other) for other in boxes):
            boxes.append(box)
    largest = sorted(boxes, key=lambda box: -box.height)[:_MOST_FACES]
    seen = [one for one in look_at(picture, largest, closely=closely) if one.presence > 0.5]
    return sorted(seen, key=lambda one: one.box.x)
