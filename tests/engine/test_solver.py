import csv
from concurrent.futures import ThreadPoolExecutor

import pytest
from boggle_scorer.engine import Board, Dictionary, Rules, Verdict, check, solve, sort_words
from hypothesis import given
from hypothesis import strategies as st

FACES = ["A", "E", "H", "I", "N", "T", "Q", "Qu", "U", "Th", "He", "In", "An", "#", "."]


def touch(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def spelled(board, path):
    return "".join("qu" if board[cell] == "Q" else board[cell].lower() for cell in path)


def brute_force(board, word, path=(), reuse=False):
    """Every path that spells the word, with no pruning beyond the spelling."""
    if spelled(board, path) == word:
        yield path
    elif word.startswith(spelled(board, path)):
        for cell in board.cells:
            if (reuse or cell not in path) and (not path or touch(path[-1], cell)):
                yield from brute_force(board, word, (*path, cell), reuse)


@st.composite
def boards_and_words(draw):
    """Few letters, so that words overlap; half the words are walks, so that many are there."""
    size = draw(st.integers(3, 6))
    faces = draw(st.lists(st.sampled_from(FACES), min_size=size**2, max_size=size**2))
    board = Board(tuple(faces))
    lettered = [cell for cell in board.cells if board[cell].isalpha()]
    board = board.with_challenge(draw(st.sampled_from([None, *lettered])))
    words = set(draw(st.lists(st.text("aehintqu", min_size=3, max_size=5), max_size=6)))
    for _ in range(8):
        walk = [draw(st.sampled_from(board.cells))]
        for _ in range(draw(st.integers(1, 4))):
            walk.append(draw(st.sampled_from([c for c in board.cells if touch(walk[-1], c)])))
        words.add(spelled(board, walk).replace("#", "").replace(".", ""))
    return board, sorted(word for word in words if len(word) >= 3)


@given(boards_and_words())
def test_the_solver_agrees_with_brute_force(case):
    board, words = case
    found = {w.word: w.path for w in solve(board, Rules(min_length=3), Dictionary(words)).words}
    for word in words:
        paths = set(brute_force(board, word))
        best = {path for path in paths if board.challenge in path} or paths or {None}
        assert found.get(word) in best
    assert set(found) <= set(words)


@given(boards_and_words())
def test_tracing_agrees_with_brute_force(case):
    board, words = case
    rules = Rules(min_length=3, allow=words)
    for judgement in check(board, words, rules, Dictionary([])):
        word = judgement.word
        if paths := set(brute_force(board, word)):
            assert judgement.path in ({path for path in paths if board.challenge in path} or paths)
            continue
        walks = next(brute_force(board, word, reuse=True), None)
        assert judgement.verdict == ("die_reused" if walks else "not_on_board")
        starts = [word[:end] for end in range(len(word))]
        furthest = [s for s in starts if next(brute_force(board, s), None) is not None][-1]
        assert judgement.trace in set(brute_force(board, furthest))


def test_all_reference_boards_agree_in_words_and_points(shared):
    dictionary = Dictionary.load(shared / "solver" / "enable2k.txt")
    with (shared / "solver" / "boards.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 203
    for row in rows:
        solution = solve(Board.parse(row["board"]), Rules(min_length=3), dictionary)
        ours = len(solution.words), solution.total_points
        assert ours == (int(row["words"]), int(row["points"])), row["board"]


def test_a_board_with_too_many_paths_to_list_is_still_solved():
    dictionary = Dictionary(["a" * length for length in range(4, 40)] + ["a" * 20 + "b"])
    solution = solve(Board(("A",) * 36), dictionary=dictionary)
    assert sorted(len(found.word) for found in solution.words) == list(range(4, 37))
    assert all(len(set(found.path)) == len(found.word) for found in solution.words)


@pytest.mark.parametrize(
    ("board", "word", "verdict"),
    [
        ("A" * 36, "a" * 35 + "b", Verdict.NOT_ON_BOARD),
        ("A" * 36, "a" * 37, Verdict.DIE_REUSED),
        ("A" * 36, "a" * 36, Verdict.NOT_A_WORD),
        ("A" * 35 + "B", "a" * 17 + "b" + "a" * 18, Verdict.NOT_A_WORD),
        ("A" * 35 + "B", "b" + "a" * 30 + "b", Verdict.DIE_REUSED),
        ("B" + "A" * 34 + "C", "a" * 30 + "bc", Verdict.NOT_ON_BOARD),
        ("A#AA#A/#AAAA#/AAAAAA/AAAAAA/#AAAAA/A#AAAA", "a" * 30, Verdict.DIE_REUSED),
        ("AAA#AA/AAA#AA/AAA#AA/AAA#AA/AAA#AA/AAA#AA", "a" * 19, Verdict.DIE_REUSED),
    ],
)
def test_a_long_word_that_almost_fits_is_settled_without_giving_up(board, word, verdict):
    (judgement,) = check(Board.parse(board), [word])
    assert judgement.verdict is verdict
    assert "too many" not in judgement.reason


@pytest.mark.parametrize(("ending", "reason"), [("", "too many to try"), ("z", "can't be traced")])
def test_a_search_that_is_cut_short_claims_no_more_than_it_knows(ending, reason):
    board = Board.parse("ABAAAA/AAAAAA/ABABBA/BBBAAA/AABBAA/BBBBBB")
    (judgement,) = check(board, ["baaaaabbaaababababbbaaaaabbbaabbaab" + ending])
    assert judgement.path is None
    assert reason in judgement.reason


def test_threads_that_share_a_fresh_dictionary_agree():
    board, words = Board.parse("PERS/LATG/SINE/TERS"), Dictionary(Dictionary.default())
    with ThreadPoolExecutor(4) as pool:
        solutions = list(pool.map(lambda _: solve(board, dictionary=words), range(4)))
    assert solutions == [solve(board)] * 4


def test_orders():
    words = Dictionary(["the", "hint", "either", "dereism", "ant"])
    found = solve(Board.parse("THEA/MINR/STED/WAZQu"), dictionary=words).words

    def order(name):
        return " ".join(each.word for each in sort_words(found, name))

    assert order("common") == "either the hint ant dereism"
    assert order("points") == "dereism either the hint ant"
    assert order("length") == "dereism either hint the ant"
    assert order("alphabet") == "ant dereism either hint the"
