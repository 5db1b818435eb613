"""No sentence escapes the catalogue."""

import re
from gettext import NullTranslations

from bot.answers import Asker, about_text
from bot.language import in_words, spoken
from bot.terminal.prompt import answer_line
from bot.terminal.text import as_text
from scoring import RULESETS
from scoring.phrases import translated
from scoring.reference.terms import TERMS
from scoring.yaku import YAKU
from scripts.catalogue import extracted

# What is the same in every language: code, links, tiles, rulebooks' initials, and the names in
# each script that a card lists.
_NAMES = {name for entry in (*YAKU.values(), *TERMS) for name in entry.names}
_NAMES |= {rules.name for rules in RULESETS.values() if rules.name.startswith(("WRC", "EMA"))}
_SAME = re.compile(r"`[^`]*`|https://\S+|\d+[mpsz]|WRC|EMA")


class Pseudo(NullTranslations):
    """Translates a template that was extracted into its placeholders alone."""

    def __init__(self):
        super().__init__()
        self.known = {(m.context, m.id[0] if m.pluralizable else m.id) for m in extracted()}

    def pgettext(self, context, message):
        if (context, message) not in self.known:
            return message
        return "§" + " ".join(re.findall(r"`[^`]*`|\{[^}]*\}", message))

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, number):
        return self.gettext(one)


def words_of(reply):
    labels = [choice.label for menu in reply.menus for choice in menu.choices]
    labels += [button.label for button in reply.buttons] + [menu.prompt for menu in reply.menus]
    lines = [line for section in reply.sections for line in (section.name, *section.lines)]
    return [
        reply.title,
        *reply.lead,
        *lines,
        reply.assumed,
        *labels,
        reply.picture.alt if reply.picture else "",
    ]


def test_in_a_pseudo_language_no_english_is_left(replies):
    pseudo, escaped = Pseudo(), set()
    for reply in replies:
        for text in words_of(in_words(reply, lambda phrase: translated(phrase, pseudo))):
            parts = _SAME.sub("", text.replace("```", "")).replace("*", "").split(" · ")
            escaped |= {
                p
                for p in parts
                if re.search("[A-Za-z]", p)
                and re.split(r" \(| §\d", p)[0].strip("§ ") not in _NAMES
                and p.partition("§")[2].split(" ")[0] not in _NAMES
            }
    assert escaped == set()


def test_yaku_have_the_names_that_the_readers_game_shows():
    line = "/score 234567m3345p678s +6p tsumo"
    assert "Menzen tsumo 1 · Pinfu 1 · Tanyao 1" in as_text(answer_line(line))
    assert "Fully Concealed Hand 1 · Pinfu 1 · All Simples 1" in as_text(
        answer_line(f"{line} majsoul")
    )


def test_a_chosen_style_of_names_wins():
    reply = about_text("score", "234567m3345p678s +6p majsoul", Asker())
    assert "平和 1 · 断么九 1" in as_text(spoken(reply, Asker(names="kanji")))
    assert "Pinfu 1 · Tanyao 1" in as_text(spoken(reply, Asker(names="romaji")))
