"""Text for players: English strings that remember how to say themselves in another language.

Build a sentence with `_`, `ngettext` or `pgettext`, and put sentences together with `arranged`,
`joined` or `listed`. An f-string or `+` gives a plain `str`, which can no longer be translated.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from gettext import NullTranslations
from typing import NamedTuple

QUOTE_LENGTH = 40


class Template(NamedTuple):
    text: str
    plural: str = ""
    context: str = ""
    wordless: bool = False  # Only punctuation and markup, so no catalogue has it.
    capital: bool = False
    distinct: bool = False


class Phrase(str):
    template: Template
    values: Mapping[str, object]


def _phrase(template: Template, values: Mapping[str, object], english: str) -> Phrase:
    phrase = Phrase(english)
    phrase.template, phrase.values = template, values
    return phrase


def _(text: str, /, **values: object) -> str:
    return _phrase(Template(text), values, text.format_map(values))


def pgettext(context: str, text: str, /, **values: object) -> str:
    """For English that needs different translations in different places."""
    return _phrase(Template(text, context=context), values, text.format_map(values))


def ngettext(one: str, many: str, number: int, /, **values: object) -> str:
    """The templates may use `{number}`."""
    values["number"] = number
    return _phrase(Template(one, many), values, (one if number == 1 else many).format_map(values))


def arranged(layout: str, *parts: object) -> str:
    """Phrases among punctuation and markup, as in `arranged("**{}** · {}", value, name)`."""
    return _phrase(Template(layout, wordless=True), {"parts": parts}, layout.format(*parts))


def joined(separator: str, parts: Iterable[str]) -> str:
    some = tuple(parts)
    return arranged(separator.join(["{}"] * len(some)), *some)


def capitalized(text: str) -> str:
    """A clause at the start of a line. Unlike `str.capitalize`, it leaves `WRC` alone."""
    template = Template("{}", wordless=True, capital=True)
    return _phrase(template, {"parts": (text,)}, text[:1].upper() + text[1:])


def translated(text: str, catalogue: NullTranslations) -> str:
    if not isinstance(text, Phrase):
        return text

    def filled(value: object) -> object:
        return translated(value, catalogue) if isinstance(value, Phrase) else value

    template, values = text.template, text.values
    if template.wordless:
        parts = values["parts"]
        assert isinstance(parts, tuple)
        if template.distinct:
            return _distinct(map(filled, parts))
        whole = template.text.format(*map(filled, parts))
        return whole[:1].upper() + whole[1:] if template.capital else whole
    if template.plural:
        number = values["number"]
        assert isinstance(number, int)
        local = catalogue.ngettext(template.text, template.plural, number)
    elif template.context:
        local = catalogue.pgettext(template.context, template.text)
    else:
        local = catalogue.gettext(template.text)
    return local.format_map({key: filled(value) for key, value in values.items()})


def series(items: Iterable[str]) -> str:
    """`a, b, c`."""
    return reduce(lambda a, b: pgettext("list", "{items}, {next}", items=a, next=b), items)


def steps(items: Iterable[str]) -> str:
    """`a, b`: in Chinese a list's comma cannot part these."""
    return reduce(lambda a, b: pgettext("steps", "{items}, {next}", items=a, next=b), items)


def together(items: Iterable[str]) -> str:
    """Clauses that all hold: `a and b`."""
    return reduce(lambda a, b: pgettext("steps", "{items} and {last}", items=a, last=b), items)


def clauses(items: Iterable[str]) -> str:
    """`a; b; c`."""
    return reduce(lambda a, b: pgettext("list", "{items}; {next}", items=a, next=b), items)


def paragraph(sentences: Iterable[str]) -> str:
    first, *rest = [*sentences] or [""]
    return reduce(lambda a, b: pgettext("list", "{text} {more}", text=a, more=b), rest, first)


def distinct(parts: Iterable[str]) -> str:
    """`a · b · c`, without any that is empty or the same as another in the reader's language."""
    some = tuple(parts)
    return _phrase(Template(" · ", wordless=True, distinct=True), {"parts": some}, _distinct(some))


def _distinct(parts: Iterable[object]) -> str:
    kept: dict[str, str] = {}
    for part in filter(None, map(str, parts)):
        kept.setdefault(part.strip("*").lower(), part)
    return " · ".join(kept.values())


def listed(items: Iterable[str]) -> str:
    """`a, b and c`."""
    *rest, last = items
    return pgettext("list", "{items} and {last}", items=series(rest), last=last) if rest else last


def either(items: Iterable[str]) -> str:
    """`a, b or c`."""
    *rest, last = items
    return pgettext("list", "{items} or {last}", items=series(rest), last=last) if rest else last


def inert(typed: str) -> str:
    """A user's text, without what could end the code span that holds it."""
    return "".join(c if c.isprintable() and c != "`" else " " for c in typed)


def quoted(typed: str, length: int = QUOTE_LENGTH) -> str:
    """A user's words as one short code span, where they cannot format, link or ping."""
    words = inert(typed).split()
    text = " ".join(words) or ascii(typed.replace("`", "'"))
    return f"`{text[:length]}…`" if len(text) > length else f"`{text}`"
