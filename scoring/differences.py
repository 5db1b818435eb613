"""The platforms grouped by result, with the rules that cause each difference."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from scoring.engine import Score, Study, rule, study
from scoring.hand import Win
from scoring.options import OPTIONS, Changes, Rules
from scoring.rules import COMPARED, changed, rules_for

Measure: TypeAlias = Callable[[Score], Hashable]


class Cause(NamedTuple):
    option: str
    text: str
    platforms: tuple[Rules, ...]  # Those of the group that it holds for.


class Verdict(NamedTuple):
    """Platforms that agree. `score` is the first one's; they may reach it by different counts."""

    platforms: tuple[Rules, ...]
    score: Score
    causes: tuple[Cause, ...]  # Empty for those that agree with the leading rules.


def compare(win: Win, rules: Rules | None = None) -> tuple[Verdict, ...]:
    """The five platforms (two, for three players) by result, explained against `rules`.

    Those that agree with `rules` come first. House changes apply to `rules` alone.
    """
    lead = rules_for(win, rules)
    return grouped(study(win, lead.players), lead, _payments_or_tenpai)


def _payments_or_tenpai(score: Score) -> Hashable:
    return score.outcome, score.payments, bool(score.waits)


def grouped(hand: Study, lead: Rules, measure: Measure) -> tuple[Verdict, ...]:
    scores: dict[Rules, Score] = {}

    def under(rules: Rules) -> Score:
        if rules not in scores:
            scores[rules] = rule(hand, rules)
        return scores[rules]

    leading = measure(under(lead))
    groups: dict[Hashable, list[Rules]] = {leading: []}
    for platform in COMPARED[lead.players]:
        groups.setdefault(measure(under(platform)), []).append(platform)

    verdicts = []
    for result, platforms in groups.items():
        causes: dict[tuple[str, str], list[Rules]] = {}
        for platform in platforms if result != leading else ():
            for option, value in _smallest_change(lead, platform, under, measure):
                causes.setdefault((option, OPTIONS[option].says[value]), []).append(platform)
        if platforms:
            named = tuple([Cause(*cause, tuple(where)) for cause, where in causes.items()])
            verdicts.append(Verdict(tuple(platforms), scores[platforms[0]], named))
    return tuple(verdicts)


def _smallest_change(
    lead: Rules, platform: Rules, under: Callable[[Rules], Score], measure: Measure
) -> Changes:
    """The fewest of the platform's own settings that turn the leading result into its result."""
    target = under(platform)
    result = measure(target)
    differing = _differing(lead, platform)
    for size in (1, 2):
        by_chance = None
        for changes in combinations(differing, size):
            trial = under(changed(lead, changes))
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
        if measure(under(changed(lead, fewer))) == result:
            needed = fewer
    return needed


@lru_cache(maxsize=256)
def _differing(lead: Rules, platform: Rules) -> Changes:
    return tuple(
        (option.id, platform.setting(option.id))
        for option in OPTIONS.values()
        if option.scores and lead.setting(option.id) != platform.setting(option.id)
    )
