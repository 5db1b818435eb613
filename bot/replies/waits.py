"""The reply for 13 tiles: the waits and their values, or how far off the hand is."""

from collections.abc import Iterator

from bot.replies import layout, no_win, ruling, wording, working
from bot.replies.reply import Reply, Section
from scoring import variations
from scoring.caveats import caveats
from scoring.engine import Score
from scoring.hand import Win
from scoring.incomplete import break_down
from scoring.misses import why_not
from scoring.options import Rules
from scoring.phrases import capitalized, counted, named
from scoring.shanten import shanten
from scoring.tenpai import WaitValue, wait_values
from scoring.tiles import Tile, Tiles, name
from scoring.waits import completing_tiles, furiten_tiles
from scoring.yaku import YAKU


def waits(win: Win, verdict: Score) -> Reply:
    if not verdict.waits:
        return _not_tenpai(win, verdict)
    rules, values = verdict.rules, wait_values(win, verdict.rules)
    unseen = sum(value.unseen for value in values)
    lead = [f"Tenpai, with {counted(unseen, 'winning tile')} unseen, {wording.under(rules)}."]
    title = f"Waiting on {named(verdict.waits)}"
    if furiten := bool(furiten_tiles(win)):
        title = f"Furiten: waiting on {named(verdict.waits)}"
        lead.insert(0, f"{no_win.why_furiten(win)} Tsumo is still allowed.")
    elif win.discards:
        title += ": not furiten"
        lead.append("No wait is among your discards. Letting one pass would also be furiten.")
    lead += [*_without_yaku(win, rules, values), *_claims(win, rules, verdict.waits)]
    return Reply(
        title,
        lead,
        [*_values(values), *_closing(win, verdict)],
        layout.hand(win, verdict.waits),
        "no win" if furiten else "win",
    )


def _values(values: list[WaitValue]) -> Iterator[Section]:
    """Waits that are worth the same share a section."""
    alike: dict[tuple[str, ...], list[WaitValue]] = {}
    for value in values:
        lines = (f"Ron: {_worth(value.ron)}", f"Tsumo: {_worth(value.tsumo)}")
        used_up = ("All four are accounted for, so you cannot win on it.",)
        alike.setdefault(lines if value.unseen else used_up, []).append(value)
    for worth, group in alike.items():
        yield Section(", ".join(f"{name(one.tile)} ({one.unseen} unseen)" for one in group), worth)


def _worth(result: Score | None) -> str:
    if result is None:
        return "not possible"
    if result.outcome != "win":
        return f"**{wording.amount(result)}**"
    return f"**{wording.amount(result)}** · {wording.value(result)} · {wording.yaku_names(result)}"


def _without_yaku(win: Win, rules: Rules, values: list[WaitValue]) -> Iterator[str]:
    if bare := [value.tile for value in values if value.ron and value.ron.outcome == "no_yaku"]:
        cure = " Riichi would give it one." if variations.with_riichi(win, rules, True) else ""
        yield f"You cannot ron on {named(bare, 'or')}: the hand would have no yaku.{cure}"


def _claims(win: Win, rules: Rules, tiles: Tiles) -> Iterator[str]:
    for yaku in map(YAKU.__getitem__, win.claims):
        answers: dict[str, list[Tile]] = {}
        for tile in tiles:
            if won := variations.completed(win, rules, tile):
                missed = why_not(won, rules, yaku)
                answer = wording.miss(missed) if missed else f"{yaku.name} counts."
                answers.setdefault(answer, []).append(tile)
        # Nine waits could each have a reason of their own, so lead with any where it counts.
        for answer in sorted(answers, key=lambda text: not text.endswith("counts."))[:2]:
            yield f"On {named(answers[answer], 'or')}: {answer[0].lower()}{answer[1:]}"


def _not_tenpai(win: Win, verdict: Score) -> Reply:
    by_form, parts = shanten(win, verdict.rules), break_down(win)
    away = min(by_form.values())
    lead = [f"The hand is {counted(away, 'tile')} from tenpai.", *parts.mistakes]
    if used_up := completing_tiles(win):
        lead.insert(0, f"Only {named(used_up, 'or')} would complete it, and you hold all four.")
    forms = [f"{capitalized(form)} {number}" for form, number in by_form.items()]
    return Reply(
        f"Not tenpai: {away}-shanten",
        lead + ruling.claims(win, verdict.rules),
        [
            Section("Shanten", [" · ".join(forms)] if len(forms) > 1 else []),
            *no_win.groups_and_rest(win, parts),
            *_closing(win, verdict),
        ],
        layout.hand(win),
        "no win",
    )


def _closing(win: Win, verdict: Score) -> list[Section]:
    notes = [*working.dora(win, verdict.rules.players), *caveats(win, verdict)]
    return [ruling.platforms(win, verdict.rules, only_if_split=True), Section("Notes", notes)]
