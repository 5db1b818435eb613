"""Chinese words, separated by spaces. The keys are as in `english`.

Traditional characters are read as the Simplified ones here, by `scoring.characters`.
"""

WORDS = {
    # Tiles.
    "suit=m": "万 万子",
    "suit=p": "饼 饼子 筒子",
    "suit=s": "条 条子",
    "tiles=1s": "幺鸡 小鸡",
    "honor=1z": "东风",
    "honor=2z": "南风",
    "honor=3z": "西风",
    "honor=4z": "北风",
    "honor=5z": "白板 白皮",
    "honor=6z": "发财 绿发 青发",
    "honor=7z": "红中",
    "red": "红 红色",
    "times=1": "单吊 单钓 单张",
    "times=2": "一对 对子 将 将牌",
    "times=3": "一刻",
    "each=2": "各一对 各两张 各两个 各2张",
    "counter": "张 个",
    "number=2": "两 俩",
    "through": "至",
    # Calls.
    "call=chi": "吃",
    "call=pon": "碰",
    "call=kan": "开杠",
    "call=any": "鸣牌 鸣",
    "exposure=closed": "门清 门前清",
    "exposure=closed how=tsumo": "门清自摸 门前清自摸 门前清自摸和",
    "exposure=closed not declared=riichi": "默听",
    # The win.
    "how=ron": "荣 荣胡 点和 食和 食胡 抓炮",
    "how=ron from": "直击",
    "win": "抓了 抓到 胡 和 胡牌 和牌 胡了",
    "drew": "摸 摸到 摸了 摸上 摸进",
    "declared=riichi": "立了 立 报听",
    "declared=double_riichi": "w立",
    "declared=haitei": "牌山最后一张 最后一张摸 最后一张牌摸到 最后一张摸到 最后一张牌自摸 "
    "最后一张自摸",
    "declared=chankan": "抢",
    "declared=riichi claim=pinfu claim=tanyao": "立平断 门断平 立断平",
    # The table.
    "dealer=dealer": "庄 庄家 坐庄 做庄 当庄 亲家 我庄 我连庄",
    "dealer=non-dealer": "闲 闲家 子家",
    "place=seat": "坐 门风 位",
    "place=round": "圈 圈风",
    "bonus=dora": "宝牌 宝 朵拉 悬赏牌",
    "bonus=ura": "里宝牌 里宝 里朵拉",
    "indicator": "指示牌 指示 指示器",
    "count=honba": "本场棒 场棒",
    "count=sticks": "场供",
    "count=kita": "拔北 拔了 拔 北宝牌",
    "count=aka": "赤宝牌 红宝牌 赤宝 红宝",
    "count=han": "番",
    "sanma": "三人麻将 三人场 三人局",
    "not sanma": "四人麻将 四人场",
    "house=open_tanyao": "食断",
    "house=kiriage": "切上满贯 切上",
    "liable": "包牌",
    # Words that suggest a fact.
    "hint=tsumo": "牌山",
    "hint=riichi": "棒子 拍棒 千点 追立",
    "hint=ippatsu": "下一巡 马上 立刻 立马",
    "hint=last": "最后一张",
    "hint=rinshan": "杠后 补牌",
    "hint=first": "第一巡 第一张 起手 首巡",
    "hint=dealer": "连庄",
    # What players do.
    "threw": "打 打出 切 扔 丢 舍 弃 摸切",
    "came": "出 出来 出了 出现",
    "dealt_in": "点炮 放炮 放枪 点了 点的 点的炮 炮 铳",
    "pond": "牌河 舍牌 弃牌 河里",
    "passed": "跳过 见逃 放过 漏 没要 过水 错过",
    "pays": "付 赔 支付 给多少",
    "waits": "听 听牌 听什么 听哪 听啥 向听 几向听 进张 打什么 切什么 胡什么 和什么 胡啥 胡哪 "
    "和哪 等什么 听哪些",
    # Who.
    "me": "我 自己 本人 我方",
    "other": "对家 别人 别家 有人 他 她 他们 对手 朋友 我朋友 人家 三家 两家 其他人 其他家 大家都",
    "from": "顶著 被 给 从 顶着 对着",
    "is": "是 有 手里 手上 手中",
    # How it is meant.
    "not": "没人 没 没有 不 不是 未 无 非 没敢 不算 忘了 忘记 没中",
    "not=after": "一张没中 都没中 没摸到 没有中 没开出 一张都没中",
    "cancelled": "掉了 破了 打断 消了 没了",
    "cannot": "不能 不让 不给 无法 没法 不可以 没跳 没让",
    "cannot=after": "不了",
    "wish": "早知道 本来想 本想 想 差点 差一点 差一巡 可惜差一巡 差一张 希望 本来 倒数第二",
    "wish=after": "就好了",
    "if": "如果 要是 假如 假设 若",
    "may": "能 可以 能不能 可不可以 要不要 该不该 应该 能否",
    "or": "还是 或者 或",
    "blocked": "不给胡 不让胡 没反应 犯规 按钮 按键 系统 没役 没有役 怎么回事 咋回事 诈和 诈胡 "
    "提示",
    "why": "为什么 为啥 为何",
    "earlier": "之前 前面 早就 后来 过几巡 几巡",
    "correction": "不对 说错 打错 写错 错了 更正",
    "call=open_kan": "加杠 明杠",
    # The rest.
    "stop": "因为 虽然 结果 对了 其中",
    "stop=but": "但 但是 不过 可是 却",
    "join": "然后 还有 加上 跟 与 以及 并且 所以",
    "filler": "以后 报 补充 补充一下 顺便 时候 的时候 全 成 人 笑死 躺着 一张牌 着 著 呗 哇 嗯 "
    "能拿 给个 问下 问一下 谢啦 昨晚 今天 情况 怎么算 算不算 番数 了 的 吗 呢 吧 啊 呀 啦 嘛 哦 "
    "过 到 来 在 就 都 也 还 又 才 把 这 那 这个 这手 这把 这局 这样 这副 手牌 牌 剩下 其余 多少 "
    "多少点 几 几点 几番 多少分 点 点数 分 分数 算 算分 计算 算一下 一下 一共 总共 各 每家 怎么 "
    "什么 啥 哪 哪几张 请 请问 帮 帮忙 帮我 看 看看 谢谢 多谢 麻烦 大佬 大佬们 萌新 新手 求助 "
    "求 求教 规则 场上 桌上 根 之后 现在 已经 刚才 刚 实际 实际是 中了 要 得 拿 收 对吗 对不对 "
    "是不是 是否 哈 哈哈 忘了说 风 局 一个 来着 上 同一巡 这巡 只有 算下 看下 算算 核对 核对一下 "
    "确认 确认一下 帮看 帮算 最后还是 最后是 终于 总算 居然 竟然 直接 好不容易 运气 太 真 真的 好 "
    "很 挺 超 爽 开心 激动 哈哈哈 呜呜 哎 唉 啧 嘿 喂 你好 各位 老师 裁判 机器人 兄弟们 家人们 "
    "有没有人 有人知道 不会算 不太会 不懂 不知道 算不清 算不明白 看不懂 到底 究竟 应该是 该是 "
    "该给 该收 值 得分 打点 收多少 几符 几番几符 符数 明细 详细 具体 线下 面麻 网麻 段位场 友人场 "
    "金之间 玉之间 银之间 第一次 两面 坎张 嵌张 边张 双碰 对倒 这么 那么 就是 然后就 而已 罢了 喔 "
    "噢 呐 咯 哒 嘞 谢 感谢 拜托 辛苦 带 怎么付 怎么给 给分 报点 算算看 看一下 看一眼 查一下 "
    "说一下 讲讲 解释 告诉我 告诉 想问 想知道 问问 问题 一把 这一把 这一手 这牌 牌型 麻将 日麻 "
    "比赛 群里 刚刚 终局 挺好 不错 好看 厉害 离谱 难受 舒服 起飞 绝了 救命 在线等 急 快 速 "
    "立直麻将 日本麻将 刚学 哪些 些 一些",
    "unknown": "上一局 上一把 上局 上把 下一局 下把 平时 东西 发现 中间 明白 一直 一样 一起 还不 "
    "里面 这里",
}
