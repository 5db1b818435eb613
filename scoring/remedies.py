"""What would have won, for a complete hand with no yaku. Each is found by scoring it."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring import variations
from scoring.engine import Score, score
from scoring.hand import Win
from scoring.options import Rules
from scoring.tiles import WINDS, name, plain
from scoring.waits import winning_tiles


class Remedy(NamedTuple):
    how: str
    win: Win
    score: Score


def remedies(win: Win, rules: Rules) -> list[Remedy]:
    tried = [
        Remedy(how, other, score(other, rules)) for how, other in _changes(win, rules) if other
    ]
    return [remedy for remedy in tried if remedy.score.outcome == "win"]


def _changes(win: Win, rules: Rules) -> Iterator[tuple[str, Win | None]]:
    yield "with riichi", variations.with_riichi(win, rules, True)
    yield "by tsumo", variations.won_by(win, rules, tsumo=True)
    for tile in winning_tiles(win, rules):
        if win.winning is not None and tile != plain(win.winning):
            yield f"on your other wait, {name(tile)}", variations.completed(win, rules, tile)
    for wind in WINDS:
        # A wind that was only assumed is a doubt about this ruling, not another hand.
        if "seat" not in win.assumed:
            yield f"in the {name(wind)} seat", variations.seated(win, rules, wind)
        if "round" not in win.assumed:
            yield f"in the {name(wind)} round", variations.in_round(win, rules, wind)
    if not win.closed and (closed := variations.uncalled(win, rules)):
        if score(closed, rules).outcome == "win":
            yield "without calling", closed
        else:
            yield "without calling, and with riichi", variations.with_riichi(closed, rules, True)
