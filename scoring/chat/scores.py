"""A table's scores as people type them, for a game's result or a comeback."""

import re
import unicodedata
from typing import NamedTuple

from scoring.building import within_limit
from scoring.characters import lowered, unified
from scoring.chat.tokenizer import tokenize
from scoring.game.comeback import Chase, Gap
from scoring.hand import HandError
from scoring.notation.cleanup import check_length
from scoring.options import OPTIONS, Rules, Setting
from scoring.payments import STICK
from scoring.phrases import _, ngettext, quoted
from scoring.rules import RULESETS, changed, for_three_players

_SEATS = {"east": 0, "south": 1, "west": 2, "north": 3, "dealer": 0, "oya": 0}
_SEATS |= {kanji: seat for seat, kanji in enumerate("东南西北")} | {"親": 0, "庄": 0}
_PLACES = {
    word: place
    for place, words in enumerate(
        (
            "first, top, 1st, トップ, 一位, 1位, 1着",
            "second, 2nd, 二位, 2位, 2着",
            "third, 3rd, avoid last, 三位, 3位, 3着, ラス回避, 避四",
        ),
        1,
    )
    for word in words.split(", ")
}
_SEAT = "|".join(_SEATS)
_A_SEAT = re.compile(rf"(?<![a-z])(?<!non-)({_SEAT})(?![a-z])")
_INITIALS = {letter: seat for seat, letter in enumerate("eswn")}
_MYSELF = re.compile(r"\b(?:me|i)\b|自分|私|我")
_PLATFORMS = {unified(name.lower()): rules for rules in RULESETS.values() for name in rules.names}
_PLATFORM = "|".join(map(re.escape, sorted(_PLATFORMS, key=len, reverse=True)))
_COUNT_WORDS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "no": 0}
_COUNT = rf"(?<![a-z\d,.])(\d{{1,2}}|{'|'.join(_COUNT_WORDS)})"
_STICKS = r"(?:(?:leftover |riichi )*(?:sticks?|deposits?)\b|供托|リーチ棒|リー棒|立直棒|场供)"
_UMA, _OKA = "(?:uma|ウマ|马点)", "(?:oka|オカ|头名奖励?)"
_BONUSES = rf"(?:{_UMA}|{_OKA})(?:(?: or | and |[/・と])?(?:{_UMA}|{_OKA}))?"
_WITHOUT = rf"(?:\bno |\bwithout |没有?|无){_BONUSES}|{_BONUSES}(?: off\b|は?(?:なし|ナシ|无し))"
_ROUND_SUM = r"(?<![\d,.])\d\d(?:,?000|k)(?!\d)"
# What stands before the amount, and what after it.
_POINTS_WORDS = {
    "start_points": (
        r"\bstart(?:ed|ing)?(?: with| from| at| on| points?)?|起始点?|配原",
        r"start\b|持ち|起始",
    ),
    "return_points": (r"\breturn(?: points?)?|返点", r"return\b|返し"),
}
# Of a list, a table or a game: no score.
_NUMBERING = (
    r"(?m)(?:^|(?<=[,;] ))[1-4](?:[.):](?= )|st\b|nd\b|rd\b|th\b|位|着)"
    r"|\b(?:table|game|round|hanchan|match) #?\d\d?(?![\d,.]?\d)"
    r"|第?(?<!\d)\d\d?(?:卓|桌|回[战戦]|半[荘庄])"
)
_NAMED_SCORE = re.compile(r"\d[\s,;]+[^\W\d]+:? ?[-−▲]?\d{3}")
_HONBA = r"(?:honba|counters?\b|本场)"
_COUNTER = rf"{_COUNT} ?(?:本(?!场)|根)?({_HONBA}|{_STICKS})"
_COUNTER += rf"|({_HONBA}|{_STICKS})[ :=]*(\d{{1,2}})(?!\d|[,.]\d| ?k\b)本?"
_CHOMBO_WORD = r"(?:cho[mn]bo(?:['’]?e?d)?|チョンボ|诈和|诈胡)"
_CHOMBO = rf"([^\W\d]+?)(?:['’]s | (?:had|got|has|made|did) (?:an? |one )?|が|の){_CHOMBO_WORD}"
_CHOMBO += rf"|{_CHOMBO_WORD}(?:(?: by| for| on|:)? ?([^\W\d]+))?"
_AMOUNT = re.compile(
    r"(?<![a-z\d.])((?<!\d)[-−▲△]|minus )? ?(\d{1,3}(?:[,.']\d00)(?!\d)|\d{1,6}(?:\.\d{1,2})?)(?: "
    r"?(k)\b|(万))?(?![a-z\d])"
)
_NOT_NAMES = re.compile(
    r"\b(?:final|finals|results?|scores?|were|was|are|is|has|had|with|and|the|game|ended|points?|"
    r"pts|comeback|please|what|whats|who|won|after|uma|oka|calculate|for|of|rules?|under|on|tie|tied)\b|点|結果|精算|成绩",
    re.I,
)
_WORDS_IN_A_NAME = 2
_CHATTER = ("filler", "stop", "join", "me", "other", "is", "may", "win", "waits", "or", "if")
GAP_WORDS = re.compile(
    r"\b(?:behind|gap|trailing|off first|off the lead)\b|\bdown (?:by )?\d|\d (?:points )?down\b|"
    r"点差|差|落后|ビハインド"
)
COMEBACK_WORDS = re.compile(
    r"\b(?:comeback|need|needs|all last|overtake|catch|gets me|last hand)\b|条件|逆转|まく|捲|"
    r"オーラス"
)


class Scores(NamedTuple):
    names: list[str]  # As typed, and empty where none was.
    points: list[int]
    sticks: int
    rules: Rules
    chombos: tuple[int, ...] = ()  # Whose, by their place in the list.
    unread: str = ""  # Words that are no name, and may have meant something.
    asker: int | None = None  # Whose score is said to be theirs.
    in_seat_order: bool = True  # As far as any seats that are named tell.


class ComebackAsked(NamedTuple):
    chase: Chase | Gap
    rules: Rules
    unread: str = ""


class Remainder:
    """A message from which each thing that is read is taken out."""

    def __init__(self, message: str) -> None:
        check_length(message)
        self.typed = re.sub(r"<[@#][!&]?\d+>", "@", unicodedata.normalize("NFKC", message))
        self.lower = lowered(self.typed)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.lower):
            blank = ";" * (found.end() - found.start())
            self.typed, self.lower = (
                t[: found.start()] + blank + t[found.end() :] for t in (self.typed, self.lower)
            )
        return found

    def counters(self) -> tuple[int, int]:
        """The honba and the sticks. Each number goes with the first word that can take it."""
        found = {"honba": 0, "sticks": 0}
        while taken := self.take(_COUNTER):
            number, word = taken[1] or taken[4], taken[2] or taken[3]
            what = "honba" if re.fullmatch(_HONBA, word) else "sticks"
            found[what] = within_limit(
                what, _COUNT_WORDS[number] if number.isalpha() else int(number)
            )
        return found["honba"], found["sticks"]

    def rules(self, home: Rules) -> Rules:
        # Where scores have names, Ema is a player.
        no_score = r"(?!:? ?[-−▲]?\d)" if len(_NAMED_SCORE.findall(self.lower)) > 1 else ""
        named = self.take(rf"(?<![a-z])({_PLATFORM})(?![a-z]){no_score}")
        rules = _PLATFORMS[named[1]] if named else home
        if self.take(r"sanma|三麻|サンマ|\b(?:3|three)[ -]players?"):
            rules = for_three_players(rules)
        found = self.take(
            rf"{_UMA}[ :=は]*(\d\d?[-/]\d\d?)(?![\d/])|(?<![\d/-])(\d\d?[-/]\d\d?) ?{_UMA}"
        )
        house: dict[str, Setting] = {}
        if uma := found and OPTIONS["uma"].read(found[1] or found[2]):
            house["uma"] = uma
        elif rules.players == 3 and (found := self.take(rf"{_UMA}[ :=は]*(\d\d?)(?![\d,.])")):
            house["uma"] = f"{int(found[1])}/0/{-int(found[1])}"
        for option, (before, after) in _POINTS_WORDS.items():
            found = self.take(rf"(?:{before})[ :=]*({_ROUND_SUM})|({_ROUND_SUM})点? ?(?:{after})")
            if points := found and OPTIONS[option].read(found[1] or found[2]):
                house[option] = points
        while without := self.take(_WITHOUT):
            if re.search(_UMA, without[0]):
                house["uma"] = "/".join("0" * rules.players)
            if re.search(_OKA, without[0]):
                house["oka"] = False
        return changed(rules, tuple(house.items()))


def amounts_in(message: str) -> list[int]:
    """Those that could be a player's points."""
    return [
        points
        for found in _AMOUNT.finditer(Remainder(message).lower)
        if abs(points := _points(found)) >= 100
    ]


def _points(found: re.Match[str]) -> int:
    sign, digits, k, man = found.groups()
    if re.fullmatch(r"\d{1,3}[,.']\d00", digits) and not k:
        digits = re.sub(r"\D", "", digits)
    scale = 10_000 if man else 1000 if k or "." in digits else 1
    points = round(float(re.sub("[,']", ".", digits)) * scale)
    return -points if sign else points


def read_scores(message: str, home: Rules) -> Scores:
    """In the order typed, or by seat if each has a wind for its name."""
    text = Remainder(message)
    offenders = []
    while found := text.take(_CHOMBO):
        offenders.append(found[1] or found[2] or "")
    scores = _scores(text, text.counters()[1], home)
    return scores._replace(chombos=tuple(_player(name, scores) for name in offenders))


def _player(name: str, scores: Scores) -> int:
    names = [unified(one.lower()) for one in scores.names]
    seat = names.index(name) if name and name in names else _SEATS.get(name.removesuffix("家"))
    if seat is None or seat >= len(names):
        raise HandError(
            _("Whose chombo was it? Add their name or starting seat, as in `chombo south`.")
        )
    return seat


def _scores(text: Remainder, sticks: int, home: Rules) -> Scores:
    rules = text.rules(home)
    while text.take(_NUMBERING):
        pass
    found = list(_AMOUNT.finditer(text.lower))
    if len(found) not in (3, 4):
        raise HandError(
            ngettext(
                "I found {number} score. Give all four (or three), as in `38300 14300 -2800 "
                "50200`.",
                "I found {number} scores. Give all four (or three), as in `38300 14300 -2800 "
                "50200`.",
                len(found),
            )
        )
    points = list(map(_points, found))
    if all(abs(one) < 2000 for one in points):  # `383/143/▲28/502`, or `38 14 -2 50`
        points = [one * (100 if sum(points) > 200 else 1000) for one in points]
    for one, typed in zip(points, found, strict=True):
        if one % 100:
            raise HandError(
                _("{score} is no score: points come in hundreds.", score=quoted(typed[0]))
            )
    if len(points) == 3 and rules.players == 4:
        three = for_three_players(rules)
        if sum(points) + STICK * sticks != three.start_points * 3:
            raise HandError(
                _("I found three scores. Give the fourth, or add `sanma` for three players.")
            )
        rules = three
    if len(points) > rules.players:
        raise HandError(
            _("I found four scores, and {platform} has three players.", platform=rules.name)
        )
    edges = [0, *(at for one in found for at in one.span()), len(text.typed)]
    pieces = [
        _pieces(text.typed[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)
    ]
    names = _names_among(pieces)
    unread = [one for some in pieces for one in some if one not in names and not _is_chatter(one)]
    seats, order = _seats_in(names), list(range(len(names)))
    mine = [at for at, name in enumerate(names) if _MYSELF.search(name.lower())]
    if set(seats) == set(order):
        order, names = [seats.index(seat) for seat in order], [""] * len(names)
    return Scores(
        names,
        [points[at] for at in order],
        sticks,
        rules,
        unread=" … ".join(unread),
        asker=order.index(mine[0]) if len(mine) == 1 else None,
        in_seat_order=all(seats[at] in (seat, None) for seat, at in enumerate(order)),
    )


def _names_among(pieces: list[list[str]]) -> list[str]:
    """Each stands before its score, or else each after."""
    before, after = [some[-1] if some else "" for some in pieces[:-1]], pieces[1:]
    if not before[0] and all(after) and len(after[-1][0].split()) <= _WORDS_IN_A_NAME:
        return [some[0] for some in after]
    return before if any(before[1:]) else [""] * len(before)


def _seats_in(names: list[str]) -> list[int | None]:
    """The seat that each names. If all but one do, it has the seat that is left."""
    seats: list[int | None] = []
    for name in map(lowered, names):
        named = {_SEATS[word] for word in _A_SEAT.findall(name)}
        seats.append(_INITIALS.get(name, named.pop() if len(named) == 1 else None))
    left = set(range(len(names))).difference(seats)
    return (
        [left.pop() if seat is None else seat for seat in seats]
        if len(left) == 1 == seats.count(None)
        else seats
    )


def _is_chatter(words: str) -> bool:
    return all(token.kind in _CHATTER for token in tokenize(COMEBACK_WORDS.sub("", words)))


def _pieces(between: str) -> list[str]:
    """Of what stands between two scores. The last may be a name."""
    pieces = [
        piece.strip(" \t:=-–—.()?!+")
        for piece in re.split(r"[,;/\n、|]|: (?=\S.*\S)", _NOT_NAMES.sub(" ", between))
    ]
    return list(filter(None, pieces))


def read_chase(message: str, home: Rules) -> ComebackAsked:
    text = Remainder(message)
    text.take(
        r"\b(?:south|west|east) ?[1-4]\b(?![,.]?\d| (?:honba|sticks?) *(?:$|[^\d ]))|"
        r"[南西东][1-4]局|\b[se][1-4]\b"
    )
    place = text.take(r"\bplace[ :=]*([1-4])\b")
    honba, sticks = text.counters()
    if len(amounts_in(text.typed)) in (1, 2):
        return _gap(text, honba, sticks, home)
    place = place or text.take(rf"(?<![a-z\d])({'|'.join(_PLACES)})(?![a-z])(?: place)?")
    seat = text.take(
        r"(?:\bseat[ :=]*|\bi'?m (?:the |in )?|\bi am (?:the )?|\bas |自分[はが]?|私[はが]|我是|"
        rf"我坐)({_SEAT})(?![a-z])家?(?: seat)?(?! ?(?::|on|with|at)? ?-?\d\d)"
    )
    seat = seat or text.take(rf"({_SEAT}) seat\b(?! ?:? ?-?\d\d)")
    if not seat and len(re.findall(rf"(?<![a-z])(?:{_SEAT})(?:家|\b)", text.lower)) == 1:
        seat = text.take(rf"(?<![a-z])({_SEAT})(?:家|\b)(?! ?:? ?-?\d\d)(?![^;]*\d\d\d)")
    scores = _scores(text, sticks, home)
    chaser = _SEATS[seat[1]] if seat else scores.asker
    if chaser is None or not scores.in_seat_order:
        raise HandError(
            _(
                "Which score is yours? Give them with the dealer's first, and add your seat, as in "
                "`seat west`."
            )
        )
    wanted = (_PLACES.get(place[1]) or int(place[1])) if place else 1
    if max(chaser + 1, wanted) > scores.rules.players:
        raise HandError(_("Three players have no North seat, and no fourth place."))
    chase = Chase(tuple(scores.points), chaser, wanted, honba, scores.sticks)
    return ComebackAsked(chase, scores.rules, scores.unread)


def _gap(text: Remainder, honba: int, sticks: int, home: Rules) -> ComebackAsked:
    rules = text.rules(home)
    amounts = amounts_in(text.typed)
    if amounts[1:] and GAP_WORDS.search(text.lower):
        raise HandError(_("Give every player's score, or only the gap, as in `9800 behind`."))
    gap = amounts[0] - sum(amounts[1:])  # Of two scores, the lower is the one that chases.
    dealer = r"(?:dealer|oya|east|親|庄家?)"
    rival_not = text.take(r"\b(?:behind|off|trailing|to|from) (?:a |the )?non[ -]?dealer|子と")
    rival = text.take(
        rf"\b(?:behind|off|trailing|to|from|on) (?:the )?{dealer}|{dealer} (?:is|leads|has)|親と|"
        r"相手[はが]親|親を|親まで|(?:落后|和|跟|离|比)庄家?"
    )
    neither = text.take(
        rf"\bneither (?:of us )?(?:is |are )?(?:the )?{dealer}|どちらも子|都不是庄家?"
    )
    not_mine = neither or text.take(rf"\b(?:not (?:the )?|non[ -]?){dealer}")
    mine = text.take(
        rf"(?:\bi'?m|\bi am|\bas|\bseat) (?:the )?{dealer}|親番|ラス親|自分[はが]親|親で|我是庄|"
        r"坐庄"
    )
    if not (rival or mine or not_mine) and re.search(dealer, text.lower):
        raise HandError(_("Who is the dealer? Write `behind the dealer`, or `as dealer`."))
    if rival and mine:
        raise HandError(_("There is only one dealer: you, or the player whom you are behind."))
    rival_deals = True if rival else False if mine or rival_not or neither else None
    return ComebackAsked(Gap(abs(gap), bool(mine), rival_deals, honba, sticks), rules)
