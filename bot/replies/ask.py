"""From what a player typed to the reply, the same in Discord and at the terminal."""

from dataclasses import replace
from typing import NamedTuple

from bot.replies import (
    assumed,
    cards,
    charts,
    errors,
    fu,
    hand_yaku,
    no_win,
    rulebook,
    ruling,
    taps,
    waits,
    worth,
)
from bot.replies.reply import Reply
from scoring import RULESETS, HandError, parse, score, variations
from scoring.assumptions import doubts
from scoring.engine import Score
from scoring.hand import Win
from scoring.lookup import CARDS, EVERY_YAKU, PLATFORMS
from scoring.notation import write
from scoring.notation.chat import hands_in
from scoring.options import Rules
from scoring.rules import DEFAULT, rules_for
from scoring.tiles import name
from scoring.yaku import YAKU
from scoring.yaku.entry import Yaku

_NO_WIN = {
    "no_yaku": no_win.no_yaku,
    "furiten": no_win.furiten,
    "not_complete": no_win.not_complete,
    "waits": waits.waits,
}
_CHARTS = {"score": charts.payment_chart, "fu": charts.fu_chart}


class Table(NamedTuple):
    """Where a question is asked."""

    home: Rules = DEFAULT  # The server's rules.
    option: str | None = None  # The command's `rules` option.

    @property
    def rules(self) -> Rules:
        return RULESETS[self.option] if self.option else self.home


def about_text(page: str, text: str, table: Table, *, prose: bool = False) -> Reply:
    """`page` is score, fu, waits or yaku; or `yaku.ID`, to ask about one yaku."""
    first, _, rest = text.strip().partition(" ")
    if page in _CHARTS and first.lower() == "chart":
        named = PLATFORMS.find(rest)
        if named.exact or not rest:
            return _CHARTS[page](named.matches[0] if rest else table.rules)
    try:
        reply = about_hand(page, read_hand(text, table, prose=prose), table.home)
    except HandError as error:
        return errors.refusal(error, text, page, table.option)
    return replace(reply, private=True) if "||" in text else reply


def after_tap(page: str, echo: str, action: str, value: str, table: Table) -> Reply:
    if action in (taps.FU.action, taps.SCORE.action):
        page = action
    try:
        win = parse(echo)
        return about_hand(
            page, taps.tapped(action, value, win, rules_of(win, table.home)), table.home
        )
    except HandError as error:
        return errors.refusal(error, echo, page)


def read_hand(text: str, table: Table, *, prose: bool = False) -> Win:
    """The hand, naming the `rules` option's platform unless its text names another."""
    win = parse(text, prose=prose)
    if table.option is None:
        return win
    if win.platform is None:
        win = variations.under(win, rules_for(win, table.rules))
    used = rules_of(win, table.home)
    if used.id not in (table.rules.id, table.rules.three_player_id):
        remark = f"I went by the hand's own words, and used {used.name}, not {table.rules.name}."
        return win._replace(remarks=(*win.remarks, remark))
    return win


def rules_of(win: Win, home: Rules) -> Rules:
    return rules_for(win, None if win.platform else home)


def about_hand(page: str, win: Win, home: Rules) -> Reply:
    """Raises `HandError` for a hand that cannot happen under the rules that apply."""
    if page == "waits" and win.winning is not None:
        remark = f"These are the waits without {name(win.winning)}, the 14th tile."
        win = variations.waiting(win)._replace(remarks=(*win.remarks, remark))
    verdict = score(win, rules_of(win, home))
    reply = _page(page, win, verdict)
    unsure = doubts(win, verdict, fu_without_yaku=page == "fu")
    answer = 1 if "." in page else 0  # Asked about one yaku, its line stays first.
    alternatives = assumed.alternatives(unsure, verdict)
    return replace(
        reply,
        title=reply.title + assumed.condition(unsure),
        lead=[*reply.lead[:answer], *alternatives, *reply.lead[answer:], *win.remarks],
        private=verdict.outcome == "waits",
        echo=write(win),
        assumed=assumed.summary(win),
        page=page,
        buttons=taps.buttons(page, win, verdict),
        menus=taps.menus(win, verdict.rules, home, unsure),
    )


def _page(page: str, win: Win, verdict: Score) -> Reply:
    kind, _, yaku_id = page.partition(".")
    if win.worth:
        return worth.payments(win, verdict)
    if kind == "fu" and verdict.reading:
        return fu.count(win, verdict)
    if verdict.outcome == "waits" and yaku_id:
        return waits.waits(win._replace(claims=(yaku_id, *win.claims)), verdict)
    if verdict.outcome != "win":
        reply = _NO_WIN[verdict.outcome](win, verdict)
    else:
        reply = hand_yaku.listing(win, verdict) if kind == "yaku" else ruling.won(win, verdict)
    return hand_yaku.answering(reply, win, verdict, YAKU[yaku_id]) if yaku_id else reply


def about_yaku(named: str, hand: str, which: str | None, table: Table) -> Reply:
    """/yaku: a list, a card, a hand's yaku, or whether a hand has the named one."""
    if hands_in(named):
        return about_text("yaku", f"{named} {hand}".strip(), table)
    if hand and named:
        return _has_yaku(named, hand, table)
    if hand:
        return about_text("yaku", hand, table)
    if named and named.lower() not in cards.FILTERS:
        return cards.card_named(named, table.rules)
    return cards.yaku_list(named.lower() or which or "all")


def _has_yaku(named: str, hand: str, table: Table) -> Reply:
    found = CARDS.find(named)
    if not found.matches:
        return cards.no_such_name(named)
    entry = found.matches[0]
    if not isinstance(entry, Yaku):
        return about_text("score", hand, table)  # Furiten, dora and the like are in the ruling.
    # `haku` has yakuhai's card, but is a question of its own.
    yaku = next(iter(EVERY_YAKU.find(named).matches), entry) if entry.parts else entry
    reply = about_text(f"yaku.{yaku.id}", hand, table)
    guess = [cards.guessed(named, yaku)] if found.guessed and reply.tone != "error" else []
    return replace(reply, lead=[*reply.lead, *guess])


def about_rules(topic: str, versus: str | None, table: Table) -> Reply:
    first = table.rules.id if table.option or versus else ""
    return rulebook.rules_page(f"{first} {versus or ''} {topic}", table.home)
