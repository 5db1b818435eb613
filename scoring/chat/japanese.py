"""Japanese words, separated by spaces. The keys are as in `english`."""

_READINGS = ["イー", "リャン", "サン", "スー", "ウー", "ロー", "チー", "パー", "キュー"]

WORDS = {
    # Tiles.
    "suit=m": "萬 萬子 マン マンズ ワン ワンズ まん",
    "suit=p": "筒 筒子 ピン ピンズ ぴん",
    "suit=s": "索 索子 ソー ソウ ソーズ ソウズ ゾー ゾウ そう",
    **{
        f"tiles={number}{suit}": " ".join(reading + word for word in words.split())
        for number, reading in enumerate(_READINGS, 1)
        for suit, words in (
            ("m", "マン ワン 萬"),
            ("p", "ピン 筒"),
            ("s", "ソー ソウ ゾー ゾウ 索"),
        )
    },
    "honor=1z": "東 トン",
    "honor=2z": "南 ナン",
    "honor=3z": "西 シャー",
    "honor=4z": "北 ペー",
    "honor=5z": "白 ハク",
    "honor=6z": "發 ハツ",
    "honor=7z": "中 チュン",
    "round=1z dealer=dealer honor=1z": "ダブ東",
    "round=2z seat=2z honor=2z": "ダブ南",
    "red": "赤 赤い アカ",
    "times=1": "単騎 タンキ",
    "times=2": "対子 トイツ 雀頭 頭 アタマ ヘッド",
    "times=3": "暗刻 アンコ アンコー 刻子",
    "counter": "枚",
    "through": "〜 ~",
    # Calls.
    "call=chi": "チー",
    "call=pon": "ポン 叩い 明刻",
    "call=kan": "カン 槓",
    "call=closed_kan": "暗槓 暗カン アンカン",
    "call=open_kan": "明槓 明カン ミンカン 大明槓 加槓 加カン",
    "call=any": "一鳴き 鳴い 鳴き 鳴く 鳴か 鳴け 副露 フーロ 仕掛け 食っ 喰っ 晒し",
    "exposure=closed": "門前 メンゼン 面前",
    "exposure=closed not=before declared=riichi": "ダマ ダマテン ヤミテン 黙聴 闇聴",
    # The win.
    "how=ron": "当たり 当たっ 当たる 当て ロン ろん 栄和 出アガリ 出あがり 出上がり 出和了 "
    "出和了り 出アガ 出あが 討ち取 当たれ",
    "from=after how=ron": "に直撃 を直撃 から直撃",
    "other how=tsumo": "ツモられ",
    "how=tsumo": "ツモ つも 自摸 自模 ヅモ ツモアガリ ツモ和了 ツモ上がり ツモあがり 門前ツモ "
    "メンゼンツモ 引きあがり 引きアガリ",
    "win": "アガリ あがり 上がり 和了り アガっ あがっ アガ あが 上が 和了 アガリ牌 和了牌 あがり牌 "
    "上がり牌",
    "drew": "自力 引い 引き 引く 引け 持ってき",
    "declared=riichi": "リーチ りーち 立直 曲げ 即リー 先制リーチ 追っかけリーチ",
    "declared=double_riichi": "ダブリー ダブルリーチ",
    "declared=ippatsu": "一発 いっぱつ イッパツ",
    "declared=ippatsu how=tsumo": "即ヅモ 即ツモ",
    "declared=riichi how=tsumo": "リーヅモ リーツモ",
    "declared=haitei": "最後のツモ牌 最後のツモ 最終ツモ ハイテイ",
    "declared=houtei": "最後の捨て牌 最後の打牌 ホウテイ",
    "declared=rinshan": "嶺上牌 リンシャン牌",
    "declared=riichi claim=tanyao claim=pinfu": "メンタンピン",
    "declared=riichi claim=pinfu": "メンピン",
    "declared=riichi claim=tanyao": "メンタン",
    "claim=tanyao claim=pinfu": "タンピン",
    # The table.
    "dealer=dealer": "親 親番 ラス親 起家",
    "dealer=non-dealer": "子 子方",
    "the_dealer declared=riichi": "親リー 親リーチ",
    "dealer=dealer limit=haneman": "親っパネ 親ッパネ 親跳 親っ跳ね",
    "dealer=dealer limit=mangan": "親満 親マン",
    "dealer=dealer limit=baiman": "親倍",
    "limit=mangan": "マンガン",
    "limit=haneman": "ハネマン 跳ね満 ハネ満 跳マン",
    "limit=baiman": "バイマン",
    "place=seat": "自風",
    "place=round": "場風",
    "round=2z": "オーラス",
    "bonus=dora": "ドラ 表ドラ",
    "bonus=dora number=2": "ドラドラ",
    "bonus=ura": "裏 ウラ 裏ドラ",
    "bonus=ura number=2": "裏裏 裏々 ウラウラ",
    "count=aka number=2": "赤赤 赤々",
    "indicator": "表示牌 表示",
    "count=honba": "本場 積み棒 積棒",
    "count=sticks": "供託 リーチ棒 リー棒 立直棒",
    "count=kita": "北抜き 抜きドラ 抜き北 抜き 抜い",
    "count=aka": "赤ドラ 赤牌",
    "count=han": "翻 ハン",
    "count=fu": "符",
    "sanma": "三麻 サンマ 三人麻雀 3人麻雀 三人打ち 3人打ち 3麻",
    "not=before sanma": "四麻 ヨンマ 四人麻雀 4人麻雀 四人打ち",
    "house=open_tanyao": "喰いタン 食いタン クイタン",
    "liable": "包 パオ 責任払い",
    # Words that suggest a fact.
    "hint=tsumo": "自分で 山から",
    "hint=riichi": "千点棒 宣言",
    "hint=ippatsu": "即 次巡 直後",
    "hint=last": "最後 最終",
    "hint=rinshan": "王牌",
    "hint=first": "第一打 第1打 配牌 1巡目 一巡目 第一ツモ",
    "hint=dora": "めくれ",
    "hint=furiten": "フリテン 振聴",
    # What players do.
    "threw": "切っ 切り 切る 切ら 切れ 捨て 打っ 打牌 ツモ切り ツモ切っ",
    "came": "出た 出て 出まし 出ちゃ 出る 切られ 捨てられ 打たれ",
    "dealt_in": "放銃 振り込 振込 振っ 刺さっ 打ち込",
    "pond": "河 捨て牌 捨牌",
    "passed": "見逃 スルー 見送 見のが",
    "pays": "払 支払",
    "waits": "待ち 何待ち テンパイ 聴牌 シャンテン 向聴 何切る 何切 受け入れ 有効牌",
    # Who.
    "me": "自分の 自分 私 わたし 僕 ぼく 俺 おれ こっち こちら 自家",
    "other": "対面 トイメン 上家 カミチャ 下家 シモチャ 他家 相手 誰か 友達 友人 彼 他の人 みんな "
    "全員 二人 2人 二軒 三軒 2軒 3軒",
    "other declared=riichi came": "リーチ宣言牌 宣言牌 立直宣言牌",
    "other declared=riichi": "リーチ者",
    "from=after": "をかわし を躱し から に対して 相手に に向かって",
    "from=to": "に へ",
    "is": "は が も って",
    # How it is meant.
    "not=after": "してない していない してません していません してなかっ かけてない ない なし 無し "
    "ナシ なく なかっ ず ません せず 無い ゼロ じゃなく ではなく 乗らず 乗らな 乗りません つかず "
    "付かず",
    "cancelled": "消え 消され 消さ 消滅",
    "cannot=after": "できない できません できなかっ 出来ない 出来ません 出来なかっ できず れない "
    "れません れなかっ れず",
    "wish=after": "すればよかった すれば良かった しとけば しておけば ばよかった ば良かった "
    "ときゃよかった たかった べきだった ようか ようと 迷っ 期待 狙っ の1枚前 の一枚前 の1枚手前 "
    "の一枚手前 寸前 ならず",
    "if=after": "たら なら れば 場合",
    "may=after": "できる できます 出来る 出来ます られる いける いけます べき",
    "or": "かどうか それとも",
    "blocked": "ダメ だめ 反応 無効 反則 認められ ボタン バグ 役なし 役無し 無役 役がない チョンボ "
    "スルーされ",
    "why": "なんで? なぜ どうして 何故 なんでだ なんでですか",
    "earlier": "前に 序盤 さっき 以前 巡前 巡後 数巡 その後",
    "correction": "いや 違う 違っ 間違 訂正 ごめん 嘘 うそ",
    # The rest.
    "stop": "ですけど ですが ますが たが ので ただし ちなみに でも",
    "stop=but": "けど けれど のに だけど んだけど",
    "join": "と そして あと",
    "filler": "なんで 済み 済 言っ いい 気づ 気付 そのあと あと 今日は あ う え お く さ じ わ ろ "
    "ゃ ょ ど ぞ ば 残っ 出し ほう 方 勝っ 持っ ペン カンチャン ペンチャン 高め 安め 教え 知り "
    "分かり わかり 初めて 昨日 今日 助けて 点棒 収入 役 の を で て た だ し ま す か ね よ な ん "
    "る り っ れ い ら や ー です ます でした ました して した します してる してて しちゃ ちゃ "
    "ちゃい ちゃっ てる てます います いる いた ある あり あります あっ だっ でしょう ですか "
    "ますか っけ でしたっけ だっけ かけ 掛け 入れ 乗っ 乗り 付き つい これ それ この その あの "
    "さっきの 手 手牌 手の内 残り 牌 形 何 何点 なん点 いくら いくつ 点 点数 得点 計算 符計算 合計 "
    "ずつ 教えて おしえて ください 下さい お願い おねがい お願いします よろしく ありがとう "
    "すみません 質問 確認 合って 正しい なる なり なっ どう どれ ルール 卓 場 本 つ 個 後 後に 時 "
    "とき 今 今回 同巡 結局 やつ もの こと のみ だけ 含む 込み もらえ 貰え お疲れ おつ 初心者 一応 "
    "一番 途中 中で 面白 普通 ちゃんと まだ もう さん ました でき 巡目 w ww www 草 笑",
    "unknown": "ツモ番 前局 次の局 次局 普段 いつも られた られて された されて かぶり 様子 調子 "
    "東京 連荘",
}
