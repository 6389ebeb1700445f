import pytest
from boggle_scorer.vision import read_photo
from boggle_scorer.vision.tray.underline import TURNS, read_letter
from rendering.faces import Lettering, Side
from rendering.posed import posed_tray
from rendering.sets import DiceSet

BARS = {
    "thick": Lettering(bar_thickness=0.085),
    "hairline": Lettering(bar_thickness=0.016),
    "dashed": Lettering(dashes=3),
}


@pytest.mark.parametrize(
    ("glyph", "turn", "bar", "letter"),
    [
        ("N", 0, 0, ("N", 0, True)),
        ("N", 0, 180, ("N", 180, True)),
        ("N", 0, 90, ("Z", 90, True)),
        ("N", 90, 0, ("Z", 0, True)),
        ("N", 270, None, ("N", 90, False)),
        ("M", 90, 90, ("M", 90, True)),
        ("M", 90, 270, ("W", 270, True)),
        ("W", 0, 180, ("M", 180, True)),
        ("W", 180, None, ("W", 180, False)),
        ("M", 0, 90, ("M", 0, False)),
        ("E", 270, 90, ("E", 270, False)),
        ("H", 180, None, ("H", 0, False)),
        ("#", 90, None, ("#", 0, False)),
    ],
)
def test_the_bar_marks_the_bottom(glyph, turn, bar, letter):
    assert read_letter(glyph, turn, bar) == letter


@pytest.fixture
def read(renderer, saved):
    def read(sides, lettering):
        scene = posed_tray(sides, DiceSet(lettering=lettering), pixels=520)
        dice = read_photo(saved(scene.picture, quality=90)).dice
        return [(die.face, die.turn, die.underlined) for die in dice]

    return read


@pytest.mark.parametrize("style", BARS)
def test_underlined_letters_in_every_turn(read, style):
    sides = [Side(face, turn, turn) for face in "MWNZ" for turn in TURNS]
    assert read(sides, BARS[style]) == [(side.text, side.turn, True) for side in sides]


def test_with_no_bar_the_shape_decides_and_a_z_shape_is_n(read):
    sides = [Side(face, turn) for face in "MWNZ" for turn in TURNS]
    expected = [(face, turn, False) for face in "MW" for turn in TURNS]
    expected += [("N", turn, False) for turn in (0, 90, 0, 90, 90, 0, 90, 0)]
    assert read(sides, Lettering()) == expected


@pytest.mark.parametrize("style", BARS)
def test_one_glyph_reads_differently_as_its_bar_moves(read, style):
    cases = {
        Side("Z", 0, 0): ("Z", 0, True),
        Side("Z", 0, 90): ("N", 90, True),
        Side("Z", 0, 180): ("Z", 180, True),
        Side("Z", 0, 270): ("N", 270, True),
        Side("Z", 0): ("N", 90, False),
        Side("M", 0, 0): ("M", 0, True),
        Side("M", 0, 180): ("W", 180, True),
        Side("W", 0, 180): ("M", 180, True),
    }
    assert read([*cases] * 2, BARS[style]) == [*cases.values()] * 2
