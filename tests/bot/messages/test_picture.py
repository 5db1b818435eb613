from io import BytesIO

from PIL import Image

from bot.messages import picture
from bot.replies.layout import BACK, Block, Picture
from bot.terminal.prompt import answer_line
from tests.support.hands import deals


def blocks(line):
    return [block for row in answer_line(line).picture.lines for block in row]


def pixels(*row):
    return Image.open(BytesIO(picture.png(Picture([row], "")))).convert("RGBA")


def test_the_winning_tile_is_apart_a_call_is_turned_and_a_closed_kan_is_face_down():
    assert blocks("11p78s +9s (777z) [5055p] (9999m) kita 1") == [
        Block((9, 9, 24, 25)),
        Block((26,), marked=[0]),
        Block((33, 33, 33), called=True),
        Block((BACK, 35, 13, BACK)),
        Block((8, 8, 8, 8), called=True),
        Block((30,)),
    ]


def test_the_fu_picture_is_split_into_groups_and_keeps_the_red_five():
    shown = blocks("/fu 34678m11789p234s +0m")
    assert [block.faces for block in shown[:2]] == [(2, 3, 34), (5, 6, 7)]
    assert [list(block.marked) for block in shown] == [[2], [], [], [], []]


def test_every_face_is_drawn_differently_on_a_transparent_ground():
    faces = [pixels(Block((face,))) for face in range(BACK + 1)]
    assert len({face.tobytes() for face in faces}) == 38
    assert faces[0].getpixel((picture.WIDTH + 5, 40))[3] == 0


def test_no_tile_falls_off_the_picture():
    def ink(image):
        return image.getchannel("A").histogram()[255]

    for deal in deals(seed=14, count=40):
        shown = answer_line(deal.text).picture
        whole = Image.open(BytesIO(picture.png(shown))).convert("RGBA")
        singly = [Block((face,)) for row in shown.lines for block in row for face in block.faces]
        assert ink(whole) > sum(ink(pixels(block)) for block in singly)


def test_a_long_row_is_cut_between_suits_where_both_halves_then_fit():
    assert [len(block.faces) for block in blocks("12345m11p123789s +6m")] == [7, 6, 1]
    assert [len(block.faces) for block in blocks("12345m11123789s +6m")] == [5, 8, 1]
    assert [len(block.faces) for block in blocks("12m11123456789s +3m")] == [7, 6, 1]
