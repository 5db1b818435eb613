import pytest

from scoring import RULESETS, parse, score
from scoring.explain import Explanation
from scoring.notation import read_question
from scoring.rules import COMPARED, rules_at
from scoring.shapes.progress import progress
from scoring.shapes.riichi_kan import kan_ruling
from scoring.tiles import spell

TENHOU = RULESETS["tenhou"]


def spelled(found):
    return found.shanten, {spell([tile]): left for tile, left in found.improving.items()}


@pytest.mark.parametrize(
    ("tiles", "shanten", "improving"),
    [
        ("2345666m", 0, {"1m": 4, "2m": 3, "4m": 3, "5m": 3, "7m": 4}),
        ("345m11789p23478s indicator 9s discards 9s", 0, {"6s": 4, "9s": 2}),
        ("345m11p2348s7z (789p)", 1, {"1p": 2, "6s": 4, "7s": 4, "8s": 3, "9s": 4, "7z": 3}),
        ("1133m2288p44s567z", 1, {"5z": 3, "6z": 3, "7z": 3}),
        ("119m19p19s123455z", 1, {"6z": 4, "7z": 4}),
    ],
)
def test_improving_tiles_and_the_copies_left(tiles, shanten, improving):
    asked = read_question(tiles, parts=True)
    assert spelled(progress(getattr(asked, "win", asked), TENHOU)) == (shanten, improving)


def test_with_three_players_there_is_no_run_of_characters():
    win = parse("1111m111122233z sanma")
    assert progress(win, rules_at(win, TENHOU)).shanten == 2
    assert progress(win, TENHOU).shanten == 1


def test_discards_that_keep_the_best_shanten_come_best_first():
    table = Explanation(parse("345m11789p234578s"), TENHOU).discards
    assert [(spell([tile]), after.shanten, after.left) for tile, after in table.items()] == [
        ("2s", 0, 8),
        ("5s", 0, 8),
        ("8s", 0, 4),
    ]


@pytest.mark.parametrize(
    ("question", "legal_from_tenhou_to_ema"),
    [
        ("3367m234p333345s +6s riichi kan 3s", "-----"),
        ("234m2223p234789s riichi kan 2p", "-----"),
        ("6668999m456p111s riichi kan 1s", "+++++"),
        ("6668999m456p111s riichi kan 6m", "++---"),
        ("6668999m456p111s riichi kan 9m", "++---"),
        *((f"111m222333p5678s riichi kan {tile}", "+++++") for tile in ("1m", "2p", "3p")),
        # Only 3s can win, but WRC also counts the reading on a fifth 2s.
        ("456789m1113s [2222s] riichi kan 1s", "+++-+"),
    ],
)
def test_a_closed_kan_after_riichi(question, legal_from_tenhou_to_ema):
    rulings = (kan_ruling(read_question(question), rules) for rules in COMPARED[4])
    assert "".join("-" if found.fault else "+" for found in rulings) == legal_from_tenhou_to_ema


@pytest.mark.parametrize(
    ("words", "furiten"),
    [
        ("discards 7p", None),
        ("discards 1p", "discard"),
        ("passed 1p", "temporary"),
        ("riichi passed 1p", "riichi"),
        ("passed 7p", None),
        ("tsumo passed 1p", None),
    ],
)
def test_kinds_of_furiten(words, furiten):
    hand = Explanation(parse(f"33m23p112233456s +4p {words}"), TENHOU)
    assert (hand.hand.furiten and hand.hand.furiten.kind) == furiten
    assert hand.score.outcome == ("furiten" if furiten else "win")


def test_only_thirteen_orphans_robs_a_closed_kan_and_only_where_allowed():
    orphans, other = (
        parse("119m19p19s123456z +7z chankan ankan"),
        parse("345m11789p23478s +9s chankan ankan"),
    )
    assert [score(orphans, rules).outcome for rules in COMPARED[4]] == [
        "barred",
        "win",
        "barred",
        "barred",
        "win",
    ]
    assert score(other, "ema").outcome == "barred"
