"""The reply to /help."""

from bot.replies.reply import Reply, Section

EXAMPLES = (
    "12333m12345678s +9s riichi",
    "23m567p99s +4m (777z) [2222s] tsumo dealer dora 9s",
    "234567m3345p678s discards 3p",
)

HELP = Reply(
    "Shinpan, a riichi referee",
    ["Type a hand and get the ruling. You can also mention me with one, or send it in a DM."],
    [
        Section(
            "Commands",
            [
                "`/score` a hand, `3 han 30 fu` or `chart`",
                "`/fu` the fu count, or `chart`",
                "`/waits` 13 tiles: waits and furiten",
                "`/yaku` a card, the list, or why not",
                "`/rules` a platform, two, or a topic",
                "`/settings` this server's rules",
            ],
        ),
        Section(
            "Tiles",
            [
                "`m` characters, `p` circles, `s` bamboo. `0` is a red five.",
                "`1z`-`4z` East, South, West, North. `5z`-`7z` white, green, red dragon.",
                "`+6p` winning tile, `(345s)` called set, `[1111z]` closed kan.",
            ],
        ),
        Section("Hands to try", [f"`{example}`" for example in EXAMPLES]),
    ],
    private=True,
)
