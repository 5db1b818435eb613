"""Clean text → tokens: groups of tiles, numbers, brackets and single words."""

import re

from scoring.caches import remembered
from scoring.hand import HandError, Meld
from scoring.notation.cleanup import SUIT_WORDS, UNICODE_TILES, tile_at
from scoring.notation.token import END, Token
from scoring.notation.vocabulary import HONOR_KANJI, HONOR_LETTERS, WORDS, key_of
from scoring.phrases import _, quoted
from scoring.rules import RULESETS
from scoring.tiles import FIVES, RED_OF, Tile

_GLYPHS = UNICODE_TILES | HONOR_KANJI
_NUMERALS = str.maketrans("〇一二三四五六七八九伍", "01234567895")
_HONOR_LETTER = re.compile("|".join(sorted(HONOR_LETTERS, key=len, reverse=True)))
_KANJI_SUIT = f"[{''.join(word for word in SUIT_WORDS if not word.isascii())}]子?"
# Japanese has no spaces, so its words are found by their spelling, the longest first.
_JAPANESE = "|".join(sorted((key for key in WORDS if not key.isascii()), key=len, reverse=True))
_IDS_WITH_DIGITS = "|".join(id for id in RULESETS if not id.isalpha())

# Lengths are capped because pieces are remembered.
_PIECES = {
    "digits": rf"[0-9]{{1,40}}(?:[A-Za-z]{{1,40}}|{_KANJI_SUIT})?",
    "foreign": r"https?://[^()]{1,200}|<[@#][!&]?\d{1,20}>|<a?:\w{1,32}:\d{1,20}>",
    "aside": r"\b[Nn]o[,.!?]",  # "Oh no, riichi" cancels nothing.
    "japanese": rf"(?=.?[^\x00-\x7f])(?i:{_JAPANESE})",
    "round": r"[東南西北][1-4一二三四]局|(?<!\w)[ESWN東南西北][1-4](?!\w)",
    "word": rf"(?i:{_IDS_WITH_DIGITS})\b|[A-Za-zÀ-ÖØ-öø-ɏ]{{1,40}}(?:['’][a-z]{{1,2}}\b)?",
    "numerals": rf"[〇一二三四五六七八九伍]{{1,40}}(?:{_KANJI_SUIT}|[mps](?![a-z]))?",
    "glyph": rf"[{''.join(_GLYPHS)}]",
    "separator": r"""[,/.`|:=;!?"“”、。・×]|(?<=[A-Za-z])[-_](?=[A-Za-z])|\A[-–—&]\Z""",
    "symbol": ".",
}
_PIECE = re.compile("|".join(f"(?P<{name}>{how})" for name, how in _PIECES.items()))
_NUMBERED = {
    suit: {str(n): tile for n in range(10) if (tile := tile_at(suit, n)) is not None}
    for suit in SUIT_WORDS.values()
}
_FACE_DOWN_KAN = re.compile(r"0([1-9])\1[0]")
_OTHER_TOOLS_MARKS = frozenset("'*_^~#-{}<>$@")
_TILES = ("tiles", "letters")
_MAY_BE_GARBLED = ("tiles", "number", "unknown", "garbled")
_WORD_LENGTH = 12  # Longer chunks are whole hands, which seldom come twice.


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for chunk in text.split():
        tokens += _remembered(chunk) if len(chunk) <= _WORD_LENGTH else _cut(chunk)
    return tokens


def _cut(chunk: str) -> list[Token]:
    """The tokens of text with no space in it."""
    tokens: list[Token] = []
    last = END
    for piece in _PIECE.finditer(chunk):
        for token in _tokens_of(piece.lastgroup, piece[0]):
            if last is not END and (both := _touching(last, token)):
                tokens[-1] = token = both
            elif token is not END:
                tokens.append(token)
            last = token
    return tokens


_remembered = remembered(_cut)


def _touching(left: Token, right: Token) -> Token | None:
    """Two tokens with nothing between them, as one if they belong together."""
    text = left.text + right.text
    if left.kind in _TILES and right.kind in _TILES:
        return Token("tiles", text, "", left.tiles + right.tiles)
    if left.text == "赤" and right.tiles and right.tiles[0] in FIVES:
        return Token("tiles", text, "", (RED_OF[right.tiles[0]], *right.tiles[1:]))
    if right is END or left.kind not in _MAY_BE_GARBLED or right.kind not in _MAY_BE_GARBLED:
        return None
    if left.kind == right.kind == "unknown":
        return Token("unknown", text)
    marked = left.text in _OTHER_TOOLS_MARKS or right.text in _OTHER_TOOLS_MARKS
    suit_first = left.kind == "unknown" and left.text in SUIT_WORDS
    garbled = marked or suit_first or "garbled" in (left.kind, right.kind)
    return Token("garbled", text) if garbled else None


@remembered
def _tokens_of(name: str, piece: str) -> tuple[Token, ...]:
    match name:
        case "separator":
            return (END,)
        case "digits" | "numerals":
            return _numbered(piece)
        case "japanese" | "word":
            return (_word(piece),)
        case "round":
            wind = HONOR_LETTERS.get(piece[0]) or HONOR_KANJI[piece[0]]
            return (Token("placed wind", piece, "round", (wind,)),)
        case "glyph":
            return (Token("tiles", piece, tiles=(_GLYPHS[piece],)),)
    return (Token("bracket" if piece in "()[]" else "plus" if piece == "+" else "unknown", piece),)


def _word(text: str) -> Token:
    key = key_of(text)
    if known := WORDS.get(key):
        return known._replace(text=text, key=key)
    letters = _HONOR_LETTER.findall(text)
    if "".join(letters) == text:
        return Token("letters", text, tiles=tuple(HONOR_LETTERS[letter] for letter in letters))
    return Token("unknown", text, key=key)


def _numbered(piece: str) -> tuple[Token, ...]:
    """Digits, and what is written against them: a suit, a word, or a suit and then a word."""
    spelled = piece if piece.isascii() else piece.translate(_NUMERALS).removesuffix("子")
    letters = spelled.lstrip("0123456789")
    digits = spelled.removesuffix(letters)
    if letters.lower() in SUIT_WORDS:
        return (numbered_tiles(piece, digits, SUIT_WORDS[letters.lower()]),)
    number = Token("number", piece[: len(digits)], number=int(digits), key=digits)
    if not letters:
        return (number,)
    if key_of(letters) in WORDS:
        return number, _word(letters)
    suit, rest = letters[0].lower(), _word(letters[1:])
    if suit in SUIT_WORDS and rest.kind != "unknown":
        return numbered_tiles(digits + letters[0], digits, SUIT_WORDS[suit]), rest
    # `1st` is a word; `234mm` is a slip among tiles.
    return (Token("garbled" if len(digits) > 2 else "unknown", piece),)


def numbered_tiles(text: str, digits: str, suit: Tile) -> Token:
    face_down = _FACE_DOWN_KAN.fullmatch(digits)
    try:
        tiles = tuple(map(_NUMBERED[suit].__getitem__, face_down[1] * 4 if face_down else digits))
    except KeyError as error:
        raise HandError(
            _(
                "There is no {digit}z (in {words}). The honors are 1z to 7z: "
                "East, South, West, North, haku, hatsu, chun.",
                digit=error.args[0],
                words=quoted(text),
            )
        ) from None
    if face_down:
        return Token("meld", text, meld=Meld("closed kan", tiles))
    return Token("tiles", text, "", tiles)
