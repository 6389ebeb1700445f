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
