"""Bring bot/locales/*.po up to date with the source, and derive Traditional Chinese."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po
from opencc import OpenCC

from bot.language import ENGLISH
from bot.replies.settings import LANGUAGES

ROOT = Path(__file__).parent.parent
SIMPLIFIED, TRADITIONAL = "zh-CN", "zh-TW"
# After OpenCC: the words of the game, and of Discord, that Taiwan writes otherwise.
TAIWAN = {
    "裡寶牌": "裏寶牌",
    "幺": "么",
    "髮": "發",
    "麵": "面",
    "型別": "類型",
    "平臺": "平台",
    "命令": "指令",
    "私信": "私訊",
    "身份組": "身分組",
    "APP >": "應用程式 >",
    "“": "「",
    "”": "」",
}


def extracted() -> Catalog:
    """Every sentence that a player can see."""
    catalogue = Catalog(project="Shinpan", fuzzy=False)
    for package in ("scoring", "bot"):
        for path, _, message, comments, context in extract_from_dir(
            ROOT / package, comment_tags=["Translators:"]
        ):
            catalogue.add(
                message, None, [(f"{package}/{path}", 0)], context=context, auto_comments=comments
            )
    return catalogue


def path_of(language: str) -> Path:
    return ROOT / "bot" / "locales" / f"{language}.po"


def stored(language: str) -> Catalog:
    with path_of(language).open("rb") as file:
        return read_po(file)


def traditional() -> Catalog:
    catalogue, converter = stored(SIMPLIFIED), OpenCC("s2twp")

    def converted(text: str) -> str:
        text = converter.convert(text)
        for old, new in TAIWAN.items():
            text = text.replace(old, new)
        return text

    for message in list(catalogue)[1:]:
        text = message.string or ""
        message.string = converted(text) if isinstance(text, str) else tuple(map(converted, text))
    catalogue.locale = "zh_TW"
    catalogue.header_comment = f"# Derived from {SIMPLIFIED}.po by `python -m scripts.catalogue`."
    return catalogue


def save(catalogue: Catalog, language: str) -> None:
    with path_of(language).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    template = extracted()
    for language in sorted(LANGUAGES.keys() - {ENGLISH, TRADITIONAL}):
        new = Catalog(language.replace("-", "_"), project="Shinpan", fuzzy=False)
        catalogue = stored(language) if path_of(language).exists() else new
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        save(catalogue, language)
    save(traditional(), TRADITIONAL)


if __name__ == "__main__":
    main()
