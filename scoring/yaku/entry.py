"""What a yaku is: a few named conditions, a value, and its page in the reference."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from scoring.phrases import _
from scoring.readings import Outline, Reading

MANGAN = 5
YAKUMAN = 13

Reason: TypeAlias = str | Callable[[Reading], str]


@dataclass(frozen=True)
class TileCondition:
    """A condition on the tiles, with what to say when it fails."""

    holds: Callable[[Reading], object]
    reason: Reason


@dataclass(frozen=True)
class OutlineCondition:
    """A condition that a reading's outline settles, with what to say when it fails.

    It rules a yaku out for a whole outline at once, so it is worth listing even where a
    `TileCondition` already implies it.
    """

    fits: Callable[[Outline], object]
    reason: Reason

    def holds(self, hand: Reading) -> object:
        return self.fits(hand.outline)


Condition: TypeAlias = TileCondition | OutlineCondition


class DoubleForm(NamedTuple):
    """The form of a yakuman that some rules pay twice."""

    when: str
    holds: Callable[[Reading], object]
    always: bool = False


ALWAYS_DOUBLE = DoubleForm(_("on any wait"), lambda hand: True, always=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class Yaku:
    id: str
    name: str
    kanji: str
    english: str
    in_game: str = ""  # Mahjong Soul's English, where it is not `english`.
    chinese: str = ""  # These and the aliases are separated by commas.
    aliases: str = ""
    closed: int
    open: int | None = None
    needs: tuple[Condition, ...]  # The first that fails is the reason why not.
    rule: str
    example: str
    mistake: str
    replaces: tuple[str, ...] = ()
    never_with: tuple[str, ...] = ()
    near_misses: tuple[Condition, ...] = ()  # Worth a word unasked, when it alone fails.
    double: DoubleForm | None = None
    parts: tuple["Yaku", ...] = ()  # The yaku that are scored in this one's name.
    declared: bool = False  # The player must say it, as the tiles cannot show it.
    local: bool = False
    source: str = ""  # Of a local yaku's value.
    stands_alone: bool = False  # Takes no other yaku and no dora.
    needs_company: bool = False  # Does not make a win by itself.
    liable_sets: int = 0  # Mask of the tiles whose sets can make a player liable,
    liable_count: int = 0  # how many of those sets must be on the table,
    liable_size: int = 3  # and the fewest tiles in each.
    switch: str = ""  # Rule options that must be on: for it to count,
    open_switch: str = ""  # for it to count in an open hand,
    liable_switch: str = ""  # and for it to carry liability.
    topics: tuple[str, ...] = ()  # Other rule options that bear on it.

    @property
    def yakuman(self) -> bool:
        return self.closed == YAKUMAN

    @property
    def names(self) -> list[str]:
        others = filter(None, f"{self.in_game}, {self.chinese}, {self.aliases}".split(", "))
        return [str(self.name), self.id.replace("_", " "), self.kanji, self.english, *others]

    def failing(self, hand: Reading) -> list[Condition]:
        return [condition for condition in self.needs if not condition.holds(hand)]


def why_unmet(condition: Condition, hand: Reading) -> str:
    return condition.reason if isinstance(condition.reason, str) else condition.reason(hand)
