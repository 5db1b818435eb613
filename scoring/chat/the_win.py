"""How a hand was won, on which tile, and whether the win was refused."""

from typing import NamedTuple

from scoring.chat.fact import WINS, Fact
from scoring.chat.token import Tokens
from scoring.tiles import Tile

_DRAWN = ("tsumo", "rinshan")
_NEAR = 4  # Words.


class TheWin(NamedTuple):
    ways: list[Fact]  # Each mention of ron or tsumo, with its `words` set to which.
    tiles: list[Tile]  # Those said to have won.
    told: bool  # The message tells of a win, on whatever tile.
    refused: bool


def the_win(tokens: Tokens, facts: list[Fact]) -> TheWin:
    own = [fact for fact in facts if fact.what in WINS and fact.meant]
    offered = _offered(tokens, facts)
    named = [fact for fact in own if fact.tiles]
    dealt_in = [fact for fact in facts if fact.what == "dealt_in" and fact.stance == "stated"]
    if not named and (own or dealt_in or tokens.has("blocked") or not tokens.has("waits")):
        named = offered[-1:]
    tiles = list(dict.fromkeys(fact.tiles[0] for fact in named))
    discards = [
        fact for fact in facts if fact.stance == "stated" and is_anothers_discard(tokens, fact)
    ]
    dealt = [fact for fact in discards if not fact.tiles or fact.tiles[0] in tiles]
    ways = _ways(facts, own, dealt, tokens.has("correction"))
    in_play = tokens.has("waits", "threw", "passed")  # There a draw is only a turn.
    told = bool(dealt_in) or any(not (f.refused or (f.what == "drew" and in_play)) for f in own)
    return TheWin(ways, tiles, told, _was_refused(tokens, own, ways) or _wonders(tokens, facts))


def is_anothers_discard(tokens: Tokens, fact: Fact) -> bool:
    if fact.what != "threw":
        return fact.what in ("came", "dealt_in")
    if fact.whose in ("theirs", "unknown") or (fact.passive and fact.whose != "mine"):
        return True
    # `won off a discarded 4s`
    before = tokens.at(tokens.beside(fact.at, -1, ("from",)))
    return before.kind in ("win", "how") and tokens[fact.at].text.lower() in ("discarded", "thrown")


def _offered(tokens: Tokens, facts: list[Fact]) -> list[Fact]:
    """Other players' tiles that could have been won on. One that was let pass goes to that fact."""
    stated = [fact for fact in facts if fact.stance == "stated"]
    offered = [fact for fact in stated if fact.tiles and is_anothers_discard(tokens, fact)]
    for fact in stated:
        if fact.what == "passed" and fact.meant and not fact.tiles:
            if earlier := [one for one in offered if one.at < fact.at]:
                fact.tiles = earlier[-1].tiles
                offered.remove(earlier[-1])
        elif fact.what == "meld" and fact.whose != "mine" and _is_robbed(fact, stated):
            fact.what, fact.tiles = "came", fact.tiles[:1]
            offered.append(fact)
    return offered


def _is_robbed(meld: Fact, facts: list[Fact]) -> bool:
    robbing = any(
        fact.what == "chankan" or (fact.what, fact.words) == ("hint", "chankan") for fact in facts
    )
    return robbing and meld.whose in ("theirs", "unknown")


def _ways(facts: list[Fact], own: list[Fact], dealt: list[Fact], corrected: bool) -> list[Fact]:
    def way(fact: Fact, words: str, *, unclear: bool) -> Fact:
        return Fact(
            "tsumo", fact.at, words, quote=fact.quote, unclear=unclear, contested=fact.contested
        )

    wishes = any(fact.stance == "wished" and fact.what != "tsumo" for fact in facts)
    ways = [
        way(fact, "ron", unclear=fact.contested or wishes)
        for fact in facts
        if fact.what == "tsumo" and fact.stance == "denied" and fact.whose != "theirs"
    ]
    for fact in own:
        drawn = fact.what == "tsumo" or (fact.what == "drew" and fact.tiles)
        if fact.what == "ron" and (fact.tiles or not fact.refused or len(own) == 1):
            ways.append(way(fact, "ron", unclear=fact.contested and corrected))
        elif drawn and (not fact.refused or fact.tiles or not ways):
            ways.append(way(fact, "tsumo", unclear=not fact.sure))
    vague = [
        f
        for f in own
        if f.what == "drew" or (f.what == "win" and f.unclear and f.tiles and not dealt)
    ]
    if not ways:
        ways = [way(fact, "tsumo", unclear=True) for fact in vague[:1]]
    if dealt and not any(one.words == "ron" for one in ways):
        # It adds nothing to the usual assumption, unless the message also says tsumo.
        if ways:
            ways += [
                way(fact, "ron", unclear=True)
                for fact in dealt
                if fact.what != "threw" or fact.tiles
            ]
        elif not (dealt[0].unclear or any(f.what == "hint" and f.words in _DRAWN for f in facts)):
            ways.append(way(dealt[0], "ron", unclear=False))
    return sorted(ways, key=lambda fact: fact.at)


def _was_refused(tokens: Tokens, own: list[Fact], ways: list[Fact]) -> bool:
    if tokens.has("blocked"):
        return True
    last = ways[-1].words if ways else "ron"
    if any(fact.refused and fact.what in ("win", "drew", last) for fact in own):
        return True
    for at, token in enumerate(tokens):
        if token.used or token.kind not in ("not", "cannot"):
            continue
        # `it didn't give me the ron`, `but I couldn't`
        step = -1 if token.meaning == "after" else 1
        wins = (fact.at for fact in own if fact.what in ("ron", "win"))
        if any(
            0 < (place - at) * step <= _NEAR and not _parted(tokens, at, place) for place in wins
        ):
            return True
        if token.kind == "cannot" and tokens.at(at + step).kind != "unknown":
            return True
    return False


def _wonders(tokens: Tokens, facts: list[Fact]) -> bool:
    """`why?` or `but ...` after a ron, with no yaku or value that it could be about."""
    about_value = tokens.has("claim", "count", "limit", "bonus", "number") or any(
        f.stance != "stated" for f in facts
    )
    by_ron = any(fact.what in ("ron", "win", "came", "threw") for fact in facts)
    objects = any(token.meaning == "objection" and token.verb_last for token in tokens)
    return by_ron and not about_value and (tokens.has("why") or objects)


def _parted(tokens: Tokens, one: int, other: int) -> bool:
    between = tokens[min(one, other) : max(one, other)]
    return any(token.kind == "stop" or len(token.tiles) > 1 for token in between)
