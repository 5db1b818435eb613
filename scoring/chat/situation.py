"""Facts → what is stated of the winner, in notation, and a doubt for whatever is not sure."""

from scoring.chat.doubts import CAUSE, Doubt
from scoring.chat.fact import VALUES, WINS, Fact
from scoring.chat.the_win import is_anothers_discard, the_win
from scoring.chat.token import ACTS, Token, Tokens
from scoring.impossible import KINDS_OF_RIICHI
from scoring.notation.printing import claim_words
from scoring.tiles import EAST, WIND_IDS, spell
from scoring.yaku import YAKU

_RIICHI = ("riichi", *KINDS_OF_RIICHI)
_AFTER_RIICHI = (*KINDS_OF_RIICHI, "ippatsu")
_LISTS = ("dora", "ura", "indicator", "ura indicator")  # Said twice with tiles, both hold.
_NOT_NOTATION = (*WINS, *ACTS, "passed", "meld", "red", "hint", "claim", "exposure", "robbed kan")
_DEALER = ("dealer", "seat east")


def _counts(what: str) -> tuple[str, ...]:
    return tuple(f"{what} {number}" for number in (1, 2, 3))


# For each hint: the answers to the doubt that it raises, and what else would already settle it.
_HINTS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "tsumo": (("tsumo",), ()),
    "riichi": (("riichi",), _RIICHI),
    "sticks_or_riichi": (("riichi", "sticks 1"), (*_RIICHI, "sticks")),
    "ippatsu": (("ippatsu", "riichi ippatsu"), ()),
    "last": (("haitei", "houtei"), ("haitei", "houtei")),
    "rinshan": (("rinshan",), ("indicator",)),
    "chankan": (("chankan",), ()),
    "first": (
        ("double riichi", "tsumo dealer heavenly hand", "chiihou", "renhou"),
        ("double_riichi", "tenhou", "chiihou", "renhou", "discards"),
    ),
    "dealer": (("dealer",), ()),
    "dora": (_counts("dora"), ("indicator",)),
    "ura": (_counts("ura"), ("ura indicator", "indicator")),
    **{what: (_counts(what), ()) for what in ("aka", "kita", "honba", "sticks")},
}


class Situation:
    def __init__(self, tokens: Tokens, facts: list[Fact], winner: Token | None) -> None:
        self.tokens, self.facts = tokens, facts
        self.win = the_win(tokens, facts)
        self.refused = self.win.refused
        self.vague_call: Fact | None = None
        self.denied: set[str] = set()
        # By what they are about: the facts that may be the winner's, in the order told.
        self.told: dict[str, list[Fact]] = {"tsumo": self.win.ways} if self.win.ways else {}
        for fact in facts:
            if fact.what not in _NOT_NOTATION:
                self._take(fact)
        self._players(winner)
        self._furiten()
        self._hinted = self._hints()
        self._hinted += self._riichi_implied()

    def _tell(self, about: str, like: Fact, words: str, *, unclear: bool = False) -> None:
        told = Fact(
            about,
            like.at,
            words,
            quote=like.quote,
            unclear=unclear,
            contested=like.contested and unclear,
        )
        self.told.setdefault(about, []).append(told)

    def _take(self, fact: Fact) -> None:
        about = f"house {fact.words}" if fact.what == "house" else fact.what
        if fact.meant:
            self._tell(about, fact, fact.words, unclear=not fact.sure)
            if fact.what == "house" and not fact.sure:
                self._tell(about, fact, f"no {fact.words}", unclear=True)
        elif fact.words in _DEALER and (fact.whose == "theirs") == (fact.stance == "stated"):
            self._tell("dealer", fact, "non-dealer", unclear=fact.contested)
        elif fact.whose == "theirs":
            return
        elif fact.contested and fact.stance == "denied":
            self._tell(about, fact, fact.words, unclear=True)  # The denial may itself be denied.
        elif fact.what == "house" and fact.stance == "denied":
            self._tell(about, fact, f"no {fact.words}")
        elif fact.stance == "denied" or fact.what not in (*VALUES, "dora", "ura"):
            self.denied.add(
                fact.words if fact.what in (*VALUES, "platform", "dealer", "round") else about
            )

    def _players(self, winner: Token | None) -> None:
        """What the seats of the players who are named say about the winner's."""
        liable = next(
            (fact for fact in self.facts if fact.what == "liable" and fact.stance == "stated"), None
        )
        named = (
            [
                one
                for one in (liable.subject, self.tokens.at(liable.at + 1))
                if one and _seat_of(one)
            ]
            if liable
            else []
        )
        if liable:
            seats = [WIND_IDS[seat] for one in named[:1] if (seat := _seat_of(one))]
            self._tell("pao", liable, " ".join(["pao", *seats]), unclear=liable.unclear)
        for at, token in enumerate(self.tokens):
            if not (seat := _seat_of(token)):
                continue
            like = Fact("dealer", at, quote=token.text)
            acts = any(fact.subject is token for fact in self.facts) or token.meaning in (
                "object",
                "owns",
            )
            is_subject = self.tokens.at(at + 1).kind == "is" and self.tokens.at(at + 2).kind != "me"
            if token is winner or (winner and seat == _seat_of(winner)):
                self._tell("dealer", like, f"seat {WIND_IDS[seat]}")
            elif seat == EAST:
                another = acts or is_subject
                may_win = any(f.subject is token and f.what in WINS and f.meant for f in self.facts)
                words = "non-dealer" if another else "dealer"
                self._tell("dealer", like, words, unclear=may_win or not another)
            elif WIND_IDS[seat] == "south" and token not in named:
                # The usual assumption, the South seat, cannot then hold.
                for words in ("seat west", "seat north"):
                    self._tell("seat", like, words, unclear=True)

    def _furiten(self) -> None:
        own = [fact for fact in self.facts if fact.meant]
        took_a_turn = any(fact.what in ("drew", "threw") and not fact.tiles for fact in own)
        # Without riichi, a pass is forgotten at the player's next turn.
        lapsed = not any(yaku in self.told for yaku in _RIICHI) and (
            took_a_turn or self.tokens.has("earlier")
        )
        long_ago = self.tokens.has("earlier") or any(
            token.text == "before" for token in self.tokens
        )
        passed = {tile for fact in own if fact.what == "passed" for tile in fact.tiles}
        for fact in self.facts:
            # Another player's discard of a winning tile went by, but it matters only when.
            went_by = (
                fact.tiles and fact.stance == "stated" and is_anothers_discard(self.tokens, fact)
            )
            if (
                went_by
                and self.win.tiles
                and fact.tiles[0] not in (*self.win.tiles, *passed)
                and not long_ago
            ):
                self._tell(
                    f"passed {spell(fact.tiles)}", fact, f"passed {spell(fact.tiles)}", unclear=True
                )
        for fact in own:
            if fact.what not in ("threw", "pond", "passed"):
                continue
            word, theirs = (
                "passed" if fact.what == "passed" else "discards",
                is_anothers_discard(self.tokens, fact),
            )
            if not fact.tiles:
                self.refused |= (
                    not theirs and fact.unclear and fact.whose == "mine" and not fact.contested
                )
                self.refused |= word == "passed"
            elif not (theirs and fact.tiles[0] in self.win.tiles):
                words = f"{word} {spell(fact.tiles)}"
                self._tell(
                    words,
                    fact,
                    words,
                    unclear=theirs or not fact.sure or (word == "passed" and lapsed),
                )

    def _hints(self) -> list[Doubt]:
        doubts, settled = (
            [],
            {about.split()[0] for about in (*self.told, *self.denied)} | {*self.told},
        )
        for fact in self.facts:
            hint = "called" if (fact.what, fact.words) == ("exposure", "open") else fact.words
            if (fact.what != "hint" and hint != "called") or fact.whose == "theirs":
                continue
            if fact.stance != "stated":
                self.denied |= {hint} if fact.stance == "denied" else set()
                settled.add(hint)
            elif hint in ("called", "chi", "pon"):
                self.vague_call = self.vague_call or fact
            elif hint == CAUSE:
                self.refused |= settled.isdisjoint(("discards", "passed")) and self.way != "tsumo"
            elif settled.isdisjoint((hint, *_HINTS[hint][1])):
                settled.add(hint)
                doubts.append(
                    Doubt(hint.removeprefix("sticks_or_"), ("", *_HINTS[hint][0]), fact.quote)
                )
        return doubts

    def _riichi_implied(self) -> list[Doubt]:
        """Whoever missed ippatsu, or says that it was no double riichi, may be in a plain one."""
        raised = {*self.told, *(doubt.about for doubt in self._hinted)}
        if "riichi" in self.denied or not raised.isdisjoint((*_RIICHI, "ippatsu")):
            return []
        signs = [f for f in self.facts if f.what in _AFTER_RIICHI and f.whose != "theirs"]
        return [Doubt("riichi", ("", "riichi"), sign.quote) for sign in signs[:1]]

    @property
    def way(self) -> str:
        """`ron` or `tsumo` if that is sure, and otherwise empty."""
        answers = _answers("tsumo", self.win.ways, self.denied)
        return answers[0] if len(answers) == 1 else ""

    def claims(self) -> list[str]:
        ids = [fact.words for fact in self.facts if fact.what == "claim" and fact.whose != "theirs"]
        again = [id for id in ids if YAKU[id].parts][1:]
        return [claim_words(id) for id in (*dict.fromkeys(ids), *again) if id != "menzen_tsumo"]

    def settle(self) -> tuple[list[str], list[Doubt]]:
        """The notation that is sure, and a doubt for each matter that is not."""
        words, doubts = [], []
        for about, facts in self.told.items():
            if about == "seat" and any(
                f.words != "non-dealer" for f in self.told.get("dealer", ())
            ):
                continue
            answers = _answers(about, facts, self.denied)
            if len(answers) > 1:
                doubts.append(Doubt(about.split()[0], tuple(answers), facts[-1].quote))
            if len(answers) == 1 or about in VALUES:
                words.append(answers[-1])
        if "ippatsu" in words and "riichi" not in self.denied:
            words.append("riichi")
        if any(fact.what == "robbed kan" for fact in self.facts):
            words = ["chankan ankan" if one == "chankan" else one for one in words]
        return words, [*doubts, *self._hinted]


def _seat_of(token: Token) -> int | None:
    if token.kind == "the_dealer":
        return EAST
    return token.tiles[0] if token.kind == "other" and token.tiles else None


def _answers(about: str, facts: list[Fact], denied: set[str]) -> list[str]:
    """Each thing that may be so, of one matter. Just one, if it is sure."""
    facts = sorted(facts, key=lambda fact: fact.at)
    last = max((fact.at for fact in facts if not fact.unclear), default=-1)
    # A clear statement replaces an unclear one before it, as in `I was dealer, now I'm north`.
    facts = [fact for fact in facts if not (fact.unclear and fact.at < last)]
    every = list(dict.fromkeys("dealer" if fact.words in _DEALER else fact.words for fact in facts))
    if about == "dealer" and any(words.startswith("seat") for words in every):
        every = [words for words in every if words != "non-dealer"]
    listed = all(fact.words.startswith(about) and not fact.words[-1].isdigit() for fact in facts)
    if about in _LISTS and listed and not any(fact.unclear for fact in facts):
        every = [" ".join(every)]
    contested = (
        about in denied
        or not denied.isdisjoint(every)
        or any(f.contested for f in facts if f.unclear)
    )
    if last >= 0 and not contested:
        return every
    if about in ("tsumo", "dealer") and every in (["ron"], ["tsumo"], ["dealer"], ["non-dealer"]):
        return ["ron", "tsumo"] if about == "tsumo" else ["non-dealer", "dealer"]
    return every if about in VALUES or about == "tsumo" or not every else ["", *every]
