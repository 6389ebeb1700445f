"""The API takes what people will pass, and says what it takes otherwise."""

import pytest
from boggle_scorer import engine
from boggle_scorer.engine import (
    Board,
    BoggleError,
    Rules,
    check,
    match_standing,
    score_round,
    solve,
)

TYPED = "THEA/MINR/STED/WAZQu"
BOARD = Board.parse(TYPED)


def test_a_typed_board_goes_where_a_board_does():
    assert solve(TYPED) == solve(BOARD)
    assert check(TYPED, ["mint"]) == check(BOARD, ["mint"])
    assert score_round(TYPED, {"a": ["mint"]}) == score_round(BOARD, {"a": ["mint"]})


@pytest.mark.parametrize("text", ["mint there", "mint,there", "mint;there", "1. mint\n2. there\n"])
def test_a_list_may_be_one_string(text):
    assert [each.word for each in check(BOARD, text)] == ["mint", "there"]
    assert score_round(BOARD, {"a": text}).scores == {"a": 3}


CALLS = {
    "solve": (BOARD, None, None),
    "check": (BOARD, ["mint"], None, None),
    "score_round": (BOARD, {"a": ["mint"]}, None, None),
    "look_up": ("mint", None),
    "match_standing": ([{"a": 1}], 5),
    "parse_list": ("mint", "a"),
    "read_lists": (__file__, "a"),
    "player_names": (["a"],),
    "sort_words": (solve(BOARD).words, "points"),
    "define": ("mint", None),
    "Board": (BOARD.faces, None),
    "Board.parse": (TYPED,),
    "Dictionary": (["mint"],),
    "Dictionary.load": (__file__,),
    "Rules.from_dict": ({},),
    "Rules.from_toml": ("",),
    "Rules.load": (__file__,),
}


@pytest.mark.parametrize("wrong", [object(), b"mint", [object()], {"a": object()}], ids=type)
@pytest.mark.parametrize(
    ("name", "place"), [(name, at) for name, given in CALLS.items() for at in range(len(given))]
)
def test_anything_else_raises_our_own_error(name, place, wrong):
    function = engine
    for part in name.split("."):
        function = getattr(function, part)
    arguments = [wrong if at == place else each for at, each in enumerate(CALLS[name])]
    if isinstance(wrong, dict) and (name, place) in {
        ("check", 1),
        ("player_names", 0),
        ("Dictionary", 0),
    }:
        arguments[place] = {1: 2}  # its keys would have done
    with pytest.raises(BoggleError):
        function(*arguments)


def test_the_error_says_what_is_taken():
    with pytest.raises(BoggleError, match=r"a Board or a typed one.*not list"):
        solve([["T", "H"]])
    with pytest.raises(BoggleError, match="dict of each player's name and words, not list"):
        score_round(BOARD, ["mint"])


def test_a_later_ruling_beats_an_earlier_one():
    rules = Rules(allow=frozenset({"sinted"}), deny=frozenset({"mint"}))
    ruled = rules.with_ruling("Sinted", "denied").with_ruling("mint", None)
    assert (ruled.allow, ruled.deny) == (set(), {"sinted"})


def test_a_total_below_zero_has_further_to_go():
    assert match_standing([{"a": -1}], 50).to_go == 51
