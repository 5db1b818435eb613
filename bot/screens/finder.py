"""Where a picture has the face of a tile."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from bot.screens.network import Layer, Network

# For each cell: whether a face is centred there, how far off, and the logs of its width and height.
FINDER = Network(
    "finder",
    (
        *(Layer(16, stride=2), Layer(32, stride=2), Layer(32), Layer(40, dilation=2)),
        *(Layer(40, dilation=3), Layer(40, dilation=2), Layer(40), Layer(5, size=1)),
    ),
)
CELL = 4  # Pixels.
BEST_WIDTH = 22  # Of a face, in pixels. It was trained on half of this to one and a half times.
_LIKELY = -0.8


class Box(NamedTuple):
    x: float  # Of its centre.
    y: float
    width: float
    height: float

    def scaled(self, scale: float) -> "Box":
        return Box(*(part * scale for part in self))


def faces(picture: Image.Image, area: tuple[int, int, int, int], scale: float) -> list[Box]:
    """Those in that area, which is looked at in that scale. The likeliest come first."""
    left, top, right, bottom = area
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    cells = FINDER(np.asarray(picture.resize(size, Image.Resampling.BILINEAR, area))[None])[0]
    likely = cells[..., 0]
    around = sliding_window_view(np.pad(likely, 1, constant_values=-np.inf), (3, 3)).max((2, 3))
    peaks = np.argwhere((likely == around) & (likely > _LIKELY)).tolist()
    boxes = []
    for row, column in sorted(peaks, key=lambda peak: -likely[peak[0], peak[1]]):
        across, down = cells[row, column, 1:3].tolist()
        width, height = (np.exp(cells[row, column, 3:]) * BEST_WIDTH / scale).tolist()
        x = left + (column + across) * CELL * (right - left) / size[0]
        y = top + (row + down) * CELL * (bottom - top) / size[1]
        boxes.append(Box(x, y, width, height))
    return boxes
