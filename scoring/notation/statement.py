"""What a text has stated so far, before it is known to be a hand."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from scoring.hand import HandError, Meld
from scoring.notation.token import Token
from scoring.phrases import quoted
from scoring.tiles import Tile

Value = TypeVar("Value", int, str)

MOST_REMARKS = 6  # On how one text was read.
# The most of each that a text may state.
LIMITS = {
    "honba": 99,
    "sticks": 99,
    "kita": 4,
    "aka": 12,
    "dora": 20,
    "ura": 20,
    "han": 99,
    "fu": 170,
    "dora tiles": 5,
    "ura tiles": 5,
    "discards": 40,
    "yaku to ask about": 8,
}


class Mark(NamedTuple):
    """A tile that is said to be the winning one."""

    word: Token
    tile: Token


@dataclass(slots=True)
class Statement:
    text: str
    prose: bool
    remarks: list[str]
    groups: list[tuple[Token, int]] = field(default_factory=list)  # With the prose before each.
    melds: list[Meld] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    numbers: list[Token] = field(default_factory=list)  # Those that no word took.
    facts: dict[str, int] = field(default_factory=dict)  # Winds, counts, and yes or no.
    declared: dict[str, int] = field(default_factory=dict)
    house: dict[str, int] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)  # The platform, and a limit.
    tiles: dict[str, list[Tile]] = field(default_factory=dict)  # Dora, indicators, discards.
    claims: list[str] = field(default_factory=list)
    wording: dict[str, str] = field(default_factory=dict)  # How each fact was put.

    def state(self, table: dict[str, Value], key: str, value: Value, wording: str) -> None:
        """Record a fact, unless the text has already said otherwise."""
        if table.setdefault(key, value) != value:
            raise HandError(
                f"{quoted(self.wording[key])} and {quoted(wording)} contradict each other."
            )
        self.wording[key] = wording


def within_limit(what: str, number: int, wording: str = "") -> int:
    if number > LIMITS[what]:
        place = f"{quoted(wording)} is too many" if wording else f"{number} is too many {what}"
        raise HandError(f"{place}: the most is {LIMITS[what]}.")
    return number
