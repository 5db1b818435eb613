"""Tokens → facts. Each word of the game takes the tile or the number that belongs to it."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches

from scoring.chat.fact import Fact
from scoring.chat.persons import is_wind, join_places, mark_player
from scoring.chat.token import TILES, Token, Tokens
from scoring.chat.vocabulary import SCORING_WORDS, tokens_of
from scoring.impossible import word_of
from scoring.notation.vocabulary import HOUSE_WORDS
from scoring.readings import call_of
from scoring.tiles import COPIES, DRAGONS, FIVES, NORTH, WIND_IDS, WINDS, Tiles, plain, spell

_MOST_TYPOS_TRIED = 20
_POINTS = 300  # And more: such a number counts nothing else.
_TAKES_A_TILE = ("how", "win", "plus", "drew", "threw", "came", "passed", "call", "bonus")
# Verbs choose their tiles in this order, so that the more particular choose first.
_VERBS = (("plus", "how"), ("drew", "threw", "came", "pond", "passed"), ("win", "dealt_in"))
_WINS = ("how", "win", "drew")
_USUAL_FU = (25, *range(20, 111, 10))
_DRAGON_YAKU = dict(zip(DRAGONS, ("haku", "hatsu", "chun"), strict=True))
_LINKS = (",", "、")


def facts_in(tokens: Tokens) -> list[Fact]:
    """Marks the tokens that it takes as used, and turns those that name a player into persons."""
    binder = _Binder(tokens)
    _add_near_misses(tokens)
    _take_dragons_as_yaku(tokens)
    join_places(tokens)
    for step in (binder.count, binder.place, binder.bonus_tiles, binder.call, binder.player):
        binder.each(step)
    for kinds in _VERBS:
        binder.each(binder.verb, kinds)
    binder.each(binder.word)
    return sorted(binder.facts, key=lambda fact: fact.at)


def _add_near_misses(tokens: Tokens) -> None:
    """A typo stands for its word, with the unknown one still beside it to cast doubt."""
    words = [token for token in tokens if token.kind == "unknown" and 3 < len(token.text) < 10]
    for token in words[:_MOST_TYPOS_TRIED]:
        typed = token.text.lower()
        alike = [word for word in SCORING_WORDS if word[0] == typed[0]]
        if near := get_close_matches(typed, alike, 1, 0.76):
            at = tokens.index(token)
            tokens[at + 1 : at + 1] = tokens_of(SCORING_WORDS[near[0]], token.text)


def _take_dragons_as_yaku(tokens: Tokens) -> None:
    """In a list of yaku with no tiles, as in `all triplets + red dragon`."""
    listed = tokens.has("claim") or (tokens.has("declared") and not tokens.has("call"))
    if not listed or tokens.has("tiles", "meld", "indicator"):
        return
    for at, token in enumerate(tokens):
        if token.single and token.tiles[0] in DRAGONS and tokens.at(at - 1).kind != "bonus":
            token.kind, token.meaning = "claim", _DRAGON_YAKU[token.tiles[0]]
            token.tiles = ()


def _as_set(token: Token, call: str) -> Tiles:
    """The meld that these tiles are, for that call. `pon chun` names a set by one tile."""
    tiles = token.tiles if token.kind in TILES else ()
    alike = len(set(map(plain, tiles))) == 1 and len(tiles) != 2
    if alike and call != "chi" and (call != "any" or token.kind == "honor"):
        size = COPIES if call.endswith("kan") else 3
        tiles += (plain(tiles[0]),) * (size - len(tiles))
    made = call_of(tiles)
    return tiles if made and (call == "any" or made[-3:] == call[-3:]) else ()


class _Binder:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.facts: list[Fact] = []

    def each(self, step: Callable[[int, Token], None], kinds: tuple[str, ...] = ()) -> None:
        for at, token in enumerate(self.tokens):
            if not token.used and (not kinds or token.kind in kinds):
                step(at, token)

    def _add(self, what: str, at: int, words: str = "", *taken: Token, tiles: Tiles = ()) -> Fact:
        for token in (self.tokens[at], *taken):
            token.used = True
        quote = " ".join(dict.fromkeys(token.text for token in (self.tokens[at], *taken)))
        self.facts.append(Fact(what, at, words, tiles, quote=quote))
        return self.facts[-1]

    def _object(
        self, at: int, fits: Callable[[Token], object], skipping: tuple[str, ...] = ("is",)
    ) -> int | None:
        """The place of the fitting token beside a word, if no other word holds it closer."""
        tokens, word = self.tokens, self.tokens[at]
        before, after = tokens.beside(at, -1, skipping), tokens.beside(at, 1, skipping)
        backward = tokens.touch(before, at) and (word.verb_last or not tokens.touch(at, after))
        if word.kind in ("call", "bonus", "indicator"):  # `the 345p was a chi`, `the 2m indicator`
            backward |= tokens.at(at - 1).kind == "is" and not tokens.at(after).single
            backward |= word.kind != "call" and tokens.at(before - 1).kind == "stop"
        for place, step in ((before, -1), (after, 1)) if backward else ((after, 1), (before, -1)):
            token, rival = tokens.at(place), tokens.at(place + step)
            closer = tokens.touch(place, place + step) and not tokens.touch(place, at)
            closer |= (
                step < 0 and word.kind in ("bonus", "call") and place == at - 1 and token.spaced
            )
            if (
                not token.used
                and fits(token)
                and not (closer and rival.kind in _TAKES_A_TILE and not rival.used)
            ):
                return place
        return None

    def _further(self, at: int) -> Tiles:
        """Takes the rest of a list of single tiles, up to one that begins something else."""
        link = self.tokens.at(at + 1)
        place = at + 1 + (link.kind == "join" or link.text in _LINKS)
        token, after = self.tokens.at(place), self.tokens.at(place + 1)
        begins = after.kind in ("is", "place", "came", "how", "call", "number", "win")
        if (
            not token.single
            or begins
            or (place > at + 1 and after.kind not in ("stop", "join", "earlier"))
        ):
            return ()
        token.used = True
        return token.tiles + self._further(place)

    def count(self, at: int, word: Token) -> None:
        """`2 honba`, `dora 2`."""
        if word.kind not in ("count", "bonus"):
            return
        tokens, what = self.tokens, word.meaning.removesuffix("_or_riichi")
        earlier, later = tokens.beside(at, -1), tokens.beside(at, 1)
        before, after = tokens.at(earlier), tokens.at(later)
        if what == "kita" and (self._norths(at, before) or self._norths(at, after)):
            return
        if word.kind == "bonus" and (
            after.kind == "indicator" or (after.single and later > at + 1)
        ):
            return
        own = before.kind == "number" and not before.used
        if own and after.kind == "number" and tokens.at(later + 1).kind not in ("count", "bonus"):
            # In `east 2 honba 1` and `2 ドラ1`, the number before is another word's.
            own = not (is_wind(tokens.at(earlier - 1)) or not after.spaced)
        number = before if own else after
        if number.kind == "number" and not number.used and number.number < _POINTS:
            fact = self._add(what, at, f"{what} {number.number}", number)
            fact.stance = "stated" if number.number else "denied"
            if not own and word.text.lower().startswith("riichi stick"):  # Or `riichi, sticks 2`.
                self._add("hint", at, "riichi")
        counts_nothing = tokens.at(later + 1).kind not in ("count", "bonus")
        if what == "han" and own and after.number in _USUAL_FU and counts_nothing:  # `3 han 40`
            self._add("fu", later, f"fu {after.number}")

    def _norths(self, at: int, token: Token) -> bool:
        if found := set(token.tiles) == {NORTH} and token.meaning in ("counted", "4z"):
            self._add("kita", at, f"kita {len(token.tiles)}", token)
        return found

    def place(self, at: int, word: Token) -> None:
        """`south round`, `east 2`."""
        after = self.tokens.at(at + 1)
        if word.kind == "drew" and len(after.tiles) > 1:
            self._norths(at, after)  # `pulled two norths`
        elif word.kind == "round":
            hand_number = [after] if after.kind == "number" and not after.used else []
            self._add("round", at, f"round {WIND_IDS[word.tiles[0]]}", *hand_number)
        elif word.kind == "honor" and is_wind(word):
            numbers_a_hand = after.kind == "number" and 1 <= after.number <= len(WINDS)
            if numbers_a_hand and not after.used:
                self._add("round", at, f"round {WIND_IDS[word.tiles[0]]}", after)

    def bonus_tiles(self, at: int, word: Token) -> None:
        """`dora 3m`, `the indicator was 2p`, `5p is red`."""
        tokens, before = self.tokens, self.tokens.at(at - 1)
        if (
            word.kind == "red"
            and (five := self._object(at, lambda token: token.single)) is not None
        ):
            also = tokens.at(five - 2) if tokens.at(five - 1).kind == "join" else tokens[five]
            for token in dict.fromkeys((tokens[five], also)):  # `5p and 5s are red`
                if token.single and token.tiles[0] in FIVES:
                    self._add("red", at, "", token, tiles=token.tiles)
        if word.kind not in ("bonus", "indicator") or tokens.at(at + 1).kind == "indicator":
            return
        what, place = (
            word.meaning,
            self._object(at, lambda t: t.kind in TILES and len(t.tiles) <= 2),
        )
        if word.kind == "indicator":
            what = "ura indicator" if before.meaning == "ura" else "indicator"
            if before.kind == "bonus":
                before.used = True
                place = self._object(at - 1, lambda token: token.single) if place is None else place
        if place is not None:
            tokens[place].used = True
            tiles = tokens[place].tiles + (self._further(place) if place > at else ())
            self._add(what, at, f"{what} {spell(tiles)}", tokens[place], tiles=tiles)

    def call(self, at: int, word: Token) -> None:
        if word.kind == "meld":
            self._add("meld", at, word.meaning, tiles=word.tiles)
        if word.kind != "call":
            return
        tokens = self.tokens
        before, after = tokens.at(at - 1), tokens.at(at + 1)
        call = "any" if word.meaning == "open" else word.meaning
        names_a_wait = (
            word.text == "カン" and after.single and tokens.at(at + 2).kind in ("how", "win")
        )
        if call == "closed_kan" and before.meaning == "chankan" and not after.single:
            self._add("robbed kan", at)
        elif names_a_wait or (call == "any" and after.kind == "call"):  # `カン2pツモ`, `called chi`
            word.used = True
        else:
            if before.kind == "exposure" and call == "kan":
                call, before.used = f"{before.meaning}_kan", True
            skipping = ("is", "call", "other", "from", "round", "dealer", "seat")
            if (
                place := self._object(at, lambda token: _as_set(token, call), skipping)
            ) is not None:
                self._melds(at, place, call)

    def _melds(self, at: int, place: int, call: str) -> None:
        """The set at that place, and any that are listed with it."""
        tokens, step = self.tokens, 1 if place > at else -1
        for between in tokens[min(at, place) + 1 : max(at, place)]:
            between.used |= between.kind == "call"
        self._add("meld", at, call, tokens[place], tiles=_as_set(tokens[place], call)).passive = (
            step < 0
        )
        if step < 0 and not tokens[at].verb_last:
            return
        while tokens.at(place + step).kind == "join" or tokens.at(place + step).text in _LINKS:
            more = tokens.at(place := place + 2 * step)
            if (
                more.used
                or not _as_set(more, call)
                or tokens.at(place + step).kind not in ("stop", "join", "from")
            ):
                break
            self._add("meld", at, call, more, tiles=_as_set(more, call)).unclear = (
                len(more.tiles) > 1
            )

    def player(self, at: int, word: Token) -> None:
        mark_player(self.tokens, at)

    def verb(self, at: int, word: Token) -> None:
        tokens = self.tokens
        skipping: tuple[str, ...] = () if word.kind == "plus" else ("is", "me")
        if word.kind in ("pond", "how", "win", "dealt_in"):
            skipping += ("other", "the_dealer", "from", "may", "blocked")
        if word.kind in ("win", "drew") or (word.kind == "how" and word.verb_last):
            skipping += ("declared",)
        if word.kind == "threw" and not word.text.isascii():
            skipping += ("other",)  # `2p是对家打的`
        takes_many = word.text.lower() in ("discards", "passed", "捨て牌")  # As in the notation.
        place = self._object(at, lambda t: t.single or (takes_many and t.kind == "tiles"), skipping)
        what = word.meaning if word.kind == "how" else word.kind
        if word.kind == "plus" and place != at + 1:
            word.kind = "join"
        elif place is None:
            self._add(what, at).number = self._bare_number(at) if word.kind in _WINS else 0
        else:
            tokens[place].used = True
            listed = word.kind in ("threw", "pond", "passed") and place > at
            tiles = tokens[place].tiles + (self._further(place) if listed else ())
            self._add(what, at, "", tokens[place], tiles=tiles).passive = (
                place < at and not word.verb_last
            )

    def _bare_number(self, at: int) -> int:
        """`ron on the 3`, of whichever suit the hand waits on."""
        number = self.tokens.at(at + (-1 if self.tokens[at].verb_last else 1))
        after = self.tokens.at(at + 2)
        if number.kind != "number" or number.used or not 1 <= number.number <= 9:
            return 0
        number.used = self.tokens[at].verb_last or after.kind in ("stop", "join", "declared")
        return number.number * number.used

    def word(self, at: int, word: Token) -> None:
        """One that takes nothing, or that lacks what it takes and is only a hint."""
        meaning, after = word.meaning, self.tokens.at(at + 1)
        match word.kind:
            case "tiles" | "honor" if word.single and self._is_anothers(at):
                self._add("came", at, tiles=word.tiles)
            case "declared":
                self._add(meaning, at, word_of(meaning))
            case "claim" | "dealer" | "platform" | "exposure" | "hint":
                self._add(word.kind, at, meaning)
            case "seat":
                self._add("dealer", at, f"seat {WIND_IDS[word.tiles[0]]}")
            case "limit":
                self._add("limit", at, meaning.replace("_", " "))
            case "sanma":
                self._add("sanma", at, "sanma")
            case "house":
                self._add("house", at, HOUSE_WORDS[meaning].partition(",")[0])
            case "liable" | "pays":
                self._add(word.kind, at)
            case "call":
                self._add("hint", at, meaning if meaning in ("chi", "pon") else "called")
            case "bonus" if after.meaning == meaning and not after.used:  # `ura ura`
                self._add(meaning, at, f"{meaning} 2", after)
            case "bonus" | "count" if meaning not in ("han", "fu"):
                self._add("hint", at, meaning)
            case "indicator":
                self._add("hint", at, "dora")
                for fact in [fact for fact in self.facts if fact.what == "dora" and fact.tiles]:
                    # `dora 3m, that is the flipped tile`
                    other = replace(fact, words=f"indicator {spell(fact.tiles)}")
                    self.facts.append(other)

    def _is_anothers(self, at: int) -> bool:
        """`the 8s off him`, `toimen's 9p`."""
        before, after, later = (self.tokens.at(at + step) for step in (-1, 1, 2))
        owned = (
            before.kind in ("other", "the_dealer")
            and before.text.endswith("s")
            and after.kind == "stop"
        )
        return before.kind not in TILES and (
            owned or (after.kind == "from" and later.kind in ("other", "the_dealer"))
        )
