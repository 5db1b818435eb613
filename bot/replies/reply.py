"""A reply, before it is an embed or terminal text.

Its text may hold `code`, **bold**, [links](...) and fenced blocks, and no other markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from bot.replies.layout import Picture

Tone: TypeAlias = Literal["win", "no win", "error", "reference"]


class Section(NamedTuple):
    name: str
    lines: Sequence[str]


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


@dataclass(frozen=True)
class Reply:
    title: str
    lead: Sequence[str] = ()
    sections: Sequence[Section] = ()  # Those with no lines are not shown.
    picture: Picture | None = None
    tone: Tone = "reference"
    private: bool = False
    # For a ruling: the hand in the bot's spelling. For an error: the text as it was typed.
    echo: str = ""
    assumed: str = ""
    page: str = ""  # Which kind of ruling a tap should make.
    option: str = ""  # For an error: the `rules` option, which a correction must keep.
    buttons: Sequence[Button] = ()
    menus: Sequence[Menu] = ()

    @property
    def shown_sections(self) -> list[Section]:
        return [section for section in self.sections if section.lines]
