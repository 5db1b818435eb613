"""Tenpai and furiten."""

from scoring.hand import Win
from scoring.options import Rules
from scoring.readings import arrangements
from scoring.tiles import COPIES, KINDS, Tile, Tiles, plain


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


def furiten_tiles(win: Win) -> Tiles:
    """The player's own discards that are among their waits."""
    discarded = sorted(set(map(plain, win.discards)))
    return tuple(kind for kind in discarded if arrangements((*win.concealed, kind)))
