"""The reply to /fu: the count, line by line."""

from collections.abc import Iterator
from operator import attrgetter

from bot.replies import layout, ruling, wording, working
from bot.replies.reply import Reply, Section
from scoring.caveats import caveats
from scoring.differences import grouped
from scoring.engine import Score, priced, study
from scoring.fu import SEVEN_PAIRS, WAITS, FuPart
from scoring.hand import Win
from scoring.payments import MANGAN
from scoring.phrases import capitalized
from scoring.readings import Reading
from scoring.yaku.conditions import waiting

_MOST_OTHER_READINGS = 3


def count(win: Win, verdict: Score) -> Reply:
    hand, rules = verdict.reading, verdict.rules
    assert hand is not None
    tiles = study(win, rules.players)
    others = list(_other_readings(verdict, priced(tiles, rules)))[:_MOST_OTHER_READINGS]
    groups = grouped(tiles, rules, attrgetter("fu"))
    platforms = wording.verdicts(groups, lambda group: _title(group.score))
    in_groups = hand.outline.form in ("four sets", "seven pairs")
    concealed = hand.groups[: len(hand.groups) - len(win.melds)]
    return Reply(
        _title(verdict),
        [_standing(verdict), *ruling.claims(win, rules)],
        [
            Section("Count", _lines(hand, verdict) if verdict.fu else []),
            Section("Other readings", others),
            Section("Platforms", platforms if verdict.fu else []),
            Section("Notes", caveats(win, verdict)),
        ],
        layout.grouped(win, concealed, hand.finished) if in_groups else layout.hand(win),
        "win" if verdict.outcome == "win" else "no win",
    )


def _title(verdict: Score) -> str:
    return f"{verdict.fu} fu" if verdict.fu else "No fu to count"


def _standing(verdict: Score) -> str:
    if verdict.outcome == "furiten":
        return "The hand is furiten, so this ron does not stand."
    if verdict.outcome == "no_yaku":
        return "The hand has no yaku, so it cannot win. These would be its fu."
    paid = f"{wording.amount(verdict)} {wording.under(verdict.rules)}"
    if verdict.han is None:
        return f"Fu do not matter for a {verdict.limit}: {paid}."
    if verdict.han >= MANGAN.han:
        return f"At {verdict.han} han fu no longer matter: it is a {verdict.limit}, {paid}."
    if verdict.limit:
        return (
            f"With {verdict.han} han that is a {verdict.limit}, {paid}. More fu would not matter."
        )
    return f"With {verdict.han} han that pays {paid}."


def _lines(hand: Reading, verdict: Score) -> list[str]:
    if verdict.fu_parts == (SEVEN_PAIRS,):
        return [f"Seven pairs is always **{SEVEN_PAIRS.fu}**: nothing is added, nothing rounded."]
    base, *parts = verdict.fu_parts
    lines = [f"Base **{base.fu}**"]
    lines += [f"{_label(hand, part)} {wording.fu_added(part.fu)}" for part in parts]
    return [*lines, f"Total **{working.fu_sum(verdict).replace(' →', ', rounded up to')}**"]


def _label(hand: Reading, part: FuPart) -> str:
    if part in WAITS.values():
        return f"{waiting(hand)}: {part.reason}"
    if part.group is None:
        return capitalized(part.reason)
    by_ron = part.group == hand.finished and part.group.open and part.fu
    return f"{part.group} {part.reason}" + (" (finished by ron)" if by_ron else "")


def _other_readings(verdict: Score, scores: list[Score]) -> Iterator[str]:
    seen = {(verdict.han, verdict.fu)}
    for other in scores if verdict.outcome != "furiten" else ():
        hand = other.reading
        if hand and hand != verdict.reading and (other.han, other.fu) not in seen:
            seen.add((other.han, other.fu))
            groups = " ".join(map(str, hand.groups))
            worth = wording.value(other) if other.outcome == "win" else f"{other.fu} fu and no yaku"
            if other.points < verdict.points:
                why = "pays more"
            else:
                why = "has more fu" if other.han == verdict.han else "pays the same with more han"
            yield f"As {groups}, with a {hand.wait} wait, it is {worth}. The one above {why}."
