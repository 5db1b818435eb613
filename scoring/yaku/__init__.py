"""Every yaku, and which of them a reading has. Whether they are played is up to the rules."""

from collections.abc import Callable

from scoring.caches import remembered
from scoring.readings import Outline, Reading
from scoring.yaku.entry import OutlineCondition, TileCondition, Yaku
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
    for yaku, tests in _candidates(hand.outline):
        for holds in tests:
            if not holds(hand):
                break
        else:
            found.append(yaku)
    return tuple(found)


@remembered
def _candidates(outline: Outline) -> list[tuple[Yaku, list[Callable[[Reading], object]]]]:
    """The yaku that an outline allows, each with the conditions still to be tested."""
    met = {fits for fits in _OUTLINE_TESTS if fits(outline)}
    return [candidate for outlined, candidate in _SORTED if outlined <= met]


_SORTED = [
    (
        {condition.fits for condition in yaku.needs if isinstance(condition, OutlineCondition)},
        (
            yaku,
            [condition.holds for condition in yaku.needs if isinstance(condition, TileCondition)],
        ),
    )
    for yaku in SCORED
]
_OUTLINE_TESTS = {fits for outlined, _ in _SORTED for fits in outlined}
