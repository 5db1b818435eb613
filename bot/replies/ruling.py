"""The reply to /score for a hand that wins."""

from collections import Counter

from bot.replies import layout, wording, working
from bot.replies.reply import Reply, Section
from scoring import compare, score, variations
from scoring.caveats import caveats
from scoring.engine import Score
from scoring.hand import Win
from scoring.misses import near_misses, why_not
from scoring.options import Rules
from scoring.phrases import capitalized, counted, listed
from scoring.yaku import YAKU

_PAYERS = {
    "discarder": "the discarder",
    "liable": "the liable player",
    "dealer": "the dealer",
    "non_dealer": "the non-dealer",
}


def won(win: Win, ruling: Score) -> Reply:
    return Reply(
        f"{wording.total(ruling)} · {capitalized(wording.value(ruling))}",
        [_who_pays(win, ruling), *claims(win, ruling.rules), *_by_tsumo(win, ruling)],
        [
            Section("Yaku", working.yaku(win, ruling)),
            Section("Fu", working.fu(ruling)),
            Section("Payment", working.payment(win, ruling)),
            platforms(win, ruling.rules),
            notes(win, ruling),
        ],
        layout.hand(win),
        "win",
    )


def claims(win: Win, rules: Rules) -> list[str]:
    misses = (why_not(win, rules, YAKU[claim]) for claim in win.claims)
    return [wording.miss(missed) for missed in misses if missed]


def platforms(win: Win, rules: Rules, *, only_if_split: bool = False) -> Section:
    groups = compare(win, rules)
    if only_if_split and not any(group.causes for group in groups):
        return Section("Platforms", [])
    return Section("Platforms", wording.verdicts(groups, lambda one: wording.amount(one.score)))


def notes(win: Win, ruling: Score) -> Section:
    return Section("Notes", [*map(wording.miss, near_misses(win, ruling)), *caveats(win, ruling)])


def _who_pays(win: Win, ruling: Score) -> str:
    how = "Paid like a tsumo" if ruling.reading is None else "Tsumo" if win.tsumo else "Ron"
    under = wording.under(ruling.rules)
    if ruling.payments[0].who == "discarder":
        seat = " to the dealer" if win.dealer else ""
        line = f"Ron from the discarder{seat}, {under}."
    else:
        shares = listed(
            f"{'each non-dealer' if payers > 1 else _PAYERS[who]} pays {points:,}"
            for (who, points), payers in Counter(ruling.payments).items()
        )
        line = f"{how}, {under}: {shares}."
    if win.honba and ruling.gain > ruling.points:
        line += f" That includes {win.honba} honba."
    if ruling.gain > sum(payment.points for payment in ruling.payments):
        line += f" With {counted(win.sticks, 'riichi stick')}, the winner takes {ruling.gain:,}."
    return line


def _by_tsumo(win: Win, ruling: Score) -> list[str]:
    drawn = "ron" in win.assumed and variations.won_by(win, ruling.rules, tsumo=True)
    if not drawn:
        return []
    other = score(drawn, ruling.rules)
    return [f"By tsumo it would be {other.limit or wording.value(other)}: {wording.amount(other)}."]
