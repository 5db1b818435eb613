import logging

from bot.logs import OneLine
from bot.replies import ask
from tests.bot.commands.conftest import text

HAND = "12333m12345678s +9s riichi"


async def test_score_is_public_with_a_described_picture(table):
    reply = (await table.asker.slash(table.channel, "score", hand=HAND)).response
    assert reply.embeds[0].title == "7,700 · 4 han 30 fu"
    assert "**8,000** · M-League, WRC, EMA" in text(reply)
    assert "winning tile 9s" in reply.attachments[0].description
    assert not reply.ephemeral


async def test_score_works_in_a_dm_with_the_rules_option(table):
    reply = (await table.asker.user.slash("score", hand=HAND, rules="wrc")).response
    assert reply.embeds[0].title.startswith("8,000")


async def test_what_is_private(table):
    async def private(command, hand, **options):
        return (await table.asker.slash(table.channel, command, hand=hand, **options)).ephemeral

    assert await private("score", "nonsense", private=False)
    assert await private("score", f"||{HAND}||")
    assert await private("score", "12333m12345678s")
    assert await private("waits", "12333m12345678s")
    assert await private("fu", HAND, private=True)
    assert not await private("waits", "12333m12345678s", private=False)
    assert not await private("score", "12333m12345678s +1z")


async def test_an_unexpected_exception_is_logged_and_answered(table, monkeypatch, caplog):
    def broken(page, win, home):
        raise KeyError(HAND)

    monkeypatch.setattr(ask, "about_hand", broken)
    result = await table.asker.slash(table.channel, "score", hand=HAND)
    assert result.response.embeds[0].title == "Something went wrong"
    [line] = [OneLine().format(r) for r in caplog.records if r.levelno == logging.ERROR]
    assert "KeyError at commands/test_hands.py" in line
    assert "\n" not in line
    assert HAND not in line
    table.env.errors.clear()


async def test_reference_commands(table):
    async def title(command, **options):
        return (await table.asker.slash(table.channel, command, **options)).response.embeds[0].title

    assert (await title("yaku", name="itsu")).startswith("Ittsu")
    assert await title("yaku", filter="yakuman") == "Yakuman"
    assert await title("yaku", name=HAND) == "Riichi, pinfu and ittsu"
    assert await title("yaku", name="tanyao", hand=HAND) == "Not tanyao"
    assert await title("rules", rules="wrc", versus="ema") == "WRC and EMA"
    assert await title("rules", topic="kiriage") == "Kiriage mangan"
    assert await title("fu", hand="chart") == "Fu chart"
    assert (await table.asker.slash(table.channel, "help")).ephemeral


async def test_autocomplete(table):
    async def offered(command, option, typed):
        return [
            c["value"]
            for c in await table.asker.autocomplete(table.channel, command, option, typed)
        ]

    assert (await offered("yaku", "name", "chiit"))[0] == "Chiitoitsu"
    assert len(await offered("yaku", "name", "")) == 25
    assert await offered("yaku", "name", HAND) == []
    assert (await offered("rules", "topic", "scor"))[0] == "Scoring"
