"""The ruling on a hand: read the tiles once, then price each reading under a ruleset."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from scoring import payments
from scoring.fu import FuPart, count_fu
from scoring.hand import Win, Worth
from scoring.impossible import check
from scoring.liability import liable_yakuman
from scoring.options import Rules
from scoring.payments import Payment
from scoring.readings import Reading, read
from scoring.rules import rules_for
from scoring.tiles import NORTH, RED_FIVES, SIMPLES, Tiles, mask, plain
from scoring.waits import furiten_tiles, winning_tiles
from scoring.yaku import YAKU, yaku_in
from scoring.yaku.entry import YAKUMAN, Yaku

Outcome: TypeAlias = Literal["win", "no_yaku", "not_complete", "furiten", "waits"]


class Bonus(NamedTuple):
    """Han that are not yaku."""

    dora: int = 0
    ura: int = 0
    aka: int = 0
    kita: int = 0


_NO_BONUS = Bonus()
_STAND_ALONE = frozenset(id for id, yaku in YAKU.items() if yaku.stands_alone)
_NO_YAKU: Mapping[str, int] = MappingProxyType({})


class Score(NamedTuple):
    """A ruling under one ruleset. Read it by field name: more fields may come."""

    outcome: Outcome
    rules: Rules
    reading: Reading | None = None
    fu_parts: tuple[FuPart, ...] = ()
    fu: int | None = None  # None for a true yakuman.
    han: int | None = None
    yaku: Mapping[str, int] = _NO_YAKU  # Han by id; a yakuman is 13 for each multiple.
    bonus: Bonus = _NO_BONUS
    yakuman: int = 0  # Multiples paid; 0 for a counted yakuman.
    base: int = 0
    limit: str = ""
    payments: tuple[Payment, ...] = ()  # Honba included.
    points: int = 0  # For the hand itself.
    gain: int = 0  # With honba and sticks.
    waits: Tiles = ()  # With the outcome "waits".


class Study(NamedTuple):
    """What the tiles say before any ruleset is asked."""

    win: Win
    readings: list[tuple[Reading, tuple[Yaku, ...]]]
    bonus: Bonus
    furiten: bool


class _Tally(NamedTuple):
    yaku: Mapping[str, int]
    han: int
    yakuman: int = 0
    takes_bonus: bool = False


def score(win: Win, rules: Rules | None = None) -> Score:
    """Rule on a hand, by default under the platform that it names, or else Tenhou.

    House-rule words and `sanma` in the hand's text apply on top of `rules`.
    """
    rules = rules_for(win, rules)
    return rule(study(win, rules.players), rules)


def study(win: Win, players: int) -> Study:
    if players == 3:
        check(win, players)  # `parse` may not have known how many are playing.
    tiles = win.tiles
    readings = [(reading, yaku_in(reading)) for reading in read(win, mask(tiles))]
    tiles += (NORTH,) * win.kita
    dora = win.dora.han or win.dora.held_in(tiles, players)
    ura = (win.ura.han or win.ura.held_in(tiles, players)) if "riichi" in win.declared else 0
    aka = win.aka or sum(map(tiles.count, RED_FIVES))
    furiten = bool(win.discards and not win.tsumo and furiten_tiles(win))
    return Study(win, readings, Bonus(dora, ura, aka, win.kita), furiten)


def rule(hand: Study, rules: Rules) -> Score:
    win = hand.win
    if win.worth:
        return _stated(win, win.worth, rules)
    if "nagashi_mangan" in win.declared:
        return _nagashi(win, rules)
    if win.winning is None:
        return Score("waits", rules, waits=winning_tiles(win, rules))
    if not (scores := priced(hand, rules)):
        return Score("not_complete", rules)
    best = max(scores, key=_rank) if scores[1:] else scores[0]
    return Score("furiten", rules, best.reading, best.fu_parts, best.fu) if hand.furiten else best


def priced(hand: Study, rules: Rules) -> list[Score]:
    """The value of every reading, furiten aside."""
    scores = []
    bonus = _counting(hand.bonus, rules)
    for reading, found in hand.readings:
        if reading.outline.form == "scattered" and "shiisanpuutaa" not in rules.local_yaku:
            continue
        parts, fu = count_fu(reading, rules.double_wind_fu)
        doubles = doubled(reading, found) if rules.double_yakuman else ()
        tallies = _tallies(found, doubles, reading.outline.closed, rules)
        if not tallies:
            scores.append(Score("no_yaku", rules, reading, parts, fu))
        for tally in tallies:
            extra = bonus if tally.takes_bonus else _NO_BONUS
            scores.append(_paid(hand.win, rules, tally, extra, fu, parts, reading))
    return scores


def _rank(score: Score) -> tuple[int, int, bool, int, int]:
    # Renhou gives way only to a hand that is worth more.
    alone = not _STAND_ALONE.isdisjoint(score.yaku)
    return score.base, score.yakuman, alone, score.han or 0, score.fu or 0


@lru_cache(maxsize=1024)
def _counting(bonus: Bonus, rules: Rules) -> Bonus:
    return bonus._replace(ura=bonus.ura * rules.ura_dora, aka=bonus.aka * rules.red_fives)


def doubled(reading: Reading, found: tuple[Yaku, ...]) -> tuple[Yaku, ...]:
    """Those that are in their double form, whether or not it is paid twice."""
    # A heavenly hand has no one winning tile, so it takes whichever makes the double form.
    heavenly = "tenhou" in reading.outline.declared
    return tuple([y for y in found if y.double and (heavenly or y.double.holds(reading))])


@lru_cache(maxsize=1024)
def _tallies(
    found: tuple[Yaku, ...], doubles: tuple[Yaku, ...], closed: bool, rules: Rules
) -> tuple[_Tally, ...]:
    """The ways in which a reading's yaku can be added up; none if it has no yaku."""
    played = [yaku for yaku in found if not rules.switched_off(yaku, closed)]
    if all(yaku.needs_company for yaku in played):
        return ()
    replaced = {other for yaku in played for other in yaku.replaces}
    kept = [yaku for yaku in played if yaku.id not in replaced]
    if times := {y.id: 1 + (y in doubles) for y in kept if y.yakuman}:
        paid = sum(times.values()) if rules.yakuman_stack else max(times.values())
        return (_Tally(MappingProxyType({id: YAKUMAN * n for id, n in times.items()}), 0, paid),)
    tallies = [_alone(yaku) for yaku in kept if yaku.stands_alone]
    if han := {y.id: y.closed if closed else y.open or 0 for y in kept if not y.stands_alone}:
        tallies.append(_Tally(MappingProxyType(han), sum(han.values()), takes_bonus=True))
    return tuple(tallies)


def _alone(yaku: Yaku) -> _Tally:
    return _Tally(MappingProxyType({yaku.id: yaku.closed}), yaku.closed)


def _paid(
    win: Win,
    rules: Rules,
    tally: _Tally,
    bonus: Bonus = _NO_BONUS,
    fu: int | None = None,
    parts: tuple[FuPart, ...] = (),
    reading: Reading | None = None,
) -> Score:
    yaku, han, yakuman = tally.yaku, tally.han + sum(bonus), tally.yakuman
    base, limit = payments.base_of(han, fu, yakuman, rules)
    paid, points = payments.shares(base, win.dealer, win.tsumo, rules.players, win.honba)
    if win.liable and (fed := liable_yakuman(win, yaku, rules)):
        multiples = yakuman if rules.pao_whole_hand else min(yakuman, yaku[fed.id] // YAKUMAN)
        paid = payments.liable_shares(base, multiples * payments.YAKUMAN.base, win, rules)
    gain = points + payments.honba_total(win.honba, rules.players) + win.sticks * payments.STICK
    fu, total = (None, None) if yakuman else (fu, han)
    return Score(
        "win",
        rules,
        reading,
        parts,
        fu,
        total,
        yaku,
        bonus,
        yakuman,
        base,
        limit,
        paid,
        points,
        gain,
    )


def _stated(win: Win, worth: Worth, rules: Rules) -> Score:
    yakuman = payments.YAKUMAN_NAMES.get(worth.limit, 0)
    if not (rules.yakuman_stack or rules.double_yakuman):
        yakuman = min(yakuman, 1)
    han = payments.LIMIT_HAN.get(worth.limit, worth.han)
    return _paid(win, rules, _Tally(_NO_YAKU, han, yakuman), fu=worth.fu)


def _nagashi(win: Win, rules: Rules) -> Score:
    if not rules.nagashi_mangan or nagashi_spoilers(win):
        return Score("no_yaku", rules)
    at_a_draw = Win(seat=win.seat, tsumo=True)  # No honba and no sticks.
    return _paid(at_a_draw, rules, _alone(YAKU["nagashi_mangan"]))


def nagashi_spoilers(win: Win) -> list[int]:
    return [tile for tile in dict.fromkeys(win.discards) if plain(tile) in SIMPLES]
