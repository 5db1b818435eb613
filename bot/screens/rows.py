"""Which of a picture's tiles are the bottom player's, and which of those are concealed."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import linear_regression, median

from PIL import Image

from bot.screens import melds
from bot.screens.doubts import doubts_in
from bot.screens.finder import BEST_WIDTH, Box
from bot.screens.result import Reading, Unreadable
from bot.screens.sighting import Seen, look_at, overlap, tiles_in
from scoring.hand import HAND_SIZE
from scoring.phrases import _, ngettext
from scoring.tiles import HAKU

# The widths at which the picture is searched: for a strip or a full screen, then for a window.
_SEARCH_WIDTHS, _MOST_SEARCHED = (440, 1000), 600_000
_MOST_ROWS, _FEWEST_IN_A_ROW = 3, 7
_ALIKE = 0.16  # By this share, at most, do concealed tiles differ in size.
_APART, _TOO_FAR = 1.18, 1.85  # From one centre to the next, in steps of the row.
_MOST_DOUBTS = 3
_LEVEL = 0.012  # A screen's row is level. A photograph's never quite is.

_NO_HAND = _("I could not find a hand in that picture.")
_UNCLEAR = _("I found a hand in that picture, but too much of it is unclear.")
_PHOTOGRAPH = _("That looks like a photograph.")


def hand_in(picture: Image.Image) -> Reading:
    refusal = None
    for guide in _guides(picture):
        row = _row_at(picture, guide)
        guide = _typical([one for one in row if _same_size(one.box, guide)]) or guide
        concealed = _filled(picture, _concealed(row, guide), row)
        try:
            return _reading(picture, concealed, row)
        except Unreadable as error:
            refusal = refusal or (error if len(row) >= _FEWEST_IN_A_ROW else None)
            if len(concealed) >= _FEWEST_IN_A_ROW:
                raise  # That was the hand, and any smaller row is another player's.
    raise refusal or Unreadable(_NO_HAND)


def _guides(picture: Image.Image) -> Iterator[Box]:
    """The largest tile of each row of several, the largest first."""
    for width in _SEARCH_WIDTHS:
        scale = min(width / picture.width, (_MOST_SEARCHED / picture.width / picture.height) ** 0.5)
        seen = tiles_in(picture, (0, 0, *picture.size), scale, closely=False)
        boxes = [one.box for one in seen if one.box.height > one.box.width]
        rows = 0
        while boxes and rows < _MOST_ROWS:
            tallest = max(box.height for box in boxes)
            guide = max(
                (box for box in boxes if _alike(box.height, tallest)), key=lambda box: box.y
            )
            boxes = [box for box in boxes if not (_in_line(box, guide) and _same_size(box, guide))]
            if sum(_in_line(one.box, guide) for one in seen) >= _FEWEST_IN_A_ROW // 2:
                rows += 1
                yield guide


def _typical(tiles: list[Seen]) -> Box | None:
    return Box(*map(median, zip(*(one.box for one in tiles), strict=True))) if tiles else None


def _alike(one: float, other: float) -> bool:
    return abs(one - other) <= _ALIKE * max(one, other)


def _same_size(box: Box, guide: Box) -> bool:
    return _alike(box.height, guide.height) and _alike(box.width, guide.width)


def _in_line(box: Box, guide: Box) -> bool:
    """Loosely, for a raised tile and for melds, which lie flat and may be stacked."""
    return abs(box.y - guide.y) < 0.6 * guide.height


def _row_at(picture: Image.Image, guide: Box) -> list[Seen]:
    top, bottom = (round(guide.y + side * 1.4 * guide.height) for side in (-1, 1))
    area = 0, max(top, 0), picture.width, min(bottom, picture.height)
    seen = tiles_in(picture, area, 1.15 * BEST_WIDTH / guide.width, closely=True)
    return [one for one in seen if _in_line(one.box, guide)]


def _concealed(row: list[Seen], guide: Box) -> list[Seen]:
    """The longest run of tiles of the guide's size, up to one that stands apart."""
    runs: list[list[Seen]] = []
    for one in (one for one in row if _same_size(one.box, guide)):
        if not runs or one.box.x - runs[-1][-1].box.x > (_TOO_FAR + 0.5) * guide.width:
            runs.append([])
        runs[-1].append(one)
    return max(runs, key=len, default=[])[: HAND_SIZE + 1]


def _step(tiles: list[Seen]) -> float:
    steps = [right.box.x - left.box.x for left, right in pairwise(tiles)]
    return median(steps) if len(steps) > 2 else 1.03 * median(one.box.width for one in tiles)


def _filled(picture: Image.Image, tiles: list[Seen], row: list[Seen]) -> list[Seen]:
    """With any that the finder missed. Short of one tile, fourteen would pass for thirteen."""
    while 0 < len(tiles) < HAND_SIZE:
        step, like = _step(tiles), _typical(tiles) or tiles[0].box
        places = [tiles[0].box.x - step, *(one.box.x + step for one in tiles)]
        places += [tiles[-1].box.x + step * gap for gap in (1.2, 1.4)]
        boxes = [like._replace(x=x) for x in places if step / 3 < x < picture.width - step / 3]
        others = [one.box for one in row if not _is_within(one, tiles)]
        others += [one.box for one in tiles]
        free = [box for box in boxes if not any(overlap(box, other) for other in others)]
        # Beside the row, any pale patch would be a white dragon.
        found = [
            one for one in look_at(picture, free) if one.tile != HAKU or _is_within(one, tiles)
        ]
        best = max(found, key=lambda one: one.chances[one.tile], default=None)
        if best is None or best.chances[best.tile] < 0.5:
            break
        tiles = sorted([*tiles, best], key=lambda one: one.box.x)
    return tiles


def _is_within(one: Seen, tiles: list[Seen]) -> bool:
    return tiles[0].box.x < one.box.x < tiles[-1].box.x


def _reading(picture: Image.Image, tiles: list[Seen], row: list[Seen]) -> Reading:
    if not tiles:
        raise Unreadable(_NO_HAND)
    steps = [(right.box.x - left.box.x) / _step(tiles) for left, right in pairwise(tiles)]
    apart = [at for at, step in enumerate(steps, 1) if step > _APART]
    # A gap comes before the drawn tile, and before melds that are as large as the rest.
    end = next((at for at in apart if at % 3 == 2), len(tiles))
    tiles = tiles[: min([end, *(at + 1 for at in apart if at % 3 == 1)])]
    rest = [one for one in row if one.box.x > tiles[-1].box.x + tiles[-1].box.width / 2]
    if len(tiles) >= _FEWEST_IN_A_ROW and abs(_slope(tiles)) > _LEVEL:
        raise Unreadable(_PHOTOGRAPH)
    if (
        len(tiles) % 3 == 0
        or len(tiles) > HAND_SIZE
        or max(steps[: len(tiles) - 1] or [0]) > _TOO_FAR
    ):
        raise Unreadable(_miscounted(len(tiles)))
    if len(tiles) == HAND_SIZE - 1 and any(_same_size(one.box, tiles[0].box) for one in rest):
        raise Unreadable(_UNCLEAR)
    called = melds.among(picture, rest, (HAND_SIZE - len(tiles)) // 3)
    if called is None:
        raise Unreadable(_miscounted(len(tiles)))
    doubts = (*doubts_in(tiles), *called.doubts)
    if len(doubts) > _MOST_DOUBTS or any(len(doubt) < 2 for doubt in doubts):
        raise Unreadable(_UNCLEAR)
    drawn = len(tiles) % 3 == 2 and len(tiles) - 1 in apart
    return Reading(tuple(one.tile for one in tiles), drawn, called.melds, doubts)


def _slope(tiles: list[Seen]) -> float:
    """Of those that are not raised."""
    middle, step = median(one.box.y for one in tiles), _step(tiles)
    line = linear_regression([one.box.x for one in tiles], [one.box.y for one in tiles])
    level = [one.box for one in tiles if abs(one.box.y - middle) < 0.1 * step]
    return 0 if len(level) >= 0.75 * len(tiles) else line.slope


def _miscounted(concealed: int) -> str:
    return ngettext(
        "I see {number} concealed tile, and no melds that make it a hand.",
        "I see {number} concealed tiles, and no melds that make them a hand.",
        concealed,
    )
