import pytest
from boggle_scorer.engine import Dictionary
from boggle_scorer.engine.lookups import look_up


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("Café", "valid"),
        ("cairo", "proper_noun"),
        ("aclu", "abbreviation"),
        ("can't", "punctuation"),
        ("at", "too_short"),
        ("zzzq", "not_a_word"),
    ],
)
def test_a_word_is_judged_without_a_board(word, verdict):
    judgement = look_up(word)
    assert (judgement.verdict, judgement.path, judgement.points) == (verdict, None, 0)
    assert " is on the board, " not in judgement.reason


def test_the_tables_own_dictionary_decides():
    french = Dictionary(["mère"])
    assert [look_up(word, french).verdict for word in ("mere", "mint")] == ["valid", "not_a_word"]
