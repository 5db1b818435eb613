"""The reply to /yaku for a hand: its yaku, or the answer about one of them."""

from dataclasses import replace

from bot.replies import layout, ruling, wording, working
from bot.replies.reply import Reply, Section
from scoring.engine import Score, doubled
from scoring.hand import Win
from scoring.misses import why_not
from scoring.phrases import capitalized
from scoring.yaku import YAKU
from scoring.yaku.entry import YAKUMAN, Yaku


def listing(win: Win, verdict: Score) -> Reply:
    lines = [
        f"**{YAKU[id].name}** {_worth(YAKU[id], han)} · {YAKU[id].english}"
        for id, han in verdict.yaku.items()
    ]
    bonus = [*working.bonus(verdict), *working.dora(win, verdict.rules.players)]
    return Reply(
        capitalized(wording.yaku_names(verdict)),
        [
            *ruling.claims(win, verdict.rules),
            f"That makes {wording.outcome(verdict)} {wording.under(verdict.rules)}.",
        ],
        [
            Section("Yaku", lines),
            Section("Dora", bonus),
            ruling.platforms(win, verdict.rules),
            ruling.notes(win, verdict),
        ],
        layout.hand(win),
        "win",
    )


def _worth(yaku: Yaku, han: int) -> str:
    return ("double yakuman" if han > YAKUMAN else "yakuman") if yaku.yakuman else f"{han} han"


def answering(reply: Reply, win: Win, verdict: Score, asked: Yaku) -> Reply:
    """The same reply, led by whether the hand has this yaku."""
    if missed := why_not(win, verdict.rules, asked):
        title, answer = f"Not {asked.name.lower()}", wording.miss(missed)
        if not missed.replaced:
            answer = f"{capitalized(missed.reason)}."
    else:
        title, answer = f"Yes, {asked.name.lower()}", asked.rule
        if asked.double and verdict.reading:
            is_so = "is" if doubled(verdict.reading, (asked,)) else "is not"
            answer += f" This hand **{is_so}** its double form ({asked.double.when})."
    said = wording.miss(missed) if missed else ""
    sections = [
        Section(section.name, [line for line in section.lines if line != said])
        for section in reply.sections
    ]
    lead = [answer, *(line for line in reply.lead if line != said)]
    return replace(reply, title=title, lead=lead, sections=sections)
