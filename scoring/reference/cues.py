"""How people ask about an entry without naming it.

A cue is groups of words joined by `+`, and fits a message that holds a word of every group. An
English word must begin one of the message's words, or with a full stop after it, be one.
"""

_RIICHI = "riichi|reach|declare|リーチ|立直|曲げ"
_WIN_CALL = "ron.|ronn|tsumo|win.|ロン|ツモ|荣和|自摸|胡|和了"
_CALL = "pon.|ponn|chi.|chii|ポン|チー|碰|吃"
_NOT = "not.|no.|wasn|isn|didn|without|never|forg|ない|なかっ|没|不|未|忘"
_KAN = "kan.|kann|ankan|kong|quad|カン|槓"
_START = "start|begin|initial|スタート|持ち|開始|起始|初始|起点|开局"
_TENPAI = "tenpai|ready|noten|テンパ|聴牌|ノーテン|听"
_PENALTY = (
    "penalt|foul|what now|what happens|by mistake|accident|shown|showed|罰|どうなる|怎么办|怎样"
)

CUES = {
    "page.help": (
        "help.|commands|instructions|tutorial|使い方|つかいかた|ヘルプ|帮助|用法|教程",
        "how|what + use you|use this|use it|use the bot|you work|this work|bot work|you do|bot do",
        "怎么用|咋用|如何使用|怎么使用|怎样用|どう使|何ができ|能做什么|能干",
        "how|どう|怎么 + type|enter|write|input|notation|tell you|give you|入力|输入",
    ),
    "page.privacy": ("privacy|プライバシー|隐私", "what|which + data + store|keep|collect"),
    "page.not_covered": (
        "phone|mobile|coach|kibitz|spectat|talking|swear|携帯|スマホ|手机 + "
        "penalt|rang|ring|allowed|foul|罰|罚",
        "time is up|time limit|time runs|time ran|timer|gong|bell.|時間切れ|限时|超时",
        "time. + is called|was called|been called|called time",
        "rank points|ranking points|ladder points|何ポイント|何pt|段位ポイント|段位分",
        "organi|arrang|split + tables",
        "draw the tables|seating|pairings|who sits|席決め|卓組|排座",
    ),
    "page.advice": (
        "should i|should you|when to|when should|is it worth|better to|べき|ほうがいい|要不要|"
        f"该不该 + {_KAN}|{_CALL}|{_RIICHI}|call|fold|push|dama",
        "easiest|best.|simplest|beginner|easy.|おすすめ|初心者|新手 + yaku|役",
    ),
    "page.no_ron": (
        "why|how come|なぜ|なんで|何で|どうして|为什么|为啥|怎么 + "
        "can t|cant|cannot|couldn|won t|wont|wouldn|no.|not.|didn|doesn|ない|ません|不能|不让|不了|"
        "不给 + "
        f"{_WIN_CALL}|アガ|あがれ|上がれ|和|荣",
        "win button|tsumo button|can t ron|cant ron|can t win|cant win|cannot win|ron button|let "
        "me win|let me ron|ロンできない|アガれない|不能胡|不能和|胡不了",
    ),
    "page.scoring": (
        "scoring|点数計算|点数计算|怎么算分|怎么算点",
        "how + calculat|count|scored + points|score|hand",
    ),
    "page.chart": ("payment|score|scoring|points|点数 + chart|table.|表",),
    "page.fu_chart": (
        "fu.|符 + chart|table.|how many|how much|worth|count|calculat|表|計算|计算|何符|几符|"
        "怎么算",
        "open pinfu|喰いピンフ|食いピンフ|喰い平和|食い平和|副露平和 + fu.|符",
    ),
    "page.yaku_list": ("yaku|役 + list|all the|一覧|一览|列表|有哪些",),
    "yaku.nagashi_mangan": ("discards|捨て牌 + all.|only|全部 + terminal|honor|么九|字牌",),
    "yaku.iipeikou": ("identical|same + two|twice + runs|sequence",),
    "yaku.ryuuiisou": ("green hand|green yakuman|all green",),
    "term.sets": ("9 1 2|8 9 1|912|891|wrap + sequence|run|set|chi|順子|顺子",),
    "term.winds": (
        "seat wind|my wind|自風|自风 + prevalent|prevailing|round wind|場風|场风",
        f"wind|east|south|west|north + {_CALL}|triplet + didn|doesn|not count|no yaku",
    ),
    "term.ron": (
        "tsumo|self draw|ツモ|自摸 + who pays|lose points|lost points|i pay|"
        "everyone pay|誰が払|谁付",
    ),
    "term.genbutsu": (
        "not.|avoid|stop + deal in|dealing in",
        "振り込まない|放銃しない|不点炮|不放铳",
    ),
    "term.extension": (
        "went to|go to|going to|extra|keep going|kept going|continue + south round|west round|"
        "round + why|east only|extra",
    ),
    "term.agariyame": (
        "dealer|親|庄 + leading|first|lead.|トップ|领先 + end the game|stop|quit|やめ|终止|结束",
    ),
    "option.yakuman_stack": ("yakuman|役満|役满 + stack|add up|combine|複合|叠加",),
    "term.no_yaku": ("no yaku|役なし|无役 + mean|says|what|why|とは|意味|意思",),
    "term.dora": ("flipped|face up + tile",),
    "term.furiten": (
        "threw|discarded|切って|切った|捨てて|捨てた|打过 + wait|待ち|听 + "
        "can i|ロンでき|アガれ|あがれ|能胡|能和|能荣",
        "own discard|自分で捨て|自分の捨て|自己打过 + win|ron.|当た|ロン|胡|和",
        "furiten|フリテン|振听 + can i|allowed|how long|self draw|tsumo|riichi|できる|可以|能",
    ),
    "term.pao": ("fed.|feed|鳴かせ|喂 + third|last|3つ目|三つ目|第三",),
    "term.kiriage": (
        "round|切り上げ|切上 + up.|to mangan|満貫",
        "4 han 30|3 han 60|30符4|4番30 + mangan|満貫",
    ),
    "term.kazoe": ("13 han|thirteen han|13翻|13番|十三番",),
    "term.kuitan": ("tanyao|simples|タンヤオ|断么 + open|call|鳴|副露 + allow|rule|play|あり",),
    "term.honba": (
        "sticks|counter|number + corner|middle|center|centre + mean|what",
        "honba|本場 + stick|add|worth|棒",
    ),
    "term.renchan": ("dealer|親|庄 + stay|keep|repeat|remain|again|rotate|続|连",),
    "term.draw": (
        f"wall runs out|wall ran out|wall is empty|draw.|nobody won|nobody wins|流局 + {_TENPAI}",
        "tiles run|tiles ran|wall runs|wall ran|out of tiles|no tiles left|山がなく|牌摸完",
        "lose|lost|pay|paid + nobody won|no one won|nobody wins",
        "noten|ノーテン|不听|没听 + pay|cost|いくら|罚|多少",
    ),
    "term.abort": (
        "nine|9. + terminal|honor|different",
        "four|all.|everyone|4. + players riichi|players declare|players are in riichi|same wind",
        "everyone|all four + threw|discard + first|turn one|draw|ended|wind",
        f"all four|four players|all 4|4 players|everyone + {_RIICHI} + abort|draw.|ends|ended",
        f"fourth|4th|four. + {_KAN} + happens|draw",
    ),
    "term.start": (f"{_START} + points|score|with.|点|分",),
    "term.tobi": (
        "negative|below zero|exactly 0|zero|minus|out of points|マイナス|变负|负数|飞 + "
        "game|points|score|goes|go.|end|happens|終|点|分|结束",
    ),
    "option.leftover_sticks": (
        "stick|deposit|供託|リーチ棒|立直棒|场供 + leftover|left over|end.|ends|終|残|剩|结束",
    ),
    "option.ties": ("same|equal|tie.|tied|同 + score|points|place|点|分",),
    "option.double_ron": (
        "double ron|ダブロン|一炮双响 + stick|counter|honba|供託|本場|棒 + "
        "who|gets|誰|谁|どう|どっち|もら",
        "two|2.|both|multiple|二人|2人|两 + people|player|of us|人|家 + ron|win|ロン|荣|胡|和",
    ),
    "option.triple_ron": ("three|3.|三人|3人|三家 + people|player|人|家 + ron|ロン|荣",),
    "option.riichi_needs_points": (
        f"{_RIICHI} + 900|800|700|600|500|than 1|under 1|below 1|enough points|点未満|点ない|不够|"
        "不足",
    ),
    "option.riichi_wall_tiles": (f"{_RIICHI} + tiles left|left in the wall|残り|剩",),
    "option.double_wind_fu": ("double wind|double east|連風|ダブ東 + fu.|pair|符|雀頭",),
    "foul.false_win": (
        f"{_WIN_CALL} + {_PENALTY} + {_NOT}|wrong|false|mistake|間違|誤|错",
        f"called ron|said ron|declared ron|called tsumo|said tsumo|declared a win + {_NOT}|wrong",
    ),
    "foul.false_call": (
        f"{_WIN_CALL} + said|called|言|喊 + {_PENALTY}|mistake + "
        "not shown|didn t show|without showing|not show|haven t shown|倒してない|倒さず|没推|没亮",
    ),
    "foul.furiten_ron": (
        f"furiten|フリテン|振听 + ron.|ronn|ロン|荣|胡 + {_PENALTY}|called|declared|してしま|"
        "しちゃ|了",
    ),
    "foul.noten_riichi": (
        f"{_RIICHI} + not tenpai|not ready|not in tenpai|wasn t tenpai|wasn t ready|"
        "without tenpai|without being|noten|テンパってない|テンパイしてない|没听|未听|不听",
        f"{_RIICHI} + noten|ノーテン + draw|流局",
        f"{_RIICHI} + not.|wasn|isn + tenpai|ready + draw.|turns out|turned out",
    ),
    "foul.tile_count": (
        "12 tiles|15 tiles|11 tiles|twelve tiles|tile short|tile too|one too many|枚多|枚少|枚足り|"
        "少摸|多摸|少一张|多一张|少了一张|多了一张",
        "14 tiles|fourteen tiles + not.|isn|wasn|after + turn|discard",
    ),
    "foul.kuikae": (
        f"{_CALL} + throw|threw|toss|discard + and|then + "
        "same|right away|straight|immediate|other end|m.|p.",
    ),
    "foul.empty_call": (
        f"said|say.|call + {_CALL} + didn t have|didnt have|changed my mind|take it back|take back",
        f"{_CALL} + changed + mind",
    ),
    "foul.riichi_kan": (f"{_KAN} + {_RIICHI} + after|during|in riichi|while|後|中",),
    "foul.open_hand_riichi": (
        f"{_RIICHI} + after i|after call|after a|open hand|opened|鳴いて|鳴いた|副露|了 + "
        f"{_CALL}|open|鳴|副露",
    ),
    "foul.silent_riichi": (f"{_RIICHI} + {_NOT} + say.|turn.|rotate|sideways|発声|横",),
    "foul.no_stick": (f"{_RIICHI} + forg|never|didn|忘 + stick|bet.|deposit|棒",),
    "foul.riichi_withdrawn": (
        f"{_RIICHI} + take back|take it back|undo|withdraw|cancel|取り消|取消|撤",
    ),
    "foul.riichi_changed": (f"{_RIICHI} + after|in riichi|後 + change my|change the|swap|変え|换",),
    "foul.exposed_tiles": ("knock|drop|expos|flip|spill|崩|倒|翻 + wall|tiles|山|墙",),
    "foul.wrong_wall": ("drew|draw + wrong",),
    "foul.early_draw": ("drew|draw + before|early|out of + turn",),
    "foul.priority": (
        "pon.|ポン|碰 + chi.|chii|チー|吃 + vs|same|who|first|beat|priority|同時|どっち|先|谁",
    ),
    "foul.late_call": (f"too late|too slow + {_CALL}|ron.|call",),
    "foul.wrong_score": ("paid|scored|counted + wrong|too much|too little",),
    "foul.lateness": ("late. + minute|arriv|tournament|event",),
}
# Only for a message that asks nothing else.
THANKS = "thanks|thank you|thx|ty.|cheers|good bot|ありがと|助かった|助かりま|谢谢|多谢"
# These turn up in questions about anything, so any other name in the message wins over them.
EVERYDAY = frozenset(
    [
        *(f"term.{id}" for id in ("ron", "han", "fu", "dealer", "limits", "no_yaku", "hanchan")),
        *(f"term.{id}" for id in ("chi", "pon", "kan", "naki", "kuisagari", "sanma", "tenpai")),
        *("yaku.riichi", "yaku.menzen_tsumo", "yaku.yakuhai"),
    ]
)
