"""Rounds that end otherwise than in one win: a draw, a chombo, two or three rons."""

import re
import unicodedata
from typing import NamedTuple

from scoring.building import build_win, checked
from scoring.characters import unified
from scoring.chat.scores import Remainder, amounts_in
from scoring.explain.values import paying
from scoring.hand import HandError, Win
from scoring.notation import amended, read_win
from scoring.options import Rules
from scoring.phrases import _, quoted
from scoring.tiles import EAST, WIND_IDS, WINDS

_WINDS = {"east": 0, "dealer": 0, "oya": 0, "south": 1, "west": 2, "north": 3}
_WINDS |= {f"{kanji}家": seat for seat, kanji in enumerate("东南西北")} | {"親": 0, "庄家": 0}
_SEAT = re.compile(
    r"(?<![a-z])(?<!round )(?<!dora )(?<!pon )(?<!pao )(?<!non-)(?:seat "
    rf")?({'|'.join(_WINDS)})(?:'s)?(?![a-z])(?! round)"
)
_NUMBERS = {
    "nobody": 0,
    "no one": 0,
    "none": 0,
    "one": 1,
    "only i": 1,
    "only me": 1,
    "two": 2,
    "three": 3,
    "four": 4,
}
_NUMBERS |= {"一": 1, "二": 2, "两": 2, "三": 3, "四": 4}
_NUMBER = rf"(?<![a-z\d])(\d|{'|'.join(_NUMBERS)}|all|everyone|全員)"
_PLAYERS = r"[ 个]?(?:(?:players?|people|of us|are|were|is|was|in|am) ?|[人家が])*"
_TENPAI, _NOTEN = "(?:tenpai|ready|テンパイ|听牌|听)", "(?:noten|ノーテン|不听|没听)"
_DRAW = re.compile(r"\b(?:draw|ryuu?kyoku|exhaustive)\b|流局")
_CHOMBO = re.compile(r"cho[mn]bo|チョンボ")
_RONS = re.compile(
    r"(double|triple) ron|(?<=deal[ts] in )to both|(?<=deal[ts] into )both|"
    r"ダブロン|トリロン|一炮[双三]响"
)
_DEALS_IN = re.compile(
    r"deals? in(?:to)?|dealt in(?:to)?|discarder|discard(?:ed|s)?(?! ?\d)|pays|threw|放铳|点炮|"
    r"振り込\w?"
)
_FILLER = re.compile(
    r"\b(?:wins?|won|has|had|have|gets?|with|for|and|the|a|an|is|rons?|ronned|points?|from|off|by|"
    r"to|hand|of)\b|[がはの点]"
)


class Draw(NamedTuple):
    tenpai: tuple[int, ...]  # Seats; the first so many, if none were named.
    named: bool
    rules: Rules


class Chombo(NamedTuple):
    dealer: bool
    rules: Rules


class SeveralRons(NamedTuple):
    wins: list[Win]
    discarder: int
    honba: int
    sticks: int
    rules: Rules


Ending = Draw | Chombo | SeveralRons


def read_ending(message: str, home: Rules) -> Ending | None:
    """None unless the message gives enough to settle. A bare `chombo` is a question on the rule."""
    lower = unified(unicodedata.normalize("NFKC", message).lower())
    if not (_RONS.search(lower) or _CHOMBO.search(lower) or _DRAW.search(lower)):
        return None
    text = Remainder(message)
    rules = text.rules(home)
    if _RONS.search(lower):
        return (
            _several_rons(text, rules)
            if re.search(r"\d\d|\d ?(?:han|番|翻)|man\b|mangan|满", text.lower)
            and _SEAT.search(text.lower)
            else None
        )
    if re.search(r"\d{3,}[mpsz]|\d[mps]", text.lower):
        return None
    if not _CHOMBO.search(lower):
        return _draw(text, rules)
    if len(amounts_in(message)) >= 3:
        return None  # It is part of a game's result.
    if text.take(r"non[ -]?dealer|not (?:the )?dealer|子|闲家"):
        return Chombo(False, rules)
    seats = _SEAT.findall(text.lower)
    return Chombo(_WINDS[seats[0]] == 0, rules) if len(seats) == 1 else None


def _draw(text: Remainder, rules: Rules) -> Draw | None:
    text.counters()
    everyone = range(rules.players)
    for state, is_tenpai in ((_TENPAI, True), (_NOTEN, False)):
        if found := text.take(rf"{_NUMBER}{_PLAYERS}{state}") or text.take(rf"{state}[ :]*(\d)\b"):
            count = int(found[1]) if found[1].isdigit() else _NUMBERS.get(found[1], rules.players)
            if count > rules.players:
                raise HandError(_("There are only {count} players.", count=rules.players))
            return Draw(tuple(range(count if is_tenpai else rules.players - count)), False, rules)
    seats = {_WINDS[name] for name in _SEAT.findall(text.lower)}
    states = [bool(re.search(state, text.lower)) for state in (_TENPAI, _NOTEN)]
    if (
        not seats
        or sum(states) != 1
        or re.search(r"\?|\b(?:not|if|does|do)\b|n't", text.lower)
        or max(seats) >= rules.players
    ):
        return None
    return Draw(tuple(seat for seat in everyone if (seat in seats) == states[0]), True, rules)


def _several_rons(text: Remainder, rules: Rules) -> SeveralRons:
    text.take(_RONS.pattern)
    honba, sticks = text.counters()
    text.take(r"(?<=[.,;] )(?:how much|what|who pays)\b[^.,;\d]*$")  # The question itself.
    round_ = text.take(
        r"round (east|south|west|north)\b|\b(east|south|west|north)(?: round| [1-4]\b(?! ?(?:han|/|"
        r"[,.]?\d)))"
    )
    found = list(_SEAT.finditer(text.lower))
    ends = [one.start() for one in found[1:]] + [len(text.lower)]
    wins, discarders = [], []
    for seat, end in zip(found, ends, strict=True):
        at = _WINDS[seat[1]]
        if at >= rules.players:
            raise HandError(_("Three players have no North seat, and no fourth place."))
        rest = _FILLER.sub(
            lambda word: " " * len(word[0]),
            _DEALS_IN.sub(lambda w: " " * len(w[0]), text.lower[seat.end() : end]),
        )
        typed = "".join(
            c if kept != " " else " "
            for c, kept in zip(text.typed[seat.end() : end], rest, strict=True)
        )
        if value := typed.strip(" ,;:.\n、。"):
            wins.append(_win(value, at, round_ and (round_[1] or round_[2]), rules))
        else:
            discarders.append(at)
    seats = [*discarders, *(win.seat - EAST for win in wins)]
    if len(discarders) != 1 or len(wins) < 2 or len(set(seats)) < len(seats):
        raise HandError(
            _(
                "Name each winner's seat with their hand or value, and who dealt in, as in "
                "`double ron: south 8000, west 2 han 30 fu, east dealt in`."
            )
        )
    if len({win.winning for win in wins if win.winning is not None}) > 1:
        raise HandError(
            _("They ron the same discard, so each hand must have the same winning tile.")
        )
    return SeveralRons(wins, discarders[0], honba, sticks, rules)


def _win(value: str, seat: int, round_: str | None, rules: Rules) -> Win:
    points = re.fullmatch(r"\(?(\d{1,2},?\d00)\)?( riichi)?", value)
    bare, in_riichi = re.subn(r"\s*(?:in )?riichi", "", value)
    if points:
        amount = int(points[1].replace(",", ""))
        ways = [
            w
            for w in paying((amount,), False, rules)
            if not w.win.tsumo and w.win.dealer == (seat == 0) and not w.win.honba
        ]
        if not ways:
            raise HandError(
                _(
                    "No ron pays {points} to that seat. Give it without honba.",
                    points=quoted(points[1]),
                )
            )
        win = build_win(worth=ways[0].worths[0], tsumo=False, seat=WINDS[seat])
    else:
        words = f"ron seat {WIND_IDS[WINDS[seat]]}" + (f" round {round_}" if round_ else "")
        has_tiles = re.search(r"\d[mpsz]\b|\d[mpsz]\d", value)
        win = amended(read_win(value if has_tiles else bare, rules.players), words, rules.players)
    return checked(win._replace(declared=win.declared | {"riichi"})) if in_riichi else win
