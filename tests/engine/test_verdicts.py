import pytest
from boggle_scorer.engine import Board, Dictionary, Rules, check

SAMPLE = "THEA/MINR/STED/WAZQu"


def filled(start, size=4):
    """A board that begins so, with X for the rest."""
    rows = start.split("/")
    return Board.parse("/".join(rows + ["X" * size] * (size - len(rows))))


def snake(word, size=6):
    """A board on which the word winds from row to row."""
    letters = word.upper().replace("QU", "Q").ljust(size**2, "X")
    rows = [letters[at : at + size] for at in range(0, size**2, size)]
    return Board.parse("/".join(row[::-1] if n % 2 else row for n, row in enumerate(rows)))


def judge(board, word, dictionary=None, **rules):
    board = Board.parse(board) if isinstance(board, str) else board
    return check(board, [word], Rules(**rules), dictionary)[0]


ACCEPTED = """neon mind minds tear mint mints acquaint internet intern heart earth hater draw ward
email blog selfie emoji app website colour color realise inconsequentially sesquicentennials
quadricentennials cafe café bot bio bro zen ebook bill march china maths loch leant"""


@pytest.mark.parametrize("word", ACCEPTED.split())
def test_words_that_must_be_accepted(word):
    assert judge(snake(word), word, min_length=3).verdict == "valid"


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("mary", "proper_noun"),
        ("cairo", "proper_noun"),
        ("microsoft", "proper_noun"),
        ("aclu", "abbreviation"),
        ("aeq", "abbreviation"),
        ("csc", "abbreviation"),
        ("dkl", "abbreviation"),
        ("can't", "punctuation"),
        ("can\u2019t", "punctuation"),
        ("one-up", "punctuation"),
        ("tete", "not_a_word"),
        ("bushido", "rare"),
        ("mazeltov", "not_a_word"),
        ("eyne", "rare"),
    ],
)
def test_words_that_must_be_refused(word, verdict):
    board = snake("".join(filter(str.isalpha, word)))
    judgement = judge(board, word, min_length=3, plain_q=True)
    assert (judgement.verdict, judgement.points, judgement.path) == (verdict, 0, None)


def test_a_die_is_used_once():
    judgement = judge(filled("NEXX/OXXX"), "neon")
    assert judgement.verdict == "die_reused"
    assert "needs the N twice" in judgement.reason
    assert judge(filled("NEXX/ONXX"), "neon").verdict == "valid"


def test_blocks_and_empty_slots_cannot_be_entered():
    assert judge(filled("CA#T"), "cat").verdict == "not_on_board"
    assert judge(filled("CA.T"), "cat").verdict == "not_on_board"


def test_a_two_letter_face_counts_as_two_letters():
    judgement = judge(filled("ACQuA/XTNI"), "acquaint")
    assert (judgement.points, len(judgement.path)) == (11, 7)


def test_qu_is_never_a_bare_q():
    board = filled("QuITE/ATXX")
    assert judge(board, "quite").points == 2
    assert judge(board, "qat").verdict == "not_on_board"
    assert "Qu die" in judge(board, "qat").reason


def test_a_two_letter_face_is_used_in_order():
    assert judge("ThEX/XXX/XXX", "the").verdict == "valid"
    assert judge("NErX/XXX/XXX", "ren").verdict == "not_on_board"


def test_a_lone_q_is_qu_unless_the_set_has_a_plain_one():
    french = Dictionary(["coq", "que"])
    assert judge("COQ/XXE/XXX", "que", french).verdict == "valid"
    assert judge("COQ/XXE/XXX", "coq", french).verdict == "not_on_board"
    assert judge("COQ/XXE/XXX", "coq", french, plain_q=True).verdict == "valid"
    assert judge("COQ/XXE/XXX", "que", french, plain_q=True).verdict == "not_on_board"


@pytest.mark.parametrize(
    ("size", "verdict"), [(3, "valid"), (4, "valid"), (5, "too_short"), (6, "too_short")]
)
def test_the_minimum_length_follows_the_size(size, verdict):
    assert judge(snake("cat", size), "cat").verdict == verdict


@pytest.mark.parametrize(
    ("start", "words"), [("GREE/XXNT", "green greet"), ("BOTX/RIXX", "bot bio bro")]
)
def test_everyday_words_score(start, words):
    assert {each.verdict for each in check(filled(start), words.split())} == {"valid"}


def test_case_means_nothing_and_a_spelling_counts_once():
    judgements = check(Board.parse(SAMPLE), ["MINT", "Mints", "mint", "at", "at"])
    assert [(each.word, each.verdict, each.points) for each in judgements] == [
        ("mint", "valid", 1),
        ("mints", "valid", 2),
        ("mint", "repeated", 0),
        ("at", "too_short", 0),
        ("at", "too_short", 0),
    ]


@pytest.mark.parametrize(
    ("start", "word", "reason", "dice"),
    [
        ("HEAX/XXXX/XXXR", "heart", "HEA is there, but no R touches that A.", 3),
        ("HEAX", "heap", "HEA is there, but the board has no P.", 3),
        ("HEAX", "pea", "The board has no P.", 0),
        (
            "MET X",
            "meet",
            "ME is there, but no other E touches that E, and a die can be used only once.",
            2,
        ),
        ("TEXX", "tets", "TE is there, but the T beside it has been used already.", 2),
        (
            "BANA",
            "banana",
            "BANANA needs 3 A's but the board has 2, and a die can be used only once.",
            4,
        ),
    ],
)
def test_an_untraceable_word_shows_how_far_it_gets_and_why(start, word, reason, dice):
    judgement = judge(filled(start), word)
    assert (judgement.reason, len(judgement.trace)) == (reason, dice)


@pytest.mark.parametrize(
    ("slip", "meant"), [("hinst", "hints"), ("niether", "neither"), ("watter", "water")]
)
def test_a_near_spelling_is_suggested_but_not_scored(slip, meant):
    judgement = judge(SAMPLE, slip)
    assert (judgement.suggestion, judgement.points) == (meant, 0)
    assert meant.upper() in judgement.reason


def test_no_spelling_is_suggested_for_a_real_word_nor_an_offensive_one():
    assert judge(SAMPLE, "heart").suggestion is None
    assert judge(filled("SHIT"), "shitt", Dictionary(["shit"])).suggestion is None


def test_a_ruling_beats_the_dictionary_and_says_so():
    allowed, denied = judge(SAMPLE, "thea", allow=["Thea"]), judge(SAMPLE, "mint", deny=["mint"])
    assert (allowed.verdict, allowed.ruling, allowed.points) == ("valid", "allowed", 1)
    assert (denied.verdict, denied.ruling, denied.points) == ("not_a_word", "denied", 0)
    assert "table" in allowed.reason
    assert "table" in denied.reason


def test_a_ruling_never_beats_the_board():
    judgement = judge(SAMPLE, "heart", allow=["heart"])
    assert (judgement.verdict, judgement.ruling) == ("not_on_board", None)


@pytest.mark.parametrize(
    ("size", "challenge", "points"),
    [
        (4, False, [1, 1, 2, 3, 5, 11, 11, 11]),
        (5, False, [1, 1, 2, 3, 5, 11, 11, 11]),
        (6, False, [1, 1, 2, 3, 5, 11, 18, 20]),
        (4, True, [1, 2, 3, 4, 5, 6, 6, 6]),
        (6, True, [1, 2, 3, 4, 5, 6, 6, 6]),
    ],
)
def test_the_points_tables(size, challenge, points):
    board = snake("abcdefghij", size).with_challenge((size - 1, 0) if challenge else None)
    words = ["abcdefghij"[:length] for length in range(3, 11)]
    judgements = check(board, words, Rules(min_length=3), Dictionary(words))
    assert [each.points for each in judgements] == points


def test_the_path_through_the_challenge_cube_is_the_one_shown():
    for board in ("MINT/XXXT+/XXXX/XXXX", "MINT+/XXXT/XXXX/XXXX"):
        judgement = judge(board, "mint")
        assert judgement.points == 2 + 5
        assert judgement.path[-1] == Board.parse(board).challenge


def test_the_cubes_bonus_and_table_are_separate_settings():
    board = filled("MINT+")
    assert judge(board, "mint", challenge_bonus=0).points == 2
    assert judge(board, "mint", challenge_table=False).points == 1 + 5


def test_house_points():
    assert judge(SAMPLE, "neither", one_point=True).points == 1
    table = {4: 2, 6: 10}
    assert [judge(SAMPLE, w, points=table).points for w in ("the", "mints", "neither")] == [
        2,
        2,
        10,
    ]


def test_a_refused_word_can_cost_what_it_would_have_earned():
    judgements = check(Board.parse(SAMPLE), ["hearts", "mint", "mint"], Rules(penalty=True))
    assert [each.points for each in judgements] == [-3, 1, 0]
    assert "costs 3 points" in judgements[0].reason
