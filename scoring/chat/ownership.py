"""Whose each fact is. Afterwards, `mine` means the winner's, who need not be the asker."""

from scoring.chat.fact import VALUES, WINS, Fact
from scoring.chat.persons import is_object
from scoring.chat.stance import begins_clause, facts_by_place, target
from scoring.chat.token import ACTS, PERSONS, TILES, Token, Tokens

_OF_THE_TABLE = ("round", "honba", "sticks", "platform", "sanma", "house", "indicator", *VALUES)
_ALWAYS_THE_WINNERS = ("chankan", "robbed kan")
_DISCARDING = ("threw", "came", "dealt_in")
_OPPOSING = ("against", "vs", "versus", "despite", "facing", "dodged")
_PRONOUNS = ("he", "she", "his", "her", "he's", "she's", "他", "她", "彼")


def assign(tokens: Tokens, facts: list[Fact]) -> Token | None:
    """Returns the player whose hand it is, if the asker tells of another's."""
    _Subjects(tokens, facts).follow()
    if winner := _other_winner(tokens, facts):
        for fact in facts:
            if fact.subject is None:
                continue
            if fact.whose == "mine":
                fact.whose = "theirs"
            elif (
                fact.subject is winner
                or fact.subject.text.lower() in _PRONOUNS
                or fact.subject.kind == winner.kind == "the_dealer"
            ):
                fact.whose = "mine"
            elif fact.what not in ACTS:
                fact.whose = "unknown"
    elif not any(fact.what in WINS and fact.meant for fact in facts):
        # Somebody won this hand. If only another player is said to, it may be theirs after all.
        players = [
            fact.subject
            for fact in facts
            if fact.what in ("ron", "tsumo") and fact.stance == "stated"
        ]
        for fact in facts:
            if fact.subject in players and fact.whose == "theirs" and fact.what not in ACTS:
                fact.whose = "unknown"
    if not (winner or tokens.has("me")):
        _doubt_a_seat_of_nobody(facts)
    return winner


def _doubt_a_seat_of_nobody(facts: list[Fact]) -> None:
    """In `she is East`, with no discarder and no asker in the story, she may be the winner."""
    if not any(fact.what in ACTS for fact in facts):
        for fact in facts:
            if fact.what == "dealer" and fact.subject and fact.subject.text.lower() in _PRONOUNS:
                fact.whose = "unknown"


def _is_riichi(token: Token) -> bool:
    return token.kind == "declared" and token.meaning.endswith(("riichi", "ippatsu"))


class _Subjects:
    """Reads from the left, keeping track of whom the words are about."""

    def __init__(self, tokens: Tokens, facts: list[Fact]) -> None:
        self.tokens, self.by_place = tokens, facts_by_place(facts)
        self.subject: Token | None = None
        self.acted_on: Token | None = None  # In `vs dealer riichi`, whose the next words are.
        self.sure = True  # Nothing has come between another player and the words.
        self.lingers = False  # After `he had riichi,` the next clause may still be about him.
        self.discarded = False  # Whoever discards is not the one who then wins.

    def follow(self) -> None:
        for at, token in enumerate(self.tokens):
            if token.kind == "stop" or begins_clause(self.tokens, at):
                self._begin(self.subject if self.lingers else None, sure=not self.lingers)
            self._see(at, token)
            for fact in self.by_place.get(at, ()):
                if fact.what not in _OF_THE_TABLE and not {fact.what, fact.words} & {
                    *_ALWAYS_THE_WINNERS
                }:
                    self._own(fact)

    def _begin(self, subject: Token | None, *, sure: bool = True) -> None:
        self.subject, self.acted_on, self.sure = subject, None, sure
        self.lingers = self.discarded = False

    def _see(self, at: int, token: Token) -> None:
        if token.kind in PERSONS and is_object(self.tokens, at):
            self.acted_on, token.meaning = token, "object"
            if self.tokens.at(at - 1).kind == "from":
                self._look_back(at - 1, token)
            elif token.verb_last:
                self._look_back(at, token)
        elif token.kind in PERSONS:
            self._begin(token)
            verb = self.tokens.at(self.tokens.beside(at, 1)).kind
            calls = verb == "call" and self.tokens.at(at - 1).kind == "join"  # `and he ponned`
            if verb not in ACTS and not calls:
                self._look_back(at, token)
        elif token.kind == "from" and not token.meaning and _is_riichi(self.tokens.at(at + 1)):
            self.acted_on = Token("other")  # `vs riichi`
        elif token.kind == "join":
            self.acted_on = None
        elif not token.used and token.kind in (*TILES, "unknown"):
            if len(token.tiles) > 1 and self.discarded:
                self._begin(None)  # `I dealt into 123m...`: what follows is about that hand.
            self.acted_on = self.acted_on if token.kind == "unknown" else None
            self.sure &= self.subject is None or self.subject.kind == "me"

    def _look_back(self, at: int, person: Token) -> None:
        """In `riichi toimen` and `7p from toimen`, the player may be the one who had it."""
        if person.kind == "me":
            return
        for fact in self.by_place.get(target(self.tokens, self.by_place, at, -1), ()):
            if fact.what == "threw" and fact.whose == "unsaid" and self.tokens[at].kind == "from":
                fact.whose, fact.subject = "theirs", person
            elif fact.what not in ("ron", "win", "plus", "meld", "came") and not begins_clause(
                self.tokens, at
            ):
                fact.unclear = True

    def _own(self, fact: Fact) -> None:
        done_to = (
            self.acted_on if fact.what not in (*WINS, *_DISCARDING, "meld", "passed") else None
        )
        owner = done_to or self.subject
        paid_for = fact.what == "dealer" and self.tokens.at(fact.at - 1).kind == "pays"
        if (paid_for or (self.discarded and fact.what in (*WINS, "passed"))) and not done_to:
            owner = None if owner and owner.kind != "me" else owner
        self.discarded |= fact.what in _DISCARDING and (
            fact.what == "dealt_in" or bool(owner and owner.kind != "me")
        )
        self.discarded |= fact.what == "pays"
        before, after = self.tokens.at(fact.at - 1), self.tokens.at(fact.at + 1)
        fact.unclear |= before.text.lower() in _OPPOSING and not done_to
        if (
            after.meaning == "to"
            and fact.what not in (*WINS, *_DISCARDING)
            and (owner is None or owner.kind == "me")
        ):
            fact.unclear |= after.text != "に" or fact.what in (
                "riichi",
                "dealer",
            )  # `リーチに押して`
        if owner is None:
            return
        fact.subject = owner
        fact.whose = (
            "mine" if owner.kind == "me" else "theirs" if self.sure or done_to else "unknown"
        )
        self.lingers |= (
            fact.whose == "theirs"
            and not done_to
            and fact.what not in (*ACTS, "hint", "meld", "passed")
        )


def _other_winner(tokens: Tokens, facts: list[Fact]) -> Token | None:
    told = [fact for fact in facts if fact.stance == "stated"]
    if any(fact.what in WINS and fact.whose == "mine" for fact in told):
        return None
    dealt_in = any(fact.what == "dealt_in" and fact.whose != "theirs" for fact in told)
    if (start := _start_of_hand(tokens, told)) is not None:
        # `he has a pon of haku and 123m...`
        held = [f.at for f in told if f.what == "meld" and tokens.at(f.at - 1).kind == "is"]
        start = start if tokens.has("me") else min([start, *held])
        holder = tokens.at(tokens.beside(start, -1, ("is", "win")))
        if holder.kind in PERSONS[1:] and (holder.meaning != "object" or dealt_in):
            return holder
    for fact in told:
        direct = tokens.at(tokens.beside(fact.at, -1, ("is", "limit", "from"))) is fact.subject
        # After the hand and with no tile, `toimen tsumo` may be how the asker's hand was beaten.
        of_this_hand = fact.tiles or (fact.what != "drew" and (start is None or fact.at < start))
        if fact.what in WINS and fact.whose == "theirs" and direct and of_this_hand:
            return fact.subject
        if fact.what == "pays" and fact.whose == "mine" and not tokens.has("hint"):
            return Token("other")
        if fact.what == "dealt_in" and fact.whose != "theirs":
            paid = [t for t in tokens if t.meaning == "object" and t.kind != "me"]
            if paid and (fact.whose == "mine" or tokens[fact.at].verb_last):
                return paid[0]
            if fact.whose == "mine":
                return Token("other")
    return None


def _start_of_hand(tokens: Tokens, facts: list[Fact]) -> int | None:
    """The place of the first tiles that are listed, or else of the value."""
    for at, token in enumerate(tokens):
        if token.kind == "tiles" and not token.used and len(token.tiles) > 1:
            return at
    values = [fact.at for fact in facts if fact.what in VALUES]
    return values[0] - (tokens.at(values[0] - 1).kind == "number") if values else None
