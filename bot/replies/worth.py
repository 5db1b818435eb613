"""The reply for a value without a hand, such as `3 han 30 fu`."""

from bot.replies import wording, working
from bot.replies.reply import Reply, Section
from scoring import compare, score, variations
from scoring.differences import Verdict
from scoring.engine import Score
from scoring.hand import Win
from scoring.impossible import why_never
from scoring.notation.printing import worth_text
from scoring.options import Rules
from scoring.phrases import capitalized


def payments(win: Win, verdict: Score) -> Reply:
    assert win.worth is not None
    rules = verdict.rules
    cases = _cases(win, rules)
    scores = [score(case, rules) for case in cases]
    seats: dict[str, list[str]] = {}
    steps = [working.base(verdict)]
    for case, result in zip(cases, scores, strict=True):
        seat, how = "Dealer" if case.dealer else "Non-dealer", "tsumo" if case.tsumo else "ron"
        seats.setdefault(seat, []).append(f"{how} **{wording.amount(result)}**")
        steps.append(
            f"{seat} {how}: {' and '.join(reversed(working.multiples(case, result).values()))}"
        )
    lead = [f"{seat}: {' · '.join(ways)}" for seat, ways in seats.items()]
    if cause := why_never(win.worth, not win.tsumo):
        lead.append(f"By {'ron' if win.tsumo else 'tsumo'} it cannot occur: {cause}.")
    lead.append(_small_print(win, scores))

    def amounts(group: Verdict) -> str:
        return ", ".join(wording.amount(score(case, group.platforms[0])) for case in cases)

    title = capitalized(worth_text(win.worth))
    if verdict.limit not in ("", win.worth.limit):
        title = f"{title}: {verdict.limit}"
    return Reply(
        f"{wording.total(verdict)} · {title}" if len(cases) == 1 else title,
        lead,
        [
            Section("Working", steps + working.extras(win, verdict)),
            Section("Platforms", wording.verdicts(compare(win, rules), amounts)),
        ],
        tone="win",
    )


def _cases(win: Win, rules: Rules) -> list[Win]:
    """The win as stated, and each way to fill in what was not."""
    cases = [win]
    if "non-dealer" in win.assumed:
        cases += filter(None, [variations.as_dealer(win, rules, dealer=True)])
    if "ron" in win.assumed:
        both = ((case, variations.won_by(case, rules, tsumo=True)) for case in cases)
        cases = [case for pair in both for case in pair if case]
    return cases


def _small_print(win: Win, scores: list[Score]) -> str:
    line = capitalized(wording.under(scores[0].rules))
    line += f", {win.honba} honba included." if win.honba else "."
    if any(payment.who == "dealer" for result in scores for payment in result.payments):
        line += " Of two amounts, the dealer pays the larger."
    return line
