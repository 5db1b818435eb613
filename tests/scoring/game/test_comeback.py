from random import Random

import pytest

from scoring import RULESETS
from scoring.game.comeback import Chase, Gap, comeback, gap_closed

# Each base that a hand of up to 70 fu can have, from the formula and not from our tables.
SMALL = [(han, fu) for han in (1, 2, 3, 4) for fu in (20, 25, 30, 40, 50, 60, 70)]


def bases(tsumo, kiriage):
    least = {20: 2 if tsumo else 9, 25: 3 if tsumo else 2}
    raw = {fu * 2 ** (2 + han) for han, fu in SMALL if han >= least.get(fu, 1)}
    return sorted(
        {base for base in raw if base < (1920 if kiriage else 2000)}
        | {2000, 3000, 4000, 6000, 8000}
    )


def after(chase, base, payer):
    def up(points):
        return -(-points // 100) * 100

    scores, dealer = list(chase.scores), chase.seat == 0
    owed = {payer: up(base * (6 if dealer else 4))}
    if payer is None:
        owed = {s: up(base * (2 if dealer or s == 0 else 1)) for s in range(4) if s != chase.seat}
    for seat, points in owed.items():
        scores[seat] -= points + 300 * chase.honba // len(owed)
    scores[chase.seat] += sum(owed.values()) + 300 * chase.honba + 1000 * chase.sticks
    return scores, sum(owed.values())


def test_each_answer_takes_the_place_and_no_cheaper_hand_does():
    random = Random(41)
    for _ in range(120):
        rules, sticks = RULESETS[random.choice(("tenhou", "wrc", "mleague"))], random.randrange(3)
        scores = [rules.start_points + random.randrange(-90, 90) * 100 for _ in range(3)]
        scores.append(4 * rules.start_points - sum(scores) - 1000 * sticks)
        chase = Chase(
            tuple(scores), random.randrange(4), random.randint(1, 3), random.randrange(3), sticks
        )
        found = comeback(chase, rules)
        for payer, need in {None: found.tsumo, **found.ron}.items():
            enough = []
            for base in bases(payer is None, rules.kiriage):
                final, points = after(chase, base, payer)
                # Online South began first. At a real table a tie is not enough.
                order = [
                    (-final[s], (s - 1) % 4 if rules.id == "tenhou" else s == chase.seat)
                    for s in range(4)
                ]
                if sorted(order).index(order[chase.seat]) < chase.place:
                    enough.append(points)
            assert (need and need.ruling.points) == min(enough, default=None), (chase, payer)


@pytest.mark.parametrize(
    ("rules", "gap", "tsumo_direct_elsewhere"),
    [
        ("wrc", Gap(9800), (8000, 5200, 12000)),
        ("tenhou", Gap(9800), (7900, 5200, 12000)),
        # 400 / 700 would close only 2,200.
        ("tenhou", Gap(2300, rival_deals=True), (1600, 1300, 2600)),
        ("tenhou", Gap(70000), (None, None, None)),
    ],
)
def test_a_gap(rules, gap, tsumo_direct_elsewhere):
    needs = gap_closed(gap, RULESETS[rules])[:3]
    assert tuple(need and need.ruling.points for need in needs) == tsumo_direct_elsewhere
