"""The reply to /fu, and the whole working of a ruling: the count, line by line."""

from collections.abc import Iterator

from bot.replies import layout, ruling, wording, working
from bot.replies.reply import Reply, Section
from scoring.engine import Score
from scoring.explain import Explanation
from scoring.fu import SEVEN_PAIRS, WAITS, FuPart
from scoring.payments import MANGAN
from scoring.phrases import _, arranged, capitalized, paragraph
from scoring.readings import WAIT_NAMES, Reading
from scoring.yaku.conditions import waiting

_MOST_OTHER_READINGS = 3


def count(hand: Explanation) -> Reply:
    score = hand.score
    platforms = wording.by_result(hand.platforms_by_fu, lambda group: _title(group.score))
    return Reply(
        _title(score),
        [_standing(score), *ruling.claims(hand)],
        [
            *_count(hand, _("Count")),
            Section(ruling.PLATFORMS, platforms if score.fu else []),
            Section(ruling.NOTES, hand.caveats),
        ],
        _in_groups(hand),
        "win" if score.outcome == "win" else "no win",
    )


def whole_working(hand: Explanation) -> Reply:
    win, score = hand.win, hand.score
    return Reply(
        ruling.title(score),
        [wording.as_sentence(wording.under_rules(hand.rules))],
        [
            Section(ruling.YAKU, working.yaku(win, score)),
            *_count(hand, ruling.FU),
            Section(ruling.PAYMENT, working.payment(win, score)),
        ],
        _in_groups(hand),
        "win",
    )


def _count(hand: Explanation, heading: str) -> list[Section]:
    score = hand.score
    others = list(_other_readings(score, hand.readings))[:_MOST_OTHER_READINGS]
    lines = _lines(score.reading, score) if score.reading and score.fu else []
    return [Section(heading, lines), Section(_("Other readings"), others)]


def _in_groups(hand: Explanation) -> layout.Picture | None:
    win, reading = hand.win, hand.score.reading
    if not reading or reading.outline.form not in ("four sets", "seven pairs"):
        return layout.hand(win)
    return layout.grouped(
        win, reading.groups[: len(reading.groups) - len(win.melds)], reading.finished
    )


def _title(score: Score) -> str:
    return _("{fu} fu", fu=score.fu) if score.fu else _("No fu to count")


def _standing(score: Score) -> str:
    if score.outcome == "furiten":
        return _("The hand is furiten, so this ron does not stand.")
    if score.outcome == "barred":
        return _("A closed kan may not be robbed, so this ron does not stand.")
    if score.outcome == "no_yaku":
        return _("The hand has no yaku, so it cannot win. These would be its fu.")
    paid = _(
        "{points} {under_rules}",
        points=wording.amount(score),
        under_rules=wording.under_rules(score.rules),
    )
    facts = {"han": score.han, "limit": score.limit, "paid": paid}
    if score.han is None:
        return _("Fu do not matter for a {limit}: {paid}.", **facts)
    if score.han >= MANGAN.han:
        return _("At {han} han fu no longer matter: it is a {limit}, {paid}.", **facts)
    if score.limit:
        return _("With {han} han that is a {limit}, {paid}. More fu would not matter.", **facts)
    return _("With {han} han that pays {paid}.", **facts)


def _lines(reading: Reading, score: Score) -> list[str]:
    if score.fu_parts == (SEVEN_PAIRS,):
        return [
            _("Seven pairs is always **{fu}**: nothing is added, nothing rounded.", fu=score.fu)
        ]
    base, *parts = score.fu_parts
    lines = [arranged("{} **{}**", capitalized(base.reason), base.fu)]
    lines += [arranged("{} {}", _label(reading, part), wording.fu_added(part.fu)) for part in parts]
    if (exact := working.exact_fu(score)) == score.fu:
        return [*lines, _("Total **{fu}**", fu=exact)]
    return [*lines, _("Total **{exact}, rounded up to {fu}**", exact=exact, fu=score.fu)]


def _label(reading: Reading, part: FuPart) -> str:
    if part is WAITS[reading.wait]:
        return wording.labelled(waiting(reading), part.reason)
    if part.group is None:
        return capitalized(part.reason)
    label = arranged("{} {}", str(part.group), part.reason)
    by_ron = part.group == reading.finished and part.group.open and part.fu
    return _("{set} (finished by ron)", set=label) if by_ron else label


def _other_readings(score: Score, scores: list[Score]) -> Iterator[str]:
    seen = {(score.han, score.fu)}
    for other in scores if score.outcome in ("win", "no_yaku") else ():
        reading = other.reading
        if reading and reading != score.reading and (other.han, other.fu) not in seen:
            seen.add((other.han, other.fu))
            worth = _("{fu} fu and no yaku", fu=other.fu)
            values = {
                "groups": " ".join(map(str, reading.groups)),
                "wait": WAIT_NAMES[reading.wait],
                "value": wording.value(other) if other.outcome == "win" else worth,
            }
            yield paragraph(
                [_("As {groups} ({wait}), it is {value}.", **values), _why(score, other)]
            )


def _why(chosen: Score, other: Score) -> str:
    if other.points < chosen.points:
        return _("The one above pays more.")
    if other.han == chosen.han:
        return _("The one above has more fu.")
    return _("The one above pays the same with more han.")
