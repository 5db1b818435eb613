"""The conditions that yaku are made of, each beside the words for when it fails."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from scoring.phrases import counted, listed, named
from scoring.readings import Group, Reading, Shape
from scoring.tiles import (
    DRAGONS,
    HONORS,
    ORPHANS,
    SUIT_MASKS,
    SUIT_NAMES,
    SUITS,
    WINDS,
    Tile,
    Tiles,
    mask,
    name,
    plain,
    spell,
    unmask,
    without,
)
from scoring.yaku.entry import Broad, Detail

_HONORS = mask(HONORS)
_OUTSIDE_RUNS = mask(suit + start for suit in SUITS for start in (0, 6))
_ORPHANS = mask(ORPHANS)


def groups(hand: Reading, *shapes: Shape) -> list[Group]:
    return [group for group in hand.groups if group.shape in shapes]


def copies(hand: Reading, kind: Tile) -> int:
    return list(map(plain, hand.win.tiles)).count(kind)


def _spelled(some: Iterable[Group]) -> str:
    return listed(map(str, some))


# How the hand was played.


def _why_open(hand: Reading) -> str:
    called = [spell(meld.tiles) for meld in hand.win.melds if meld.call != "closed kan"]
    return f"the hand is open (you called {listed(called)})"


CLOSED = Broad(lambda hand: hand.closed, _why_open)
BY_TSUMO = Broad(lambda hand: hand.tsumo, "the hand was won by ron")
BY_RON = Broad(lambda hand: not hand.tsumo, "the hand was won by tsumo")
DEALER = Detail(lambda hand: hand.win.dealer, "only the dealer can have it")
NON_DEALER = Detail(lambda hand: not hand.win.dealer, "the dealer cannot have it")
NO_MELDS = Detail(lambda hand: not hand.win.melds, "a call or a kan was made")
IN_RIICHI = Broad(lambda hand: "riichi" in hand.declared, "riichi was not declared")


def said(yaku_id: str, word: str) -> Broad:
    reason = f"the tiles cannot show it, so add `{word}` if it happened"
    return Broad(lambda hand: yaku_id in hand.declared, reason)


# Its form.

FOUR_SETS = Broad(
    lambda hand: hand.form == "four sets",
    lambda hand: f"the hand is {hand.outline.form}, with no runs or triplets",
)
SEVEN_PAIRS = Broad(
    lambda hand: hand.form == "seven pairs",
    lambda hand: f"it takes seven different pairs, and this hand is {hand.outline.form}",
)


def _why_not_orphans(hand: Reading) -> str:
    missing = unmask(_ORPHANS & ~hand.present)
    return f"it takes every terminal and honor, and the hand lacks {spell(missing)}"


THIRTEEN_ORPHANS = Broad(lambda hand: hand.form == "thirteen orphans", _why_not_orphans)
SCATTERED = Broad(lambda hand: hand.form == "scattered", "some of the tiles could join in a set")


def _why_not_only(hand: Reading, what: str, *shapes: Shape) -> str:
    found = groups(hand, *shapes)
    return f"{_spelled(found)} {f'is a {what}' if len(found) == 1 else f'are {what}s'}"


ALL_RUNS = Broad(
    lambda hand: hand.runs == 4, lambda hand: _why_not_only(hand, "triplet", "triplet", "kan")
)
NO_RUNS = Broad(lambda hand: hand.runs == 0, lambda hand: _why_not_only(hand, "run", "run"))
A_RUN = Broad(lambda hand: hand.runs, "the hand has no run")


@cache
def triplets(number: int) -> Broad:
    return Broad(
        lambda hand: 4 - hand.runs >= number,
        lambda hand: (
            f"it takes {number}, and the hand has {counted(4 - hand.outline.runs, 'triplet')}"
        ),
    )


@cache
def kans(number: int) -> Broad:
    return Broad(
        lambda hand: hand.kans >= number,
        lambda hand: f"it takes {number}, and the hand has {counted(hand.outline.kans, 'kan')}",
    )


def _called_triplets(hand: Reading) -> list[Tiles]:
    return [meld.tiles for meld in hand.win.melds if meld.call in ("pon", "open kan")]


def uncalled_triplets(number: int) -> Detail:
    return Detail(
        lambda hand: hand.triplets.bit_count() - len(_called_triplets(hand)) >= number,
        lambda hand: (
            f"you called {listed(map(spell, _called_triplets(hand)))}, and a called triplet is open"
        ),
    )


def concealed_triplets(number: int) -> Detail:
    """Follows `uncalled_triplets`, which leaves a ron as the only way to fail."""
    return Detail(
        lambda hand: sum(not group.open for group in groups(hand, "triplet", "kan")) >= number,
        lambda hand: f"{hand.finished} was finished by ron, so it counts as open",
    )


# The wait and the pair.


def waiting(hand: Reading) -> str:
    """`46p waiting on 5p`."""
    assert hand.win.winning is not None
    winning = plain(hand.win.winning)
    held = without(hand.finished.tiles, [winning]) or (winning,)
    return f"{spell(held)} waiting on {'its pair' if len(held) == 1 else spell([winning])}"


def _why_not_two_sided(hand: Reading) -> str:
    article = "an" if hand.wait == "edge" else "a"
    return f"{waiting(hand)} is {article} {hand.wait} wait, not a two-sided one"


def values_of(hand: Reading, kind: Tile) -> list[str]:
    """What makes a tile a value tile in this hand; nothing, for most."""
    roles = {
        "a dragon": kind in DRAGONS,
        "your seat wind": kind == hand.win.seat,
        "the round wind": kind == hand.win.round,
    }
    return [role for role, holds in roles.items() if holds]


TWO_SIDED_WAIT = Detail(lambda hand: hand.wait == "two-sided", _why_not_two_sided)
PLAIN_PAIR = Detail(
    lambda hand: hand.pair not in (*DRAGONS, hand.win.seat, hand.win.round),
    lambda hand: f"the pair of {name(hand.pair)} is {listed(values_of(hand, hand.pair))}, worth fu",
)


# Which tiles it holds.


def only(kinds: Iterable[Tile], what: str) -> Detail:
    others = ~mask(kinds)
    return Detail(
        lambda hand: not hand.present & others,
        lambda hand: (
            f"it takes only {what}, and the hand has {named(unmask(hand.present & others))}"
        ),
    )


def _why_not_one_suit(hand: Reading) -> str:
    suits = [SUIT_NAMES[suit] for suit, tiles in SUIT_MASKS.items() if hand.present & tiles]
    return f"it takes one suit, and the hand has {listed(suits or ['none'])}"


def _why_not_outside(hand: Reading) -> str:
    inside = [group for group in hand.groups if not mask(group.tiles) & _ORPHANS]
    return f"there is no terminal or honor in {_spelled(inside)}"


ONE_SUIT = Broad(lambda hand: hand.one_suit, _why_not_one_suit)
AN_HONOR = Detail(lambda hand: hand.present & _HONORS, "the hand has no honor")
NO_HONORS = Detail(
    lambda hand: not hand.present & _HONORS,
    lambda hand: f"it allows no honors, and the hand has {named(unmask(hand.present & _HONORS))}",
)
ALL_OUTSIDE = Detail(
    lambda hand: not (hand.runs & ~_OUTSIDE_RUNS or (hand.triplets | 1 << hand.pair) & ~_ORPHANS),
    _why_not_outside,
)


# Honors.


def triplet_of(which: Callable[[Reading], Tile], role: str = "") -> tuple[Broad, Detail]:
    """A triplet of this honor."""

    def reason(hand: Reading) -> str:
        kind = which(hand)
        start = f"{role} is {name(kind)}, and " if role else ""
        held = copies(hand, kind)
        return f"{start}it takes three {name(kind)}, but the hand has {held or 'none'}"

    any_honor = Broad(lambda hand: hand.dragon_triplets or hand.wind_triplets, reason)
    return any_honor, Detail(lambda hand: hand.triplets >> which(hand) & 1, reason)


def _why_no_value_triplet(hand: Reading) -> str:
    if guests := [wind for wind in WINDS if hand.triplets >> wind & 1]:
        seat, round_ = name(hand.win.seat), name(hand.win.round)
        verb = "is" if len(guests) == 1 else "are"
        return (
            f"{named(guests)} {verb} neither your seat wind ({seat}) nor the round wind ({round_})"
        )
    if pairs := [pair.tile for pair in groups(hand, "pair") if values_of(hand, pair.tile)]:
        return f"a pair of {named(pairs, 'or')} is not enough: it takes a triplet"
    return "there is no triplet of a dragon, your seat wind or the round wind"


A_VALUE_TRIPLET = Detail(
    lambda hand: any(values_of(hand, kind) for kind in unmask(hand.triplets)), _why_no_value_triplet
)


def _why_too_few(hand: Reading, number: int, family: Tiles, what: str) -> str:
    held = [kind for kind in family if hand.triplets >> kind & 1]
    has = f"only {named(held)}" if held else "none"
    return f"it takes {number} {what} triplets, and the hand has {has}"


@cache
def dragon_triplets(number: int) -> Broad:
    return Broad(
        lambda hand: hand.dragon_triplets >= number,
        lambda hand: _why_too_few(hand, number, DRAGONS, "dragon"),
    )


@cache
def wind_triplets(number: int) -> Broad:
    return Broad(
        lambda hand: hand.wind_triplets >= number,
        lambda hand: _why_too_few(hand, number, WINDS, "wind"),
    )


def pair_among(family: Tiles, what: str) -> Detail:
    return Detail(
        lambda hand: hand.pair in family,
        lambda hand: f"the pair is {spell([hand.pair] * 2)}, not the remaining {what}",
    )


# Patterns of sets.


def pattern(shape: Shape, choices: Iterable[Iterable[Tile]], what: str) -> Detail:
    """All the runs, or all the triplets, of any one of the choices."""
    wanted = [mask(choice) for choice in choices]
    size = wanted[0].bit_count()

    def holds(hand: Reading) -> bool:
        held = hand.runs if shape == "run" else hand.triplets
        if held.bit_count() >= size:
            for choice in wanted:
                if held & choice == choice:
                    return True
        return False

    def reason(hand: Reading) -> str:
        held = hand.runs if shape == "run" else hand.triplets
        # Of the choices with most sets, the one whose missing tiles are most nearly there.
        best = max(wanted, key=lambda c: ((held & c).bit_count(), _tiles_held(hand, shape, c)))
        if not held & best:
            return f"the hand has no {what}"
        has, lacks = ([Group(t, shape) for t in unmask(best & bits)] for bits in (held, ~held))
        split = all(mask(group.tiles) & ~hand.present == 0 for group in lacks) and shape == "run"
        because = ": those tiles are used in other groups" if split else ""
        return f"the hand has {_spelled(has)} but not {listed(map(str, lacks), 'or')}{because}"

    return Detail(holds, reason)


def _tiles_held(hand: Reading, shape: Shape, choice: int) -> int:
    tiles = [tile for start in unmask(choice) for tile in Group(start, shape).tiles]
    return (mask(tiles) & hand.present).bit_count()


def _repeats(hand: Reading) -> list[int]:
    """How many times each run is there."""
    starts = [run.tile for run in groups(hand, "run")]
    return list(map(starts.count, starts))


def _why_no_repeat(hand: Reading) -> str:
    runs = groups(hand, "run")
    return f"the hand's runs are {_spelled(runs)}" if len(runs) > 1 else "the hand has too few runs"


@cache
def same_run(times: int) -> tuple[Broad, Detail]:
    def reason(hand: Reading) -> str:
        how_often = "twice" if times == 2 else f"{times} times"
        return f"it takes the same run {how_often}, and {_why_no_repeat(hand)}"

    enough = Broad(lambda hand: hand.repeated_runs >= times - 1, reason)
    return enough, Detail(lambda hand: max(_repeats(hand), default=0) >= times, reason)


def _why_not_two_twins(hand: Reading) -> str:
    return f"it takes two pairs of identical runs, and {_why_no_repeat(hand)}"


TWO_TWIN_RUNS = (
    Broad(lambda hand: hand.repeated_runs >= 2, _why_not_two_twins),
    Detail(lambda hand: all(times % 2 == 0 for times in _repeats(hand)), _why_not_two_twins),
)


def holding(wanted: Callable[[Reading], list[Tile]]) -> Detail:
    """At least these tiles, in any grouping."""

    def missing(hand: Reading) -> list[Tile]:
        return sorted((Counter(wanted(hand)) - Counter(map(plain, hand.win.tiles))).elements())

    return Detail(
        lambda hand: not missing(hand),
        lambda hand: (
            f"it takes {spell(wanted(hand))}, and the hand is short of {spell(missing(hand))}"
        ),
    )
