"""Imports point one way, and keep Discord out of the rules and the wording."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# A module may import from its own layer and from those before it.
LAYERS = [
    "tiles",
    "phrases",
    "hand",
    "readings",
    "yaku",
    "options",
    "rules",
    "fu payments liability waits impossible",
    "engine",
    "notation variations",
    "assumptions caveats differences glossary incomplete lookup misses remedies shanten tenpai",
]
LAYER_OF = {name: number for number, layer in enumerate(LAYERS) for name in layer.split()}


def modules(folder):
    return [path.relative_to(ROOT) for path in sorted((ROOT / folder).rglob("*.py"))]


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", modules("scoring"), ids=str)
def test_scoring_uses_only_the_standard_library_and_earlier_layers(path):
    own = LAYER_OF.get(Path(path.parts[1]).stem, len(LAYERS))
    for package, *rest in imports(path):
        assert (
            LAYER_OF[rest[0]] <= own if package == "scoring" else package in sys.stdlib_module_names
        )


@pytest.mark.parametrize("path", modules("bot/replies"), ids=str)
def test_replies_know_nothing_of_discord(path):
    for name in imports(path):
        assert name[0] in (*sys.stdlib_module_names, "scoring") or name[:2] == ["bot", "replies"]
