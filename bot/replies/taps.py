"""The buttons and menus that make sense on a ruling, and what each does to the hand."""

from collections.abc import Callable
from functools import partial

from bot.replies import wording
from bot.replies.reply import Button, Choice, Menu
from scoring import RULESETS, variations
from scoring.assumptions import Doubt, winning_choices
from scoring.engine import Score
from scoring.hand import Win
from scoring.options import Rules
from scoring.tiles import name

# Actions are stored in the buttons of old messages, so none may be renamed or removed.
EDIT = Button("edit", "Edit")
CORRECT = Button("correct", "Use the correction")
SHOW = Button("show", "Show the ruling")
FU, SCORE = Button("fu", "Fu"), Button("score", "Score")
RULES, TILE, HOME = "rules", "tile", "home"

_TOGGLES: dict[str, Callable[[Win, Rules], Win | None]] = {
    "ron": partial(variations.won_by, tsumo=False),
    "tsumo": partial(variations.won_by, tsumo=True),
    "dealer": partial(variations.as_dealer, dealer=True),
    "non-dealer": partial(variations.as_dealer, dealer=False),
    "riichi": partial(variations.with_riichi, riichi=True),
    "no-riichi": partial(variations.with_riichi, riichi=False),
}


def buttons(page: str, win: Win, ruling: Score) -> list[Button]:
    how = Button("ron", "Ron") if win.tsumo else Button("tsumo", "Tsumo")
    seat = Button("non-dealer", "Non-dealer") if win.dealer else Button("dealer", "Dealer")
    riichi = Button("riichi", "Riichi")
    if "riichi" in win.declared:
        riichi = Button("no-riichi", "No riichi")
    if ruling.reading:
        toggles = [how, seat, riichi]
    elif win.worth:
        # What was left unstated is already shown both ways.
        stated = ((how, "ron"), (seat, "non-dealer"))
        toggles = [button for button, assumption in stated if assumption not in win.assumed]
    else:
        toggles = [seat, riichi] if ruling.waits else [seat] if ruling.outcome == "win" else []
    possible = [button for button in toggles if _TOGGLES[button.action](win, ruling.rules)]
    pages = [SCORE] if page != SCORE.action else [FU] if ruling.fu else []
    return [*possible, *(pages if ruling.reading else []), EDIT]


def menus(win: Win, rules: Rules, home: Rules, doubts: list[Doubt]) -> list[Menu]:
    from_home = bool(home.house) and win.platform is None
    choices = [
        Choice(other.id, other.name, other.id == rules.id and not from_home)
        for other in RULESETS.values()
        if other.players == rules.players
    ]
    if home.house and home.players == rules.players:
        choices.insert(0, Choice(HOME, f"This server: {wording.rules_name(home)}", from_home))
    found = [Menu(RULES, "Rules", choices)]
    if any(doubt.about == "winning tile" for doubt in doubts):
        tiles = [Choice(str(tile), f"Won on {name(tile)}") for tile in winning_choices(win)]
        found.append(Menu(TILE, "Winning tile", tiles))
    return found


def tapped(action: str, value: str, win: Win, rules: Rules) -> Win:
    if action == RULES:
        return variations.under(win, RULESETS.get(value))
    if action == TILE:
        return variations.won_on(win, rules, int(value)) or win
    return (_TOGGLES[action](win, rules) if action in _TOGGLES else None) or win
