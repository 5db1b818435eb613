import gzip
import json
from random import Random
from urllib.parse import unquote

import pytest

from scoring.game.logs import MOST_BYTES, Link, LogError, link_in, read_log, text_of
from scoring.game.logs.record import MOST_ROUNDS
from scoring.game.replay import replay
from scoring.game.table import play
from tests.support.games import DRAW, FAR, READY, RON, Round, as_json, as_link, as_xml

GAME = [RON, DRAW._replace(honba=1), RON._replace(honba=2)]
XML, JSON = as_xml(GAME), as_json(GAME)
PRETTY = json.dumps(json.loads(JSON), indent=4, sort_keys=True)


def read(data):
    return read_log(text_of(data.encode() if isinstance(data, str) else data))


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress(XML.encode()),
        XML.encode("utf-8-sig"),
        XML.encode("utf-16"),
        '<?xml version="1.0" encoding="UTF-8"?>\r\n' + XML.replace("><", ">\r\n  <"),
        JSON,
        PRETTY.replace("\n", "\r\n").encode("utf-8-sig"),
        f"```json\n{JSON}\n```",
        as_link(GAME),
        f"look at this <{unquote(as_link(GAME))}> please",
        "\n".join(as_link([one]) for one in GAME),
    ],
    ids=range(10),
)
def test_a_game_reads_the_same_however_it_was_saved(saved):
    assert read(saved) == read(XML)
    assert len(read(saved).rounds) == 3


def test_a_tile_may_be_let_pass_and_its_twin_called_later():
    hands = (FAR, READY, "111m789p23999s22z", "3689m1278p27s367z")
    twin = Round(hands, "2z 6z 7z 5z 2z pon2:22z/1m 6p", (0, 2000, 0, -2000), [1])
    assert read(as_json([twin])).rounds == read(as_xml([twin])).rounds


def test_an_added_red_five_is_told_from_its_pon():
    hands = (FAR, READY, "111m789p23999s22z", "3689m1278p55s367z")
    kan = Round(hands, "1z/5s pon3:55s/3z 1z 6z 7z 1m! kakan:5s 6p", (0, 0, 0, 0), [1])
    for spelled in ("k53353535", "k35353553"):
        moves = read(as_json([kan]).replace("k35353535", spelled)).rounds[0].moves
        assert [move.tile for move in moves if move.action == "added kan"] == [36]


@pytest.mark.parametrize(
    ("saved", "rules", "house", "known"),
    [
        (as_xml(GAME, kind=7), "tenhou", {"red_fives": False, "open_tanyao": False}, True),
        (as_json(GAME, "鳳東赤"), "tenhou", {"open_tanyao": False}, True),
        (as_json(GAME, "玉の間南"), "majsoul", {}, True),
        (as_json(GAME, "Friendly South"), "majsoul", {}, False),
        (as_json(GAME, ""), "tenhou", {}, False),
    ],
    ids=range(5),
)
def test_the_rules_are_those_that_the_record_states(saved, rules, house, known):
    game = read(saved)
    assert (game.rules.id, dict(game.rules.house), game.rules_known) == (rules, house, known)


def test_the_stick_that_one_exporter_pays_too_many_is_not_believed():
    ronned = RON._replace(turns="1z 6z 7z 5z 1z 6z 6p/r6p", paid=(0, 3000, -2000, 0))
    assert read(as_json([ronned], "Gold Room South")).rounds[0].paid == (0, 2000, -2000, 0)


@pytest.mark.parametrize("whole", [XML, JSON, as_link(GAME)], ids=["xml", "json", "link"])
def test_a_record_that_is_cut_short_keeps_its_whole_rounds(whole):
    game = read(whole[:-150])
    assert (len(game.rounds), game.fault) == (
        2,
        "The record is cut short or damaged after East 1-1.",
    )


def test_rounds_past_the_limit_are_left_out_and_said_to_be():
    game = read(as_xml([RON] * (MOST_ROUNDS + 1)))
    assert len(game.rounds) == MOST_ROUNDS
    assert "at most" in game.fault


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b" \n", "empty"),
        (b"\x00\x01 hello", "not a game record"),
        ('{"hello": 1}', "not a game record"),
        ("<!DOCTYPE html><html></html>", "not a game record"),
        (f'<!DOCTYPE m [<!ENTITY a "b">]>{XML}', "entities"),
        (as_xml(GAME, kind=0x209), "special rules"),
        ('{"log":' + "[" * 10_000, "nested"),
        ("<mjloggm>" + "<a>" * 10_000, "nested"),
        (b" " * (MOST_BYTES + 1), "larger than any game"),
        (gzip.compress(bytes(8 * MOST_BYTES)), "larger than any game"),
        (b"\x1f\x8b" + bytes(20), "gzip file is damaged"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(saved, cause):
    with pytest.raises(LogError, match=cause):
        read(saved)


def test_damage_anywhere_gives_a_game_or_a_refusal():
    random, whole = Random(12), 0
    for _ in range(600):
        letters = list(random.choice((XML, JSON)))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(letters))
            letters[at : at + random.randrange(3)] = random.choice([*'0149-,.[]"<>/', "null", "{}"])
        try:
            whole += len(replay(play(read("".join(letters)))).rounds) > 0
        except LogError:
            continue
    assert whole > 200


def test_of_a_link_only_a_checked_id_is_kept():
    id = "2024010100gm-00a9-0000-0123abcd"
    link = link_in(f"https://tenhou.net.example/0/?log={id}&tw=2@elsewhere")
    assert link.address == f"https://tenhou.net/0/log/?{id}"
    assert link_in("https://game.example/?paipu=240101-abcd_a123") == Link("majsoul")
    assert link_in("https://tenhou.net/0/?log=../../secret") is None
