"""Values without tiles: what a list of yaku adds up to, and which han and fu make a payment."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from scoring.building import build_win, checked
from scoring.engine import Bonus, Score, score
from scoring.fu import SEVEN_PAIRS
from scoring.hand import Dora, HandError, Win, Worth
from scoring.impossible import check_declared, why_never
from scoring.options import Rules
from scoring.payments import LIMITS, MANGAN, honba_total, yakuman_name
from scoring.phrases import _
from scoring.questions import YakuList
from scoring.yaku import YAKU
from scoring.yaku.entry import Yaku

FU_STEPS = (20, 25, *range(30, 120, 10))
USUAL_FU = 70  # More takes kans, and is too rare to plan on or to list unasked.
_MOST_HONBA = 8
# The fewest fu that these yaku's own sets make.
_LEAST_FU = {"toitoi": 30, "sanankou": 40, "sankantsu": 50}


class Tally(NamedTuple):
    han: dict[str, int]  # By yaku id.
    bonus: Bonus
    values: list[Win]  # The total at each fu that the yaku allow; none if there is no yaku.


def tally(listing: YakuList, rules: Rules) -> Tally:
    """Raises `HandError` for yaku that cannot go together."""
    win, closed = listing.win, listing.closed
    check_declared(win._replace(kita=1) if "rinshan" in win.declared else win)
    named = [*win.claims, *win.declared, *(["menzen_tsumo"] if win.tsumo and closed else [])]
    every = [yaku for yaku in YAKU.values() if yaku.id in named]
    _check_together(every, listing, rules)
    kept = [yaku for yaku in every if not any(yaku.id in other.replaces for other in every)]
    kept = [y for y in kept if y.yakuman] or [y for y in kept if y.stands_alone] or kept
    han = {yaku.id: yaku.closed if closed else yaku.open or 0 for yaku in kept}
    bare = win._replace(declared=frozenset(), claims=(), dora=Dora(), ura=Dora(), aka=0, kita=0)
    if not kept:
        return Tally(han, Bonus(), [])
    if kept[0].yakuman or kept[0].stands_alone:
        times = len(kept) if rules.yakuman_stack else 1
        limit = yakuman_name(min(times, 6)) if kept[0].yakuman else MANGAN.name
        return Tally(han, Bonus(), [checked(bare._replace(worth=Worth(limit=limit)))])
    ura = win.ura.han * ("riichi" in win.declared and rules.ura_dora)
    bonus = Bonus(win.dora.han, ura, win.aka * rules.red_fives, win.kita)
    total = sum(han.values()) + sum(bonus)
    steps: list[int | None] = [None] if total >= MANGAN.han else [*_fu_allowed(han, listing)]
    return Tally(han, bonus, [checked(bare._replace(worth=Worth(total, fu))) for fu in steps])


def turns_on_being_closed(counted: Tally, listing: YakuList) -> bool:
    """Whether the same yaku could be in an open hand, and be worth less there."""
    opened = [YAKU[id].open for id in counted.han]
    return listing.closed and None not in opened and opened != list(counted.han.values())


def _check_together(every: list[Yaku], listing: YakuList, rules: Rules) -> None:
    for yaku in every:
        if not listing.closed and yaku.open is None:
            raise HandError(_("{yaku} needs a closed hand.", yaku=yaku.name))
        if option := rules.switched_off(yaku, listing.closed):
            raise HandError(_("Under these rules {rule}.", rule=rules.says(option)))
        if yaku.id == "menzen_tsumo" and not listing.win.tsumo:
            raise HandError(_("{yaku} cannot be won by ron.", yaku=yaku.name))
    for one, other in combinations(every, 2):
        if other.id in one.never_with or one.id in other.never_with:
            raise HandError(_("{one} never goes with {other}.", one=one.name, other=other.name))


def _fu_allowed(han: dict[str, int], listing: YakuList) -> list[int]:
    tsumo = listing.win.tsumo
    if "chiitoitsu" in han:
        fixed = SEVEN_PAIRS.fu
    elif "pinfu" in han:
        fixed = 20 if tsumo else 30
    elif listing.fu:
        return [listing.fu]
    else:
        # A closed ron of 30 fu would have been pinfu.
        closed = listing.closed and any(YAKU[id].open != YAKU[id].closed for id in han)
        least = max([40 if closed and not tsumo else 30, *(_LEAST_FU.get(y, 0) for y in han)])
        return [fu for fu in FU_STEPS if least <= fu <= USUAL_FU]
    if listing.fu not in (None, fixed):
        raise HandError(_("Those yaku are always {fu} fu.", fu=fixed))
    return [fixed]


def every_worth(tsumo: bool, most_fu: int = FU_STEPS[-1]) -> Iterator[Worth]:
    """Each han and fu below mangan that can occur, then each limit."""
    for han, fu in product(range(1, MANGAN.han), FU_STEPS):
        if fu <= most_fu and not why_never(Worth(han, fu), tsumo):
            yield Worth(han, fu)
    yield from (Worth(limit=limit.name) for limit in LIMITS)


class Paying(NamedTuple):
    """One way of winning, and the values that pay the amount that way."""

    win: Win
    score: Score
    worths: list[Worth]


def paying(amounts: tuple[int, ...], each: bool, rules: Rules) -> list[Paying]:
    """`6400`, `2000/3900` or, with `each`, `4000 all`. Honba are tried only if none fit without."""
    for honba in range(_MOST_HONBA + 1):
        found: dict[tuple[bool, bool], Paying] = {}
        for dealer, tsumo in product((False, True), repeat=2):
            for worth in every_worth(tsumo):
                win = build_win(worth=worth, tsumo=tsumo, dealer=dealer, honba=honba)
                ruling = score(win, rules)
                if _is_paid(ruling, amounts, each, honba):
                    way = found.setdefault((dealer, tsumo), Paying(win, ruling, []))
                    way.worths.append(Worth(limit=ruling.limit) if ruling.limit else worth)
        if found:
            return [way._replace(worths=[*dict.fromkeys(way.worths)]) for way in found.values()]
    return []


def with_honba(way: Paying, honba: int) -> Paying:
    """For an amount that was given without its honba."""
    if way.win.honba or not honba:
        return way
    win = way.win._replace(honba=honba)
    return way._replace(win=win, score=score(win, way.score.rules))


def _is_paid(ruling: Score, amounts: tuple[int, ...], each: bool, honba: int) -> bool:
    paid = sorted({payment.points for payment in ruling.payments})
    if each:
        return len(ruling.payments) > 1 and paid == list(amounts)
    if len(amounts) > 1:
        return paid == sorted(amounts)
    return ruling.points + honba_total(honba, ruling.rules.players) == amounts[0]
