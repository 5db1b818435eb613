"""Every kind of reply fits Discord's limits, and users' text stays text."""

import re
from itertools import combinations

import pytest

from bot import embeds, views
from bot.replies import ask, cards, charts, rulebook
from bot.replies.help import HELP
from scoring import RULESETS
from scoring.glossary import TERMS
from scoring.options import OPTIONS
from scoring.rules import changed
from scoring.yaku import ENTRIES
from tests.support.hands import deals, spelled
from tests.support.texts import texts

CONTRARY = changed(
    RULESETS["tenhou"],
    tuple(
        (option.id, next(v for v in option.says if v != RULESETS["tenhou"].setting(option.id)))
        for option in OPTIONS.values()
        if option.scores
    ),
)
CLAIMS = "pinfu chanta junchan sanshoku ittsu kokushi ryuuiisou daisharin"
TABLE = "honba 99 sticks 99 pao discards 1122336677889m1122336677889p11223366778899s"
LONGEST = [
    f"5z +5z [0555m] [0555p] kan 0555s kan 1111z tsumo rinshan dora 1z3z4z7z7z {CLAIMS} "
    f"{TABLE} no aka",
    f"1112345678999m riichi dora 1z2z3z4z5z ura 1z2z3z4z5z {CLAIMS} local no ura no kuitan kiriage",
    f"2223334445556s6s double riichi ippatsu aka 3 dora 20 ura 20 {CLAIMS} honba 99 sticks 99",
    "x" * 2000,
    "123m " * 400,
]


def assert_fits(reply):
    built = embeds.embeds(reply)
    assert sum(map(len, built)) <= 6000
    for embed in built:
        assert len(embed) > 0
        assert len(embed.title or "") <= 256
        assert len(embed.description or "") <= 4096
        assert len(embed.fields) <= 25
        assert all(0 < len(f.name) <= 256 and 0 < len(f.value) <= 1024 for f in embed.fields)
    assert len(embeds.plain_message(reply)) <= 2000
    assert reply.picture is None or len(reply.picture.alt) <= 1024
    rows = views.controls(reply, 2**64 - 1, private=True, prose=True).to_components()
    assert len(rows) <= 3
    for part in (part for row in rows for part in row["components"]):
        assert len(part["custom_id"]) <= 100
        assert len(part.get("options", ())) <= 25


async def test_every_reference_page_fits():
    queries = ["", "scoring", "sanma", "local yaku", " ".join(RULESETS), *RULESETS]
    queries += [" ".join(pair) for pair in combinations(RULESETS, 2)]
    queries += [name for o in OPTIONS.values() for name in (o.title, *o.topics.split(", "))]
    pages = [HELP, *map(cards.yaku_list, cards.FILTERS)]
    for home in (RULESETS["tenhou"], CONTRARY):
        pages += [cards.card(entry, home) for entry in (*ENTRIES, *TERMS)]
        pages += [rulebook.rules_page(query, home) for query in queries]
    for rules in RULESETS.values():
        pages += [charts.payment_chart(rules), charts.fu_chart(rules)]
    for page in pages:
        assert page.tone == "reference", page.lead
        assert_fits(page)


@pytest.mark.parametrize("page", ["score", "fu", "waits", "yaku", "yaku.sanshoku_shoudoukou"])
async def test_the_longest_rulings_and_random_ones_fit(page):
    assert [ask.about_text(page, hand, ask.Table()).tone == "error" for hand in LONGEST[:3]] == [
        False
    ] * 3
    waiting = [f"{spelled(deal.concealed)} {deal.meld_text}" for deal in deals(seed=13, count=50)]
    for text in (*LONGEST, *waiting, *texts(seed=len(page), count=300)):
        for home in (RULESETS["tenhou"], CONTRARY):
            assert_fits(ask.about_text(page, text, ask.Table(home)))


@pytest.mark.parametrize(
    "typed",
    [
        "@everyone",
        "<@42>",
        "``` `**evil**`",
        "[evil](https://evil.example)",
        "\n# evil\n> evil",
        "`",
    ],
)
def test_users_text_comes_back_only_inside_code_spans(typed):
    table, hand = ask.Table(), f"345m11789p23478s +9s {typed}"
    replies = [
        ask.about_text("score", hand, table),
        ask.about_text("score", f"({typed} 123m)", table),
        ask.about_text("score", hand, table, prose=True),
        ask.about_yaku(typed, "", None, table),
        ask.about_rules(typed, None, table),
    ]
    for embed in (embed for reply in replies for embed in embeds.embeds(reply)):
        for text in (embed.title, embed.description, *(field.value for field in embed.fields)):
            assert not re.search("evil|@|`", re.sub("`[^`\n]+`", "", text or ""))
