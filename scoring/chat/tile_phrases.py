"""Tiles in words → tiles: `3 4 5 bamboo`, `a pair of 9 dots`, `萬子の123`, `幺鸡一对`, `(345s)`."""

from itertools import takewhile

from scoring.chat.token import EDGE, TILES, Token
from scoring.chat.tokenizer import NUMERALS
from scoring.notation.cleanup import SUIT_WORDS, tile_at
from scoring.readings import call_of
from scoring.tiles import CHUN, COPIES, FIVES, MAN, PIN, RED_OF, SOU, WIND_IDS, Tile, suit_of

_COUNTED = ("bonus", "count")
_MANY_PAIRS, _LONGEST_LIST, _FURTHEST = 5, 13, 30
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def with_tiles(tokens: list[Token]) -> list[Token]:
    """The tokens with each phrase for tiles as one, and with no fillers or brackets."""
    tokens = _suited(_without_fillers(_three_scripts(tokens)))
    _tell_and_from_win(tokens)
    return _bracketed(_multiplied(_joined_up(_reds(tokens))))


def _without_fillers(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    spaced, gap = False, 0
    for before, token, after in zip([EDGE, *tokens], tokens, [*tokens[1:], EDGE], strict=False):
        if token.text in ("到", "から") and before.kind == after.kind == "number":
            token.kind = "through"
        if token.text.lower() in ("a", "an") and after.kind in _COUNTED:
            token.kind, token.number = "number", 1
        if token.text.lower() in _ORDINALS and after.kind == "count":
            token.kind, token.number = "number", _ORDINALS.index(token.text.lower()) + 1
        if token.text in ("里", "裡") and after.kind != "number":
            token.kind = "filler"  # `inside`, and not the ura.
        if token.text.lower() == "sticks" and before.kind == "number" and _counts_bamboo(kept):
            token.kind, token.meaning = "suit", "s"
        if token.kind == "number" and {before.text.lower(), after.text.lower()} & {"turn", "turns"}:
            token.kind = "filler"
        if token.text.lower() == "declared" and after.kind in ("call", "filler", "declared", "how"):
            token.kind = (
                "filler" if after.kind != "filler" or after.text.lower() == "a" else token.kind
            )
        if token.kind == "red" and before.kind == "number" and after.meaning == "5":
            token.kind, after.meaning = "filler", "0"  # `4 red 5 6 man`
        if token.kind == "filler":
            spaced, gap = spaced or token.spaced, gap + 1
        else:
            token.spaced, token.gap, spaced, gap = token.spaced or spaced, gap, False, 0
            kept.append(token)
    return kept


def _tell_and_from_win(tokens: list[Token]) -> None:
    """`和` between tiles is `and`, if another word tells of the win."""
    if any(token.kind in ("win", "how") and token.text != "和" for token in tokens):
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if token.text == "和" and before.kind in TILES and after.kind in TILES:
                token.kind = "join"


def _counts_bamboo(before: list[Token]) -> bool:
    """`4 5 6 sticks`, and not `2 sticks` on the table."""
    numbers = [token for token in before[-3:] if token.kind == "number" or token.text != ","][-2:]
    return before[-1].number > 99 or [token.kind for token in numbers] == ["number", "number"]


def _three_scripts(tokens: list[Token]) -> list[Token]:
    """In `二三四③④⑤678` kanji are man, circled or bracketed digits pin, and bare digits sou."""
    padded = [EDGE, *tokens, EDGE, EDGE]
    bare = [
        at
        for at, token in enumerate(tokens)
        if token.kind == "number" and padded[at + 2].kind not in ("suit", "counter", *_COUNTED)
        and padded[at].kind not in ("suit", *_COUNTED) and token.meaning.isdigit()
    ]  # fmt: skip
    kanji = [at for at in bare if tokens[at].text[0] in NUMERALS and len(tokens[at].text) > 1]
    bracketed = [at for at in bare if padded[at].text == "(" and padded[at + 2].text == ")"]
    circled = any(t.meaning == "glyph" and suit_of(t.tiles[0]) == PIN for t in tokens)
    if not kanji or not (bracketed or circled):
        return tokens
    for at in bare:
        token = tokens[at]
        suit = MAN if token.text[0] in NUMERALS else PIN if at in bracketed else SOU
        token.kind, token.tiles = "tiles", _of_suit(token.meaning, suit)
    gone = {at + side for at in bracketed for side in (-1, 1)}
    return [token for at, token in enumerate(tokens) if at not in gone]


def _of_suit(digits: str, suit: Tile) -> tuple[Tile, ...]:
    return tuple(tile for digit in digits if (tile := tile_at(suit, int(digit))) is not None)


def _suited(tokens: list[Token]) -> list[Token]:
    """Numbers take the suit before them if no other numbers have, or else the one after."""
    done: list[Token] = [EDGE]
    padded, at = [*tokens, EDGE, EDGE, EDGE], 0
    while at < len(tokens):
        counts = done[-1].kind in _COUNTED or done[-1].text.lower() in ("x", "×")
        end = at if counts and padded[at + 1].kind != "suit" else _end_of_numbers(padded, at)
        numbers = padded[at:end]
        lead = 2 if len(done) > 1 and (done[-1].kind == "is" or done[-1].text == ",") else 1
        if numbers and done[-lead].kind == "suit":
            suit = done[-lead]
            del done[-lead:]
            joins = [n for n, token in enumerate(numbers) if token.kind == "join"]
            if joins and padded[end].kind == "suit" and padded[end + 1].kind != "number":
                numbers, end = numbers[: joins[-1]], at + joins[-1]  # `筒子345加上一二三万`
        elif numbers and padded[end].kind == "suit":
            suit, end = padded[end], end + 1
        else:
            done += numbers or [padded[at]]
            at = max(end, at + 1)
            continue
        # In `two 5 dots` the word is how many.
        if (
            len(numbers) == 2
            and numbers[0].text.isascii()
            and numbers[0].text.isalpha()
            and (numbers[1].text.isdigit() or numbers[1].text.endswith("s"))
        ):
            done.append(Token("times", numbers[0].text, number=numbers.pop(0).number))
        text = " ".join(token.text for token in (*numbers, suit))
        digits = _digits_of(numbers)
        tiles = tuple(tile for one in suit.meaning for tile in _of_suit(digits, SUIT_WORDS[one]))
        done.append(Token("tiles", text, tiles=tiles, spaced=padded[at].spaced))
        at = end
    return done[1:]


def _end_of_numbers(tokens: list[Token], at: int) -> int:
    end = at
    while tokens[end].kind == "number" and tokens[end + 1].kind not in ("counter", *_COUNTED):
        end += 1
        link, after = tokens[end], tokens[end + 1]
        listed = link.text == "," and tokens[end - 1].number < 10 > after.number
        if after.kind == "number" and (listed or link.kind in ("join", "through")):
            end += tokens[end + 2].kind not in ("counter", "honor", *_COUNTED)
        elif link.kind == "number" and after.kind == "honor":
            break
    return end


def _digits_of(numbers: list[Token]) -> str:
    digits = ""
    for before, token in zip([EDGE, *numbers], numbers, strict=False):
        if before.kind == "through" and digits and token.number < 10:
            digits += "".join(map(str, range(int(digits[-1]) + 1, token.number)))
        digits += token.meaning if token.kind == "number" else ""
    return digits


def _reds(tokens: list[Token]) -> list[Token]:
    """`red` makes the five after it red, or counts red fives, or is the dragon."""
    done = [EDGE]
    for token, after in zip(tokens, [*tokens[1:], EDGE], strict=False):
        before = done[-1]
        if before.kind == "red" and token.kind == "tiles" and token.tiles[0] in FIVES:
            token.tiles = (RED_OF[token.tiles[0]], *token.tiles[1:])
            token.text, token.spaced = f"{before.text} {token.text}", done.pop().spaced
        elif token.kind == "red" and not (
            after.kind == "tiles"
            and after.tiles[0] in FIVES
            and before.kind not in ("call", "honor")
        ):
            subject = done[-2] if before.kind == "is" else EDGE
            if subject.single and subject.tiles[0] in FIVES:
                pass  # `5p is red` is a fact about the hand.
            elif token.text.isascii() and before.kind != "not" and token.text.lower() != "red one":
                token.kind, token.tiles = "honor", (CHUN,)
            else:
                token.kind, token.meaning = "count", "aka"
        done.append(token)
    return done[1:]


def _joined_up(tokens: list[Token]) -> list[Token]:
    """Glyphs that touch are one group, and so is an honor said again: `ton ton ton`."""
    done = [EDGE]
    for token, after in zip(tokens, [*tokens[1:], EDGE], strict=False):
        last = done[-1]
        glyphs = token.meaning == last.meaning == "glyph" and not token.spaced
        again = token.kind == "honor" and last.kind in TILES and last.meaning == token.meaning
        again &= not token.gap  # `east in east 1`
        if glyphs or (again and after.kind != "place" and done[-2].kind not in _COUNTED):
            last.kind, last.text, last.tiles = (
                "tiles",
                last.text + " " * token.spaced + token.text,
                last.tiles + token.tiles,
            )
        else:
            done.append(token)
    return done[1:]


def _multiplied(tokens: list[Token]) -> list[Token]:
    tokens = [EDGE, EDGE, *_with_times(tokens), EDGE, EDGE]
    for at, token in enumerate(tokens):
        if token.kind == "each":
            _multiply_each(token, tokens[at + 1 : at + _FURTHEST])
            if not token.used:  # `1m 5m 4p, two each`
                _multiply_each(token, tokens[max(at - _FURTHEST, 0) : at][::-1])
        elif token.meaning == "chiitoitsu" and (
            pairs := _pairs_by_one_tile(tokens[at + 1 : at + _FURTHEST])
        ):
            _multiply_each(Token("each", number=2), pairs)
        elif token.kind == "times" and (pairs := _list_of_pairs(tokens, at)):
            _multiply_each(token, pairs)
        elif token.kind == "times":
            before, after = (
                tokens[at + 2 * s if tokens[at + s].kind == "is" else at + s] for s in (-1, 1)
            )
            follows = (token.verb_last and tokens[at + 1].kind != "is") or token.meaning == "after"
            follows |= not (token.spaced or token.text.isascii()) and after.spaced
            for tile in (before, after) if follows else (after, before):
                if tile.single and token.number <= COPIES and tile.meaning != "counted":
                    tile.kind, tile.meaning, tile.tiles = (
                        "tiles",
                        "counted",
                        tile.tiles * token.number,
                    )
                    token.used = True
                    break
                if len(tile.tiles) == token.number and len(set(tile.tiles)) == 1:
                    token.used = True
                    break
    for token in tokens:
        if token.kind == "times" and token.meaning in ("after", "counted"):
            token.kind = "number"  # `ドラ2枚`
    return [token for token in tokens[2:-2] if not token.used]


def _with_times(tokens: list[Token]) -> list[Token]:
    """Numbers that say how many of a tile: `x3`, `二枚`, `3 west winds`, `two 4s`."""
    padded = [EDGE, *tokens, EDGE, EDGE]
    for before, token, after, later in zip(
        padded, padded[1:], padded[2:], padded[3:], strict=False
    ):
        if token.kind != "number" or (before.kind in _COUNTED and before.meaning != "kita"):
            continue
        hand_number = before.kind == "honor" and before.text.lower() in WIND_IDS.values()
        named = after.kind == "honor" and later.kind != "place" and not hand_number
        if before.kind == "counter" and before.text.lower() in "x×":
            token.kind, token.meaning = "times", "after"
        elif after.kind == "counter":
            token.kind, token.meaning, token.verb_last = "times", "counted", after.verb_last
        elif named or (after.single and token.text.isalpha() and token.text.isascii()):
            token.kind, token.meaning = "times", "counted"
    return [token for token in tokens if token.kind != "counter"]


def _list_of_pairs(tokens: list[Token], at: int) -> list[Token]:
    """`一萬、五萬、三筒、八筒、二索、西が対子`, `对子有...`."""
    for step in (-1, 1) if tokens[at].number == 2 else ():
        beyond = (
            tokens[at + 2 * step :: step][:_LONGEST_LIST] if tokens[at + step].kind == "is" else []
        )
        listed = list(takewhile(lambda t: t.single or t.kind == "join" or t.text in ",、", beyond))
        if len(singles := [token for token in listed if token.single]) >= _MANY_PAIRS:
            return singles[:6]
    return []


def _pairs_by_one_tile(following: list[Token]) -> list[Token]:
    """`seven pairs: 1m 8m 2p 6p 4s east and a lone haku`, with nothing else to say how many."""
    listed = list(takewhile(lambda t: t.single or t.kind == "join" or t.text in ",、", following))
    singles = [token for token in listed if token.single]
    counted = any(t.kind == "each" or (t.kind == "times" and t.number > 1) for t in following)
    more = any(len(token.tiles) > 1 for token in following)
    different = len({token.tiles for token in singles}) == len(singles)
    return singles if len(singles) in (6, 7) and different and not (counted or more) else []


def _multiply_each(each: Token, following: list[Token]) -> None:
    for token in following:
        if token.kind in TILES and len(set(token.tiles)) == len(token.tiles):
            token.kind, token.meaning, token.tiles = "tiles", "counted", token.tiles * each.number
            each.used = True
        elif token.kind != "join" and token.text != ",":
            break


def _bracketed(tokens: list[Token]) -> list[Token]:
    done: list[Token] = []
    opened = None
    for token in tokens:
        if token.kind != "bracket":
            done.append(token)
        elif token.text in "([":
            opened = len(done), token.text
        elif opened:
            (start, opener), opened = opened, None
            inside = done[start:]
            tiles = tuple(tile for one in inside for tile in one.tiles)
            if call_of(tiles) and all(one.kind in TILES for one in inside):
                meaning = "closed_kan" if opener == "[" and len(tiles) == COPIES else "any"
                done[start:] = [Token("meld", " ".join(t.text for t in inside), meaning, tiles)]
            elif call_of(tiles) and inside[-1].kind == "number":
                done[start:] = [Token("garbled", opener + inside[0].text + inside[-1].text)]
            elif inside and call_of(inside[0].tiles) and "call" not in [one.kind for one in inside]:
                done.insert(start, Token("call", opener, "any"))  # `(789p from the left)`
            elif 2 < len(tiles) <= COPIES and all(one.kind in TILES for one in inside):
                done[start:] = [Token("garbled", opener + inside[0].text + token.text)]
    if opened and call_of((done[opened[0] :] or [EDGE])[0].tiles):
        done.append(Token("garbled", opened[1] + done[opened[0]].text))
    return done
