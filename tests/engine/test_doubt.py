"""Which verdicts hinge on a doubtful die."""

import random

from boggle_scorer.engine import FACES, Board, check, score_round, solve

BOARD = Board.parse("THEA/MINR/STED/WAZQu")


def hinges(word, *doubtful):
    return score_round(BOARD, {"a": [word]}, doubtful=doubtful).players[0].words[0].hinges_on


def test_a_good_word_hinges_only_on_a_die_that_it_cannot_do_without():
    assert hinges("mint", (1, 0)) == ((1, 0),)
    assert hinges("mint", (0, 3)) == ()
    assert hinges("tin", (0, 0)) == ()  # there is another T


def test_a_word_that_no_die_could_help_is_plainly_refused():
    assert hinges("lint", (1, 0), (0, 3)) == ((1, 0),)
    assert hinges("xint", (1, 0)) == ()


def test_any_verdict_that_another_face_would_change_is_flagged():
    chance = random.Random(1)
    for cell in chance.sample(BOARD.cells, 4):
        others = [BOARD.with_face(cell, face) for face in chance.sample(FACES[:27], 6)]
        words = sorted({found.word for board in (BOARD, *others) for found in solve(board).words})
        judged = score_round(BOARD, {"a": words}, doubtful=[cell]).players[0].words
        changed = {
            word.word
            for board in others
            for word, other in zip(judged, check(board, words), strict=True)
            if word.counts != other.counts
        }
        assert changed
        assert changed <= {word.word for word in judged if word.hinges_on == (cell,)}
