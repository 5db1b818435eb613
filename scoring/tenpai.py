"""Each wait of 13 tiles, with how many are left and what it would be worth."""

from typing import NamedTuple

from scoring import variations
from scoring.engine import Score, score
from scoring.hand import Win
from scoring.impossible import seen
from scoring.options import Rules
from scoring.tiles import COPIES, Tile
from scoring.waits import winning_tiles


class WaitValue(NamedTuple):
    tile: Tile
    unseen: int
    ron: Score | None  # None if it cannot be won that way.
    tsumo: Score | None


def wait_values(win: Win, rules: Rules) -> list[WaitValue]:
    accounted = seen(win, rules.players)

    def value(tile: Tile, tsumo: bool) -> Score | None:
        how = variations.won_by(win, rules, tsumo)
        won = how and variations.completed(how, rules, tile)
        return score(won, rules) if won else None

    return [
        WaitValue(tile, COPIES - accounted.count(tile), value(tile, False), value(tile, True))
        for tile in winning_tiles(win, rules)
    ]
