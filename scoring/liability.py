"""Liability (pao): which yakuman a player can be made to answer for."""

from collections.abc import Iterable

from scoring.hand import Win
from scoring.options import Rules
from scoring.tiles import plain
from scoring.yaku import YAKU
from scoring.yaku.entry import Yaku


def could_be_fed(win: Win, yaku: Yaku) -> bool:
    """Whether all its sets are on the table, and one was called from a discard."""
    sets = [meld for meld in win.melds if yaku.liable_sets >> plain(meld.tiles[0]) & 1]
    return len(sets) == yaku.liable_count and any(meld.call != "closed kan" for meld in sets)


def liable_yakuman(win: Win, scored: Iterable[str], rules: Rules) -> Yaku | None:
    for yaku in map(YAKU.__getitem__, scored):
        if could_be_fed(win, yaku) and (
            not yaku.liable_switch or rules.setting(yaku.liable_switch)
        ):
            return yaku
    return None
