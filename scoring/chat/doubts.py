"""What a message left open. A doubt is scored every way, and dropped if nothing hangs on it."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from scoring.engine import score
from scoring.hand import HandError, Win
from scoring.notation import amended, write
from scoring.options import Rules
from scoring.phrases import _
from scoring.readings import GROUPS_FROM, arrangements
from scoring.rules import rules_at
from scoring.shapes.progress import wait_value
from scoring.tiles import Tile, Tiles, in_order, plain, spell, without
from scoring.waits import furiten_of, winning_tiles

_MOST_DOUBTS = 12
_MOST_COMBINATIONS = 48
# Why a hand that wins as typed might have been refused. Each is a further doubt.
CAUSE, CAUSES = "furiten", ("discards", "passed", "called")
MISREAD = "picture"  # A tile that may be another. It is asked about even if the ruling is the same.


class Doubt(NamedTuple):
    about: str  # Such as `riichi` or `dora`.
    answers: tuple[str, ...] = ()  # Notation to say over the hand, or as `misread` makes them.
    quote: str = ""  # The words that raised it.


def misread(tiles: Tiles) -> Doubt:
    """The first is in the hand, and may be any of them."""
    return Doubt(MISREAD, tuple(f"{MISREAD} {tiles[0]} {tile}" for tile in tiles))


def exchange_in(answer: str) -> tuple[Tile, Tile]:
    read, meant = answer.split()[1:]
    return int(read), int(meant)


def _exchanged(win: Win, read: Tile, meant: Tile) -> Win:
    def swapped(tiles: Tiles) -> Tiles:
        return in_order([*(without(tiles, [read]) or ()), meant])

    if read in win.concealed:
        return win._replace(concealed=swapped(win.concealed))
    if win.winning == read:
        return win._replace(winning=meant)
    for at, meld in enumerate(win.melds):
        if read in meld.tiles:
            changed = meld._replace(tiles=swapped(meld.tiles))
            return win._replace(melds=(*win.melds[:at], changed, *win.melds[at + 1 :]))
    return win


def answered(win: Win, words: str, home: Rules) -> Win | None:
    """The hand with an answer said over it, or None if that cannot happen."""
    try:
        if words.startswith(MISREAD):
            changed = _exchanged(win, *exchange_in(words))
        else:
            changed = amended(win, words, rules_at(win, home).players)
        score(changed, rules_at(changed, home))
    except HandError:
        return None
    return changed


def ways_to(cause: str, win: Win, home: Rules) -> tuple[str, ...]:
    """Each wait that may have been discarded or passed, or each set that may have been called."""
    if cause == "called":
        return tuple(callable_sets(win))
    ways = (f"{cause} {spell([tile])}" for tile in winning_tiles(win, rules_at(win, home)))
    return tuple(way for way in ways if answered(win, way, home))


def callable_sets(win: Win, call: str = "") -> Iterator[str]:
    """By `chi`, by `pon`, or else by either."""
    shapes = {"chi": ("run",), "pon": ("triplet",)}.get(call, ("run", "triplet"))
    kinds = list(map(plain, win.concealed if "winning tile" not in win.assumed else win.loose))
    whole = (
        [g for form, groups in arrangements(win.loose) for g in groups]
        if win.winning is not None
        else []
    )
    for group in dict.fromkeys(
        whole or (g for kind in sorted(set(kinds)) for g in GROUPS_FROM[kind])
    ):
        if group.shape in shapes and without(kinds, group.tiles) is not None:
            yield f"({group})"


def sifted(win: Win, doubts: Sequence[Doubt], home: Rules) -> tuple[Win, tuple[Doubt, ...]]:
    """With only the doubts that matter. If another must have some answer, it gets its first."""
    kept = _that_matter(win, doubts, home) if doubts else ()
    for doubt in doubts:
        if "" not in doubt.answers and doubt.about not in [one.about for one in kept]:
            win = next(filter(None, (answered(win, words, home) for words in doubt.answers)), win)
    return win, kept


def _that_matter(win: Win, doubts: Sequence[Doubt], home: Rules) -> tuple[Doubt, ...]:
    """Those whose answer could change the ruling, each with only the answers that can happen."""
    results: dict[str, Hashable] = {}

    def result(hand: Win) -> Hashable:
        if (text := write(hand)) not in results:
            results[text] = _result(hand, rules_at(hand, home))
        return results[text]

    def after(answers: Sequence[str]) -> Hashable:
        hand: Win | None = win
        for words in filter(None, answers):
            hand = hand and answered(hand, words, home)
        return hand and result(hand)

    if any(doubt.about == MISREAD for doubt in doubts):
        return tuple(doubts)  # Until the tiles are known, nothing can be said of the rest.
    causes = [doubt for doubt in doubts if doubt.about == CAUSE and not doubt.answers]
    open_ = [doubt for doubt in doubts if doubt not in causes]
    if len(open_) > _MOST_DOUBTS:
        raise HandError(
            _("Too much of that is unclear to ask about. Send the tiles and only what happened.")
        )
    if prod(len(doubt.answers) for doubt in open_) <= _MOST_COMBINATIONS:
        every = product(*(doubt.answers for doubt in open_))
        outcomes = {answers: found for answers in every if (found := after(answers))}
        kept = [_narrowed(doubt, at, outcomes) for at, doubt in enumerate(open_)]
    else:
        kept = [d._replace(answers=tuple(a for a in d.answers if after([a]))) for d in open_]
    matter = [doubt for doubt in kept if len(doubt.answers) > 1]
    if causes and _could_have_won(win, rules_at(win, home)):
        matter.append(causes[0])
    return tuple(matter)


def _narrowed(doubt: Doubt, at: int, outcomes: dict[tuple[str, ...], Hashable]) -> Doubt:
    by_rest: dict[tuple[str, ...], set[Hashable]] = {}
    for answers, outcome in outcomes.items():
        by_rest.setdefault(answers[:at] + answers[at + 1 :], set()).add(outcome)
    if all(len(found) == 1 for found in by_rest.values()):
        return doubt._replace(answers=())
    possible = {answers[at] for answers in outcomes}
    return doubt._replace(answers=tuple(a for a in doubt.answers if a in possible))


def _result(win: Win, rules: Rules) -> Hashable:
    ruling = score(win, rules)
    values = None
    if ruling.waits:
        first = wait_value(win, rules, ruling.waits[0])
        values = furiten_of(win), first.ron and first.ron.gain, first.tsumo and first.tsumo.gain
    fu = ruling.fu if ruling.outcome == "win" else None
    return (
        ruling.outcome,
        rules.id,
        tuple(ruling.yaku),
        ruling.han,
        fu,
        ruling.payments,
        ruling.gain,
        ruling.waits,
        values,
    )


def _could_have_won(win: Win, rules: Rules) -> bool:
    ruling = score(win, rules)
    if ruling.waits and not furiten_of(win):
        values = (wait_value(win, rules, tile).ron for tile in ruling.waits)
        return any(value and value.outcome == "win" for value in values)
    return ruling.outcome == "win" and bool(win.concealed)
