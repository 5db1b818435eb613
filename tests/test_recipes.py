"""Each recipe of CONTRIBUTING.md, followed in a copy of the source."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Each block names its file and the line that it goes before, then lines to ask and what they show.
RECIPES = re.findall(
    r"^### (.+?)\n(.*?)(?=^##|\Z)", (ROOT / "CONTRIBUTING.md").read_text("utf-8"), re.S | re.M
)
RECIPES = {title: text for title, text in RECIPES if "```diff" in text}


def follow(recipe, folder):
    for path, diff in re.findall(r"```diff\n--- (\S+)\n(.*?)```", recipe, re.S):
        source = (folder / path).read_text("utf-8")
        for hunk in diff.split("@@\n"):
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(one[1:] for one in lines if one[0] != sign) for sign in "+-")
            assert source.count(old) == 1, old
            source = source.replace(old, new)
        (folder / path).write_text(source, "utf-8")


def test_there_is_a_recipe_for_each_kind_of_thing():
    assert list(RECIPES) == ["A yaku", "A rule option", "A platform", "A word for chat"]


@pytest.mark.parametrize("title", RECIPES)
def test_the_recipe_works(title, tmp_path):
    for package in ("bot", "scoring"):
        shutil.copytree(ROOT / package, tmp_path / package)
    follow(RECIPES[title], tmp_path)
    trials = re.findall(r"^\| `(/.+?)` \| (.+?) \|$", RECIPES[title], re.M)
    assert trials
    program = (
        "import sys; from bot.terminal import prompt, text\n"
        "for line in sys.argv[1:]: print(ascii(text.as_text(prompt.answer_line(line))))"
    )
    lines = [line for line, _ in trials]
    printed = subprocess.check_output([sys.executable, "-c", program, *lines], cwd=tmp_path)
    for (line, shown), reply in zip(trials, printed.decode().splitlines(), strict=True):
        assert ascii(shown)[1:-1] in reply, line
