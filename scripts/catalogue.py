"""Every sentence that a player can see, gathered from the source."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).parent.parent


def extracted() -> Catalog:
    catalogue = Catalog(project="Shinpan", fuzzy=False)
    for package in ("scoring", "bot"):
        for path, _, message, comments, context in extract_from_dir(ROOT / package):
            catalogue.add(
                message, None, [(f"{package}/{path}", 0)], context=context, auto_comments=comments
            )
    return catalogue
