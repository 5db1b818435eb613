"""A statement → a `Win`, with what was left unsaid implied or assumed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from scoring.fu import rounded
from scoring.hand import Assumption, Dora, HandError, Liable, Meld, Win, Worth, assumed_seat
from scoring.impossible import IMPLIES_DEALER, IMPLIES_TSUMO, KINDS_OF_RIICHI, why_never
from scoring.notation import slips
from scoring.notation.gathering import Gathered, Miscount, gather
from scoring.notation.statement import MOST_REMARKS, Statement, within_limit
from scoring.payments import MANGAN
from scoring.phrases import quoted
from scoring.rules import RULESETS
from scoring.tiles import EAST, Tile, in_order

_NO_TILES = Gathered((), None, False)
_NO_DORA = Dora()
_LEAST_FU = 20
# Few such sets occur, and sharing them makes them quick to hash and compare.
_shared_set: Callable[[tuple[str, ...]], frozenset[Any]] = lru_cache(maxsize=256)(frozenset)


def assemble(said: Statement) -> Win:
    if not (said.groups or said.melds or said.marks):
        return _without_tiles(said)
    try:
        gathered = gather(said)
    except Miscount as error:
        if error.as_kans:
            error.meant = _win(said, *error.as_kans)
        raise
    if "han" in said.facts or "fu" in said.facts or "limit" in said.names:
        said.remarks.append("I scored the tiles, and did not use the value that you gave.")
    if said.declared.get("nagashi_mangan") and gathered.winning is not None:
        raise HandError(
            "`nagashi` is paid at a draw, so it has no winning tile. Leave the hand out."
        )
    win = _win(said, gathered, said.melds)
    if said.facts.get("exposure", not win.closed) == win.closed:
        return _exposure_disagrees(said, gathered, win)
    return win


def _exposure_disagrees(said: Statement, gathered: Gathered, win: Win) -> Win:
    found = "no called set is marked. Put each in brackets, as in `(345s)`"
    message = f"You wrote {quoted(said.wording['exposure'])}, but "
    message += f"{found if win.closed else 'the hand has an open meld'}."
    if not said.prose:
        raise HandError(message)
    if win.closed:  # "Closed" may be about a wait.
        said.remarks.append(message)
    return _win(said, gathered, said.melds)


def _without_tiles(said: Statement) -> Win:
    if said.declared.get("nagashi_mangan"):
        if said.numbers and not said.prose:
            raise slips.no_suit(said.numbers[0])
        return _win(said, _NO_TILES, [])
    worth = _worth(said)
    extras = [key for key in ("dora", "ura", "aka", "pao") if said.facts.get(key)]
    if any(said.declared.values()) or said.claims or said.tiles or extras or said.facts.get("kita"):
        raise HandError(
            "A payment without tiles takes only the total, as in `3 han 30 fu`: count yaku and "
            "dora in the han. For liability, give the whole hand."
        )
    return _win(said, _NO_TILES, [], worth)


def _worth(said: Statement) -> Worth:
    han, fu, limit = said.facts.get("han"), said.facts.get("fu"), said.names.get("limit")
    loose = sorted(said.numbers, key=lambda token: token.number)
    if not limit and len(loose) == (han is None) + (fu is None):
        if han is None:
            han = within_limit("han", loose[0].number, f"{loose[0].text} han")
        if fu is None:
            fu = within_limit("fu", loose[-1].number, f"{loose[-1].text} fu")
    elif loose:
        raise slips.no_suit(said.numbers[0])
    if limit and han is None:
        return Worth(limit=limit)
    if limit:
        said.remarks.append(f"I went by the han and fu, and did not use `{limit}`.")
    if han is None:
        raise HandError(
            "I found no tiles. Type a hand, such as `234567m3345p678s +6p riichi`, "
            "or a value, such as `3 han 30 fu`."
        )
    if han == 0:
        raise HandError("A win has at least 1 han, from a yaku.")
    if fu is None and han < MANGAN.han:
        raise HandError(f"Below {MANGAN.han} han the fu matter too, as in `{han} han 30 fu`.")
    if fu is not None and fu < _LEAST_FU:
        raise HandError(f"{fu} fu cannot occur: every hand starts from {_LEAST_FU}.")
    if fu is not None and rounded(fu) != fu:
        said.remarks.append(f"{fu} fu is rounded up to {rounded(fu)}.")
    return Worth(han, fu and rounded(fu))


def _win(said: Statement, hand: Gathered, melds: list[Meld], worth: Worth | None = None) -> Win:
    facts = said.facts
    declared = _declared(said)
    assumed: list[Assumption] = ["winning tile"] if hand.assumed else []
    tsumo = _tsumo(said, declared, worth)
    if tsumo is None:
        assumed.append("ron")
    if "round" not in facts:
        assumed.append("round")
    seat = _seat(said, declared, assumed)
    platform, sanma = _platform(said)
    claims = tuple(dict.fromkeys(said.claims))
    within_limit("yaku to ask about", len(claims))
    discards = in_order(said.tiles.get("discards", ()))
    within_limit("discards", len(discards))
    return Win(
        concealed=hand.concealed,
        winning=hand.winning,
        melds=tuple(melds),
        worth=worth,
        tsumo=bool(tsumo),
        seat=seat,
        round=facts.get("round", EAST),
        declared=declared,
        dora=_dora(said, "dora"),
        ura=_dora(said, "ura"),
        aka=facts.get("aka", 0),
        kita=facts.get("kita", 0),
        honba=facts.get("honba", 0),
        sticks=facts.get("sticks", 0),
        discards=discards,
        liable=Liable(facts.get("pao seat")) if facts.get("pao") else None,
        platform=platform,
        sanma=sanma,
        house=tuple([(option, bool(on)) for option, on in said.house.items()]),
        claims=claims,
        assumed=_shared_set(tuple(assumed)),
        remarks=tuple(dict.fromkeys(said.remarks))[:MOST_REMARKS],
    )


def _declared(said: Statement) -> frozenset[str]:
    for kind in KINDS_OF_RIICHI:
        if said.declared.get(kind):
            said.state(said.declared, "riichi", True, said.wording[kind])
    return _shared_set(tuple([yaku for yaku, stated in said.declared.items() if stated]))


def _tsumo(said: Statement, declared: frozenset[str], worth: Worth | None) -> bool | None:
    if "tsumo" in said.facts:
        return bool(said.facts["tsumo"])
    if implied := [IMPLIES_TSUMO[yaku] for yaku in sorted(declared) if yaku in IMPLIES_TSUMO]:
        return implied[0]
    if "menzen_tsumo" in said.claims:
        return True
    if worth and bool(why_never(worth, False)) != bool(why_never(worth, True)):
        return not why_never(worth, True)
    return None


def _seat(said: Statement, declared: frozenset[str], assumed: list[Assumption]) -> Tile:
    seat, dealer = said.facts.get("seat"), said.facts.get("dealer")
    if seat is not None:
        if dealer is not None and dealer != (seat == EAST):
            both = f"{quoted(said.wording['dealer'])} and {quoted(said.wording['seat'])}"
            raise HandError(f"{both} contradict each other: the dealer is the East seat.")
        return seat
    liable = said.facts.get("pao seat")
    if dealer is None:
        implied = [IMPLIES_DEALER[yaku] for yaku in sorted(declared) if yaku in IMPLIES_DEALER]
        dealer = implied[0] if implied else False if liable == EAST else None
    if dealer:
        return EAST
    assumed += ["seat", "non-dealer"] if dealer is None else ["seat"]
    return assumed_seat(liable)


def _platform(said: Statement) -> tuple[str | None, bool]:
    platform = said.names.get("platform")
    if said.facts.get("kita"):
        said.state(said.facts, "sanma", True, said.wording["kita"])
    sanma = bool(said.facts.get("sanma"))
    if platform is None:
        return None, sanma
    rules = RULESETS[platform]
    if sanma and not rules.three_player_id:
        word = quoted(said.wording["sanma"])
        raise HandError(f"{word} is for three players, and {rules.name} has no rules for three.")
    return (rules.three_player_id if sanma else platform), sanma or rules.players == 3


def _dora(said: Statement, word: str) -> Dora:
    tiles, indicators = said.tiles.get(word, ()), said.tiles.get(word + " indicators", ())
    han = said.facts.get(word)
    if not (tiles or indicators):
        return Dora(han=han) if han else _NO_DORA
    within_limit(f"{word} tiles", len(tiles) + len(indicators))
    dora = Dora(in_order(tiles), in_order(indicators), han or 0)
    if tiles and indicators:
        return _told_twice(said, word, dora)
    return dora


def _told_twice(said: Statement, word: str, dora: Dora) -> Dora:
    """`dora 3m (indicator 2m)` is one dora, as a ruling prints it, and not two."""
    players = 3 if _platform(said)[1] else 4
    if sorted(Dora(dora.tiles).kinds(players)) != sorted(dora._replace(tiles=()).kinds(players)):
        return dora
    said.remarks.append(f"I took the {word} and its indicator as one {word}, told twice.")
    return dora._replace(tiles=())
