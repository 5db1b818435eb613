"""English words. A row's key is the tokens that its words stand for, each `kind` or `kind=meaning`.

The notation's own words are known too, unless a row here gives them another sense.
"""

WORDS = {
    # Tiles.
    "suit=mps": "each suit, every suit, all three suits, all 3 suits, each of the three suits",
    "suit=m": "numbers, man, manzu, mans, wan, wanzu, character, characters, chars, char, crak, "
    "craks, crack, cracks",
    "suit=p": "pin, pins, pinzu, dot, dots, circle, circles, coin, coins, ball, balls, tong, "
    "wheels",
    "suit=s": "sou, sous, souzu, sozu, bamboo, bamboos, bam, bams, tiao, of sticks",
    "honor=1z": "east, easts, east wind, east winds, ton",
    "honor=2z": "south, souths, south wind, south winds, nan",
    "honor=3z": "west, wests, west wind, west winds, sha, shaa, xia",
    "honor=4z": "north, norths, north wind, north winds, pei, pe",
    "honor=5z": "haku, hakus, white, whites, white dragon, white dragons, wht",
    "honor=6z": "hatsu, hatsus, green, greens, green dragon, green dragons, grn",
    "honor=7z": "chun, chuns, red dragon, red dragons",
    "tiles=1s": "bird",
    "tiles=1234z": "all four winds, each wind, one of each wind",
    "tiles=19m19p19s1234567z": "one of every terminal and honor, one of each terminal and honor, "
    "one of every terminal and honour, one of each terminal and honour, all 13 orphans, "
    "all thirteen orphans",
    "tiles=567z": "all three dragons, each dragon, one of each dragon",
    "round=1z dealer=dealer honor=1z": "double east",
    "round=2z seat=2z honor=2z": "double south",
    "red": "red, reds, red one",
    "times=1": "single, lone, lonely, solo, spare, tanki",
    "times=2": "pair, pair is, eyes",
    "times=3": "triplet, triple, tripple, trip, trips, ankou, concealed pung, "
    "concealed triplet, closed triplet, concealed pon, closed pon, three of a kind",
    "each=2": "pairs, two each, 2 each, two of each",
    "each=3": "triplets, three each, 3 each",
    "each=1": "one each, one of each",
    "counter": "x, copies",
    "through": "through, thru",
    **{
        f"number={number}": words
        for number, words in enumerate(
            (
                *("zero", "one, ones", "two, twos, couple", "three, threes", "four, fours"),
                *("five, fives", "six, sixes", "seven, sevens", "eight, eights", "nine, nines"),
                *("ten", "eleven", "twelve", "thirteen"),
            )
        )
    },
    "number=25": "twenty five",
    **{
        f"number={tens}0": word
        for tens, word in enumerate(
            ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty"], 2
        )
    },
    # Calls.
    "call=chi": "chi, chii, chied, chiied, chiid, chow, chowed, chis, ate",
    "call=pon": "pon, poned, ponned, ponning, pons, pung, punged, pong, ponged",
    "call=kan": "kan, kaned, kanned, kans, kong, konged, quad",
    "call=closed_kan": "concealed quad, closed quad, hidden kan, ankaned, ankanned, ankans, "
    "closed kans, concealed kans",
    "call=open_kan": "open quad, melded kan, exposed kong, melded kong, exposed kan, minkans, "
    "open kans",
    "call=any": "call, called, calls, calling, meld, melds, melded, exposed, claimed, opened",
    "exposure=open": "open",
    "exposure=closed": "closed, concealed, menzen, face down, all closed, all concealed, hidden, "
    "nothing called, nothing open, nothing exposed, no calls, no melds, fully closed, "
    "stayed closed, totally closed, completely closed",
    "exposure=closed not declared=riichi": "dama, damaten, stayed dama, went dama, yamiten",
    # The win.
    "how=ron": "ron, roned, rond, ronned, rons, ronning, rong, called ron, call ron, "
    "off a discard, on a discard, by discard, from a discard, off discard, off the discard, "
    "via discard, direct hit, was a discard, by a discard, on discard, from discard",
    "how=tsumo": "tsumo, tsumoed, tsumod, tsumos, tsm, self draw, self drawn, selfdraw, self drew, "
    "self pick, self picked, zimo, called tsumo, call tsumo, menzen tsumo, fully concealed hand, "
    "off the wall, from the wall, own draw, drew it myself, draw it myself, pulled it myself, "
    "picked it myself, got it myself",
    "win": "take, claim, win, won, wins, winning, winning tile, winner, agari, went out, go out, "
    "going out, mahjong on, out on, took it, take it, got it, finished, completed, win with, "
    "won with",
    "drew": "myself, on my own, by myself, himself, herself, fished, found, drew, draw, drawn, "
    "draws, picked, topdecked, pulled, drawing",
    "declared=riichi": "put my stick down, put down my stick, put in my stick, "
    "put down a riichi stick, put a riichi stick down, riichi, riichied, riichid, riichis, richi, "
    "rii, rch, reach, reached, reaching, called riichi, call riichi, declared ready, said riichi, "
    "declared riichi, declare riichi, declaring riichi, calling riichi, do riichi, go riichi, "
    "riichiing, riiched, riichied up, declared ready with a 1000 stick, put down a 1000 stick, "
    "put in a 1000 stick, paid my 1000, bet my 1000, my own riichi",
    "declared=double_riichi": "dbl riichi, w riichi, double rii, dabu riichi, "
    "riichi on my first discard, riichi on my very first discard, riichi on the first discard, "
    "first turn riichi, double riichied",
    "declared=ippatsu": "ipp, ipatsu, oneshot, one shot",
    "declared=haitei": "very last tile in the wall, very last tile of the wall, "
    "last tile off the wall, last tile in the wall, last tile of the wall, "
    "last tile from the wall, final tile in the wall, final tile of the wall, last wall tile, "
    "very last draw",
    "declared=houtei": "very last discard of the hand, last discard of the game, "
    "very last discard, final discard, last discard of the hand, last discard of the round, "
    "final discard of the hand, final discard of the round, very final discard",
    "declared=rinshan": "from the dead wall, off the dead wall, dead wall draw, replacement tile, "
    "replacement draw, kan replacement",
    "declared=chankan": "robbed, robbing, rob, robbed a kan, robbed the kan, robbed it",
    "declared=chankan call=closed_kan": "robbing a closed kan, robbed a closed kan, "
    "robbing an ankan",
    "declared=riichi claim=tanyao claim=pinfu": "mentanpin",
    "claim=tanyao claim=pinfu": "tanpin",
    # The table.
    "limit=haneman how=tsumo": "hanetsumo",
    "limit=mangan how=tsumo": "mantsumo",
    "limit=haneman": "hane",
    "dealer=dealer": "dealer, oya, banker, dealership, as the dealer, as dealer, "
    "for dealer, for a dealer",
    "me dealer=dealer": "my deal, my dealer turn, my dealership, my turn to deal, "
    "my turn as dealer, im the dealer, i am the dealer, i was the dealer, im dealing, "
    "i was dealing, being the dealer, im the oya, im the banker, i were the dealer",
    "me not dealer=dealer": "im not the dealer, i am not the dealer, i wasnt the dealer, "
    "i was not the dealer",
    "dealer=non-dealer": "non dealer, nondealer, ko, not the dealer, not as dealer",
    "the_dealer": "the dealer, the oya, the banker",
    "the_dealer=owns": "dealers, the dealers, oyas",
    "other declared=riichi came": "riichi declaration tile, riichi tile, riichi discard, "
    "declaration tile",
    "seat=1z": "as east",
    "seat=2z": "as south",
    "seat=3z": "as west",
    "seat=4z": "as north",
    "place=seat": "seat, seat wind, sitting, sit, sat, seated, own wind, my wind, player wind, "
    "position, my winds",
    "place=round": "round, round wind, prevalent wind, prevailing wind, table wind, prevailing, "
    "table winds",
    "bonus=dora": "dora, doras, dora tile",
    "bonus=dora number=2": "double dora",
    "bonus=dora number=3": "triple dora",
    "bonus=ura": "ura, uras, ura dora, uradora, ura doras, hidden dora",
    "indicator": "indicator, indicators, marker, ind, indicator tile, flipped on the dead wall, "
    "face up tile, flipped tile, flipped tile on the dead wall, tile flipped on the dead wall, "
    "flipped up tile, revealed tile, tile showing on the dead wall, "
    "face up tile on the dead wall, dead wall shows, dead wall showed, wall shows, wall showed, "
    "dead wall was showing, dead wall is showing, top indicator",
    "count=honba": "honba, counter, counters, repeat, repeats, repeat stick, repeat sticks, "
    "repeat counter, repeat counters, honba stick, honba sticks, bonus stick, bonus sticks, "
    "bonus counter, bonus counters, honba counter, honba counters, counter stick, counter sticks, "
    "100 stick, 100 sticks",
    "count=sticks": "riichi sticks on the table, sticks, riichi stick, riichi sticks, riichi bet, "
    "riichi bets, deposit, deposits, riichi deposit, riichi deposits, leftover riichi stick, "
    "leftover riichi sticks, leftover riichi bets, leftover stick, leftover sticks, "
    "leftover riichi stick from last hand, riichi stick from last hand, "
    "riichi sticks from last hand, riichi stick from the last hand, "
    "riichi sticks from the last hand, 1k stick, 1k sticks, kyoutaku, kyotaku",
    "count=sticks_or_riichi": "stick",
    "count=kita": "kita, kitas, nuki, nukidora, north dora, pei nuki, norths pulled, "
    "norths set aside, north set aside",
    "count=aka": "aka, akas, akadora, aka dora, red dora, red five, red fives",
    "count=han": "han, fan, hans",
    "count=fu": "fu, minipoints, mini points",
    "platform=majsoul": "ms, soul, mahjsoul, mj soul, maj soul",
    "platform=ema": "european, european rules, european tournament rules",
    "platform=wrc": "world championship, world riichi",
    "sanma": "3 player, 3 players, three player, 3 man mahjong, 3ma, three of us, sanma game",
    "not bonus=ura": "ura missed, uras missed, missed the ura, missed ura",
    "not sanma": "four player, 4 player, four players, 4 players, yonma",
    "house=kiriage": "round up to mangan, rounded mangan, mangan rounding",
    "liable": "pao, liable, responsible, fed the third dragon, fed the last dragon, "
    "fed the fourth wind, fed the last set",
    # Words that suggest a fact.
    "hint=tsumo": "self, wall, came in, comes in",
    "hint=riichi": "declared, declare, sideways, bet, thousand, 1k, locked, bent, chased, chase, "
    "chasing, oikake, pushed back",
    "hint=ippatsu": "next draw, very next, immediately, right away, straight away, instantly, "
    "next turn, first go around",
    "hint=last": "last tile, final tile, last discard, last draw, final draw, very last, "
    "wall was empty, empty wall",
    "hint=rinshan": "replacement, dead wall, after a kan, after my kan, after the kan",
    "hint=chankan": "stole, upgraded, added, promoted, extended",
    "hint=first": "first discard, first turn, first draw, turn one, turn 1, starting hand, "
    "opening hand, was dealt, got dealt, dealt this, haipai, first tile, starting, "
    "from the start, off the deal, initial, initial hand, first fourteen, opening tiles",
    "hint=ura": "underneath, underside, flipped",
    "hint=dora": "bonus",
    "hint=dealer": "deal, dealing",
    "hint=called": "took, taken, snagged, grabbed, face up, apart from, other than, aside from",
    "hint=kita": "set aside",
    "hint=furiten": "furiten",
    # What players do.
    "threw": "threw, throw, thrown, throws, throwing, threw away, threw out, discard, discards, "
    "discarded, discarding, cut, tossed, toss, dropped, drops, played, plays, chucked, dumped, "
    "pitched, ditched, put out, tsumogiri, got rid",
    "came": "came out, comes out, is out, was out, fell out, hit the table, came up",
    "dealt_in": "gave him, gave her, gave me, dealt in, deals in, deal in, dealt into, deal into, "
    "dealing in, dealt, fed, feeds, threw into, played into",
    "pond": "pond, river, discard pile, discard pool",
    "me pond": "my discards, my own discards",
    "passed": "went by, go past, went past, let slip, misclicked skip, hit skip, pressed skip, "
    "clicked skip, passed, pass, passed on, passed up, skipped, skip, let, let go, let pass, "
    "ignored, declined, overlooked, slept through, didnt take, missed a, missed the",
    "pays": "pay, pays, paid, paying, owe, owes, lose, loses, hand over, cough up",
    "waits": "wait, waits, waiting, tenpai, shanten, outs, ukeire, what do i need, which tiles, "
    "what tiles, what completes, what finishes, what wins, wat wins, what can i win on, "
    "what am i on, what tile do i need, what should i discard, what to discard, "
    "what do i discard, what to cut, best discard",
    # Who.
    "me": "forgot to say i, forgot to add i, forgot to tell you i, i, im, ive, ied, me, my, mine",
    "other": "my uncle, my aunt, my cousin, my son, my daughter, my partner, my girlfriend, "
    "my boyfriend, my roommate, my father, my mother, my grandma, peoples, other peoples, "
    "left player, right player, the riichi player, riichi player, someones, he, she, they, him, "
    "her, them, his, their, hes, shes, theyre, someone, somebody, somebodys, someone else, "
    "somebody else, anyone else, everyone, everybody, everyone else, opponent, opponents, "
    "my opponent, my opponents, player, players, other player, other players, another player, "
    "the other guy, guy, guys, dude, friend, friends, my friend, my friends, my buddy, my sister, "
    "my brother, my wife, my husband, my dad, my mom, my mum, my neighbour, my neighbor, kamicha, "
    "kamichas, toimen, toimens, shimocha, shimochas, who, player on my left, player on my right, "
    "guy on my left, guy on my right, my left, my right, player to my left, player to my right, "
    "across, across the table, lefty, righty, others, the rest of the table, enemy, "
    "two other players, discarder, cpu, ai, person, but me, except me, except for me, besides me, "
    "everyone but me, everybody but me, everyone except me",
    "other not": "nobody, no one, noone, nobody else",
    "from": "from, off, off of, against, vs, versus, into, by, dodged, despite, facing",
    "is": "is, was, were, am, are, be, been, being, has, had, have, having, got, gets, get, shows, "
    "showed, showing, holding, hold, holds, came from, rest is, rest was, in hand",
    # How it is meant.
    "not": "not a single, forget, not one, not even, doesnt allow, dont allow, does not allow, "
    "dont use, dont play, decided against, decided not, no, not, non, never, without, didnt, "
    "dont, doesnt, wasnt, werent, isnt, hadnt, havent, hasnt, aint, forgot, missed, neither, nor, "
    "none of, instead of, rather than, forgot to call, forgot to declare, forgot to say",
    "not=after": "none, nashi, wasnt an option, was not an option, didnt hit, didnt count, "
    "nothing, zilch, denied, whiffed, blanked, was a miss",
    "cancelled": "broken, broke, cancelled, canceled, cancels, killed, ruined, lost, there went, "
    "interrupted, voided, gone",
    "cannot": "cant, cannot, couldnt, can not, could not, wont let, wouldnt let, didnt let, "
    "doesnt let, not let, unable, not allowed, without letting, wasnt able, wouldnt, wont",
    "wish": "kept missing, was going to, planned to, meant to, wish, wished, if only, "
    "should have, shouldve, should i, should i have, could have, couldve, would have, wouldve, "
    "would have been, wanted, hoping, hoped, praying, prayed, about to, almost, nearly, so close, "
    "close to, too late, thought about, thinking about, considered, debated, chickened out, "
    "going for, went for, aiming for, tried for, needed, second to last, second last, "
    "one turn too late, one turn short of, one short of, gonna, was gonna, were going to, "
    "tempted to, thought abt, thinking of, hoped for, wishing, dreaming of, was after",
    "if": "if, what if, suppose, assuming, say",
    "may": "can, could, may, should, would, will, able, allowed, possible, need",
    "or": "or",
    "blocked": "illegal, foul, penalty, penalized, penalised, not valid, not legal, dead hand, "
    "disallowed, nothing happened, false ron, wrong ron, didnt work, doesnt work, greyed out, "
    "grayed out, button, refused, rejected, bug, bugged, glitch, chombo, no yaku, yakuless, offer, "
    "offered, prompt, popup, pop up, option to, skipped past, not a win, no win, invalid, "
    "denied me, what gives, what happened, whats going on, client, carried on, kept going, blocked",
    "why": "why, how come",
    "earlier": "earlier, ago, later, early, early on, long ago, turns later, a while back, "
    "at the start, previously, much later",
    "correction=no": "nope, nah, naw",
    "correction": "sorry, i think, i guess, maybe, probably, not sure, cant remember, "
    "dont remember, whoops, i mean, i meant, oops, scratch, scratch that, typo, correction, "
    "no wait, wait no, kidding, jk, nvm, never mind, nevermind, my bad, or so, not really",
    # The rest.
    "stop": "because, cause, since, when, while, tho, where, whereas, anyway, except that",
    "stop=but": "but, although, though, however",
    "join": "and, then, so, plus, also, &",
    "filler": "second, last one, i promise, app, any, problem, any problem, instead, typical, "
    "event, easy, people, came, runs, should say, i dont get it, dont get it, dont understand, "
    "quietly, so much, nicer, better, just, of them, of those, mind, dont mind, turn, turns, "
    "of course, some, both, whole, time, left, like, real, back, away, anymore, put, ugh, yay, "
    "pretty please, be gentle, sanity check, quick one, math, number, anyone, somebody tell me, "
    "someone tell me, can someone, could someone, can somebody, can anyone, does anyone know, "
    "know, want to know, wondering, curious, confirm, explain, work out, add up, comes to, "
    "come to, share, owed, either way, first win, few, ppl, hanchan, night, morning, evening, "
    "good morning, good evening, kindly, appreciated, lmaooo, hahaha, rip, damn, yet, nicely, "
    "thanks guys, thanks everyone, thanks dude, more, best, happy, big, cheap, about, around, "
    "each one, get paid, collect, earn, "
    "receive, take home, a, an, the, of, on, in, at, to, for, with, w, as, it, its, this, that, "
    "thats, these, those, there, theres, here, heres, do, does, did, what, whats, how, hows, "
    "which, much, many, is it, worth, points, point, pts, score, scores, scored, scoring, value, "
    "total, hand, hands, tile, tiles, wind, winds, set, sets, run, sequence, rule, rules, "
    "ruleset, game, table, on the table, in the pot, online, ranked, please, pls, plz, thanks, "
    "thank you, thx, ty, cheers, hi, hey, hello, yo, ok, okay, lol, lmao, haha, gg, wow, omg, "
    "hmm, um, uh, oh, ah, well, only, already, still, now, right now, again, too, all, very, own, "
    "really, finally, exactly, yes, yeah, right, correct, good, nice, bot, ref, check, calculate, "
    "calc, count, tell me, for me, give me, help, you, we, us, our, question, quick, btw, fyi, "
    "after, under, using, use, used, playing, made, make, makes, went, go, go by, slide, up, out, "
    "down, other, third, another, it is, did i, do i, everything, anything, each, rest, "
    "remaining, left with, ended up, ended up with, this turn, same turn, this hand, this one, "
    "this time, before my draw, before my turn, on turn two, oh no, no idea, dont know, "
    "not sure how, forgot to mention, by the way, in advance, exactly how, be worth, payment, "
    "payments, payout, cost, costs, result, answer, verdict, legal, valid, sadly, unfortunately, "
    "luckily, actually, today, tonight, yesterday, last night, club, tournament, of the hand, "
    "of the round, same, sitting in, lying, hit, regular, normal, plain, simple, kept quiet, "
    "finish, finishes, mate, cant count, cannot count, cant check, cant do, cant tell, "
    "cant believe, cant figure, cant work out, cant add, cant decide, cant agree, can count, "
    "dont judge, dont laugh, dont buy it, not gonna lie, no clue, no joke, no cap, no rush, "
    "no worries, no way, not bad, bug you, bother you, sorry to bug you, sorry to bother you, "
    "sorry to ask, sorry for, ill take it i guess, ill take it, bet you, i bet, play, ez, clap, "
    "gimme, gib, wat, wut, whatd, whos, ya, u, ur, yep, yup, yea, ye, yess, sure, indeed, "
    "obviously, definitely, literally, basically, honestly, seriously, totally, entirely, "
    "completely, apparently so, absolutely, truly, simply, somehow, eventually, at last, "
    "naturally, thankfully, of all things, shaking, hype, hyped, pog, poggers, lets go, lets goo, "
    "woo, woot, yippee, hooray, finally got, bruh, bro, fam, folks, friends here, yall, sir, "
    "boss, ngl, tbh, imo, idk, iirc so, smh, fml, wtf, rofl, kek, xd, lul, hehe, heh, huh, eh, "
    "meh, welp, oof, yikes, phew, dang, darn, jeez, gosh, holy, sweet, cool, great, awesome, "
    "amazing, beautiful, pretty, lovely, ugly, trash, garbage, junk, tiny, small, little, huge, "
    "massive, monster, fat, decent, solid, lucky, unlucky, sad, proud, tired, sleepy, drunk, "
    "confused, stuck, dumb, stupid, silly, noob, newbie, beginner, new, new here, learning, "
    "brain, fried, head, quickly, asap, fast, real quick, sanity, double check, verify, settle, "
    "argument, arguing, debate, breakdown, break down, break it down, breaks down, split, amount, "
    "sum, tally, figure, figure out, compute, calculation, counting, tot up, run the numbers, "
    "damage, price, bill, haul, winnings, gain, gains, net, grand total, what do i get, do i get, "
    "what did i get, what do i win, look, looks, look at, see, show, show me, tell, give, lmk, "
    "let me know, tia, tyvm, thanks in advance, much obliged, appreciate it, cheers mate, sup, "
    "hiya, howdy, greetings, shinpan, referee, judge, oracle, phone, mobile, bus, train, home, "
    "kitchen, lunch, irl, live, in person, lobby, room, match, session, league, friendly, casual, "
    "jade, gold room, silver room, bronze room, throne, ever, first ever, first time, my first, "
    "biggest, best hand, so far, all day, all night, at all, after all, in the end, in total, "
    "all together, altogether, overall, by itself, as is, as usual, like this, like so, "
    "as follows, following, below, above, pot, in the middle, middle, center, centre, "
    "waiting there, sitting there, up for grabs, on top, on top of that, as well, extra, "
    "additional, including, included, include, counted, counts, worth it, kanchan, penchan, "
    "ryanmen, shanpon, shabo, edge wait, closed wait, middle wait, pair wait, open wait, "
    "two sided, two sided wait, sided, nobetan, shape, groups, group, block, blocks, runs of, "
    "sequences, straight up, snuck, sneaked, snuck in, managed, managed to, ended, scored it, "
    "landed, nailed, clutch, sweaty, stayed, stay, kept, remained, clean, standard, ordinary, "
    "usual, vanilla, basic, just a, nothing special, nothing else, nothing fancy, thats it, "
    "thats all, end of story, i swear, trust me, for sure, for real, fr, rn, atm, ig so, cmon, "
    "come on, anyways, alright, aight, kk, np, gl, hf, wp, ggs, ggwp, glhf, what about, "
    "how about, how many, how much, hm, hw, whts, pts total, mahjong, riichi mahjong, replay, "
    "log, screenshot, rulesets, settings, reach tenpai, reached tenpai, reaching tenpai, "
    "get to tenpai, got to tenpai, enough, complete, keep, keeping, kept it, quiet, guess what, "
    "by accident, accidentally, by mistake, in case, for the record, for reference, note, "
    "reminder, context, info, details, exact, exactly what, precise, proper, properly, correctly, "
    "carefully, official, officially, final score, final answer, worth anything, anything else, "
    "something, thing, things, stuff, lot, lots, bit, kinda, sorta, quite, rather, super, mega, "
    "so very, fairly, mostly, even, yet again, once, once more, one more, next one, another one, "
    "heres one, new one, easy one, hard one, weird, odd, strange, funny, fun, crazy, insane, "
    "wild, nuts, sick, epic, rare, perfect, fine, bad, awful, terrible, horrible, boring, sloppy, "
    "messy, quick win, cheap win, long, short, slow, hard, tough, tricky, important, urgent, "
    "ready for this, love, loved, hate, feel, feels, felt, enjoy, excited, nervous, angry, mad, "
    "salty, tilted, crying, screaming, dying, dead tired, laughing, celebrating, celebrate, "
    "coffee, tea, beer, pizza, dinner, snack, weekend, saturday, sunday, friday, monday, tuesday, "
    "wednesday, thursday, afternoon, midnight, minute, minutes, seconds, hour, hours, week, "
    "house, cafe, parlor, parlour, bar, office, school, uni, college, work, meetup, tourney, "
    "finals, stream, chat, discord, server, channel, pc, laptop, tablet, ipad, autotable, "
    "auto table, scoresheet, sheet, chart, calculator, paper, notes, sorted, unsorted, listed, "
    "typed, typing, written, wrote, order, in order, plz thx, pleeease, plss, thank u, thanku, "
    "thankyou, thnx, tnx, thks, tks, danke, merci, arigato, arigatou, onegai, onegaishimasu, "
    "desu, yatta, needs scoring, need scoring, need help, need a ruling, need the score, "
    "need the points, need to know, ruling, rule on, rate, evaluate, assess, grade, judge this, "
    "how big, how good, how bad, what now, whats up, go on, go ahead, here goes, there you go, "
    "ok so, okay so, so yeah, and yeah, you know, i know, we know, do you know, could you, "
    "can you, would you, will you, can u, could u, can we get, can i get, could i get, may i ask, "
    "id like, i would like, i want to, wanna know, tell us, show us, help me, help us, "
    "help me out, walk me through, step by step, both ways, each way, everyones share, "
    "per player, per person, apiece, a piece, settle a bet, riichi book, most, together, "
    "in a row, in between",
    "unknown": "local, unbroken, no points, dragons, reach the, last hand, last game, last round, "
    "next hand, previous hand",
}
