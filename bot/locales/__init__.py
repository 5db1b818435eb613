"""The languages of replies."""

ENGLISH = "en"
# Each in its own words, by Discord's code for it. All but English have a file here.
LANGUAGES = {ENGLISH: "English", "ja": "日本語", "zh-CN": "简体中文", "zh-TW": "繁體中文"}
