"""One whole text for each kind of reply, read against the rules before it was kept."""

from pathlib import Path

import pytest

from bot.terminal.prompt import answer_line
from bot.terminal.text import as_text

_, *TEXTS = Path(__file__).with_name("whole_texts.txt").read_text(encoding="utf-8").split("\n$ ")


@pytest.mark.parametrize("text", TEXTS, ids=lambda text: text.partition("\n")[0])
def test_the_whole_reply(text):
    line, _, shown = text.partition("\n")
    assert as_text(answer_line(line)) == shown.strip()
