"""The platforms grouped by result, with the rules that cause each difference."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import combinations
from typing import NamedTuple, TypeAlias

from scoring.caches import remembered
from scoring.engine import ReadHand, Score, read_hand, score_hand
from scoring.hand import Win
from scoring.options import OPTIONS, Changes, Rules, Setting
from scoring.rules import COMPARED, changed, rules_for

Measure: TypeAlias = Callable[[Score], Hashable]


class Cause(NamedTuple):
    option: str
    text: str
    platforms: tuple[Rules, ...]  # Those of the group that it holds for.


class PlatformGroup(NamedTuple):
    """Platforms that agree. `score` is the first one's; they may reach it by different counts."""

    platforms: tuple[Rules, ...]
    score: Score
    causes: tuple[Cause, ...]  # Empty for those that agree with the leading rules.


Verdict = PlatformGroup  # Its name in 1.0.


def compare(win: Win, rules: Rules | str | None = None) -> tuple[PlatformGroup, ...]:
    """The platforms for that number of players, by result, explained against `rules`.

    Those that agree with `rules` come first. House changes apply to `rules` alone.
    """
    lead = rules_for(win, rules)
    return grouped(read_hand(win, lead.players), lead)


def _payments_or_tenpai(score: Score) -> Hashable:
    return score.outcome, score.payments, bool(score.waits)


def grouped(
    hand: ReadHand, lead: Rules, measure: Measure = _payments_or_tenpai
) -> tuple[PlatformGroup, ...]:
    return grouped_by(partial(score_hand, hand), lead, measure)


def grouped_by(
    score_under: Callable[[Rules], Score], lead: Rules, measure: Measure = _payments_or_tenpai
) -> tuple[PlatformGroup, ...]:
    scores: dict[Rules, Score] = {}

    def scored(rules: Rules) -> Score:
        if (known := scores.get(rules)) is None:
            known = scores[rules] = score_under(rules)
        return known

    leading = measure(scored(lead))
    groups: dict[Hashable, list[Rules]] = {leading: []}
    for platform in COMPARED[lead.players]:
        groups.setdefault(measure(scored(platform)), []).append(platform)

    found = []
    for result, platforms in groups.items():
        causes: dict[tuple[str, Setting], list[Rules]] = {}
        for platform in platforms if result != leading else ():
            for change in _smallest_change(lead, platform, scored, measure):
                causes.setdefault(change, []).append(platform)
        if platforms:
            named = tuple(
                [
                    Cause(id, OPTIONS[id].clause(value), tuple(where))
                    for (id, value), where in causes.items()
                ]
            )
            found.append(PlatformGroup(tuple(platforms), scores[platforms[0]], named))
    return tuple(found)


def _smallest_change(
    lead: Rules, platform: Rules, scored: Callable[[Rules], Score], measure: Measure
) -> Changes:
    """The fewest of the platform's own settings that turn the leading result into its result."""
    target = scored(platform)
    result = measure(target)
    differing = _differing(lead, platform)
    for size in (1, 2):
        by_chance = None
        for changes in combinations(differing, size):
            trial = scored(changed(lead, changes))
            if measure(trial) == result:
                if trial.yaku == target.yaku:
                    return changes
                # The same points from other yaku: true, but not how this platform gets there.
                by_chance = by_chance or changes
        if by_chance:
            return by_chance
    # Trying every larger set would take exponential time, so drop what is not needed instead.
    needed = differing
    for change in differing:
        fewer = tuple(other for other in needed if other != change)
        if measure(scored(changed(lead, fewer))) == result:
            needed = fewer
    return needed


@remembered
def _differing(lead: Rules, platform: Rules) -> Changes:
    return tuple(
        (option.id, platform.setting(option.id))
        for option in OPTIONS.values()
        if option.scope == "hand" and lead.setting(option.id) != platform.setting(option.id)
    )
