"""What a ruling took for granted, and what would change if it were otherwise."""

from bot.replies import wording
from scoring.assumptions import Doubt
from scoring.engine import Score
from scoring.hand import Assumption, Win
from scoring.phrases import named
from scoring.tiles import name

_CONDITION: dict[Assumption, str] = {
    "seat": "{} seat",
    "round": "{} round",
    "winning tile": "won on {}",
}
_MOST_ALTERNATIVES = 3


def summary(win: Win) -> str:
    if win.worth:
        return ""
    taken: dict[Assumption, str] = {"seat": f"{name(win.seat)} seat"}
    if "nagashi_mangan" not in win.declared:
        taken["round"] = f"{name(win.round)} round"
    if win.winning is not None:
        taken = {"winning tile": f"won on {name(win.winning)}", "ron": "ron", **taken}
    return ", ".join(words for assumption, words in taken.items() if assumption in win.assumed)


def condition(doubts: list[Doubt]) -> str:
    """For the title."""
    taken = ", ".join(_CONDITION[doubt.about].format(name(doubt.taken)) for doubt in doubts)
    return f" · if {taken}" if doubts else ""


def alternatives(doubts: list[Doubt], ruling: Score) -> list[str]:
    lines = []
    for doubt in doubts:
        for tiles, other in doubt.alternatives[:_MOST_ALTERNATIVES]:
            where = _CONDITION[doubt.about].format(named(tiles, "or"))
            where += "" if doubt.wait is None else f", on {name(doubt.wait)}"
            result = wording.outcome(other) if other.outcome == "win" else _no_win(other, ruling)
            if other.yaku and other.yaku != ruling.yaku:
                result += f", for {wording.yaku_names(other)}"
            lines.append(f"If {where}: {result}.")
    return lines


def _no_win(other: Score, ruling: Score) -> str:
    return f"{other.fu} fu" if other.outcome == ruling.outcome else wording.amount(other)
