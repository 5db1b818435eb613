"""Every yaku, and which of them a reading has. Whether they are played is up to the rules."""

from collections.abc import Callable
from functools import lru_cache

from scoring.readings import Outline, Reading
from scoring.yaku.entry import Broad, Detail, Yaku
from scoring.yaku.local import LOCAL
from scoring.yaku.patterns import PATTERNS
from scoring.yaku.situational import SITUATIONAL
from scoring.yaku.yakuman import LIMIT_HANDS

# The reference counts yakuhai once; a ruling names each of its parts.
ENTRIES = (*SITUATIONAL, *PATTERNS, *LIMIT_HANDS, *LOCAL)
SCORED = tuple(part for entry in ENTRIES for part in entry.parts or (entry,))
YAKU = {yaku.id: yaku for yaku in (*ENTRIES, *SCORED)}


def yaku_in(hand: Reading) -> tuple[Yaku, ...]:
    found = []
    for yaku, details in _candidates(hand.outline):
        for holds in details:
            if not holds(hand):
                break
        else:
            found.append(yaku)
    return tuple(found)


@lru_cache(maxsize=1024)
def _candidates(outline: Outline) -> list[tuple[Yaku, list[Callable[[Reading], object]]]]:
    """The yaku that an outline allows, each with the conditions still to be tested."""
    met = {fits for fits in _EVERY_BROAD if fits(outline)}
    return [candidate for broad, candidate in _SORTED if broad <= met]


_SORTED = [
    (
        {condition.fits for condition in yaku.needs if isinstance(condition, Broad)},
        (yaku, [condition.holds for condition in yaku.needs if isinstance(condition, Detail)]),
    )
    for yaku in SCORED
]
_EVERY_BROAD = {fits for broad, _ in _SORTED for fits in broad}
