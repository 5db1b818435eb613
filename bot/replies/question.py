"""The reply when something was not understood: a question, with the value of each answer."""

from collections.abc import Iterator, Sequence

from bot.replies import assumed, layout, wording, working
from bot.replies.reply import Button, Reply, Section
from scoring.chat import Doubt
from scoring.chat.doubts import exchange_in
from scoring.chat.fact import VALUES
from scoring.explain import Explanation
from scoring.hand import Dora, Win
from scoring.phrases import _, arranged, capitalized, quoted, series
from scoring.rules import RULESETS
from scoring.tiles import all_named, name, spell, without
from scoring.yaku import YAKU

ANSWER, CAUSE = "answer", "cause"
_TITLES = {
    "tsumo": _("Was it ron or tsumo?"),
    "dealer": _("Where did the winner sit?"),
    "seat": _("Where did the winner sit?"),
    "round": _("Which round was it?"),
    "called": _("Was a set called, and which?"),
    "kan": _("Was the kan open or closed?"),
    "tile": _("What about this tile?"),
    "winning": _("Which tile won?"),
    "discards": _("Was a winning tile among your own discards?"),
    "passed": _("Did you let a winning tile pass?"),
    "last": _("Was it the very last tile?"),
    "first": _("Was it on the first turn?"),
    "dora": _("Were there dora?"),
    "indicator": _("Were there dora?"),
    "ura": _("Were there ura dora?"),
    "aka": _("Were there red fives?"),
    "kita": _("Were Norths set aside?"),
    "honba": _("Were there honba?"),
    "sticks": _("Were there riichi sticks on the table?"),
    "pao": _("Was a player liable?"),
    "platform": _("Under which rules?"),
    "house": _("Under which rules?"),
    "sanma": _("Three players or four?"),
    **dict.fromkeys(VALUES, _("Which value is it?")),
}
_CAUSES = {
    "discards": (_("I discarded a wait"), _("one of those is among your own discards (furiten)")),
    "passed": (
        _("I let one pass"),
        _("you let one pass, in riichi or since your last turn (furiten)"),
    ),
    "called": (_("I called a set"), _("a set was called, which can leave the hand with no yaku")),
}


def asking(hand: Explanation, doubt: Doubt, answers: Sequence[Explanation], more: int) -> Reply:
    """`answers` are the hand with each of the doubt's answers; `more` questions follow."""
    title = _TITLES.get(doubt.about) or _(
        "Did the winner have {yaku}?", yaku=YAKU[doubt.about].name
    )
    lead = (
        [_("I was not sure how to take {words}.", words=quoted(doubt.quote))] if doubt.quote else []
    )
    nothing = _("No") if len(answers) == 2 else _("None of these")
    if hand.win.worth and doubt.about in VALUES:
        nothing = wording.worth(hand.win.worth)
    labels = [
        capitalized(series([*_differences(hand.win, one.win)] or [nothing])) for one in answers
    ]
    lead += [
        wording.labelled(wording.bold(label), _value(one))
        for label, one in zip(labels, answers, strict=True)
    ]
    if more:
        lead.append(_("I have another question after this one, so these values may change."))
    buttons = [Button(f"{ANSWER}.{at}", label) for at, label in enumerate(labels)]
    return Reply(title, lead, picture=layout.hand(hand.win), tone="question", buttons=buttons)


def which_tile(hand: Explanation, doubt: Doubt, possible: Sequence[str]) -> Reply:
    """`possible` are the answers that would not make a fifth copy."""
    read = name(exchange_in(doubt.answers[0])[0])
    buttons = [
        Button(f"{ANSWER}.{at}", capitalized(name(exchange_in(answer)[1])))
        for at, answer in enumerate(doubt.answers)
        if answer in possible
    ]
    lead = [_("I am not sure of one tile, which I have drawn as {tile}.", tile=read)]
    title = _("Which tile is it?")
    return Reply(title, lead, picture=layout.hand(hand.win), tone="question", buttons=buttons)


def why_refused(hand: Explanation, causes: Sequence[str]) -> Reply:
    """The hand wins as typed, so something unsaid stopped it."""
    lead = [
        _(
            "The tiles are fine: the hand waits on {tiles}. So most likely:",
            tiles=all_named(hand.waits),
        )
    ]
    lead += wording.bullets(_CAUSES[cause][1] for cause in causes)
    buttons = [Button(f"{CAUSE}.{cause}", _CAUSES[cause][0]) for cause in causes]
    return Reply(
        _("What stopped the win?"),
        lead,
        [Section(_("If none of these"), wording.bullets(_by_wait(hand)) or [_value(hand)])],
        layout.hand(hand.win, hand.waits),
        "question",
        buttons=[*buttons, Button(f"{CAUSE}.none", _("None of these"))],
    )


def _by_wait(hand: Explanation) -> list[str]:
    """For 13 tiles: which waits have a yaku, and what each would pay."""
    return [
        _("ron on {tile}: {points}", tile=name(wait.tile), points=wording.outcome(wait.ron))
        for wait in (hand.wait_values if hand.score.outcome == "waits" else ())
        if wait.ron
    ]


def _value(hand: Explanation) -> str:
    if hand.score.outcome != "waits" or not hand.waits:
        return wording.outcome(hand.score)
    first = hand.wait_values[0].ron
    ron = (
        _("ron on {tile}: {points}", tile=name(hand.waits[0]), points=wording.amount(first))
        if first
        else ""
    )
    return wording.aside(wording.amount(hand.score), ron) if ron else wording.amount(hand.score)


def _differences(old: Win, new: Win) -> Iterator[str]:
    """What an answer says, in a player's words."""
    settled = old.assumed - new.assumed
    if new.winning is not None and (new.winning != old.winning or "winning tile" in settled):
        yield assumed.taken("winning tile", name(new.winning))
    if added := [YAKU[id].name for id in YAKU if id in new.declared - old.declared]:
        yield added[-1]
    elif "ron" in settled or new.tsumo != old.tsumo:
        yield _("tsumo") if new.tsumo else _("ron")
    if "seat" in settled or new.seat != old.seat:
        yield working.DEALER if new.dealer else assumed.taken("seat", name(new.seat))
    elif "non-dealer" in settled and not added and not new.liable:
        yield working.NON_DEALER
    if "round" in settled or new.round != old.round:
        yield assumed.taken("round", name(new.round))
    for meld in (meld for meld in new.melds if meld not in old.melds):
        tiles = spell(meld.tiles)
        yield (
            _("closed kan {set}", set=tiles)
            if meld.call == "closed kan"
            else _("called {set}", set=tiles)
        )
    if discarded := without(new.discards, old.discards):
        yield _("I discarded {tiles}", tiles=all_named(discarded))
    if passed := without(new.passed, old.passed):
        yield _("I let {tiles} pass", tiles=all_named(passed))
    yield from _counts(old, new)
    if new.liable != old.liable:
        yield _("with a liable player")
    if new.worth and new.worth != old.worth:
        yield wording.worth(new.worth)
    if new.platform and new.platform != old.platform:
        yield RULESETS[new.platform].name
    elif new.sanma != old.sanma and not new.kita:
        yield _("three players")
    if new.house != old.house:
        yield _("with the house rule")


def _counts(old: Win, new: Win) -> Iterator[str]:
    def given(dora: Dora) -> str:
        if dora.indicators:
            return _("indicator {tiles}", tiles=all_named(dora.indicators))
        return all_named(dora.tiles) if dora.tiles else str(dora.han)

    for word, before, after in ((_("Dora"), old.dora, new.dora), (_("Ura dora"), old.ura, new.ura)):
        if after != before:
            yield arranged("{} {}", word, given(after))
    for word, was, now in ((_("Red five"), old.aka, new.aka), (_("Kita"), old.kita, new.kita)):
        if now != was:
            yield arranged("{} {}", word, now)
    if new.honba != old.honba:
        yield working.honba(new.honba)
    if new.sticks != old.sticks:
        yield working.sticks(new.sticks)
