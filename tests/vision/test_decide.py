from boggle_scorer.vision.tray.decide import decide
from boggle_scorer.vision.tray.sighting import Sighting
from boggle_scorer.vision.tray.underline import Letter

# With Qu showing, no 4x4 edition has a J left, but for new-1987, where B shares its die.
FIFTEEN = ["Qu", "B", *"EEATOSNRIDLHT"]


def seen(odd=0.0, **chances):
    return Sighting({Letter(face, 0, False): p for face, p in chances.items()}, odd=odd)


def last_die(sighting, others=FIFTEEN):
    dice, edition = decide([*(seen(**{face: 1.0}) for face in others), sighting])
    return dice[-1], edition


def test_the_dice_break_a_near_tie_and_the_die_stays_doubtful():
    die, edition = last_die(seen(J=0.55, U=0.45))
    assert (die.face, die.doubtful, die.alternatives) == ("U", True, (("J", 0.55),))
    assert edition is not None


def test_a_clearer_letter_beats_the_dice():
    assert last_die(seen(J=0.8, U=0.2))[0].face == "J"


def test_a_tie_stands_where_no_edition_makes_the_board_either_way():
    die, edition = last_die(seen(J=0.55, U=0.45), ["Z"] * 15)
    assert (die.face, edition) == ("J", None)


def test_an_odd_face_is_doubtful_however_clear_its_letter():
    assert last_die(seen(A=1.0, odd=0.8))[0].doubtful
    assert not last_die(seen(A=1.0))[0].doubtful


def test_a_die_is_doubtful_under_nine_in_ten():
    assert last_die(seen(A=0.89, O=0.11))[0].doubtful
    assert not last_die(seen(A=0.91, O=0.09))[0].doubtful


def test_an_empty_slot_is_always_doubtful():
    assert last_die(seen(**{".": 1.0}))[0].doubtful
