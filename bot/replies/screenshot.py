"""What is said about a picture: that it could not be read, or what it did not tell."""

from dataclasses import replace

from bot.replies.reply import Reply
from scoring.phrases import _, listed, paragraph, pgettext
from scoring.questions import Question, win_in

_ADVICE = _(
    "Send a Mahjong Soul or Tenhou screenshot with your whole row of tiles and its melds, cropped "
    "to that row if you can. I can't read photographs of real tiles. Or type the hand, as in "
    "`234567m3345p678s +6p`."
)


def unreadable(cause: str) -> Reply:
    return Reply(_("I can't read that picture"), [cause, _ADVICE], tone="error", private=True)


def misread(cause: str) -> str:
    return paragraph([_("I must have misread a tile."), cause])


def with_what_it_did_not_tell(reply: Reply, asked: Question) -> Reply:
    win = win_in(asked)
    untold = {
        pgettext("untold", "the winds"): not win.assumed.isdisjoint(("seat", "round")),
        pgettext("untold", "dora"): not any(win.dora),
        pgettext("untold", "your discards"): not (win.discards or win.tsumo),
        pgettext("untold", "riichi"): win.closed and "riichi" not in win.declared,
    }
    notes = [_("Check the tiles that I read, and press Edit if one is wrong.")]
    if missing := [what for what, unknown in untold.items() if unknown]:
        notes.append(_("The picture did not tell me {things}.", things=listed(missing)))
    return replace(reply, lead=[*reply.lead, paragraph(notes)])
