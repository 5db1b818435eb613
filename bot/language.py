"""A reply in the reader's language, with the names for yaku that they know."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from gettext import NullTranslations

from bot.answers import Asker
from bot.replies.reply import Reply, Section
from scoring.phrases import translated
from scoring.yaku import YAKU

LANGUAGES = ("en",)


class YakuNames(NullTranslations):
    """A style of names is a small catalogue in front of the language's."""

    def __init__(self, names: dict[str, str]) -> None:
        super().__init__()
        self._names = names

    def pgettext(self, context: str, message: str) -> str:
        named = self._names.get(message) if context == "yaku" else None
        return named or super().pgettext(context, message)


_STYLES = {
    "english": YakuNames({yaku.name: yaku.in_game or yaku.english for yaku in YAKU.values()}),
    "kanji": YakuNames({yaku.name: yaku.kanji for yaku in YAKU.values()}),
}


def sayer(asker: Asker) -> Callable[[str], str]:
    """What turns a phrase into the reader's words."""
    catalogue = _STYLES.get(asker.names or asker.rules.yaku_names)
    return partial(translated, catalogue=catalogue) if catalogue else str


def spoken(reply: Reply, asker: Asker) -> Reply:
    names = asker.names or (reply.rules or asker.rules).yaku_names
    return in_words(reply, sayer(asker._replace(names=names)))


def in_words(reply: Reply, say: Callable[[str], str]) -> Reply:
    """With every phrase as plain text, and every grid lined up."""

    def section(one: Section) -> Section:
        grid = [_lined_up([list(map(say, row)) for row in one.grid.rows])] if one.grid else []
        return Section(say(one.name), [*grid, *map(say, one.lines)], folded=one.folded)

    return replace(
        reply,
        title=say(reply.title),
        lead=list(map(say, reply.lead)),
        sections=list(map(section, reply.shown_sections)),
        picture=reply.picture and reply.picture._replace(alt=say(reply.picture.alt)),
        assumed=say(reply.assumed),
        buttons=[button._replace(label=say(button.label)) for button in reply.buttons],
        menus=[
            menu._replace(
                prompt=say(menu.prompt),
                choices=[choice._replace(label=say(choice.label)) for choice in menu.choices],
            )
            for menu in reply.menus
        ],
        more=[in_words(later, say) for later in reply.more],
    )


def width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def _lined_up(rows: Sequence[Sequence[str]]) -> str:
    """A fenced block, with the first column flush left and the rest flush right."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for first, *cells in rows:
        padded = [
            " " * (most - width(cell)) + cell for cell, most in zip(cells, widths[1:], strict=True)
        ]
        lines.append(" ".join([first + " " * (widths[0] - width(first)), *padded]).rstrip())
    return "\n".join(["```", *lines, "```"])
