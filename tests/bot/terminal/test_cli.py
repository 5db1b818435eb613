import json
import os
import subprocess
import sys

import pytest

from bot import config
from bot.terminal.cli import main

HAND = "12333m12345678s +9s riichi"
SETTINGS = ("DISCORD_TOKEN", "DISCORD_TEST_GUILD", "SHINPAN_DB")


@pytest.fixture(autouse=True)
def clean_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if k not in SETTINGS})


def shinpan(*arguments, piped):
    command = [sys.executable, "-c", "from bot.terminal.cli import main; exit(main())", *arguments]
    done = subprocess.run(command, input=piped, capture_output=True, check=True, env=os.environ)
    return done.stdout.decode()


def test_json(capsys):
    assert main(["score", "--json", "--rules", "wrc", *HAND.split(), "honba", "1"]) == 0
    expected = {
        "outcome": "win",
        "rules": "wrc",
        "yaku": {"riichi": 1, "pinfu": 1, "ittsu": 2},
        **{"dora": 0, "ura": 0, "aka": 0, "kita": 0, "han": 4, "fu": 30, "yakuman": 0},
        **{"points": 8000, "gain": 8300, "payments": [{"who": "discarder", "points": 8300}]},
    }
    assert json.loads(capsys.readouterr().out).items() >= expected.items()


def test_a_refused_argument_fails(capsys):
    assert main(["fu", "123m"]) == 1
    assert "I count 3 tiles" in capsys.readouterr().out


def test_each_piped_line_gets_one_object_however_the_file_was_saved():
    lines = [f"\ufeff{HAND}", "", " \t", "oops", "9" * 100_000, f"{HAND:5000}x", "12333m12345678s"]
    printed = shinpan("score", "--json", piped="\r\n".join(lines).encode())
    win, bad, long, padded, waits = map(json.loads, printed.splitlines())
    assert (win["points"], bad["outcome"], waits["waits"]) == (7700, "error", ["3s", "6s", "9s"])
    assert "2,000" in long["error"]
    assert "2,000" in padded["error"]


def test_run_with_no_token_says_how_to_get_one_and_takes_commands():
    lines = shinpan("run", piped=f"/score hand:{HAND} rules:ema\n/nope\n".encode()).splitlines()
    assert "DISCORD_TOKEN" in lines[1]
    assert lines[2].startswith("8,000")
    assert "No such command" in lines


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.d",
        b'\xef\xbb\xbfDISCORD_TOKEN = "abc.d" \r\n',
        b"export DISCORD_TOKEN=abc.d # x",
    ],
)
def test_env_files_as_people_save_them(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    settings = config.load()
    assert settings.token == "abc.d"
    assert "abc.d" not in repr(settings)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("DISCORD_TOKEN=secret".encode("utf-16"), "UTF-8"),
        (b"DISCORD_TOKEN=Bot secret", "only the token"),
        (b"DISCORD_TOKEN=secret\nDISCORD_TEST_GUILD=my server", "a number"),
    ],
)
def test_a_bad_env_file_is_explained_without_the_token(tmp_path, saved, cause):
    (tmp_path / ".env").write_bytes(saved)
    with pytest.raises(config.ConfigError, match=cause) as refusal:
        config.load()
    assert "secret" not in str(refusal.value)


def test_a_ruling_at_the_terminal_imports_neither_discord_nor_pictures():
    script = "import sys; from bot.terminal.cli import main; main(); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script, "ask", "3 han 30 fu"])
    loaded = printed.splitlines()[-1].split()
    assert b"scoring.engine" in loaded
    assert {b"discord", b"PIL", b"numpy"}.isdisjoint(loaded)
