"""Questions on more than one hand: a round's end, the final result, a comeback."""

from dataclasses import replace

from bot.answers.asker import Asker
from bot.answers.text import refusing
from bot.replies import comeback, endings, final, values
from bot.replies.reply import Reply
from scoring.chat.endings import Chombo, Draw, Ending, SeveralRons
from scoring.chat.routing import PointsAsked
from scoring.chat.scores import ComebackAsked, Scores, read_chase, read_scores
from scoring.explain.values import paying, with_honba
from scoring.game import comeback as chasing
from scoring.game import settlement
from scoring.game.result import standings
from scoring.game.settlement import Settled
from scoring.hand import HandError
from scoring.phrases import _, quoted
from scoring.rules import COMPARED


def about_final(text: str, asker: Asker) -> Reply:
    try:
        return about_request(read_scores(text, asker.rules))
    except HandError as error:
        return refusing(error, "final", text, asker)


def about_comeback(text: str, asker: Asker) -> Reply:
    try:
        return about_request(read_chase(text, asker.rules))
    except HandError as error:
        return refusing(error, "comeback", text, asker)


def about_request(request: Scores | ComebackAsked | PointsAsked | Ending) -> Reply:
    """Raises `HandError`."""
    reply = replace(_reply(request), rules=request.rules)
    if isinstance(request, Scores | ComebackAsked) and request.unread:
        remark = _("I did not understand {words}, and left it out.", words=quoted(request.unread))
        return replace(reply, lead=[remark, *reply.lead])
    return reply


def _reply(request: Scores | ComebackAsked | PointsAsked | Ending) -> Reply:
    rules = request.rules
    every = (rules, *COMPARED[rules.players])
    match request:
        case Scores(points=points, sticks=sticks, chombos=chombos):
            alike = [other for other in every if other.start_points == rules.start_points]
            results = {other: standings(points, sticks, other, chombos) for other in alike}
            return replace(final.result(request, results), subject=results[rules])
        case ComebackAsked(chasing.Gap() as gap):
            closed = chasing.gap_closed(gap, rules)
            return replace(comeback.from_gap(gap, closed, rules), subject=closed)
        case ComebackAsked(chasing.Chase() as chase):
            found = chasing.comeback(chase, rules)
            return replace(comeback.from_scores(chase, found, rules), subject=found)
        case PointsAsked(amounts, each, honba=honba):
            ways = [with_honba(way, honba) for way in paying(amounts, each, rules)]
            return values.paying(amounts, each, ways, rules)
        case Draw(tenpai, named):
            deltas = settlement.noten_payments(tenpai, rules)
            return replace(
                endings.draw(tenpai, named, deltas, rules), subject=Settled("draw", deltas)
            )
        case Chombo(dealer):
            paid = settlement.chombo(dealer, rules)
            reverse = settlement.reverse_mangan(dealer, rules.players)
            return replace(endings.chombo(dealer, paid.penalty, reverse, rules), subject=paid)
    assert isinstance(request, SeveralRons)
    wins, discarder, honba, sticks = request[:4]
    settled = {
        other: settlement.several_rons(wins, discarder, other, honba=honba, sticks=sticks)
        for other in every
    }
    own = Settled("abort" if settled[rules].aborted else "ron", settled[rules].deltas)
    return replace(endings.several_rons(settled, rules), subject=own)
