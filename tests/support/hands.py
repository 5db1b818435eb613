"""Seeded random hands, built without any of the code under test."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

WINDS = ("east", "south", "west", "north")
_ORPHANS = [0, 8, 9, 17, 18, 26, *range(27, 34)]
# Narrow pools make flushes, outside hands and yakuman common enough to test.
_THEMES = (
    [*range(9)],
    [*range(9, 18), *range(27, 34)],
    [0, 1, 2, 6, 7, 8, 9, 10, 11, 17, 18, 19, 20, 24, 25, 26, 27, 31],
    [1, 2, 3, 10, 11, 12, 19, 20, 21, 22],
    _ORPHANS,
    [*range(27, 34), 4],
    [19, 20, 21, 23, 25, 32],
    [*range(10, 17)],
)


def spelled(kinds: list[int], reds: frozenset[int] = frozenset()) -> str:
    """The first copy of each kind in `reds` is red."""
    text, unused = "", set(reds)
    for suit, letter in enumerate("mpsz"):
        digits = ""
        for kind in sorted(kind for kind in kinds if kind // 9 == suit):
            digits += "0" if kind in unused else str(kind % 9 + 1)
            unused.discard(kind)
        text += digits + letter if digits else ""
    return text


@dataclass
class Deal:
    concealed: list[int]
    winning: int
    melds: list[tuple[list[int], bool]] = field(default_factory=list)  # The tiles, and if open.
    tsumo: bool = False
    seat: int = 1
    round: int = 0
    flags: list[str] = field(default_factory=list)
    indicators: list[int] = field(default_factory=list)
    ura: list[int] = field(default_factory=list)
    reds: frozenset[int] = frozenset()  # Only among the concealed tiles.
    honba: int = 0

    @property
    def tiles(self) -> list[int]:
        return [*self.concealed, self.winning, *(t for tiles, _ in self.melds for t in tiles)]

    @property
    def meld_text(self) -> str:
        return " ".join(
            ("({})" if is_open else "[{}]").format(spelled(t)) for t, is_open in self.melds
        )

    @property
    def text(self) -> str:
        words = [spelled(self.concealed, self.reds), f"+{spelled([self.winning])}", self.meld_text]
        words += ["tsumo" if self.tsumo else "ron", *self.flags]
        words += [f"seat {WINDS[self.seat]} round {WINDS[self.round]}"]
        words += [f"indicator {spelled(self.indicators)}"]
        words += [f"ura indicator {spelled(self.ura)}"] if self.ura else []
        words += [f"honba {self.honba}"] if self.honba else []
        return " ".join(filter(None, words))


def deals(seed: int, count: int, themed: float = 0.5) -> Iterator[Deal]:
    """Complete hands that can happen; not all have a yaku."""
    random = Random(seed)
    while count:
        pool = random.choice(_THEMES) if random.random() < themed else [*range(34)]
        deal = _tiles(random, pool)
        _situate(random, deal)
        plain_fives = [deal.tiles.count(five) - (five in deal.reds) for five in (4, 13, 22)]
        if max(Counter(deal.tiles + deal.indicators + deal.ura).values()) <= 4 > max(plain_fives):
            count -= 1
            yield deal


def _tiles(random: Random, pool: list[int]) -> Deal:
    melds = []
    if pool is _ORPHANS and random.random() < 0.1:
        loose = [*pool, random.choice(pool)]
    elif len(pool) >= 7 and random.random() < 0.06:
        loose = random.sample(pool, 7) * 2
    else:
        loose = [random.choice(pool)] * 2
        starts = [k for k in pool if k < 27 and k % 9 < 7 and k + 1 in pool and k + 2 in pool]
        calls, runs = random.choice((0, 0, 0.5)), random.choice((0.3, 0.8, 0.9))
        for _ in range(4):
            if starts and random.random() < runs:
                start = random.choice(starts)
                group = [start, start + 1, start + 2]
            else:
                group = [random.choice(pool)] * (4 if random.random() < 0.15 else 3)
            if (called := random.random() < calls) or len(group) == 4:
                melds.append((group, called))
            else:
                loose += group
    winning = loose.pop(random.randrange(len(loose)))
    return Deal(loose, winning, melds)


def _situate(random: Random, deal: Deal) -> None:
    deal.tsumo = random.random() < 0.4
    deal.seat, deal.round, deal.honba = (random.randrange(n) for n in (4, 2, 3))
    deal.indicators = [random.randrange(34)]
    deal.reds = frozenset(k for k in (4, 13, 22) if k in deal.concealed and random.random() < 0.25)
    if not any(is_open for _, is_open in deal.melds) and random.random() < 0.6:
        deal.flags.append("double riichi" if random.random() < 0.05 else "riichi")
        deal.ura = [random.randrange(34)]
    events = ["haitei" if deal.tsumo else "houtei"]
    if deal.flags == ["riichi"]:
        events += ["ippatsu"] * 3
    if deal.tsumo and any(len(tiles) == 4 for tiles, _ in deal.melds):
        events.append("rinshan")
    if not deal.tsumo and (deal.tiles + deal.indicators + deal.ura).count(deal.winning) == 1:
        events.append("chankan")
    if random.random() < 0.15:
        deal.flags.append(random.choice(events))
