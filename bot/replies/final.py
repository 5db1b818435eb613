"""The reply to /final: places, uma, oka and results."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from bot.replies import ruling, wording
from bot.replies.reply import Reply, Section
from scoring.chat.scores import Scores
from scoring.game.result import Standing
from scoring.game.settlement import RESULT_UNIT
from scoring.options import OPTIONS, Rules
from scoring.phrases import _, arranged, quoted, series


def thousands(points: Fraction) -> str:
    return f"{float(round(points / RESULT_UNIT, 1)):+}".replace("-", "−")


def result(scores: Scores, by_rules: Mapping[Rules, Sequence[Standing]]) -> Reply:
    """`by_rules` holds these rules, and the other platforms that start from the same points."""
    names, sticks, rules = scores.names, scores.sticks, scores.rules
    standings = by_rules[rules]
    order = sorted(range(len(standings)), key=lambda seat: standings[seat].place)
    lines = [
        _line(quoted(names[seat]) if names[seat] else wording.seat_name(seat), standings[seat])
        for seat in order
    ]
    stated = ["return_points" if rules.oka else "start_points", "uma"]
    stated += ["ties"] * (max(Counter(one.score for one in standings).values()) > 1)
    stated += ["leftover_sticks"] * bool(sticks)
    stated += ["chombo"] * bool(scores.chombos)
    if scores.chombos and not any(one.penalty for one in standings):
        lines.append(_("These rules take nothing off the result for a chombo, so I did not."))
    others = [
        wording.labelled(
            wording.bold(other.name), " / ".join(thousands(theirs[seat].result) for seat in order)
        )
        for other, theirs in by_rules.items()
        if other != rules
    ]
    rules_used = [wording.cited(rules.says(OPTIONS[id]), OPTIONS[id], [rules]) for id in stated]
    return Reply(
        _("Final result {under_rules}", under_rules=wording.under_rules(rules)),
        lines,
        [Section(_("Rules"), wording.bullets(rules_used)), Section(ruling.PLATFORMS, others)],
    )


def _line(player: str, standing: Standing) -> str:
    parts = [wording.points(standing.score)]
    if standing.sticks:
        parts.append(_("sticks +{points:,}", points=standing.sticks))
    parts.append(_("uma {points}", points=thousands(standing.uma).removesuffix(".0")))
    if standing.oka:
        parts.append(_("oka {points}", points=thousands(standing.oka).removesuffix(".0")))
    if standing.penalty:
        parts.append(_("chombo −{points}", points=standing.penalty // RESULT_UNIT))
    head = arranged("**#{}** {} **{}**", standing.place, player, thousands(standing.result))
    return wording.aside(head, series(parts))
