"""A message about one hand or value → that hand in strict notation, and its doubts."""

from dataclasses import replace
from typing import NamedTuple

from scoring.chat.binding import facts_in
from scoring.chat.doubts import CAUSE, Doubt
from scoring.chat.fact import VALUES, WINS, Fact
from scoring.chat.ownership import assign
from scoring.chat.situation import Situation
from scoring.chat.stance import weigh
from scoring.chat.tile_phrases import with_tiles
from scoring.chat.tiles_told import Told, meld_words, told
from scoring.chat.token import ACTS, EDGE, TILES, Token, Tokens
from scoring.chat.tokenizer import tokenize
from scoring.hand import HAND_SIZE, Win
from scoring.notation import unreadable
from scoring.notation.cleanup import clean
from scoring.readings import call_of
from scoring.tiles import EAST, RED_OF, WIND_IDS, WINDS, Tile, Tiles, spell
from scoring.waits import completing_tiles

ENOUGH_TO_ASK = 5  # Fewer tiles are chat, or part of a question on the rules.
ENOUGH_FOR_A_HAND = 9
OPENING = ("open", "called", "chi", "pon")  # As an exposure or a hint.
_MOST_CLAIMS = 3
_NEAR = 4  # Words.
_OF_THE_WALL = ("dora", "ura", "rinshan")  # Hints.
_OF_A_VALUE = (
    *VALUES,
    *WINS,
    *ACTS,
    "dealer",
    "round",
    "honba",
    "sticks",
    "platform",
    "sanma",
    "house",
)
_LAST_MOMENT = ("chankan", "haitei", "houtei", "rinshan")
_BONUS = ("dora", "ura", "aka")
_REMOVABLE = (
    "riichi",
    "ippatsu",
    "haitei",
    "houtei",
    "rinshan",
    "chankan",
    "honba",
    "sticks",
    "dora",
    "ura",
)


class Sentence(NamedTuple):
    tokens: Tokens
    facts: list[Fact]
    winner: Token | None  # If it is not the asker.
    remarks: list[str]

    @property
    def tile_count(self) -> int:
        """Of those that can be nothing but tiles."""
        loose = sum(len(t.tiles) for t in self.tokens if t.kind == "tiles" and not t.used)
        garbled = sum(len(t.text) for t in self.tokens if t.kind == "garbled")
        return loose + garbled + 3 * sum(fact.what == "meld" for fact in self.facts)

    @property
    def lacks_suits(self) -> bool:
        """Whether it has a hand's worth of bare digits. They may yet be scores in hundreds."""
        numbers = [t for t in self.tokens if t.kind == "number" and t.text.isdigit() and not t.used]
        return sum(len(token.text) for token in numbers if token.number % 100) > ENOUGH_FOR_A_HAND

    @property
    def is_open(self) -> bool:
        return any(fact.words in OPENING and fact.sure for fact in self.facts)

    def states(self, *whats: str) -> bool:
        return any(fact.what in whats for fact in self.facts)

    def situation(self, facts: list[Fact]) -> Situation:
        """It changes the facts as it works, so it is given copies."""
        return Situation(self.tokens, [replace(fact) for fact in facts], self.winner)


class Notated(NamedTuple):
    text: str
    doubts: list[Doubt]
    # Doubts whose answers depend on the hand: a call with no tiles, and a win with no tile.
    vague_call: Fact | None = None
    vague_win: bool = False
    others_tiles: Tiles = ()  # Mentioned, and taken to be no concern of the hand.


def read_sentence(message: str, *, supposing: bool = False) -> Sentence:
    """Raises `HandError` for a message that is too long, or holds a tile that does not exist."""
    text, remarks = clean(message)
    tokens = Tokens(with_tiles(tokenize(text)))
    facts = facts_in(tokens)
    weigh(tokens, facts, supposing=supposing)
    return Sentence(tokens, facts, assign(tokens, facts), remarks)


def as_hand(sentence: Sentence) -> Notated:
    tokens = sentence.tokens
    situation = sentence.situation([fact for fact in sentence.facts if fact.what not in VALUES])
    marks = situation.win.tiles
    melds = [fact for fact in situation.facts if fact.what == "meld" and fact.meant]
    hand = told(tokens, melds, marks[0] if marks else None)
    _refuse_what_is_not_tiles(tokens, hand)
    if hand.size == HAND_SIZE - 2 and marks:
        hand.loose.append(marks.pop())  # `... 5p ron` was the hand's own last tile.
    if hand.size < HAND_SIZE and not marks and (situation.way or sentence.states(*_LAST_MOMENT)):
        marks += _only_candidate(tokens, hand)
    if hand.size == HAND_SIZE - 1 and not marks:
        marks += _wait_by_number(situation.facts, hand)
    words, doubts = situation.settle()
    doubts = [
        *_reds(hand, situation),
        *_strays(hand, situation),
        *doubts,
        *_unsure_melds(hand, words, situation.facts),
        *_sets_told_apart(tokens, hand),
    ]
    if len(marks) > 1:
        doubts.insert(0, Doubt("winning", tuple(f"+{spell([tile])}" for tile in marks)))
    doubts += [Doubt(CAUSE)] * situation.refused
    mark = [f"win {spell(marks[:1])}"] if marks else []
    claims = situation.claims()[:_MOST_CLAIMS]
    text = " ".join([spell(hand.loose), *map(meld_words, hand.melds), *mark, *claims, *words])
    won = situation.win.told or sentence.states(*_LAST_MOMENT)
    others = tuple(
        f.tiles[0] for f in situation.facts if f.tiles and f.whose == "theirs" and not marks
    )
    asks_waits = tokens.has("waits") and not situation.way
    asks_waits |= any(doubt.about == "tile" for doubt in doubts)
    return Notated(text, doubts, situation.vague_call, won and not marks and not asks_waits, others)


def _only_candidate(tokens: Tokens, hand: Told) -> list[Tile]:
    """In a win with no tile named, the one tile mentioned among words that are all known."""
    if len(hand.strays) != 1 or not hand.strays[0].single or hand.strays[0].kind != "tiles":
        return []
    at = tokens.index(hand.strays[0])
    if any(
        token.kind in ("unknown", "not", "wish", "earlier")
        for token in tokens[max(at - 3, 0) : at + 4]
    ):
        return []
    return [*hand.strays.pop().tiles]


def _wait_by_number(facts: list[Fact], hand: Told) -> list[Tile]:
    numbers = {fact.number for fact in facts if fact.number and fact.meant}
    waits = completing_tiles(Win(tuple(hand.loose))) if numbers else ()
    return [tile for tile in waits if tile < EAST and tile % 9 + 1 in numbers]


def _refuse_what_is_not_tiles(tokens: Tokens, hand: Told) -> None:
    for token in tokens:
        if token.kind == "garbled":
            raise unreadable.not_tiles(token.text)
        digits = (
            token.kind == "number"
            and not token.used
            and len(token.text) > 1
            and token.text.isdigit()
        )
        if digits and hand.size < HAND_SIZE - 1:
            raise unreadable.no_suit(token.text)


def as_value(sentence: Sentence) -> Notated:
    """`3 han 30 fu`, for whoever won."""
    counted, tokens = sentence.states("han"), sentence.tokens
    facts = [
        fact
        for fact in sentence.facts
        if (fact.what in _OF_A_VALUE and not (counted and fact.what == "limit"))
        or (fact.what == "hint" and fact.words in ("tsumo", "dealer", "honba", "sticks"))
    ]
    words, doubts = sentence.situation(facts).settle()
    for at, token in enumerate(tokens):
        if token.used:
            continue
        if token.text.lower() == "3p":
            words.append("sanma")
        elif token.kind == "honor" and token.tiles[0] in WINDS:
            doubts.append(Doubt("dealer", ("", f"seat {WIND_IDS[token.tiles[0]]}"), token.text))
        elif token.kind == "number" and tokens.at(at + 1).kind == "or":  # `2 or 3 han`
            what = "fu" if token.number >= 20 else "han"
            doubts.append(Doubt(what, (f"{what} {token.number}", ""), token.text))
    # Dora beside a number of han may or may not be counted in it.
    bonus = [
        fact for fact in sentence.facts if fact.what in _BONUS and not fact.tiles and fact.meant
    ]
    for han in [one for one in words if one.startswith("han ")] if bonus else ():
        total = sum(int(one.split()[1]) for one in (han, *(fact.words for fact in bonus)))
        doubts.append(Doubt("han", (han, f"han {total}"), bonus[0].quote))
    return Notated(" ".join(words), doubts)


def as_words(sentence: Sentence, *, listing: bool = False) -> Notated:
    """What a message with no hand in it says: a list of yaku, or changes to an earlier hand."""
    situation = sentence.situation(sentence.facts)
    words, doubts = situation.settle()
    words += [
        f"no {what}"
        for what in _REMOVABLE
        if what in situation.denied and what not in situation.told
    ]
    for fact in situation.facts:
        if fact.what == "meld" and fact.sure:
            words.append(meld_words(fact))
        elif fact.what == "meld" and fact.meant:
            doubts.append(Doubt("called", ("", meld_words(fact)), fact.quote))
    words += ["open"] * (listing and sentence.is_open)
    words += [f"win {spell([tile])}" for tile in situation.win.tiles[:1]]
    doubts += [Doubt(CAUSE)] * situation.refused
    return Notated(" ".join([*situation.claims(), *words]), doubts, situation.vague_call)


def _strays(hand: Told, situation: Situation) -> list[Doubt]:
    """What each tile that found no place might have been."""
    doubts = []
    for token in hand.strays:
        tile = spell(token.tiles)
        by_name = token.kind == "honor" or token.text.replace(" ", "").isalpha()
        if by_name and token.tiles[0] in WINDS and token.tiles[1:] in ((), token.tiles[:1]):
            wind = WIND_IDS[token.tiles[0]]
            answers = [
                f"{place} {wind}"
                for place, about in (("seat", "dealer"), ("round", "round"))
                if about not in situation.told
            ]
            if len(answers) == len(token.tiles) == 2:  # `south south 3`
                answers.append(" ".join(answers))
        elif token.text.lower() in ("red", "reds"):
            answers = [f"aka {len(token.tiles)}"]
            answers += [f"({tile})"] if call_of(token.tiles) else []
        else:
            answers = [f"({tile})" if call_of(token.tiles) else f"discards {tile}"]
        if token.single and _may_be_dora(situation.tokens, token):
            answers += [f"indicator {tile}", f"dora {tile}"]
        if token.single and hand.size < HAND_SIZE and not situation.win.tiles:
            answers[:0] = [f"+{tile}"] if situation.way else [f"ron {tile}", f"tsumo {tile}"]
        elif token.single and (situation.tokens.has("correction") or not situation.win.tiles):
            answers.insert(0, f"+{tile}")
        about = "aka" if [answer.split()[0] for answer in answers] == ["aka"] else "tile"
        doubts.append(Doubt(about, ("", *answers), token.text))
    for meld in hand.misfits:  # `my 9s got ponned`
        doubts.append(Doubt("tile", ("", f"discards {spell(meld.tiles[:1])}"), meld.quote))
    return doubts


def _may_be_dora(tokens: Tokens, stray: Token) -> bool:
    at = tokens.index(stray)
    near = tokens[max(at - _NEAR, 0) : at + _NEAR + 1]
    return any(t.kind in ("bonus", "indicator") or t.meaning in _OF_THE_WALL for t in near)


def _reds(hand: Told, situation: Situation) -> list[Doubt]:
    """Makes red each five that is said to be."""
    doubts = []
    for fact in situation.facts:
        if fact.what == "red" and fact.sure:
            _redden(fact.tiles[0], hand, situation.win.tiles)
        elif fact.what == "red" and fact.meant:
            doubts.append(Doubt("aka", ("", "aka 1"), fact.quote))
    return doubts


def _redden(five: Tile, hand: Told, marks: list[Tile]) -> None:
    for tiles in (hand.loose, marks):
        if five in tiles:
            tiles[tiles.index(five)] = RED_OF[five]
            return
    for meld in [meld for meld in hand.melds if five in meld.tiles][:1]:
        at = meld.tiles.index(five)
        meld.tiles = (*meld.tiles[:at], RED_OF[five], *meld.tiles[at + 1 :])


def _sets_told_apart(tokens: Tokens, hand: Told) -> list[Doubt]:
    """A set by itself, after a word that is not known: that word may mean calling it."""
    return [
        Doubt("called", ("", f"({spell(token.tiles)})"), f"{before.text} {token.text}")
        for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], EDGE], strict=False)
        if before.kind == "unknown" and token.kind == "tiles" and not token.used
        if len(token.tiles) == 3 and call_of(token.tiles)
        if after.kind not in TILES and token not in hand.strays
    ]


def _unsure_melds(hand: Told, words: list[str], facts: list[Fact]) -> list[Doubt]:
    doubts = [Doubt("called", ("", meld_words(meld)), meld.quote) for meld in hand.optional]
    closed = any("riichi" in one for one in words) or any(
        (fact.what, fact.words) == ("exposure", "closed") and fact.sure for fact in facts
    )
    for meld in hand.melds:
        if meld.words == "kan" and closed:
            meld.words = "closed_kan"
        elif meld.words == "kan" and meld.unclear:
            kan = spell(meld.tiles)
            doubts.append(Doubt("kan", (f"({kan})", f"[{kan}]"), meld.quote))
    return doubts
