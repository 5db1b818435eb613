"""Why a hand does not have a yaku, from the same conditions that score it."""

from typing import NamedTuple

from scoring.engine import Score, nagashi_spoilers, priced, rule, study
from scoring.hand import Win
from scoring.options import Rules
from scoring.phrases import listed, named
from scoring.readings import Reading
from scoring.yaku import ENTRIES, YAKU
from scoring.yaku.entry import Yaku, explain

MOST_NEAR_MISSES = 2
_EXPECTED = [yaku for yaku in ENTRIES if yaku.near_misses or yaku.open_switch]


class Miss(NamedTuple):
    yaku: Yaku
    reason: str
    replaced: bool = False  # The reason then reads on from the yaku's name.


def scores(ruling: Score, yaku: Yaku) -> bool:
    return any(part.id in ruling.yaku for part in yaku.parts or (yaku,))


def why_not(win: Win, rules: Rules, yaku: Yaku) -> Miss | None:
    """None exactly when the hand scores the yaku, furiten aside."""
    hand = study(win, rules.players)._replace(furiten=False)
    ruling = rule(hand, rules)
    if scores(ruling, yaku):
        return None
    if "nagashi_mangan" in win.declared:
        return Miss(yaku, _why_not_at_a_draw(win, rules, yaku))
    if ruling.reading is None:
        return Miss(yaku, "the hand is not complete")
    for better in map(YAKU.__getitem__, ruling.yaku):
        if yaku.id in better.replaces:
            return Miss(yaku, f"is replaced by {better.name.lower()}", replaced=True)
    # The reading that comes nearest; of equals, the one that counts.
    readings = [ruling.reading, *(other.reading for other in priced(hand, rules) if other.reading)]
    nearest = min(readings, key=lambda reading: _distance(yaku, reading))
    if failing := yaku.failing(nearest):
        return Miss(yaku, explain(failing[0], nearest))
    return Miss(yaku, _why_not_counted(yaku, nearest, ruling))


def near_misses(win: Win, ruling: Score) -> list[Miss]:
    """Yaku that players expect, lost by one condition."""
    if ruling.reading is None or ruling.yakuman:
        return []
    hand, rules = ruling.reading, ruling.rules
    # Whoever has a wind triplet and no yaku was counting on that wind.
    near = [YAKU["yakuhai"]] if ruling.outcome == "no_yaku" and hand.outline.wind_triplets else []
    for yaku in _EXPECTED:
        failing = yaku.failing(hand)
        lost_by_one = len(failing) == 1 and failing[0] in yaku.near_misses
        if lost_by_one or (not failing and rules.switched_off(yaku, win.closed)):
            near.append(yaku)
    covered = {*win.claims, *(lesser for yaku in near for lesser in yaku.replaces)}
    misses = (why_not(win, rules, yaku) for yaku in near if yaku.id not in covered)
    return [miss for miss in misses if miss and not miss.replaced][:MOST_NEAR_MISSES]


def _distance(yaku: Yaku, hand: Reading) -> tuple[int, int]:
    failing = yaku.failing(hand)
    return (-yaku.needs.index(failing[0]), len(failing)) if failing else (-len(yaku.needs), 0)


def _why_not_counted(yaku: Yaku, reading: Reading, ruling: Score) -> str:
    """For a yaku whose conditions all hold."""
    rules = ruling.rules
    if option := rules.switched_off(yaku, reading.outline.closed):
        hint = " (add `local` to count local yaku)" if yaku.local else ""
        return f"under these rules {rules.says(option)}{hint}"
    if ruling.yakuman and not yaku.yakuman:
        return "a yakuman drops all ordinary yaku"
    if alone := [YAKU[id].name.lower() for id in ruling.yaku if YAKU[id].stands_alone]:
        return f"{alone[0]} is scored on its own"
    if yaku.stands_alone:
        return "the hand is worth more without it"
    if yaku.needs_company and ruling.outcome == "no_yaku":
        return "the hand still needs another yaku"
    others = listed(YAKU[id].name.lower() for id in ruling.yaku)
    return f"the tiles can be read that way, but only the best reading counts, and it has {others}"


def _why_not_at_a_draw(win: Win, rules: Rules, yaku: Yaku) -> str:
    if yaku.id not in win.declared or not yaku.stands_alone:
        return "nagashi mangan is scored on its own"
    if option := rules.switched_off(yaku, win.closed):
        return f"under these rules {rules.says(option)}"
    spoilers = named(nagashi_spoilers(win))
    return f"every discard must be a terminal or an honor, and you discarded {spoilers}"
