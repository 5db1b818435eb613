"""Tiles → a PNG, pasted together from the sprite sheet."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image

from bot.replies.layout import BACK, Block, Picture

# The sheet is one row of cells: a face for each tile, the back, then the bar that marks a tile.
WIDTH, HEIGHT = 60, 82
BAR = BACK + 1
BAR_HEIGHT = 9
TRANSPARENT = 0

_BLOCK_GAP, _ROW_GAP = 18, 8
# Discord scales a picture to the screen, so the narrowest of two rows has the largest tiles.
_WIDTHS = range(8 * WIDTH + _BLOCK_GAP, 12 * WIDTH, WIDTH // 3)


@cache
def _sheet() -> Image.Image:
    return Image.open(BytesIO(files("bot.messages").joinpath("tiles.png").read_bytes())).copy()


@cache
def _sprite(cell: int, turned: bool = False) -> Image.Image:
    height = BAR_HEIGHT if cell == BAR else HEIGHT
    sprite = _sheet().crop((cell * WIDTH, 0, (cell + 1) * WIDTH, height))
    return sprite.transpose(Image.Transpose.ROTATE_90) if turned else sprite


def face(tile: int) -> Image.Image:
    return _sprite(tile).convert("RGBA")


def _width(blocks: list[Block]) -> int:
    tiles = sum(len(block.faces) * WIDTH + block.called * (HEIGHT - WIDTH) for block in blocks)
    return tiles + _BLOCK_GAP * (len(blocks) - 1)


def _wrapped(line: Sequence[Block], width: int) -> list[list[Block]]:
    rows: list[list[Block]] = []
    for block in line:
        if not rows or _width([*rows[-1], block]) > width:
            rows.append([])
        rows[-1].append(block)
    return rows


def _rows(picture: Picture) -> list[list[Block]]:
    fitting = (width for width in _WIDTHS if len(_wrapped(picture.lines[0], width)) <= 2)
    width = next(fitting, _WIDTHS[-1])
    return [row for line in picture.lines for row in _wrapped(line, width)]


def png(picture: Picture) -> bytes:
    rows = _rows(picture)
    pitch = HEIGHT + BAR_HEIGHT + _ROW_GAP
    size = max(_WIDTHS[0], *map(_width, rows)), len(rows) * pitch - _ROW_GAP
    # Pasting palette indexes, with light compression, is many times faster than RGBA.
    image = Image.new("P", size, TRANSPARENT)
    image.putpalette(_sheet().getpalette() or ())
    for number, row in enumerate(rows):
        left, bottom = 0, number * pitch + HEIGHT
        for block in row:
            for at, tile in enumerate(block.faces):
                sprite = _sprite(tile, block.called and at == 0)
                image.paste(sprite, (left, bottom - sprite.height))
                if at in block.marked:
                    image.paste(_sprite(BAR), (left, bottom))
                left += sprite.width
            left += _BLOCK_GAP
    out = BytesIO()
    image.save(out, "PNG", transparency=TRANSPARENT, compress_level=1)
    return out.getvalue()
