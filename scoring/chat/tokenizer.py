"""A message → tokens. Every character ends up in one, if only an unknown one."""

import re
from collections.abc import Callable

from scoring.characters import lowered
from scoring.chat.token import Token
from scoring.chat.vocabulary import BEGINNINGS, SENSES, WORD, tokens_of, word_key
from scoring.notation.cleanup import SUIT_WORDS, UNICODE_TILES
from scoring.notation.tokenizer import numbered_tiles
from scoring.notation.vocabulary import HONOR_KANJI, HONOR_LETTERS
from scoring.readings import call_of
from scoring.tiles import Tiles, spell

NUMERALS = "〇一二三四五六七八九"
_DIGITS = str.maketrans(NUMERALS + "伍", "01234567895")
_CALL_LETTERS = {"c": "chi", "p": "pon", "k": "kan"}
_BONUS_LETTERS = {"d": "dora", "u": "ura"}
_NEXT_WORD = re.compile(rf"[ _-]{{0,2}}({WORD}|[0-9]+(?![0-9mpsz])|[&~])")
_HONOR_LETTER = re.compile("|".join(sorted(HONOR_LETTERS, key=len, reverse=True)))


def _tiles(digits: str, suit: str) -> Tiles:
    return numbered_tiles(digits + suit, digits, SUIT_WORDS[suit]).tiles


def _numbered(found: re.Match[str]) -> list[Token]:
    group = numbered_tiles(found[0], found[1], SUIT_WORDS[found[2]])
    if group.meld:
        return [Token("meld", meaning="closed_kan", tiles=group.meld.tiles)]
    return [Token("tiles", tiles=group.tiles)]


def _suit_first(found: re.Match[str]) -> list[Token]:
    groups = re.findall("([mpsz])([0-9]+)", found[0])
    return [Token("tiles", tiles=_tiles(digits, suit)) for suit, digits in groups]


def _marked_call(found: re.Match[str]) -> list[Token]:
    """`7'77z`, as some tools write a call."""
    tiles = _tiles(re.sub("[^0-9]", "", found[0]), found[0][-1])
    return [Token("meld", meaning="any", tiles=tiles) if call_of(tiles) else Token("garbled")]


def _lettered_call(found: re.Match[str]) -> list[Token]:
    """`c234s`."""
    return [
        Token("call", meaning=_CALL_LETTERS[found[1]]),
        Token("tiles", tiles=_tiles(*found.groups()[1:])),
    ]


def _round(found: re.Match[str]) -> list[Token]:
    """`S3-1`, `東2局`."""
    wind = HONOR_KANJI.get(found[1]) or HONOR_LETTERS[found[1].upper()]
    honba = _counted("honba", found[2]) if found[2] else []
    return [Token("round", tiles=(wind,)), *honba]


def _counted(what: str, digits: str) -> list[Token]:
    return [Token("count", meaning=what), Token("number", number=int(digits))]


def _kanji_number(found: re.Match[str]) -> list[Token]:
    tens, ten, ones = found[0].translate(_DIGITS).partition("十")
    if ten:
        number = int(tens[-1:] or 1) * 10 + int(ones[:1] or 0)
        return [Token("number", meaning=str(number), number=number)]
    return [Token("number", meaning=tens, number=int(tens))]


def _digits(found: re.Match[str]) -> list[Token]:
    return [Token("number", meaning=found[0], number=int(found[0]))]


_ALONE = r"(?<![a-z0-9])"
# Tried in order on lower-case text, before the vocabulary. Lengths are capped to keep `int` cheap.
_SHORTHAND: list[tuple[str, Callable[[re.Match[str]], list[Token]]]] = [
    (r"https?://\S+|<[@#][!&]?\d+>|<a?:\w+:\d+>|[:;]-?[()dp](?!\w)", lambda found: []),
    (r"(?<=[a-z])-(?:less|free)\b", lambda found: [Token("not", meaning="after")]),
    (r"第?[0-9一二三四五六七八九十]{1,2}巡(?<![一1]巡)[目后前]?", lambda found: [Token("earlier")]),
    (r"([0-9]{1,2})h ?([0-9]{2,3})f\b", lambda f: _counted("han", f[1]) + _counted("fu", f[2])),
    (
        r"(?<![\d/])([1-4])/(25|[2-9]0|1[01]0)(?![\w/])",
        lambda f: _counted("han", f[1]) + _counted("fu", f[2]),
    ),
    (rf"{_ALONE}([cpk])([0-9]{{3,4}})([mpsz])(?![a-z0-9])", _lettered_call),
    (rf"{_ALONE}(?=[mpsz][0-9]{{2}}|[mpz][0-9])(?:[mpsz][0-9]{{1,14}})+(?![a-z0-9])", _suit_first),
    (
        rf"{_ALONE}([du])([0-9])(?![a-z0-9])",
        lambda f: [Token("bonus", meaning=_BONUS_LETTERS[f[1]]), *_counted("", f[2])[1:]],
    ),
    (rf"{_ALONE}([eswn])[1-4](?:-([0-9]{{1,2}}))?(?![a-z0-9])", _round),
    (r"([东南西北])(?:风?场?[1-4一二三四]局)()", _round),
    (r"[0-9]{0,3}[0-9]['*][0-9]{0,3}[mpsz](?<!['*]s)(?![a-z])", _marked_call),
    (r"[_*^][0-9][0-9_*^]{2,8}[mpsz]|[0-9]{3,4}[mpsz][-=](?![\w>])", lambda f: [Token("garbled")]),
    (r"([0-9]{1,40})([mpsz])(?![a-z])", _numbered),
    (r"([1-7]{2,14})(h)(?![a-z])", _numbered),
    (r"[0-9]{3,40}[mpsz][a-z]+|[0-9]{41,}", lambda found: [Token("garbled")]),
    (
        r"[0-9]{1,3}(?:,[0-9]00)+(?![0-9])|[0-9]+(?:st|nd|rd|th|am|pm)\b",
        lambda f: [Token("unknown")],
    ),
]
_PATTERNS = [(re.compile(pattern), make) for pattern, make in _SHORTHAND]
_ANY_SHORTHAND = re.compile("|".join(f"(?:{pattern})" for pattern, make in _SHORTHAND))
_NUMBERS = [
    (re.compile("[0-9]+"), _digits),
    (re.compile(f"[{NUMERALS}伍十]{{1,20}}"), _kanji_number),
]
_WORD = re.compile(WORD)
_WEST_WINDS = re.compile(r"W{2,4}\b")  # In lower case they are laughter.


def tokenize(text: str) -> list[Token]:
    """`text` has been through `notation.cleanup.clean`."""
    lower = lowered(text)
    tokens: list[Token] = []
    at, spaced = 0, True
    while at < len(text):
        if text[at].isspace() and text[at] != "\n":
            at, spaced = at + 1, True
            continue
        found, end = _next(text, lower, at)
        for token in found:
            token.text, token.spaced, spaced = text[at:end], spaced, False
        if (
            found
            and tokens
            and found[0].kind == tokens[-1].kind == "unknown"
            and not found[0].spaced
        ):
            tokens[-1].text += found[0].text
        else:
            tokens += found
        at, spaced = end, not found
    return tokens


def _next(text: str, lower: str, at: int) -> tuple[list[Token], int]:
    if _ANY_SHORTHAND.match(lower, at):
        for pattern, make in _PATTERNS:
            if found := pattern.match(lower, at):
                return make(found), found.end()
    if (winds := _WEST_WINDS.match(text, at)) and not text[at - 1 : at].isalpha():
        return [_word(winds[0])], winds.end()
    if known := _longest_known(lower, at):
        return tokens_of(SENSES[known[0]], ""), known[1]
    for pattern, make in _NUMBERS:
        if found := pattern.match(lower, at):
            # `五六三色` ends its numerals where a word begins.
            words = (end for end in range(at + 1, found.end()) if _longest_known(lower, end))
            found = (
                pattern.match(lower, at, next(words, found.end()))
                if make is _kanji_number
                else found
            )
            assert found
            return make(found), found.end()
    if word := _WORD.match(lower, at):
        return [_word(text[at : word.end()])], word.end()
    return _symbol(text[at]), at + 1


def _longest_known(lower: str, at: int) -> tuple[str, int] | None:
    best = None
    # By characters, for the scripts that have no spaces.
    for end in range(at + 1, len(lower) + 1):
        key = lower[at:end]
        if key in SENSES and not key.isascii():
            best = key, end
        if key not in BEGINNINGS:
            break
    key, end = "", at
    while not best or key:
        if not (word := _NEXT_WORD.match(lower, end)) or (not key and word.start(1) > at):
            break
        key, end = f"{key} {word_key(word[1])}".lstrip(), word.end()
        if key in SENSES:
            best = key, end
        if key not in BEGINNINGS:
            break
    return best


def _word(text: str) -> Token:
    letters = _HONOR_LETTER.findall(text)
    if "".join(letters) != text:
        return Token("unknown")
    tiles = tuple(HONOR_LETTERS[letter] for letter in letters)
    # Three letters are surely tiles. `GG` may be a greeting, and `S` a seat.
    return Token("tiles" if len(tiles) > 2 else "honor", meaning=spell(tiles), tiles=tiles)


def _symbol(character: str) -> list[Token]:
    if character in UNICODE_TILES:
        return [Token("tiles", meaning="glyph", tiles=(UNICODE_TILES[character],))]
    if character in "()[]":
        return [Token("bracket")]
    if character in ",.;!?\n、。…—–/":
        return [Token("stop")]
    if character == "×":
        return [Token("counter")]
    if character == "+":
        return [Token("plus")]
    if character in "❌✗✘🚫≠":
        return [Token("not", meaning="after")]
    return [Token("unknown")] if character.isalnum() else []
