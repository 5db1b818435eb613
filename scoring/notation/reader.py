"""Tokens → a statement. Each word takes what belongs to it, binding from the left."""

from collections.abc import Callable
from typing import ClassVar

from scoring.hand import HandError
from scoring.notation import slips
from scoring.notation.statement import LIMITS, MOST_REMARKS, Mark, Statement, within_limit
from scoring.notation.token import END, Kind, Token
from scoring.notation.vocabulary import HOUSE_WHEN_DENIED
from scoring.phrases import quoted
from scoring.rules import ALL_LOCAL
from scoring.tiles import WINDS

_COUNTED = ("count", "bonus")
_WIND_YAKU = {"seat": "seat_wind", "round": "round_wind"}
_LOOKAHEAD = 8


def _is_wind(token: Token) -> bool:
    return len(token.tiles) == 1 and token.tiles[0] in WINDS and token.kind != "placed wind"


def _is_single(token: Token) -> bool:
    return len(token.tiles) == 1 and token.kind != "placed wind"


class Reader:
    def __init__(self, tokens: list[Token], said: Statement) -> None:
        self.tokens = tokens + [END] * _LOOKAHEAD
        self.said = said
        self.at = 0
        self.skipped = 0  # Words of prose so far.

    def read(self) -> None:
        while (token := self.tokens[self.at]) is not END:
            self.at += 1
            self._HANDLERS[token.kind](self, token)

    def _peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead]

    def _take(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def _fact(self, key: str, value: int, wording: str) -> None:
        self.said.state(self.said.facts, key, value, wording)

    def _dangling(self, word: Token, problem: str) -> None:
        """A word without its value is an error, but in a chat it may be only a word."""
        if not self.said.prose:
            raise HandError(f"{quoted(word.text)} {problem}")
        self.skipped += 1
        if word.kind in (*_COUNTED, "indicator", "discards"):
            self.said.remarks.append(f"I skipped {quoted(word.text)}, which {problem}")

    # Tiles.

    def _tiles(self, token: Token) -> None:
        if self._peek().kind == "place" and _is_wind(token) and not self._has_own_wind(0):
            self._placed(self._take().meaning, token)
        else:
            self.said.groups.append((token, self.skipped))

    def _meld(self, token: Token) -> None:
        assert token.meld is not None
        self.said.melds.append(token.meld)

    def _plus(self, plus: Token) -> None:
        after = self._peek()
        if _is_single(after):
            self.said.marks.append(Mark(plus, self._take()))
        elif after.kind == "number" and self._peek(1).kind not in _COUNTED:
            if not (self.said.prose and after.number > 9):
                raise slips.no_suit(after)
        elif after.tiles and after.kind != "placed wind":
            raise HandError(f"{quoted('+' + after.text)}: `+` takes the one winning tile.")
        elif after is END:
            self._dangling(plus, "needs the winning tile after it, as in `+6p`.")

    def _how(self, word: Token) -> None:
        if word.meaning:
            self._fact("tsumo", word.meaning == "tsumo", word.text)
        if _is_single(self._peek()) and not self._wind_is_spoken_for():
            self.said.marks.append(Mark(word, self._take()))

    def _listed_tiles(self, word: Token, key: str) -> None:
        """The next group of tiles, and then further single tiles."""
        first = self._peek()
        if self._follows_its_tile(word):
            tile = self.said.groups.pop()[0]
            self.said.tiles.setdefault(key, []).extend(tile.tiles)
            self.said.remarks.append(f"I read {quoted(tile.text)} as the {key.removesuffix('s')}.")
            return
        if not first.tiles or first.kind == "placed wind":
            example = "1m9p" if key == "discards" else "3m"
            self._dangling(word, f"needs its tiles after it, as in `{word.text} {example}`.")
            return
        tiles = self.said.tiles.setdefault(key, [])
        tiles += self._take().tiles
        while _is_single(self._peek()) and not self._wind_is_spoken_for():
            if (further := self._take()).kind == "dragon":
                self.said.remarks.append(f"I read {quoted(further.text)} as part of the {key}.")
            tiles += further.tiles
        if key != "discards" and len(tiles) > (most := LIMITS["dora tiles"]):
            took = f"{quoted(word.text)} takes the single tiles after it, which makes {len(tiles)}"
            raise HandError(f"{took}, and the most is {most}. Put it after the hand.")

    def _follows_its_tile(self, word: Token) -> bool:
        """In a chat: `3p is dora`."""
        groups, after = self.said.groups, self._peek()
        if not self.said.prose or word.kind == "discards" or after.tiles or not groups:
            return False
        return _is_single(groups[-1][0]) and groups[-1][0] is self.tokens[self.at - 2]

    def _discards(self, word: Token) -> None:
        self._listed_tiles(word, "discards")

    def _indicator(self, word: Token) -> None:
        self._listed_tiles(word, "dora indicators")

    def _bonus(self, word: Token) -> None:
        if word.meaning == "ura" and self._peek().meaning == "dora":
            self._take()
        if self._peek().kind == "indicator":
            self._listed_tiles(self._take(), f"{word.meaning} indicators")
        elif self._peek().kind == "number":
            self._counted(word, self._take())
        elif self._peek().tiles or self._follows_its_tile(word):
            self._listed_tiles(word, word.meaning)
        else:
            self._dangling(word, "needs a tile or a count, as in `dora 3m` or `dora 2`.")

    # Winds.

    def _has_own_wind(self, ahead: int) -> bool:
        """Whether the `seat` or `round` there has a wind after it that nothing else wants."""
        return _is_wind(self._peek(ahead + 1)) and not self._wind_is_spoken_for(ahead + 1)

    def _wind_is_spoken_for(self, ahead: int = 0) -> bool:
        """Whether the token there is a wind that belongs with what follows it."""
        wind, after = self._peek(ahead), self._peek(ahead + 1)
        if not _is_wind(wind) or ahead > _LOOKAHEAD - 4:
            return False
        if after.kind == "place":
            return not self._has_own_wind(ahead + 1)
        return wind.kind == "wind" and after.kind == "number" and not self._takes_word(ahead + 1)

    def _wind(self, wind: Token) -> None:
        after = self._peek()
        if after.kind == "number" and 1 <= after.number <= 4:
            if self._takes_word(0):
                raise slips.round_or_count(wind, after, self._peek(1))
            self._placed("round", wind)
            self._take()
        else:
            self._tiles(wind)

    def _place(self, word: Token) -> None:
        if _is_wind(self._peek()):
            self._placed(word.meaning, self._take())
            hand_number = word.meaning == "round" and 1 <= self._peek().number <= 4
            if hand_number and not self._takes_word(0):
                self._take()
        elif self._peek().kind == "placed wind" and self._peek().meaning == word.meaning:
            self._placed_wind(self._take())
        elif word.text.lower() != word.meaning:
            self.said.claims.append(_WIND_YAKU[word.meaning])
        else:
            self._dangling(word, f"needs a wind, as in `{word.meaning} south`.")

    def _placed_wind(self, token: Token) -> None:
        self._fact(token.meaning, token.tiles[0], token.text)

    def _placed(self, place: str, wind: Token) -> None:
        self._fact(place, wind.tiles[0], f"{place} {wind.text}")

    def _dealer(self, word: Token) -> None:
        self._fact("dealer", word.meaning == "dealer", word.text)

    def _pao(self, word: Token) -> None:
        self._fact("pao", True, word.text)
        if self._peek().kind == "wind" and not self._wind_is_spoken_for():
            self._placed("pao seat", self._take())

    # Numbers.

    def _takes_word(self, ahead: int) -> bool:
        """Whether the number there is the count of the next word, which has none of its own."""
        word, value = self._peek(ahead + 1), self._peek(ahead + 2)
        if word.kind not in _COUNTED:
            return False
        if value.kind == "number":
            return ahead > _LOOKAHEAD - 4 or self._takes_word(ahead + 2)
        own_tiles = value.kind == "indicator" or (value.kind == "tiles" and len(value.tiles) < 3)
        return not (word.kind == "bonus" and own_tiles)

    def _number(self, number: Token) -> None:
        after = self._peek()
        if after.meaning == "riichi" and self._peek(1).meaning == "sticks":
            self._take()
            self._counted(self._take(), number)
        elif after.text.lower() == "red" and self._peek(1).meaning == "dora":
            self.at += 2
            self._counted(Token("count", "red dora", "aka"), number)
        elif after.kind in _COUNTED and (self._is_first_number() or self._takes_word(-1)):
            self._counted(self._take(), number)
            self._drop_bare_dora(after)
        else:
            self.said.numbers.append(number)

    def _is_first_number(self) -> bool:
        """In `3 30 honba 2` the 30 is not the honba; after prose, a number always binds."""
        return self.said.prose or self.tokens[self.at - 2].kind != "number"

    def _drop_bare_dora(self, word: Token) -> None:
        """The second word of `2 ura dora` or `no aka dora`, unless it has a value of its own."""
        if word.meaning in ("ura", "aka") and self._peek().meaning == "dora":
            value = self._peek(1)
            counts = value.kind == "number" and not self._takes_word(1)
            if not (counts or value.kind == "indicator" or 0 < len(value.tiles) < 3):
                self._take()

    def _count(self, word: Token) -> None:
        if word.meaning == "aka" and self._peek().meaning == "dora":
            self._drop_bare_dora(word) if self._peek(1).kind != "number" else self._take()
        if self._peek().kind == "number":
            self._counted(word, self._take())
        elif word.meaning == "kita":
            kita = self.said.facts.pop("kita", 0) + 1
            self._fact("kita", within_limit("kita", kita), word.text)
            self.said.remarks.append("I counted each bare `kita` as one North set aside.")
        elif self._peek().text.startswith("-"):
            raise HandError(f"{quoted(f'{word.text} {self._peek().text}')}: a count starts at 0.")
        else:
            self._dangling(word, f"needs a number, as in `{word.meaning} 2`.")

    def _counted(self, word: Token, number: Token) -> None:
        wording = f"{word.text} {number.text}"
        self._fact(word.meaning, within_limit(word.meaning, number.number, wording), wording)

    # Other words.

    def _declared(self, word: Token) -> None:
        self.said.state(self.said.declared, word.meaning, True, word.text)

    def _claim(self, word: Token) -> None:
        self.said.claims.append(word.meaning)

    def _name(self, word: Token) -> None:
        self.said.state(self.said.names, word.kind, word.meaning, word.text)

    def _flag(self, word: Token) -> None:
        self._fact(word.kind, word.meaning != "closed", word.text)

    def _house(self, word: Token) -> None:
        everyday = word.text.lower() == ALL_LOCAL and self._peek().kind == "unknown"
        if not (self.said.prose and everyday and self._peek() is not END):  # "my local club"
            self.said.state(self.said.house, word.meaning, True, word.text)

    def _not(self, no: Token) -> None:
        word, said = self._peek(), self.said
        wording = f"{no.text} {word.text}"
        if word.kind == "house" or word.meaning in HOUSE_WHEN_DENIED:
            said.state(
                said.house, HOUSE_WHEN_DENIED.get(word.meaning, word.meaning), False, wording
            )
        elif word.kind == "declared":
            said.state(said.declared, word.meaning, False, wording)
        elif word.kind == "dealer":
            self._fact("dealer", word.meaning != "dealer", wording)
        elif word.kind in ("sanma", "pao", "exposure"):
            self._fact(word.kind, word.meaning == "closed", wording)
        elif word.kind in _COUNTED:
            self._fact(word.meaning, 0, wording)
        elif word.meaning == "tsumo" or (word.meaning == "ron" and not said.prose):
            self._fact("tsumo", word.meaning != "tsumo", wording)
        elif word.kind == "claim":
            return  # "Why not pinfu?" asks what `pinfu` asks.
        else:
            self._dangling(no._replace(text=wording.strip()), "cancels nothing that I know.")
            return
        self._drop_bare_dora(self._take())

    def _unknown(self, token: Token) -> None:
        if token.kind == "garbled" or not self.said.prose:
            raise slips.unknown(token, self.said.text)
        self.skipped += 1
        if len(self.said.remarks) < MOST_REMARKS and (remark := slips.near_word(token.text)):
            self.said.remarks.append(remark)

    _HANDLERS: ClassVar[dict[Kind, Callable[["Reader", Token], None]]] = {
        "tiles": _tiles,
        "letters": _tiles,
        "dragon": _tiles,
        "wind": _wind,
        "meld": _meld,
        "number": _number,
        "plus": _plus,
        "exposure": _flag,
        "how": _how,
        "declared": _declared,
        "claim": _claim,
        "place": _place,
        "placed wind": _placed_wind,
        "dealer": _dealer,
        "bonus": _bonus,
        "indicator": _indicator,
        "count": _count,
        "discards": _discards,
        "pao": _pao,
        "platform": _name,
        "sanma": _flag,
        "house": _house,
        "limit": _name,
        "not": _not,
        "unknown": _unknown,
        "garbled": _unknown,
    }
