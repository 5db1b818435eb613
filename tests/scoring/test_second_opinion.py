"""Seeded random hands, scored here and by the `mahjong` package."""

from collections import Counter
from random import Random

import pytest
from mahjong.agari import Agari
from mahjong.hand_calculating.hand_config import HandConstants, OptionalRules
from mahjong.shanten import Shanten

from scoring import RULESETS, parse, score
from scoring.shapes.progress import progress
from tests.support.hands import deals, spelled
from tests.support.second_opinion import TENHOU, question

OPTIONS = {
    "tenhou": TENHOU,
    "majsoul": OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=True),
    "mleague": OptionalRules(
        has_open_tanyao=True,
        has_aka_dora=True,
        has_double_yakuman=False,
        kiriage=True,
        kazoe_limit=HandConstants.KAZOE_SANBAIMAN,
    ),
}


@pytest.mark.parametrize("platform", OPTIONS)
def test_values_agree(platform):
    wins = 0
    for deal in deals(seed=len(platform), count=2500):
        ours, theirs = (
            score(parse(deal.text), RULESETS[platform]),
            question(deal, OPTIONS[platform])(),
        )
        if theirs.error:
            assert (ours.outcome, theirs.error) == ("no_yaku", "no_yaku"), deal.text
            continue
        if (
            platform == "mleague"
            and deal.seat == deal.round
            and deal.tiles.count(27 + deal.seat) == 2
        ):
            continue  # It has no option for a 2-fu double wind.
        wins += 1
        assert ours.gain == theirs.cost["total"], deal.text
        if not ours.yakuman:
            assert (ours.han, ours.fu) == (theirs.han, theirs.fu), deal.text
    assert wins > 1500


def thirteen_tiles(seed, count):
    """Complete hands with up to five tiles swapped, so that every distance occurs."""
    random = Random(seed)
    for deal in deals(seed, count):
        for _ in range(random.choice((0, 0, 1, 2, 5))):
            deal.concealed[random.randrange(len(deal.concealed))] = random.randrange(34)
        if max(Counter(deal.tiles).values()) <= 4:
            yield deal, parse(f"{spelled(deal.concealed)} {deal.meld_text}")


def counts(kinds):
    return [kinds.count(kind) for kind in range(34)]


def test_waits_agree():
    tenpai = 0
    for deal, win in thirteen_tiles(seed=4, count=600):
        theirs = tuple(
            kind
            for kind in range(34)
            if deal.concealed.count(kind) < 4 and Agari.is_agari(counts([*deal.concealed, kind]))
        )
        assert score(win).waits == theirs, deal.text
        tenpai += bool(theirs)
    assert tenpai > 200


def test_shanten_agrees():
    distances = set()
    for deal, win in thirteen_tiles(seed=5, count=600):
        ours = progress(win, RULESETS["tenhou"]).shanten
        assert ours == Shanten.calculate_shanten(counts(deal.concealed)), spelled(deal.concealed)
        distances.add(ours)
    assert distances >= {0, 1, 2, 3}
