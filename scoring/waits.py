"""Tenpai and furiten, as far as a ruling needs them."""

from typing import Literal, NamedTuple, TypeAlias

from scoring.hand import Win
from scoring.options import Rules
from scoring.readings import arrangements
from scoring.tiles import COPIES, KINDS, Tile, Tiles, plain

FuritenKind: TypeAlias = Literal["discard", "temporary", "riichi"]


class Furiten(NamedTuple):
    kind: FuritenKind
    tiles: Tiles


def completing_tiles(win: Win) -> Tiles:
    """Every kind that would complete the shape of the 13 tiles, even as a fifth copy."""
    return tuple(kind for kind in KINDS if arrangements((*win.concealed, kind)))


def own_copies(win: Win, rules: Rules) -> list[Tile]:
    """The tiles that these rules count when they ask whether a wait is used up."""
    melded = [] if rules.fifth_tile_wait else [tile for meld in win.melds for tile in meld.tiles]
    return list(map(plain, [*win.concealed, *melded]))


def winning_tiles(win: Win, rules: Rules) -> Tiles:
    held = own_copies(win, rules)
    return tuple(kind for kind in completing_tiles(win) if held.count(kind) < COPIES)


def furiten_of(win: Win) -> Furiten | None:
    """Why the 13 tiles may not ron, if the player's discards or passed tiles say so."""
    if tiles := _among_waits(win, win.discards):
        return Furiten("discard", tiles)
    if tiles := _among_waits(win, win.passed):
        return Furiten("riichi" if "riichi" in win.declared else "temporary", tiles)
    return None


def _among_waits(win: Win, tiles: Tiles) -> Tiles:
    kinds = sorted(set(map(plain, tiles)))
    return tuple(kind for kind in kinds if arrangements((*win.concealed, kind)))
