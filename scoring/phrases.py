"""Small pieces of English that reasons and messages share."""

from collections.abc import Iterable

from scoring.tiles import Tile, name

QUOTE_LENGTH = 40


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    return f"{', '.join(rest)} {last} {final}" if rest else final


def named(tiles: Iterable[Tile], last: str = "and") -> str:
    return listed(map(name, tiles), last)


def counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, leaves `East` and `WRC` alone."""
    return text[:1].upper() + text[1:]


def inert(typed: str) -> str:
    """A user's text, without what could end the code span that holds it."""
    return "".join(c if c.isprintable() and c != "`" else " " for c in typed)


def quoted(typed: str) -> str:
    """A user's words as one short code span, where they cannot format, link or ping."""
    words = inert(typed).split()
    text = " ".join(words) or ascii(typed.replace("`", "'"))
    return f"`{text[:QUOTE_LENGTH]}…`" if len(text) > QUOTE_LENGTH else f"`{text}`"
