"""Whatever the parsers are given, only our own errors come out.

For a longer run: HYPOTHESIS_PROFILE=long pytest tests/engine/test_fuzz.py
"""

import io
import json

from boggle_scorer.engine import (
    FACES,
    Board,
    BoggleError,
    Rules,
    parse_list,
    read_lists,
    score_round,
)
from hypothesis import given
from hypothesis import strategies as st

SAMPLE = Board.parse("THEA/MINR/STED/WAZQu")
RULE_NAMES = list(Rules().to_dict())


def salad(*pieces, size=40):
    """Text that is mostly the parser's own vocabulary, which reaches deeper than noise does."""
    piece = st.one_of(st.sampled_from(pieces), st.sampled_from(pieces), st.characters())
    return st.lists(piece, max_size=size).map("".join)


def parsed(parser, *given):
    """What the parser makes of it, or None if it refuses. What follows may raise nothing at all."""
    try:
        return parser(*given)
    except BoggleError as error:
        assert str(error).isprintable()
        return None


def mutated(text, pieces):
    """Good text with one slip in it."""
    return st.builds(
        lambda at, cut, piece: text[:at] + piece + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 2),
        salad(*pieces, size=2),
    )


BOARD_PIECES = (*FACES, *"qutheinrñÖß\u0303/ ,+\n")


@given(
    salad(*BOARD_PIECES)
    | mutated(str(SAMPLE), BOARD_PIECES)
    | mutated("theaminrstedwazqu", BOARD_PIECES)
)
def test_boards(text):
    if board := parsed(Board.parse, text):
        assert Board.parse(str(board)) == board


@given(mutated("r2c3=K+", (*"rc=+0149#. \u200d", "Qu")))
def test_fixes(text):
    if board := parsed(SAMPLE.with_fix, text):
        assert sum(a != b for a, b in zip(board.faces, SAMPLE.faces, strict=True)) <= 1


LISTS = salad(
    *("Ann", "Bob", "mint", "heart", "(s)", "Round", "word", "player", "Total", "points", "'s"),
    *"\n\n\n,,;\t:: .-12#\"'\r\u200b\x1b",
)


@given(LISTS)
def test_lists(text):
    if found := parsed(parse_list, text, "ann"):
        assert all(part.replace("\u200d", "").isprintable() for part in found.words + found.notes)
        json.dumps(score_round(SAMPLE, {"ann": found.words}).to_json())


@given(st.binary() | LISTS.map(lambda text: text.encode(errors="replace")), st.booleans())
def test_files_of_lists(tmp_path_factory, data, as_table):
    path = tmp_path_factory.getbasetemp() / "fuzzed.csv"
    path.write_bytes(data)
    if sheet := parsed(read_lists, path if as_table else io.BytesIO(data)):
        assert sheet.lists


@given(salad(*RULE_NAMES, " = ", "\n", "true", "3", "-1", "1.5", '"a"', *"[]{},.", size=12))
def test_rules_files(text):
    if rules := parsed(Rules.from_toml, text):
        assert Rules.from_dict(rules.to_dict()) == rules


PLAIN_DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 120)
    | st.floats()
    | salad("3", "ann", "thea", "es", size=2),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(salad("3", "ann", size=2), inner, max_size=3)
    ),
    max_leaves=4,
)


@given(st.dictionaries(st.sampled_from(RULE_NAMES), PLAIN_DATA, max_size=2))
def test_any_rules_that_are_accepted_can_be_played(settings):
    if rules := parsed(Rules.from_dict, settings):
        assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules
        score_round(SAMPLE, {"ann": ["mint", "heart", "a"]}, rules)
