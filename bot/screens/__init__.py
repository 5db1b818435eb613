"""A screenshot → the bottom player's tiles, and which of them are doubtful.

    opening → finder (where the faces are) → classifier (which tiles) → rows → melds

Importing this costs nothing. Pillow, NumPy and the weights are loaded at the first picture.
"""

import os

from bot.screens.result import MOST_BYTES, NotAPicture, Reading, Unreadable, check_size

__all__ = ["MOST_BYTES", "NotAPicture", "Reading", "Unreadable", "check_size", "read"]


def read(data: bytes) -> Reading:
    """Raises `Unreadable`, which is `NotAPicture` for a file of another kind."""
    from bot.screens.opening import opened

    picture = opened(data)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Leave the other cores to the replies.
    from bot.screens.rows import hand_in

    return hand_in(picture)
