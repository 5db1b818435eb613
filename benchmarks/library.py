"""`scoring` against the `mahjong` package, on the same generated hands."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import scoring
from tests.support.hands import Deal, deals
from tests.support.second_opinion import question

HANDS, ROUNDS = 10_000, 5
TENHOU = scoring.RULESETS["tenhou"]
# For each row, what turns a deal into the call that is timed.
ROWS: dict[str, Callable[[Deal], Callable[[], object]]] = {
    "mahjong": question,
    "score": lambda deal: partial(scoring.score, scoring.parse(deal.text), TENHOU),
    "compare": lambda deal: partial(scoring.compare, scoring.parse(deal.text)),
    "text": lambda deal: partial(lambda text: scoring.score(scoring.parse(text)), deal.text),
}


def seconds_a_hand(row: str) -> float:
    # A hand with no yaku lets `mahjong` stop early, so only wins are timed.
    wins = [deal for deal in deals(seed=1, count=HANDS, themed=0.1) if deal.flags]
    calls = list(map(ROWS[row], wins))
    began = time.process_time()
    for call in calls:
        call()
    return (time.process_time() - began) / len(calls)


def main() -> None:
    if sys.argv[1:]:
        print(seconds_a_hand(sys.argv[1]))
        return
    # Each round is a new process that meets each hand once, so caches help only as in service.
    best = dict.fromkeys(ROWS, float("inf"))
    for row in [*ROWS] * ROUNDS:
        printed = subprocess.check_output([sys.executable, "-m", "benchmarks.library", row])
        best[row] = min(best[row], float(printed))
    for row, seconds in best.items():
        print(f"{row:8} {seconds * 1e6:6.1f} µs  {seconds / best['mahjong']:.2f} mahjong calls")


if __name__ == "__main__":
    main()
