"""A reply, before it is an embed or terminal text.

Its text may hold `code`, **bold**, [links](...) and fenced blocks, and no other markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from bot.replies.layout import Chart, Picture
from scoring.chat import Doubt
from scoring.options import Rules
from scoring.rules import DEFAULT

Tone: TypeAlias = Literal["win", "no win", "question", "error", "reference"]


class Grid(NamedTuple):
    """A table, whose columns can be lined up only once its words are translated."""

    rows: Sequence[Sequence[str]]


class Section(NamedTuple):
    name: str
    lines: Sequence[str]
    grid: Grid | None = None  # Above the lines.
    folded: bool = False  # In Discord it is a tap away.


class Button(NamedTuple):
    action: str
    label: str


class Choice(NamedTuple):
    value: str
    label: str
    chosen: bool = False


class Menu(NamedTuple):
    action: str
    prompt: str
    choices: Sequence[Choice]


class Memo(NamedTuple):
    """All that a tap on a reply needs, since nothing is kept outside the message."""

    page: str = "score"  # The command; or `working`; or `yaku.ID`, about one yaku.
    hand: str = ""  # In notation, as first ruled on. For a refusal, the text as it was typed.
    home: Rules = DEFAULT  # The rules of the place where it was asked, as they then were.
    option: str = ""  # The command's `rules` option, until a hand names it.
    toggles: tuple[str, ...] = ()  # Tapped since, so that the opposite tap can undo each.
    doubts: tuple[Doubt, ...] = ()
    refused: bool = False
    game: str = ""  # For a replay, what its rounds came to.


@dataclass(frozen=True)
class Reply:
    title: str
    lead: Sequence[str] = ()
    sections: Sequence[Section] = ()  # Those with nothing in them are not shown.
    picture: Picture | Chart | None = None
    tone: Tone = "reference"
    private: bool = False
    echo: str = ""  # The hand in the bot's spelling, or the text that was refused.
    assumed: str = ""
    buttons: Sequence[Button] = ()
    menus: Sequence[Menu] = ()
    memo: Memo | None = None
    rules: Rules | None = None  # Those that it leads with, whose players' names for yaku it uses.
    subject: object = None  # What it was made from, for the terminal's JSON.
    language: str = ""  # Once it is in the reader's words.
    more: Sequence["Reply"] = ()  # To be sent after it.

    @property
    def shown_sections(self) -> list[Section]:
        return [section for section in self.sections if section.lines or section.grid]
