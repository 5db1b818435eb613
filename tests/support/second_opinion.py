"""A deal, put to the `mahjong` package."""

from collections.abc import Callable
from functools import partial

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld

from tests.support.hands import Deal

TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def question(deal: Deal, options: OptionalRules = TENHOU) -> Callable[[], HandResponse]:
    """The call with its arguments built, so that a benchmark can time the call alone."""
    # It numbers the 136 tiles, and the first copy of each five is red.
    unused = [[kind * 4 + copy for copy in range(4)] for kind in range(34)]

    def number(kind: int, red: bool = False) -> int:
        return unused[kind].pop(0 if red and unused[kind][0] % 4 == 0 else -1)

    concealed = [number(kind, kind in deal.reds) for kind in deal.concealed]
    winning = number(deal.winning)
    melds = [
        Meld(_call(tiles), sorted(map(number, tiles)), opened=is_open)
        for tiles, is_open in deal.melds
    ]
    flags = {f"is_{flag.replace('double ', 'daburu_')}": True for flag in deal.flags}
    config = HandConfig(
        is_tsumo=deal.tsumo,
        player_wind=27 + deal.seat,
        round_wind=27 + deal.round,
        tsumi_number=deal.honba,
        options=options,
        **flags,
    )
    tiles = [*concealed, winning, *(tile for meld in melds for tile in meld.tiles)]
    dora, ura = ([kind * 4 + 1 for kind in kinds] for kinds in (deal.indicators, deal.ura))
    return partial(
        HandCalculator.estimate_hand_value,
        tiles,
        winning,
        melds,
        dora,
        config,
        ura_dora_indicators=ura,
    )


def _call(tiles: list[int]) -> str:
    return Meld.KAN if len(tiles) == 4 else Meld.PON if tiles[0] == tiles[1] else Meld.CHI
