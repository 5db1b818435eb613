"""The cheapest win that takes a place in the last hand."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from scoring.building import build_win
from scoring.engine import Score, score
from scoring.explain.values import USUAL_FU, every_worth
from scoring.game.result import check_total, game_ends
from scoring.game.settlement import DEALER, Deltas, noten_payments, won
from scoring.hand import Worth
from scoring.options import Rules
from scoring.tiles import EAST


class Chase(NamedTuple):
    scores: tuple[int, ...]  # In the last hand's seat order, dealer first.
    seat: int
    place: int = 1
    honba: int = 0
    sticks: int = 0


class Gap(NamedTuple):
    """A chase of which only the gap to one rival is known."""

    points: int
    dealer: bool = False
    rival_deals: bool | None = None
    honba: int = 0
    sticks: int = 0


class Need(NamedTuple):
    ruling: Score  # Of the hand alone, with no honba or sticks.
    worths: list[Worth]  # Each han and fu that pays just that.
    deltas: Deltas
    cheapest: bool  # Any win will do.


class Comeback(NamedTuple):
    place_now: int
    tsumo: Need | None  # None if one yakuman is not enough.
    ron: dict[int, Need | None]  # By the discarder's seat.
    ends: dict[int | None, bool]  # Whether the game then ends; None is the tsumo.
    draws: list[tuple[int, ...]]  # Each set of tenpai seats with which a draw takes the place.


class GapClosed(NamedTuple):
    tsumo: Need | None
    direct: Need | None
    elsewhere: Need | None
    draws: list[int]  # How many are tenpai, the rival not among them, in each draw that is enough.


def place_of(seat: int, scores: Sequence[int], rules: Rules) -> int:
    """Where a tie is split the place is not held alone, so it counts as the lower one."""

    def ahead(other: int) -> bool:
        if scores[other] != scores[seat]:
            return scores[other] > scores[seat]
        # The last dealer began in the last seat.
        began_earlier = (other - 1) % len(scores) < (seat - 1) % len(scores)
        return began_earlier or rules.ties != "seat"

    return 1 + sum(ahead(other) for other in range(len(scores)) if other != seat)


def comeback(chase: Chase, rules: Rules) -> Comeback:
    """Raises `HandError` if the scores do not add up."""
    check_total(chase.scores, chase.sticks, rules)

    def after(deltas: Deltas) -> list[int]:
        return [points + delta for points, delta in zip(chase.scores, deltas, strict=True)]

    def enough(deltas: Deltas) -> bool:
        return place_of(chase.seat, after(deltas), rules) <= chase.place

    seats = range(rules.players)
    others = [seat for seat in seats if seat != chase.seat]
    needs = {payer: _cheapest(chase, payer, rules, enough) for payer in (None, *others)}
    ends = {
        payer: game_ends(after(need.deltas), rules, dealer_stays=chase.seat == DEALER)
        for payer, need in needs.items()
        if need
    }
    every = (tenpai for size in range(rules.players + 1) for tenpai in combinations(seats, size))
    draws = [tenpai for tenpai in every if enough(noten_payments(tenpai, rules))]
    now = place_of(chase.seat, chase.scores, rules)
    return Comeback(now, needs[None], {seat: needs[seat] for seat in others}, ends, draws)


def gap_closed(gap: Gap, rules: Rules) -> GapClosed:
    """Ending ahead, since it is not known whom a tie would favour."""
    seat, rival, other = (0, 1, 2) if gap.dealer else (1, 0, 2) if gap.rival_deals else (1, 2, 0)
    chase = Chase((), seat, honba=gap.honba, sticks=gap.sticks)

    def enough(deltas: Deltas) -> bool:
        return deltas[seat] - deltas[rival] > gap.points

    tsumo, direct, elsewhere = (_cheapest(chase, p, rules, enough) for p in (None, rival, other))
    tenpai = [seat, *(one for one in range(rules.players) if one not in (seat, rival))]
    draws = [n for n in range(1, rules.players) if enough(noten_payments(tenpai[:n], rules))]
    return GapClosed(tsumo, direct, elsewhere, draws)


def _cheapest(
    chase: Chase, discarder: int | None, rules: Rules, enough: Callable[[Deltas], bool]
) -> Need | None:
    tsumo = discarder is None
    seat = EAST + chase.seat
    needs: dict[int, Need] = {}
    for worth in every_worth(tsumo, USUAL_FU):
        bare = build_win(worth=worth, tsumo=tsumo, seat=seat)
        ruling = score(bare, rules)
        win = bare._replace(honba=chase.honba, sticks=chase.sticks)
        deltas = won(win, score(win, rules), discarder)
        need = needs.setdefault(ruling.points, Need(ruling, [], deltas, False))
        named = Worth(limit=ruling.limit) if ruling.limit else worth
        need.worths.extend([] if named in need.worths else [named])
    for at, points in enumerate(sorted(needs)):
        if enough(needs[points].deltas):
            return needs[points]._replace(cheapest=at == 0)
    return None
