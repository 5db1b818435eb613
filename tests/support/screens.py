"""Made-up screenshots, from the bot's own tiles: a table, with a hand along the bottom."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image, ImageDraw

from bot.messages.picture import face
from bot.replies.layout import BACK
from scoring.notation.tokenizer import tokenize

SIZE, WIDTH, HEIGHT = (1280, 720), 60, 84
CLOTH = "#24487a"
_MELD_WIDTH, _MELD_HEIGHT, _BOTTOM = 44, 52, 705


def tiles_of(text: str) -> list[int]:
    return [tile for token in tokenize(text) for tile in token.tiles]


def table(concealed: str, drawn: str = "", melds: Sequence[str] = ()) -> Image.Image:
    """A meld's first tile is turned. One in square brackets is a closed kan."""
    image = Image.new("RGB", SIZE, CLOTH)

    def put(tile: int, left: int, bottom: int, size: tuple[int, int], turned: bool = False) -> int:
        sprite = face(tile).rotate(90 * turned, expand=True).resize(size)
        image.paste(sprite, (left, bottom - size[1]), sprite)
        return size[0]

    for at, tile in enumerate(
        tiles_of("19m28p37s1234z55p")
    ):  # Discards, and another player's backs.
        put(tile, 520 + at % 6 * 38, 420 + at // 6 * 46, (38, 46))
        put(BACK, 420 + at * 34, 60, (34, 44))
    ImageDraw.Draw(image).text((1000, 520), "25000", "white", font_size=48)
    left = 140
    for tile in tiles_of(concealed):
        left += put(tile, left, _BOTTOM, (WIDTH, HEIGHT))
    for tile in tiles_of(drawn):
        put(tile, left + WIDTH // 3, _BOTTOM, (WIDTH, HEIGHT))
    left = SIZE[0] - 30 - sum(_MELD_WIDTH * len(tiles_of(meld)) + 16 for meld in melds)
    for meld in melds:
        closed, tiles = meld.startswith("["), tiles_of(meld)
        for at, tile in enumerate([BACK, *tiles[:2], BACK] if closed else tiles):
            turned = at == 0 and not closed
            size = (58, 39) if turned else (_MELD_WIDTH, _MELD_HEIGHT)
            left += put(tile, left, _BOTTOM, size, turned)
    return image


def saved(image: Image.Image, kind: str = "PNG", **options: Any) -> bytes:
    image.save(out := BytesIO(), kind, **options)
    return out.getvalue()
