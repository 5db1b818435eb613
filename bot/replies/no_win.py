"""The reply to /score for a hand that does not win, and why."""

from bot.replies import layout, ruling, wording
from bot.replies.reply import Reply, Section
from scoring import score, variations
from scoring.engine import Score, study
from scoring.hand import Win
from scoring.incomplete import Breakdown, break_down
from scoring.misses import why_not
from scoring.phrases import named
from scoring.readings import group_of
from scoring.remedies import remedies
from scoring.shanten import shanten
from scoring.tiles import name, spell
from scoring.waits import furiten_tiles, winning_tiles
from scoring.yaku import YAKU


def no_yaku(win: Win, verdict: Score) -> Reply:
    if "nagashi_mangan" in win.declared:
        return _no_nagashi(win, verdict)
    rules = verdict.rules
    lead = [f"The hand is complete, but it cannot win without a yaku ({wording.under(rules)})."]
    bonus = study(win, rules.players).bonus
    if any(bonus):
        what = "Dora and kita" if bonus.kita else "Dora and red fives" if bonus.aka else "Dora"
        lead.append(f"{what} do not count as a yaku: they only add han to a hand that has one.")
    if win.tsumo:
        lead.append("Tsumo is a yaku only for a closed hand.")
    ways = wording.bullets(
        f"{remedy.how}: {wording.amount(remedy.score)} ({wording.yaku_names(remedy.score)})"
        for remedy in remedies(win, rules)
    )
    sections = [Section("It would have won", ways), *_closing(win, verdict)]
    return Reply("No yaku", lead + ruling.claims(win, rules), sections, layout.hand(win), "no win")


def _no_nagashi(win: Win, verdict: Score) -> Reply:
    missed = why_not(win, verdict.rules, YAKU["nagashi_mangan"])
    assert missed is not None
    title = f"No nagashi mangan {wording.under(verdict.rules)}"
    return Reply(title, [wording.miss(missed)], _closing(win, verdict), layout.hand(win), "no win")


def furiten(win: Win, verdict: Score) -> Reply:
    rules = verdict.rules
    lead = [why_furiten(win), f"The hand was waiting on {named(winning_tiles(win, rules))}."]
    if drawn := variations.won_by(win, rules, tsumo=True):
        other = score(drawn, rules)
        if other.outcome == "win":
            lead.append(f"Tsumo is still allowed, and would pay {wording.outcome(other)}.")
        else:
            lead.append("Tsumo is still allowed, but on this tile the hand would have no yaku.")
    lead += ruling.claims(win, rules)
    return Reply("Furiten: no ron", lead, _closing(win, verdict), layout.hand(win), "no win")


def why_furiten(win: Win) -> str:
    tiles = furiten_tiles(win)
    completes = "completes" if len(tiles) == 1 else "complete"
    return (
        f"You discarded {named(tiles)}, which {completes} the hand, so you may not ron on any tile."
    )


def not_complete(win: Win, verdict: Score) -> Reply:
    assert win.winning is not None
    rules, parts = verdict.rules, break_down(win)
    lead = parts.mistakes or ["A win takes four sets and a pair, seven pairs or thirteen orphans."]
    before = f"Before the last tile ({name(win.winning)}), the hand was"
    if waits := winning_tiles(win, rules):
        lead = [*lead, f"{before} waiting on {named(waits)}."]
    else:
        lead = [*lead, f"{before} not tenpai ({min(shanten(win, rules).values())}-shanten)."]
    return Reply(
        "Not a complete hand",
        lead + ruling.claims(win, rules),
        [
            *groups_and_rest(win, parts),
            ruling.platforms(win, rules, only_if_split=True),
            ruling.notes(win, verdict),
        ],
        layout.grouped(win, parts.groups, None, parts.left_over),
        "no win",
    )


def groups_and_rest(win: Win, parts: Breakdown) -> list[Section]:
    groups = [*parts.groups, *map(group_of, win.melds)]
    return [
        Section("Groups", [" · ".join(map(str, groups)) or "None"]),
        Section("Left over", [spell(parts.left_over)] if parts.left_over else []),
    ]


def _closing(win: Win, verdict: Score) -> list[Section]:
    return [ruling.platforms(win, verdict.rules), ruling.notes(win, verdict)]
