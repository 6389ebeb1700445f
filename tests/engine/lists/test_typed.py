import pytest
from boggle_scorer.engine import parse_list

CLEAN = ["heart", "mint", "mints", "team"]


def words(text, player="ann"):
    return [word.lower() for word in parse_list(text, player).words]


@pytest.mark.parametrize(
    "text",
    [
        "heart mint mints team",
        "HEART, Mint,mints ; team",
        "heart\r\n\r\nmint\rmints\n\n\nteam\n",
        "heart\tmint\u2028mints | team",
        "Heart mint\nmints\nteam",
        "1. heart\n2) mint\n(3) mints\n4.team",
        "1 heart 2 mint 3 mints 4 team",
        "a) heart\nb) mint\nc. mints\nd. team",
        "- heart\n* mint\n\u2022 mints\n\u2013team",
        "- [ ] heart\n- [x] mint\n\u2610 mints\n\u2705\ufe0f team",
        "Heart. Mint. Mints! Team\u2026",
        "heart 2\nmint (1)\nmints - 2\nteam = 1",
        "heart: 2\nmint: 1\nmints: 2\nteam: 1",
        "heart-2, mint(1), mints +2, team 1pt",
        "heart 2 points\nmint (1 point)\nmints \u2013 2 pts\nteam 1 pt.",
        "heart mint(s) team",
        "heart, mint (s), team",
        "heart mint/s team",
        "he\u200bart mint\u200bmints\u200bteam",
        "heart mint[s] 3 team",
        "\ufeffheart\u00a0mint\u200b \u200bmints\u202fte\u00adam",
        "\u201cheart\u201d, \u2018mint\u2019, 'mints', \"team\"",
    ],
)
def test_lists_as_people_type_them(text):
    assert words(text) == CLEAN
    assert parse_list(text, "ann").notes == ()


@pytest.mark.parametrize(
    "title",
    [
        "Ann",
        "Ann:",
        "Ann's words",
        "Ann\u2019s Boggle list",
        "ann's list",
        "My words",
        "ann",
        "word list",
        "Family game night",
        "My words:",
        "Words",
        "Round 1",
        "round 2",
        "Boggle night, round 3",
        "Boggle - Ann - 25/12/2026",
        "Name: Ann",
        "Player: Ann",
        "# Friday",
        "Sunday at Gran's",
        "Things I found",
        "Words found by Ann",
    ],
)
@pytest.mark.parametrize("body", ["heart\nmint\nmints\nteam", "\nheart, mint, mints, team"])
def test_a_title_is_set_aside_and_reported(title, body):
    found = parse_list(f"{title}\n{body}", "ann")
    assert list(found.words) == CLEAN
    assert len(found.notes) == 1
    assert title.replace("\u2019", "'") in found.notes[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("round\nsound", "round sound"),
        ("Round\nSound", "round sound"),
        ("Words\nSword", "words sword"),
        ("list game", "list game"),
        ("round sound mound\nheart\nmint\nteam", "round sound mound heart mint team"),
        ("Round 2\nSound 2", "round sound"),
        ("the for and\nheart\nmint", "the for and heart mint"),
        ("Heart mint team\n\nstem\nward", "heart mint team stem ward"),
        ("heart 2 point 2 points 3", "heart point points"),
        ("heart 2\ntotal 2", "heart total"),
        ("can't, won't\nheart", "can't won't heart"),
    ],
)
def test_words_are_not_taken_for_titles_or_points(text, expected):
    assert words(text) == expected.split()


def test_a_total_and_headings_are_set_aside_and_reported():
    found = parse_list("4 letters: mint team\n5-letter words\nheart\nTotal: 4")
    assert found.words == ("mint", "team", "heart")
    assert len(found.notes) == 3


def test_inner_punctuation_is_never_stripped():
    assert words("can\u2019t, one\u2011up. a.b 'tis goin'") == [
        "can't",
        "one-up",
        "a.b",
        "'tis",
        "goin'",
    ]


def test_bracketed_endings_are_spelled_out():
    assert words("box(es) hate(d) tie(s, d) waste(ed) pony(ies)") == (
        "box boxes hate hated tie ties tied waste wasted pony ponies".split()
    )


def test_control_characters_are_made_harmless():
    assert words("\x1b[32mteam\x1b[0m \x1b[2Jmint he\x07art") == [
        "team",
        "\ufffd[2jmint",
        "he\ufffdart",
    ]


@pytest.mark.parametrize("text", ["", " \n\n", "1.\n2.\n"])
def test_an_empty_list(text):
    assert parse_list(text) == ((), ())


BOARD = "THEA/MINR/STED/WAZQu"


def on_board(text, board=BOARD):
    found = parse_list(text, "ann", board=board)
    return [word.lower() for word in found.words], " ".join(found.notes).lower()


@pytest.mark.parametrize(
    "struck",
    [
        "~neither~",
        "~~neither~~",
        "~neither the~",
        "~~neither, the~~",
        "1. ~neither~ 5",
        "<s>neither</s>",
        "neither (crossed out)",
        "".join(f"{letter}\u0336" for letter in "neither"),
        "".join(f"\u0335{letter}" for letter in "neither"),
    ],
)
@pytest.mark.parametrize("gap", [" ", ", ", "\n"])
def test_a_struck_word_is_set_aside(struck, gap):
    found, notes = on_board(gap.join(["mint", struck, "water"]))
    assert found == ["mint", "water"]
    assert '"neither' in notes
    assert "struck out" in notes


@pytest.mark.parametrize("mark", [*"\u2014\u2013.~+&_:\\*!?\u2705", " ~ ", " \u2014 ", "--", "1"])
@pytest.mark.parametrize("case", [str.lower, str.title])
def test_any_mark_between_whole_words_parts_them(mark, case):
    assert on_board(mark.join(map(case, ["mint", "hinted", "water"]))) == (
        ["mint", "hinted", "water"],
        "",
    )


def test_hyphens_join_words_unless_they_are_all_that_parts_a_list():
    assert words("merry-go-round hit-and-run") == ["merry-go-round", "hit-and-run"]
    assert words("mint-hinted-water-rent") == ["mint", "hinted", "water", "rent"]
    assert on_board("mint-hinted-water")[0] == ["mint", "hinted", "water"]


@pytest.mark.parametrize(
    "text",
    [
        "Mint, hinted and water.",
        "mint, hinted, and water",
        "Mint hinted and water.",
        "Mint and hinted and water",
        "Mint, hinted and then water.",
        "Mint and hinted, water.",
        "I found mint, hinted and water.",
    ],
)
def test_a_dictated_and_is_queried_and_not_scored(text):
    found, notes = on_board(text)
    assert found == ["mint", "hinted", "water"]
    assert "joining word" in notes


@pytest.mark.parametrize(
    "text", ["mint and water", "mint, and, water", "Mint\nand\nwater.", "Mint. And. Water."]
)
def test_a_listed_and_is_a_word(text):
    assert on_board(text) == (["mint", "and", "water"], "")


@pytest.mark.parametrize(
    "marks",
    ["o\t o\t", "o_ o_", "\u00d8\t \u00fc\t", "a._ b._", "A)\t B)\t", "i._ ii._", "(iv)_ (v)_",
     "IX.\t X.\t", "a. b.", "\uf0b7\t \uf0b7\t", "1st_ 2nd_"],
)  # fmt: skip
def test_lettered_bullets_are_no_words(marks):
    first, second = (mark.replace("_", " ") for mark in marks.split(" "))
    assert on_board(f"{first}mint\n{second}water")[0] == ["mint", "water"]


@pytest.mark.parametrize(
    "total",
    ["10 points", "= 10 pts", "Total 10", "Total,,10", "Total\t3", "TOTAL: 10 points", "2 words",
     "2 words, 3 points", "10 points in total", "I got 10 points!", "Score = 10", "Points: 10"],
)  # fmt: skip
def test_a_closing_total_is_set_aside(total):
    found, notes = on_board(f"mint\nwater\n{total}")
    assert found == ["mint", "water"]
    assert "a total" in notes


def test_a_total_on_the_same_line_and_a_numbered_word_that_looks_like_one():
    assert words("mint, water. Total: 3") == ["mint", "water"]
    assert words("1 mint\n2 points") == ["mint", "points"]
    assert words("1 mint 2 total 3 water") == ["mint", "total", "water"]


@pytest.mark.parametrize("board", [BOARD, None])
@pytest.mark.parametrize(
    "first",
    [
        "Mint hint tin name",
        "mint tin boggle hint water",
        "Mint Hint Tin",
        "Hint game mint",
        "Mint it",
    ],
)
def test_a_first_line_of_words_is_no_title(first, board):
    assert on_board(f"{first}\nrent\ndent\nthe", board) == (
        [*first.lower().split(), "rent", "dent", "the"],
        "",
    )


@pytest.mark.parametrize("first", ["Word", "Words", "word", "Word list", "List words"])
def test_the_board_tells_a_header_from_a_word(first):
    text = f"{first}\nword\nlist"
    assert on_board(text, "WORD/LIST/XXXX/XXXX")[0] == text.lower().split()
    assert on_board(f"{first}\nmint\nwater")[0] == ["mint", "water"]


def test_a_pasted_message_loses_its_stamp_and_sender():
    found, notes = on_board("[25/12, 19:42] Ann Smith: mint\n[25/12, 19:43] Ann Smith: water")
    assert found == ["mint", "water"]
    assert "ann smith" in notes
