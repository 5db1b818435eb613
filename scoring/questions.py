"""What a player may ask about tiles or yaku that is not a whole hand."""

from typing import NamedTuple, TypeAlias

from scoring.hand import Win
from scoring.tiles import Tile


class Part(NamedTuple):
    """Some tiles of a hand whose other sets are complete. They are all in `win.concealed`."""

    win: Win


class RiichiKan(NamedTuple):
    """13 tiles in riichi, the tile just drawn, and the kind of which a closed kan is made."""

    win: Win
    drawn: Tile
    kan: Tile


class YakuList(NamedTuple):
    """Yaku and dora with no tiles. `win` holds them and the situation, and is no hand."""

    win: Win
    closed: bool = True
    fu: int | None = None


Question: TypeAlias = Win | Part | RiichiKan | YakuList


def win_in(question: Question) -> Win:
    return question if isinstance(question, Win) else question.win
