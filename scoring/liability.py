"""Liability (pao): which yakuman a player can be made to answer for."""

from collections.abc import Iterable, Sequence

from scoring.hand import Meld, Win
from scoring.options import Rules
from scoring.tiles import plain
from scoring.yaku import YAKU
from scoring.yaku.entry import Yaku


def _sets_of(yaku: Yaku, melds: Sequence[Meld]) -> list[Meld]:
    """Empty unless all of them are on the table."""
    large = [meld for meld in melds if len(meld.tiles) >= yaku.liable_size]
    sets = [meld for meld in large if yaku.liable_sets >> plain(meld.tiles[0]) & 1]
    return sets if len(sets) == yaku.liable_count else []


def could_be_fed(win: Win, yaku: Yaku) -> bool:
    """Whether all its sets are on the table, and one was called from a discard."""
    return any(meld.call != "closed kan" for meld in _sets_of(yaku, win.melds))


def yakuman_fed_by_last_call(melds: Sequence[Meld]) -> list[str]:
    return [
        id for id, yaku in YAKU.items() if yaku.liable_sets and melds[-1] in _sets_of(yaku, melds)
    ]


def liable_yakuman(win: Win, scored: Iterable[str], rules: Rules) -> Yaku | None:
    for yaku in map(YAKU.__getitem__, scored):
        if could_be_fed(win, yaku) and (
            not yaku.liable_switch or rules.setting(yaku.liable_switch)
        ):
            return yaku
    return None
