"""What reading a picture comes to, and its limits."""

from typing import NamedTuple

from scoring.hand import Meld
from scoring.phrases import _
from scoring.tiles import Tiles

MOST_BYTES = 10 * 1024 * 1024
MOST_PIXELS = 16_000_000  # A 5K screen has fewer.
TOO_LARGE = _(
    "That picture is too large: I read up to {size} MiB and {pixels} megapixels.",
    size=MOST_BYTES >> 20,
    pixels=MOST_PIXELS // 10**6,
)


class Unreadable(ValueError):
    """The message is for the player."""


class NotAPicture(Unreadable):
    pass


class Reading(NamedTuple):
    concealed: Tiles  # From left to right.
    drawn: bool  # The last stands apart.
    melds: tuple[Meld, ...]
    doubts: tuple[Tiles, ...]  # For each doubtful tile: what it was read as, then what it may be.


def check_size(size: int, pixels: int) -> None:
    if size > MOST_BYTES or pixels > MOST_PIXELS:
        raise Unreadable(TOO_LARGE)
