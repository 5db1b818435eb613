"""The arithmetic of a win, line by line: yaku, fu and payment."""

from collections.abc import Iterator

from bot.replies import wording
from scoring import payments
from scoring.engine import Score
from scoring.fu import PINFU_TSUMO, FuPart
from scoring.hand import Win
from scoring.phrases import capitalized, counted
from scoring.tiles import name
from scoring.yaku import YAKU
from scoring.yaku.entry import YAKUMAN

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_BONUS_NAMES = ("Dora", "Ura dora", "Red five", "Kita")
_PAYERS = {"dealer": "Dealer: ", "non_dealer": "Non-dealer: "}


def yaku(win: Win, ruling: Score) -> list[str]:
    counts = [_yaku_value(id, han, win.closed) for id, han in ruling.yaku.items()]
    return [" · ".join(counts + bonus(ruling)), *dora(win, ruling.rules.players)]


def bonus(ruling: Score) -> list[str]:
    return [f"{word} {han}" for word, han in zip(_BONUS_NAMES, ruling.bonus, strict=True) if han]


def _yaku_value(id: str, han: int, closed: bool) -> str:
    entry = YAKU[id]
    if entry.yakuman:
        return entry.name + (" (double)" if han > YAKUMAN else "")
    return f"{entry.name} {han}" + ("" if closed or entry.open == entry.closed else " (open)")


def dora(win: Win, players: int) -> Iterator[str]:
    """Screens show the indicator and players say the dora, so both are given."""
    for word, given in (("dora", win.dora), ("ura dora", win.ura)):
        if kinds := given.kinds(players):
            indicators = ", ".join(map(name, given.on_wall(players)))
            plural = "s" if len(kinds) > 1 else ""
            yield f"With {word} {', '.join(map(name, kinds))} (indicator{plural} {indicators})"


def fu(ruling: Score) -> list[str]:
    if ruling.fu is None:
        return []
    parts = " · ".join(_fu_part(part) for part in ruling.fu_parts if part.fu)
    if PINFU_TSUMO in ruling.fu_parts:
        return [f"{parts}: {PINFU_TSUMO.reason} adds none"]
    return [parts if len(ruling.fu_parts) == 1 else f"{parts} = {fu_sum(ruling)}"]


def _fu_part(part: FuPart) -> str:
    if part.group is None:
        return f"{capitalized(part.reason)} {part.fu}"
    return f"{part.group} {part.reason.partition(' of ')[0]} {part.fu}"


def fu_sum(ruling: Score) -> str:
    return _rounding(sum(part.fu for part in ruling.fu_parts), ruling.fu or 0)


def _rounding(exact: int, rounded: int) -> str:
    return f"{exact:,}" if exact == rounded else f"{exact:,} → {rounded:,}"


def base(ruling: Score) -> str:
    if ruling.han is None or ruling.fu is None or ruling.han >= payments.MANGAN.han:
        return f"{capitalized(ruling.limit)} base {ruling.base:,}"
    exact = payments.raw_base(ruling.han, ruling.fu)
    line = f"{ruling.fu} × 2{str(2 + ruling.han).translate(_RAISED)} = {exact:,}"
    if exact == ruling.base:
        return line
    return f"{line}, {'capped at' if exact > ruling.base else 'rounded up to'} {ruling.base:,}"


def multiples(win: Win, ruling: Score) -> dict[payments.Payer, str]:
    """For each kind of payer: `× 4 = 7,680 → 7,700`."""
    return {
        who: f"× {times} = {_rounding(ruling.base * times, payments.round_up(ruling.base * times))}"
        for who, times in payments.multipliers(win.dealer, win.tsumo, ruling.rules.players)
    }


def payment(win: Win, ruling: Score) -> list[str]:
    owed = multiples(win, ruling)
    if win.tsumo:
        lines = [base(ruling), *(_PAYERS[who] + line for who, line in owed.items())]
    else:
        lines = [f"{base(ruling)}, {owed['discarder']}"]
    if ruling.payments[0].who == "liable":
        lines.append(f"Split by liability: {wording.amount(ruling)}")
    return lines + extras(win, ruling)


def extras(win: Win, ruling: Score) -> list[str]:
    if ruling.gain == ruling.points:
        return []
    lines = []
    if win.honba:
        lines.append(
            f"{win.honba} honba: +{payments.honba_total(win.honba, ruling.rules.players):,}"
        )
    if win.sticks:
        lines.append(f"{counted(win.sticks, 'riichi stick')}: +{win.sticks * payments.STICK:,}")
    return lines
