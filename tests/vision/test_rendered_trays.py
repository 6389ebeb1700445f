"""Kinds of set and photo that the real photos lack, on renders."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from boggle_scorer.engine import Board
from boggle_scorer.vision import draw_overlay, read_photo
from PIL import Image
from rendering import sets
from rendering.faces import Lettering, Side
from rendering.posed import posed_tray
from rendering.sets import DiceSet, colour

SAMPLE = "THEA/MINR/STED/WAZQu"
EVERY_FACE = "ABCDEF/GHIJKL/MNOPQR/STUVWX/YZQuAnErHe/InTh#.AE"
SETS = {
    "wood": DiceSet(die_colour=colour(sets.WOOD), ink_colour=colour(sets.BLACK), grain=0.07),
    "yellow ink": DiceSet(die_colour=colour(sets.WHITE), ink_colour=colour(sets.YELLOW)),
    "white on dark red": DiceSet(die_colour=colour(sets.DARK_RED), ink_colour=colour(sets.WHITE)),
    "worn": DiceSet(wear=0.45),
    "serifed I": DiceSet(lettering=Lettering(serifed_i=True)),
    "sealed": DiceSet(base="sealed", half_side=0.49),
    "round and black": DiceSet(base="round", tray_colour=colour(sets.BLACK)),
}


@pytest.fixture
def read(renderer, saved):
    def read(board, dice_set, **view):
        return read_photo(saved(posed_tray(board, dice_set, **{"pixels": 520} | view).picture))

    return read


def test_every_face(read):
    reading = read(EVERY_FACE, DiceSet(size=6))
    assert str(reading.board) == EVERY_FACE
    assert reading.doubtful == ((5, 3),)


@pytest.mark.parametrize("kind", SETS)
def test_kinds_of_set(read, kind):
    assert str(read(SAMPLE, SETS[kind]).board) == SAMPLE


@pytest.mark.parametrize("bearing", [0, 35, 80, 130, 200, 305])
def test_a_steep_view_from_any_side_puts_the_top_row_first(renderer, saved, bearing):
    scene = posed_tray(SAMPLE, DiceSet(), tilt=45, bearing=bearing, pixels=520)
    heights, board = scene.centres[:, 1].reshape(4, 4), Board.parse(SAMPLE)
    top_row_heights = {}
    for _ in range(4):
        top_row_heights[board] = heights[0].mean()
        heights, board = np.rot90(heights, -1), board.turned()
    assert read_photo(saved(scene.picture)).board == min(top_row_heights, key=top_row_heights.get)


def test_a_tray_a_fifth_as_wide_as_the_photo(sample, saved):
    table = sample.crop((0, 0, 1000, 200)).resize((3000, 4000))
    table.paste(sample.resize((920, 920)), (1700, 2600))
    assert str(read_photo(saved(table)).board) == SAMPLE


def test_foreign_faces_are_doubtful_and_ringed_ones_are_not(read):
    sides = [
        Side(face, 90 * (n % 4), ringed=face in "EK") for n, face in enumerate("ÄÑÖÅEKÜRSTLODGÑA")
    ]
    reading = read(sides, DiceSet())
    assert [die.doubtful for die in reading.dice] == [not side.text.isascii() for side in sides]


def test_turns_are_those_of_the_grid_as_printed(sample, saved):
    before = read_photo(saved(sample))
    after = read_photo(saved(sample.transpose(Image.Transpose.ROTATE_270)))
    assert after.board == before.board.turned()
    turns = [{die.face: die.turn for die in r.dice if die.face in "RDMWZ"} for r in (before, after)]
    assert turns[1] == {face: (turn + 90) % 360 for face, turn in turns[0].items()}


def test_two_trays_get_a_warning(sample, saved):
    both = Image.new("RGB", (2000, 1000))
    both.paste(sample)
    both.paste(sample, (1000, 0))
    assert "more than one tray" in read_photo(saved(both)).warnings[0]
    assert read_photo(saved(sample)).warnings == ()


def test_threads_do_not_mix_their_photos(root):
    photos = [root / "samples/round.jpg", root / "samples/big.jpg"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read_photo, photos)) == [read_photo(photo) for photo in photos[:2]] * 4


def test_the_overlay_rings_only_the_doubtful_die(read):
    overlay = np.asarray(draw_overlay(read("THEA/MI.R/STED/WAZQu", DiceSet())))
    amber = (np.abs(overlay - np.array([255, 183, 3])).max(axis=2) < 8).astype(int)
    pitch = len(amber) // 4
    per_die = amber.reshape(4, pitch, 4, pitch).sum(axis=(1, 3))
    assert np.argwhere(per_die > pitch).tolist() == [[1, 2]]


def test_each_stage_is_saved(root, tmp_path):
    read_photo(root / "samples/round.jpg", stages=tmp_path / "new")
    names = [path.stem[3:] for path in sorted((tmp_path / "new").iterdir())]
    assert " ".join(names) == "photo glance closer from-above lattice straightened dice reading"
