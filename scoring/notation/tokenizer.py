"""Clean text → tokens: groups of tiles, numbers, brackets and known words."""

import re
from functools import lru_cache

from scoring.hand import HandError, Meld
from scoring.notation.cleanup import SUIT_WORDS, UNICODE_TILES, tile_at
from scoring.notation.token import END, Token
from scoring.notation.vocabulary import HONOR_KANJI, HONOR_LETTERS, PHRASE_STARTS, WORDS, key_of
from scoring.phrases import quoted
from scoring.rules import RULESETS
from scoring.tiles import FIVES, RED_OF, Tile

_GLYPHS = UNICODE_TILES | HONOR_KANJI
_NUMERALS = str.maketrans("〇一二三四五六七八九伍", "01234567895")
_HONOR_LETTER = re.compile("|".join(sorted(HONOR_LETTERS, key=len, reverse=True)))
_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ"
# Japanese has no spaces, so its words are found by their spelling, the longest first.
_JAPANESE = "|".join(sorted((key for key in WORDS if not key.isascii()), key=len, reverse=True))
_IDS_WITH_DIGITS = "|".join(id for id in RULESETS if not id.isalpha())
_SUIT_APART = "|".join(word for word in SUIT_WORDS if word.isascii() and word != "h")

# Lengths are capped because pieces are remembered.
_PIECES = {
    "foreign": r"https?://\S{1,200}|<[@#][!&]?\d{1,20}>|<a?:\w{1,32}:\d{1,20}>",
    "digits": rf"[0-9]{{1,40}}(?:[A-Za-z]{{1,40}}|[萬万筒索饼餅条]子?| (?:{_SUIT_APART})\b)?",
    "japanese": rf"(?=[^\x00-\x7f]|.[^\x00-\x7f])(?i:{_JAPANESE})",
    "round": r"[東南西北][1-4一二三四]局|(?<!\w)[ESWN東南西北][1-4](?!\w)",
    "word": rf"(?i:{_IDS_WITH_DIGITS})\b|[{_LETTER}]{{1,40}}(?:['’][a-z]{{1,2}}\b)?",
    "numerals": r"[〇一二三四五六七八九伍]{1,40}(?:[萬万筒索饼餅条]子?|[mps](?![a-z]))?",
    "glyph": rf"[{''.join(_GLYPHS)}]",
    "symbol": ".",
}
_SEPARATOR = r"""[\s,/.`|:=;!?"“”、。・×]|(?<=[A-Za-z])[-_](?=[A-Za-z])|(?<=\s)[-–—&](?=\s)"""
_GAP_AND_PIECE = re.compile(rf"((?:{_SEPARATOR})*+)({'|'.join(_PIECES.values())}|\Z)", re.S)
_NAMED_PIECE = re.compile("|".join(f"(?P<{name}>{how})" for name, how in _PIECES.items()), re.S)
_FACE_DOWN_KAN = re.compile(r"0([1-9])\1[0]")
_OTHER_TOOLS_MARKS = frozenset("'*_^~#-{}<>$@")


def tokenize(text: str, remarks: list[str]) -> list[Token]:
    tokens: list[Token] = []
    last = END
    for gap, piece in _GAP_AND_PIECE.findall(text):
        for token in _tokens_of(piece):
            if not gap and (joined := _joined(last, token)):
                tokens[-1] = last = joined
            else:
                tokens.append(last := token)
            gap = ""
    return _with_phrases(tokens, remarks)


def _joined(left: Token, right: Token) -> Token | None:
    """Two tokens with nothing between them, as one if they belong together."""
    kinds, text = {left.kind, right.kind}, left.text + right.text
    if kinds <= {"tiles", "letters"}:
        return Token("tiles", text, tiles=left.tiles + right.tiles)
    if left.text == "赤" and right.tiles and right.tiles[0] in FIVES:
        return Token("tiles", text, tiles=(RED_OF[right.tiles[0]], *right.tiles[1:]))
    if left is END:
        return None
    if kinds == {"unknown"}:
        return Token("unknown", text)
    marked = left.text in _OTHER_TOOLS_MARKS or right.text in _OTHER_TOOLS_MARKS
    suit_first = left.kind == "unknown" and left.text in SUIT_WORDS
    if kinds <= {"tiles", "number", "unknown", "garbled"} and (
        "garbled" in kinds or ((marked or suit_first) and kinds != {"unknown"})
    ):
        return Token("garbled", text)
    return None


@lru_cache(maxsize=8192)
def _tokens_of(piece: str) -> tuple[Token, ...]:
    found = _NAMED_PIECE.fullmatch(piece)
    match found and found.lastgroup:
        case None:
            return ()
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
    if known := WORDS.get(key_of(text)):
        return known._replace(text=text)
    letters = _HONOR_LETTER.findall(text)
    if "".join(letters) == text:
        return Token("letters", text, tiles=tuple(HONOR_LETTERS[letter] for letter in letters))
    return Token("unknown", text)


def _numbered(piece: str) -> tuple[Token, ...]:
    """Digits, and what is written against them: a suit, a word, or a suit and then a word."""
    spelled = piece.translate(_NUMERALS).replace(" ", "").removesuffix("子")
    letters = spelled.lstrip("0123456789")
    digits = spelled.removesuffix(letters)
    number = Token("number", piece[: len(digits)], number=int(digits))
    if not letters:
        return (number,)
    if letters.lower() in SUIT_WORDS:
        return (_tiles(piece, digits, SUIT_WORDS[letters.lower()]),)
    if key_of(letters) in WORDS:
        return number, _word(letters)
    if letters[0].lower() in SUIT_WORDS and (rest := _word(letters[1:])).kind != "unknown":
        return _tiles(digits + letters[0], digits, SUIT_WORDS[letters[0].lower()]), rest
    # `5pm` and `1st` may be prose; `234mm` is a slip among tiles.
    return (Token("garbled" if len(digits) > 2 else "unknown", piece),)


def _tiles(text: str, digits: str, suit: Tile) -> Token:
    face_down = _FACE_DOWN_KAN.fullmatch(digits)
    tiles = []
    for digit in face_down[1] * 4 if face_down else digits:
        if (tile := tile_at(suit, int(digit))) is None:
            raise HandError(
                f"There is no {digit}z (in {quoted(text)}). The honors are 1z to 7z: "
                "East, South, West, North, haku, hatsu, chun."
            )
        tiles.append(tile)
    if face_down:
        return Token("meld", text, meld=Meld("closed kan", tuple(tiles)))
    return Token("tiles", text, tiles=tuple(tiles))


def _with_phrases(tokens: list[Token], remarks: list[str]) -> list[Token]:
    """Join words into the longest known phrase, then drop the fillers."""
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        at += 1
        if token.text.lower() in PHRASE_STARTS or token.meaning == "aka":
            token, at = _phrase(tokens, at - 1, remarks)
        if token.kind != "filler":
            joined.append(token)
    return joined


def _phrase(tokens: list[Token], start: int, remarks: list[str]) -> tuple[Token, int]:
    if red := _red_five(tokens, start, remarks):
        return red, start + 2
    best, key = (tokens[start], start + 1), tokens[start].text.lower()
    for end in range(start + 1, len(tokens)):
        if key not in PHRASE_STARTS:
            break
        key += tokens[end].text.lower()
        if key in WORDS:
            text = " ".join(token.text for token in tokens[start : end + 1])
            best = WORDS[key]._replace(text=text), end + 1
    return best


def _red_five(tokens: list[Token], at: int, remarks: list[str]) -> Token | None:
    """`red 5m`, unless `red` is better read as the dragon."""
    word, after = tokens[at], tokens[at + 1] if at + 1 < len(tokens) else END
    if word.text.lower() not in ("red", "aka") or not after.tiles or after.tiles[0] not in FIVES:
        return None
    before = tokens[at - 1] if at else END
    wants_one_tile = before.meaning in ("pon", "kan") or before.kind in ("bonus", "indicator")
    if before.meaning == "chun" or before.kind == "not" or (wants_one_tile and after.tiles[1:]):
        return None
    text = f"{word.text} {after.text}"
    if after.tiles[1:] and word.kind == "dragon":
        remarks.append(f"I read {quoted(text)} as starting with a red five; the dragon is `chun`.")
    return Token("tiles", text, tiles=(RED_OF[after.tiles[0]], *after.tiles[1:]))
