import csv
import random

import pytest
from boggle_scorer.engine.dice import EDITIONS, likely_edition


def test_the_editions_agree_with_the_reference(shared):
    with (shared / "dice.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["size"] != "-"]
    reference = {row["edition"]: (int(row["size"]), sorted(row["dice"].split())) for row in rows}
    assert {e.name: (e.size, sorted(map("".join, e.dice))) for e in EDITIONS} == reference


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.name)
def test_an_edition_can_make_any_shake_of_its_own(edition):
    rng = random.Random(1)
    for _ in range(30):
        dice = rng.sample(edition.dice, edition.size**2)
        assert edition.can_make([rng.choice(die) for die in dice])


def test_two_faces_of_one_die_cannot_both_show():
    assert likely_edition(6, ["An", "E"]) == "super-big"
    assert likely_edition(6, ["An", "Er"]) is None


def test_the_challenge_cube_can_stand_in():
    assert likely_edition(4, ["Qu", "Qu"]) is None
    assert likely_edition(4, ["Qu", "Qu"], with_cube=True) is not None


def test_a_plain_q_is_french():
    assert likely_edition(4, ["Q", "E"]) == "french"
