"""Things typed that do not count as the player may think, and things worth asking about."""

from collections.abc import Iterator

from scoring.engine import Score, rule, study
from scoring.hand import Dora, Win
from scoring.liability import could_be_fed, liable_yakuman
from scoring.phrases import listed
from scoring.rules import ALL_LOCAL, changed
from scoring.tiles import COPIES, RED_OF, spell
from scoring.yaku import YAKU


def caveats(win: Win, ruling: Score) -> list[str]:
    kinds = (_kans, _red_fives, _ura, _not_played, _stacking, _liability, _local_yaku)
    return [note for notes in kinds for note in notes(win, ruling)]


def _kans(win: Win, _: Score) -> Iterator[str]:
    if bare := [spell(meld.tiles) for meld in win.melds if meld.assumed_open]:
        yield f"I took `kan {bare[0]}` as open. A closed kan is `[{bare[0]}]`."


def _red_fives(win: Win, ruling: Score) -> Iterator[str]:
    if not ruling.rules.red_fives:
        if win.aka or any(red in win.tiles for red in RED_OF.values()):
            yield "These rules have no red fives, so yours count as plain fives."
        return
    typed = [*win.tiles, *win.dora.indicators, *win.ura.indicators, *win.discards]
    if win.aka > ruling.rules.players - 1 or any(typed.count(red) > 1 for red in RED_OF.values()):
        yield "These rules have only one red five in each suit. I scored yours as typed."
    for five, red in RED_OF.items():
        if typed.count(five) == COPIES and not win.aka:
            yield (
                f"Under these rules one of the four {spell([five])} is red (`{spell([red])}`). "
                "I scored them as typed."
            )


def _ura(win: Win, ruling: Score) -> Iterator[str]:
    if win.ura != Dora() and not ruling.rules.ura_dora:
        yield "These rules have no ura dora, so I did not count them."
    elif win.ura != Dora() and "riichi" not in win.declared:
        yield "Ura dora count only with riichi, so I did not count them."


def _not_played(win: Win, ruling: Score) -> Iterator[str]:
    for yaku in (YAKU[id] for id in sorted(win.declared) if id != "nagashi_mangan"):
        if ruling.rules.switched_off(yaku, win.closed):
            hint = " Add `local` to count local yaku." if yaku.local else ""
            yield f"{yaku.name} is not played under these rules.{hint}"
    if "nagashi_mangan" in ruling.yaku and (win.honba or win.sticks):
        yield "The hand is a draw, so honba and riichi sticks are not paid."


def _stacking(_: Win, ruling: Score) -> Iterator[str]:
    if ruling.yakuman and len(ruling.yaku) > 1 and not ruling.rules.yakuman_stack:
        yield "Under these rules different yakuman do not add up, so only one is paid."


def _liability(win: Win, ruling: Score) -> Iterator[str]:
    carriers = [YAKU[id] for id in ruling.yaku if YAKU[id].liable_count]
    fed = next((yaku.name.lower() for yaku in carriers if could_be_fed(win, yaku)), None)
    if not win.liable:
        if fed:
            yield f"If a player fed the last set of {fed}, add `pao`, or a seat: `pao east`."
    elif ruling.outcome == "win" and not liable_yakuman(win, ruling.yaku, ruling.rules):
        if fed:
            why = f"these rules have no liability for {fed}"
        elif carriers:
            why = f"all the sets of {carriers[0].name.lower()} must be on the table, in brackets"
        else:
            why = "the hand has no yakuman that carries liability"
        yield f"Nobody is liable (pao): {why}."


def _local_yaku(win: Win, ruling: Score) -> Iterator[str]:
    if win.winning is None:
        return
    generous = changed(ruling.rules, ((ALL_LOCAL, True),))
    extra = [
        YAKU[id].name.lower()
        for id in rule(study(win, generous.players), generous).yaku
        if YAKU[id].local and id not in (*ruling.rules.local_yaku, *win.claims, *win.declared)
    ]
    if extra:
        yield f"Under house rules this could be {listed(extra)}. Add `local` to count local yaku."
