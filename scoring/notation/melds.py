"""Brackets and call words → melds."""

from functools import lru_cache

from scoring.hand import HAND_SIZE, Call, HandError, Meld
from scoring.notation.statement import Statement
from scoring.notation.token import END, Token
from scoring.phrases import quoted
from scoring.readings import starts_run
from scoring.tiles import EAST, Tiles, in_order, plain, spell, suit_of

_CLOSER = {"(": ")", "[": "]"}
_SIZE = {"chi": 3, "pon": 3, "kan": 4, "open kan": 4, "closed kan": 4}
_LOOSE = ("tiles", "letters", "wind", "dragon")
_TAKES_TILES = ("how", "plus", "bonus", "indicator", "discards", "place", "pao")
_STRAYS = frozenset({"meld", "number", "garbled"})
_MELD_PARTS = _STRAYS | {*_LOOSE, "call", "exposure", "unknown"}


def with_melds(tokens: list[Token], said: Statement) -> list[Token]:
    kinds = [token.kind for token in tokens]
    if "bracket" in kinds:
        tokens = _close_brackets(tokens, said.text, said.prose)
    return _bind_calls(tokens, said) if "call" in kinds else tokens


def _close_brackets(tokens: list[Token], text: str, prose: bool) -> list[Token]:
    """Each pair of brackets becomes a meld, or is dropped if it only surrounds words."""
    done: list[Token] = []
    opened: list[tuple[int, str]] = []
    for token in tokens:
        if token.kind != "bracket":
            done.append(token)
        elif token.text in _CLOSER:
            opened.append((len(done), token.text))
        elif opened and _CLOSER[opened[-1][1]] == token.text:
            start, opener = opened.pop()
            before = done[start - 1] if start else END
            done[start:] = _bracketed(before, opener, done[start:], prose)
        elif not prose or (done and len(done[-1].tiles) in (3, 4)):
            place = (done[-1].text if done else "") + token.text
            raise HandError(f"The bracket in {quoted(place)} closes nothing that was opened.")
    for start, opener in opened:
        first = done[start] if start < len(done) else END
        place = opener + first.text
        if not prose or (first.tiles and place in text):  # Otherwise a smiley.
            meant = text.replace(place, place + _CLOSER[opener], 1)
            raise HandError(f"The bracket in {quoted(place)} is never closed.", meant=meant)
    return done


def _bracketed(before: Token, opener: str, inside: list[Token], prose: bool) -> list[Token]:
    kinds = [token.kind for token in inside]
    tiles = tuple([tile for token in inside if token.kind in _LOOSE for tile in token.tiles])
    text = opener + " ".join([token.text for token in inside]) + _CLOSER[opener]
    if not _MELD_PARTS.issuperset(kinds) or kinds.count("call") > 1:
        _refuse_unmarked_set(inside, text, len(tiles))
        return inside
    if not tiles or (before.kind in _TAKES_TILES and not _could_be_set(tiles)):
        return inside
    if prose and (len(tiles) >= HAND_SIZE - 1 or ("unknown" in kinds and len(tiles) < 3)):
        return inside
    if not _STRAYS.isdisjoint(kinds) or ("unknown" in kinds and not prose):
        raise HandError(f"{quoted(text)} is not a meld: only its tiles go in the brackets.")
    words = {token.meaning for token in inside if token.kind in ("call", "exposure")}
    said = " ".join(sorted(words, key=lambda word: word not in ("open", "closed")))
    return [Token("meld", text, said, meld=_meld(tiles, said, text, closed=opener == "["))]


def _refuse_unmarked_set(inside: list[Token], text: str, tile_count: int) -> None:
    for before, token in zip([END, *inside], inside, strict=False):
        claimed = before.kind in (*_TAKES_TILES, "call")
        if _could_be_set(token.tiles) and not claimed and tile_count < HAND_SIZE - 1:
            raise HandError(
                f"Is {quoted(token.text)} in {quoted(text)} a meld? Give a meld brackets of "
                "its own."
            )


def _bind_calls(tokens: list[Token], said: Statement) -> list[Token]:
    """A call word takes the tiles after it or, if there are none, the set before it."""
    done: list[Token] = []
    at = 0
    while at < len(tokens):
        token = tokens[at]
        at += 1
        if token.kind != "call":
            done.append(token)
        elif token.meaning == "open":
            # `called` marks a set that follows it, and is only a filler in `called ron`.
            first, second, *_ = *tokens[at : at + 2], END, END
            if _could_be_set(first.tiles):
                done.append(_named_meld(token, [first]))
                at += 1
                if _could_be_set(second.tiles):
                    said.remarks.append(f"I took only {quoted(first.text)} as called.")
        elif taken := _called(token, tokens[at : at + 4]):
            done.append(_named_meld(token, taken))
            at += len(taken)
        elif done and (done[-1].meld or len(done[-1].tiles) == _SIZE[token.meaning]):
            done[-1] = _named_meld(token, done[-1:])
        elif said.prose:
            said.remarks.append(f"I skipped {quoted(token.text)}, which has no tiles after it.")
            done.append(Token("unknown", token.text))
        else:
            raise HandError(f"{quoted(token.text)} needs its tiles after it, as in `pon 777z`.")
    return done


def _called(word: Token, following: list[Token]) -> list[Token]:
    if not following or not (following[0].meld or following[0].kind in _LOOSE):
        return []
    singles = following[: _SIZE[word.meaning]]
    tiles = tuple(t.tiles[0] for t in singles if t.kind in _LOOSE and len(t.tiles) == 1)
    if len(tiles) == _SIZE[word.meaning] and _could_be_set(tiles):
        return singles
    return following[:1]


def _named_meld(word: Token, taken: list[Token]) -> Token:
    text = " ".join(token.text for token in (word, *taken))
    if earlier := taken[0].meld:
        said = taken[0].meaning
        if said.startswith(("open", "closed")) and word.meaning not in ("kan", said):
            raise HandError(f"{quoted(text)} names the meld in two ways that disagree.")
        meld = _meld(earlier.tiles, word.meaning, text, closed=earlier.call == "closed kan")
    else:
        tiles = tuple(tile for token in taken for tile in token.tiles)
        meld = _meld(tiles, word.meaning, text, closed=None)
    return Token("meld", text, word.meaning, meld=meld)


@lru_cache(maxsize=256)
def _meld(tiles: Tiles, said: str, text: str, closed: bool | None) -> Meld:
    """`said` holds the words, which win over the brackets' `closed`."""
    size = _SIZE.get(said)
    if len(tiles) == 1 and size and said != "chi":
        tiles += (plain(tiles[0]),) * (size - 1)  # `pon chun`
    tiles = in_order(tiles)
    call = _call_of(tiles)
    if call is None:
        raise HandError(f"{quoted(text)} is not a meld: {_why_no_set(tiles)}.")
    if call == "open kan" and said in ("", "kan", "open", "closed", "open kan", "closed kan"):
        if said.startswith("closed") or (closed and not said.startswith("open")):
            return Meld("closed kan", tiles)
        return Meld(call, tiles, assumed_open=closed is None and said == "kan")
    if said == "closed":
        raise HandError(f"{quoted(text)} is no meld if it is closed: type it without brackets.")
    if said not in ("", "open", call, f"open {call}"):
        actual = "kan" if call == "open kan" else call
        raise HandError(f"{quoted(text)} says {said}, but {spell(tiles)} is a {actual}.")
    return Meld(call, tiles)


def _could_be_set(tiles: Tiles) -> bool:
    return _call_of(tiles) is not None


def _call_of(tiles: Tiles) -> Call | None:
    kinds = sorted(map(plain, tiles))
    if len(kinds) in (3, 4) and kinds[0] == kinds[-1]:
        return "pon" if len(kinds) == 3 else "open kan"
    if len(kinds) == 3 and starts_run(kinds[0]) and kinds[1:] == [kinds[0] + 1, kinds[0] + 2]:
        return "chi"
    return None


def _why_no_set(tiles: Tiles) -> str:
    suits = set(map(suit_of, tiles))
    if len(tiles) == 1:
        return f"it is one tile. The winning tile is written `+{spell(tiles)}`"
    if len(tiles) not in (3, 4):
        return f"it has {len(tiles)} tiles, and a meld has three or four"
    if len(tiles) == 4:
        return "a kan is four of the same tile"
    if len(suits) > 1:
        return "a set cannot mix suits"
    if suits == {EAST}:
        return "honors cannot make a run"
    return "it is neither three in a row nor three of a kind"
