"""What each seat pays or gets when a round ends: wins, a draw, a chombo."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

from scoring.engine import Score, score
from scoring.hand import Win
from scoring.options import Rules
from scoring.payments import MANGAN, Payment, shares
from scoring.tiles import EAST

Deltas: TypeAlias = tuple[int, ...]  # By seat.
DEALER = 0
RESULT_UNIT = 1000  # Results, uma and penalties are told in thousands of points.


class Ron(NamedTuple):
    """One of several rons on the same tile."""

    win: Win  # With the honba and sticks that it gets.
    ruling: Score
    paid: bool


class Rons(NamedTuple):
    rons: list[Ron]  # In turn from the discarder.
    deltas: Deltas
    aborted: bool = False


class Settled(NamedTuple):
    result: str  # `ron`, `draw`, `abort` or `chombo`.
    deltas: Deltas
    penalty: int = 0  # Taken off the final result, and paid to nobody.


def seat_of(win: Win) -> int:
    return win.seat - EAST


def paid_to(
    winner: int,
    payments: Sequence[Payment],
    players: int,
    discarder: int | None = None,
    liable: int | None = None,
) -> Deltas:
    deltas = [0] * players
    named = {"discarder": discarder, "liable": liable, "dealer": DEALER}
    settled = (winner, DEALER, liable if "liable" in dict(payments) else None)
    others = (seat for seat in range(players) if seat not in settled)
    for who, points in payments:
        payer = next(others) if who == "non_dealer" else named[who]
        assert payer is not None
        deltas[payer] -= points
        deltas[winner] += points
    return tuple(deltas)


def won(win: Win, ruling: Score, discarder: int | None) -> Deltas:
    """One win, with the sticks that it takes. A liable player must have a seat."""
    liable = win.liable.seat - EAST if win.liable and win.liable.seat else None
    deltas = list(paid_to(seat_of(win), ruling.payments, ruling.rules.players, discarder, liable))
    deltas[seat_of(win)] += ruling.gain - sum(payment.points for payment in ruling.payments)
    return tuple(deltas)


def total(every: Sequence[Deltas], players: int) -> Deltas:
    return tuple(sum(deltas[seat] for deltas in every) for seat in range(players))


def several_rons(
    wins: Sequence[Win], discarder: int, rules: Rules, *, honba: int = 0, sticks: int = 0
) -> Rons:
    """`sticks` are all on the table, those of winners in riichi included."""
    in_turn = sorted(wins, key=lambda win: (seat_of(win) - discarder) % rules.players)
    valid = [win for win in in_turn if score(win, rules).outcome == "win"]
    aborted = len(valid) == 3 and rules.triple_ron == "draw"
    bumped = not rules.double_ron or (len(valid) == 3 and rules.triple_ron == "first")
    winners = [] if aborted else valid[:1] if bumped else valid
    own = [win for win in winners[1:] if rules.sticks_to == "own" and "riichi" in win.declared]
    own = own[:sticks]
    rons, every = [], []
    for win in in_turn:
        first = win in winners[:1]
        counted = win._replace(
            honba=honba if first or (win in winners and rules.honba_to == "all") else 0,
            sticks=sticks - len(own) if first else int(win in own),
        )
        ruling = score(counted, rules)
        rons.append(Ron(counted, ruling, win in winners))
        every += [won(counted, ruling, discarder)] if win in winners else []
    return Rons(rons, total(every, rules.players), aborted)


def noten_payments(tenpai: Collection[int], rules: Rules) -> Deltas:
    noten, seats = rules.players - len(tenpai), range(rules.players)
    if not tenpai or not noten:
        return (0,) * rules.players
    gain, loss = rules.noten_penalty // len(tenpai), rules.noten_penalty // noten
    return tuple(gain if seat in tenpai else -loss for seat in seats)


def mangan_tsumo(seat: int, players: int) -> Deltas:
    return paid_to(seat, shares(MANGAN.base, seat == DEALER, True, players)[0], players)


def reverse_mangan(dealer: bool, players: int) -> Deltas:
    """A non-dealer is taken to sit South."""
    return tuple(-points for points in mangan_tsumo(DEALER if dealer else 1, players))


def chombo(dealer: bool, rules: Rules) -> Settled:
    if rules.chombo == "mangan":
        return Settled("chombo", reverse_mangan(dealer, rules.players))
    return Settled("chombo", (0,) * rules.players, chombo_penalty(rules))


def chombo_penalty(rules: Rules) -> int:
    """What is taken off the result and paid to nobody, if that is how a chombo is paid."""
    return int(rules.chombo) * RESULT_UNIT if rules.chombo.isdigit() else 0
