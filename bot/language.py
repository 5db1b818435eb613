"""A reply in the reader's language, with the names for yaku that they know."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

import polib

from bot.answers import Asker
from bot.locales import ENGLISH
from bot.replies.reply import Reply, Section
from scoring.phrases import translated
from scoring.yaku import YAKU

_STYLES = {
    "romaji": {yaku.name: str(yaku.name) for yaku in YAKU.values()},
    "english": {yaku.name: yaku.in_game or yaku.english for yaku in YAKU.values()},
    "kanji": {yaku.name: yaku.kanji for yaku in YAKU.values()},
}


class _YakuNames(NullTranslations):
    """A style of names is a small catalogue in front of the language's."""

    def __init__(self, names: dict[str, str], language: NullTranslations) -> None:
        super().__init__()
        self._names = names
        self.add_fallback(language)

    def pgettext(self, context: str, message: str) -> str:
        named = self._names.get(message) if context == "yaku" else None
        return named or super().pgettext(context, message)


@cache
def catalogue_of(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    text = files("bot").joinpath(f"locales/{language}.po").read_text("utf-8-sig")
    return GNUTranslations(BytesIO(polib.pofile(text).to_binary()))


def sayer(asker: Asker) -> Callable[[str], str]:
    """What turns a phrase into the reader's words."""
    catalogue = catalogue_of(asker.language)
    if asker.language == ENGLISH:
        style = asker.names or asker.rules.yaku_names
        if style == "romaji":
            return str
    elif not (style := asker.names):
        return partial(translated, catalogue=catalogue)
    return partial(translated, catalogue=_YakuNames(_STYLES[style], catalogue))


def spoken(reply: Reply, asker: Asker) -> Reply:
    """Yaku have the names of the rules that it leads with, unless the reader has chosen."""
    reader = asker._replace(home=reply.rules, option="") if reply.rules else asker
    return replace(in_words(reply, sayer(reader)), language=asker.language)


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
