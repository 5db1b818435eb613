"""How each fact is meant, from the words around it in its clause."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from scoring.chat.fact import VALUES, WINS, Fact
from scoring.chat.token import PERSONS, TILES, Token, Tokens
from scoring.tiles import DRAGONS

_MARKERS = ("not", "cannot", "wish", "if", "may", "cancelled")
_CONTESTING = ("not", "cannot", "wish", "cancelled", "correction")
_LEFTOVERS = (*_MARKERS, "correction", "unknown", "number", "suit", "times", "each", "or", "place")
_LINKS = ("is", "me", "earlier")  # A marker reaches its word across these.
_OWN_CLAUSE = ("i", "im", "i'm", "i’m", "ive", "i've", "i’ve")
_BLOCK = 5  # Tiles in a row that are surely the hand.
_MOST_FILLERS = 3
_SHORT, _LONG = 4, 20  # Words.


class _Stretch(NamedTuple):
    """A clause, or its part on one side of the hand."""

    places: list[int]
    goes_on: bool  # It is in the same clause as the one before.


def weigh(tokens: Tokens, facts: list[Fact], *, supposing: bool = False) -> None:
    """With `supposing`, as in a reply to a ruling, `if` and wishes state what to change."""
    by_place = facts_by_place(facts)
    _answer_own_questions(tokens, by_place)
    _apply_markers(tokens, by_place, supposing)
    _doubt_what_is_given_up(tokens, by_place)
    _doubt_a_contrast(tokens, by_place)
    _doubt_by_an_afterthought(tokens, by_place)
    previous: list[Fact] = []
    carried = False
    for places, goes_on in _stretches(tokens, by_place):
        held = [fact for at in places for fact in by_place.get(at, ())]
        left = {at: tokens[at] for at in places if _is_left_over(tokens, at)}
        _doubt_by_leftovers(tokens, held, left, previous, carried=goes_on and carried)
        after_but = bool(places) and tokens.at(places[0] - 1).meaning == "but"
        objects = after_but and _is_unread(tokens, places, held)
        if objects:
            tokens[places[0] - 1].meaning = "objection"
        objects |= not held and _hands_over([tokens[at] for at in places])
        objects |= _follows_a_pause(tokens, places) and _is_unread(tokens, places, held)
        if objects or _takes_back(list(left.values()), bool(held), len(places)):
            for fact in previous:
                fact.unclear = fact.contested = True
        # A marker with no word of its own may be about anything in its clause, even past the hand.
        carried = any(t.kind in ("wish", "if", "not") for t in left.values()) or (
            goes_on and carried
        )
        previous = held or previous


def _doubt_by_leftovers(
    tokens: Tokens, held: list[Fact], left: dict[int, Token], previous: list[Fact], *, carried: bool
) -> None:
    """`left` are the words of a stretch that nothing took, by their places."""
    kinds, first, last = {t.kind for t in left.values()}, min(left, default=0), max(left, default=0)
    # What follows `I mean` is what was meant.
    corrects = bool(left) and left[last].kind == "correction"
    restated = _restated(previous, held, last) if corrects else set()
    called = any(fact.what == "hint" and fact.words in ("called", "chi", "pon") for fact in held)
    for fact in held:
        if fact.at > last and fact.what in restated:
            continue
        shielded = kinds == {"unknown"} and _is_shielded(tokens, fact, first)
        fact.unclear |= carried or (bool(left) and not shielded)
        fact.unclear |= called and fact.what == "ippatsu"  # The call may have ended it.
        fact.contested |= not kinds.isdisjoint(_CONTESTING)
        if near := [at for at in range(fact.at - _SHORT, fact.at + _SHORT + 1) if at in left]:
            words = tokens[min(fact.at, *near) : max(fact.at, *near) + 1]
            fact.quote = " ".join(dict.fromkeys(token.text for token in words))


def _is_shielded(tokens: Tokens, fact: Fact, unknown: int) -> bool:
    """Whether it runs on from the hand in known words, and a win stands between it and the rest.

    In `... riichi ron 6p zorp` only the win can be what the unknown word is about.
    """
    if not unknown - _LONG < fact.at < unknown:
        return False
    start = fact.at
    while start > 0 and tokens[start - 1].used and tokens[start - 1].kind not in _MARKERS:
        start -= 1
    between = tokens[fact.at : unknown]
    won = between[-1].used and (between[-1].tiles or between[-1] is not tokens[fact.at])
    return tokens.at(start - 1).kind in TILES and bool(won) and "how" in [t.kind for t in between]


def _is_unread(tokens: Tokens, places: list[int], held: list[Fact]) -> bool:
    """After `but`, words that state nothing known may undo what came before."""
    listed = any(tokens[at].kind in (*TILES, "meld") for at in places)
    stated = any(fact.what != "platform" for fact in held)
    return not (listed or stated) and any(tokens[at].kind == "unknown" for at in places)


def _follows_a_pause(tokens: Tokens, places: list[int]) -> bool:
    """An ellipsis can do the work of `but`: `riichi... in my dreams`."""
    return bool(places) and all(tokens.at(places[0] - back).text == "." for back in (1, 2))


def _hands_over(words: list[Token]) -> bool:
    """`three dora... in her hand`: a player who does nothing may be the owner of what came last."""
    kinds = {token.kind for token in words}
    return kinds <= {*PERSONS[1:], "from", "is"} and not kinds.isdisjoint(PERSONS[1:])


def _restated(previous: list[Fact], held: list[Fact], corrected: int) -> set[str]:
    """What was said before a correction, so that saying it again replaces it."""
    whats = {
        fact.what for fact in (*previous, *held) if fact.at < corrected and fact.words != fact.what
    }
    return whats | {"ron", "tsumo"} if whats & {"ron", "tsumo"} else whats


def facts_by_place(facts: list[Fact]) -> dict[int, list[Fact]]:
    by_place: dict[int, list[Fact]] = {}
    for fact in facts:
        by_place.setdefault(fact.at, []).append(fact)
    return by_place


def _is_left_over(tokens: Tokens, at: int) -> bool:
    token = tokens[at]
    alone = token.kind == "honor" and not any(tokens.at(at + s).kind in TILES for s in (-1, 1))
    return not token.used and (token.kind in _LEFTOVERS or (alone and token.tiles[0] in DRAGONS))


def _takes_back(left: list[Token], has_facts: bool, length: int) -> bool:
    """`I mean ron`, `riichi, or not`, `ippatsu. it wasn't`."""
    kinds = {token.kind for token in left}
    if "correction" in kinds:
        return has_facts or "unknown" not in kinds
    return (
        not has_facts
        and length <= _SHORT
        and bool(kinds & {"not", "wish", "cancelled"})
        and "unknown" not in kinds
    )


def _stretches(tokens: Tokens, by_place: dict[int, list[Fact]]) -> Iterator[_Stretch]:
    stretch, tiles = _Stretch([], False), 0
    for at, token in enumerate(tokens):
        listed = token.kind == "meld" or (token.kind in TILES and not token.used)
        tiles = tiles + len(token.tiles) if listed else 0
        is_value = any(fact.what in VALUES for fact in by_place.get(at, ()))
        ends = token.kind in ("stop", "join") or begins_clause(tokens, at)
        if ends:
            yield stretch
            stretch = _Stretch([], False)
        if token.kind not in ("stop", "join"):
            stretch.places.append(at)
        if tiles >= _BLOCK or is_value:
            yield stretch
            stretch = _Stretch([], True)
    yield stretch


def begins_clause(tokens: Tokens, at: int) -> bool:
    """With no punctuation before it."""
    before, token = tokens.at(at - 1), tokens[at]
    if not token.spaced:
        return False
    if before.text[-1:].isascii() and token.text[:1].isascii():
        # After a finished statement: `ron 6p i think that is all`.
        return before.kind in TILES and (
            token.text.lower() in ("i", "he", "she", "they", "if", "before")
        )
    # Japanese and Chinese use a space as English uses a comma. It parts no fact from a lone word.
    if before.kind in TILES or token.kind in TILES:
        return not (token.kind == "unknown" and _is_lone(tokens, at, 1))
    mixed = any(edge.isascii() and edge.isalpha() for edge in (before.text[-1:], token.text[:1]))
    return not (mixed or _is_lone(tokens, at - 1, -1) or _is_lone(tokens, at, 1))


def _is_lone(tokens: Tokens, start: int, step: int) -> bool:
    """Whether what lies between here and the next space is one word that states nothing itself."""
    kinds = []
    for at in range(start, start + step * _BLOCK, step):
        kinds.append(tokens.at(at).kind)
        if tokens.at(at + (step > 0)).spaced or tokens.at(at + step).kind == "stop":
            # An unknown word is cut up wherever a part of it looks like a particle.
            unknown = set(kinds) - {"filler"} == {"unknown"}
            return unknown or (len(kinds) == 1 and kinds[0] in (*_MARKERS, *PERSONS))
    return False


def _answer_own_questions(tokens: Tokens, by_place: dict[int, list[Fact]]) -> None:
    """`riichi? no.` If the answer holds more than a denial, it only casts doubt."""
    for at, facts in by_place.items():
        if tokens.at(at + 1).text != "?":
            continue
        answer = list(takewhile(lambda t: t.kind != "stop", tokens[at + 2 : at + 2 + _SHORT]))
        denials = [token for token in answer if token.kind in _CONTESTING]
        if denials and not any(place in by_place for place in range(at + 2, at + 2 + len(answer))):
            for fact in facts:
                if len(answer) == 1 and (denials[0].kind == "not" or denials[0].meaning == "no"):
                    fact.stance, denials[0].used = "denied", True
                else:
                    fact.unclear = fact.contested = True


def _doubt_what_is_given_up(tokens: Tokens, by_place: dict[int, list[Fact]]) -> None:
    """`skipped riichi`, `threw away two dora`: the verb is about that, and not about a tile."""
    for at, (verb, *_others) in by_place.items():
        if verb.what not in ("threw", "passed") or verb.tiles or tokens[at].verb_last:
            continue
        for fact in by_place.get(tokens.beside(at, 1, ("number",)), ()):
            if verb.what == "passed" and fact.what in ("riichi", "hint"):
                fact.stance, verb.stance = "denied", "wished"
            elif fact.what in ("dora", "aka"):
                fact.unclear = fact.contested = True


def _doubt_a_contrast(tokens: Tokens, by_place: dict[int, list[Fact]]) -> None:
    """`dealer riichi, I ...` may set the asker against the dealer."""
    for at in by_place:
        kinds = [tokens.at(at + step).kind for step in range(-1, 4)]
        if kinds[:3] == ["stop", "dealer", "declared"] and kinds[3:] in (
            ["stop", "me"],
            ["join", "me"],
        ):
            for fact in (*by_place[at], *by_place.get(at + 1, ())):
                fact.unclear = True


def _doubt_by_an_afterthought(tokens: Tokens, by_place: dict[int, list[Fact]]) -> None:
    """`riichi, allegedly`: a comma does not part a fact from a lone word that is not known."""
    for at, facts in by_place.items():
        comma, word, end = (tokens.at(at + step) for step in (1, 2, 3))
        lone = word.kind == "unknown" and end.kind == "stop" and not (word.gap or end.gap)
        if lone and comma.text in (",", "、") and tokens[at].kind == "declared":
            for fact in facts:
                fact.unclear, fact.quote = True, f"{fact.quote}, {word.text}"


def _apply_markers(tokens: Tokens, by_place: dict[int, list[Fact]], supposing: bool) -> None:
    """Each denial or wish falls on the word right beside it, and is then used."""
    for at, marker in enumerate(tokens):
        if marker.kind not in _MARKERS:
            continue
        if supposing and marker.kind in ("if", "wish", "may"):
            marker.used = True
            continue
        if marker.kind == "cancelled" and _cancel_ippatsu(by_place, at):
            marker.used = True
            continue
        step = -1 if marker.meaning == "after" or marker.kind == "cancelled" else 1
        if _is_out_of_reach(tokens, at, step):
            continue
        if (step > 0 and marker.kind == "not" and not marker.spaced) and at - 1 in by_place:
            for fact in by_place[at - 1]:  # In Chinese it may be about the word before as well.
                fact.unclear |= tokens[at - 1].kind == "declared" and fact.what != "riichi"
        place = target(tokens, by_place, at, step)
        marked = [_mark(fact, marker) for fact in by_place.get(place, ())]
        if marker.kind == "wish" and marker.text.lower().startswith("would"):
            # `tsumo would have been suuankou`
            marked += [_mark(fact, marker) for fact in by_place.get(at - 1, ()) if not fact.tiles]
        marker.used = any(marked) or _sets_aside(marker, tokens.at(at + step))
        # `no riichi or ippatsu`
        while (
            marker.used and step > 0 and tokens.at(place + 1).kind == "or" and place + 2 in by_place
        ):
            tokens[place + 1].used, place = True, place + 2
            for fact in by_place[place]:
                _mark(fact, marker)
        marker.used |= marker.kind == "may" and tokens.at(place).kind in ("stop", "tiles", "waits")


def _is_out_of_reach(tokens: Tokens, at: int, step: int) -> bool:
    """Past a few words, even harmless ones, a marker may be about those. It only casts doubt."""
    later = tokens.at(at + (step > 0))
    if tokens[at].kind == "not" and step > 0 and later.text.lower() in _OWN_CLAUSE:
        return True  # `no i riichied`, `didn't mention I ponned`
    return later.gap > _MOST_FILLERS or bool(later.gap and later.spaced and later.verb_last)


def _sets_aside(marker: Token, tile: Token) -> bool:
    """`wanted the 6s`, `8pじゃなくて`: a tile that is named only as the one that did not come."""
    aside = tile.single and tile.kind == "tiles" and not marker.meaning and marker.kind == "wish"
    aside |= tile.single and marker.text in ("じゃなく", "ではなく")
    tile.used |= aside
    return aside


def _cancel_ippatsu(by_place: dict[int, list[Fact]], at: int) -> bool:
    """`a pon broke my ippatsu`: the call that is named with it is another player's."""
    near = [fact for place in range(at - 6, at + 5) for fact in by_place.get(place, ())]
    if found := any(fact.what == "ippatsu" for fact in near):
        for fact in near:
            if fact.what in ("ippatsu", "hint"):
                fact.stance = "wished"
    return found


def target(tokens: Tokens, by_place: dict[int, list[Fact]], at: int, step: int) -> int:
    """The place of the nearest word of any weight in that direction."""
    for place in range(at + step, at + 6 * step, step):
        token = tokens.at(place)
        if place in by_place or not (
            token.kind in _LINKS
            or (step < 0 and token.kind == "join")
            or (token.used and token.kind not in _MARKERS)
        ):
            break
    return place


def _mark(fact: Fact, marker: Token) -> bool:
    """Whether the marker is understood with this fact."""
    attempt = fact.what in WINS
    if marker.kind in ("may", "if"):
        return attempt or fact.what == "pays"
    if fact.stance == "denied" or (fact.stance == "wished" and marker.kind != "wish"):
        fact.stance = "stated"  # Two negatives. The second stays as a leftover, so this is asked.
        return False
    if attempt and (
        marker.kind == "cannot" or (marker.kind == "not" and fact.what in ("ron", "win"))
    ):
        fact.refused = True
    elif not (marker.kind == "wish" and fact.what == "ron" and fact.tiles):  # `wanted to ron 1s`
        fact.stance = "wished" if marker.kind == "wish" else "denied"
    return True
