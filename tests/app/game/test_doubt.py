"""Real photos whose dice were misread, and said to be doubtful."""

from boggle_scorer.engine import Board


def test_a_verdict_that_a_doubtful_die_could_change_says_so(http, shared):
    photo = (shared / "photos/check/tough/f88f83e4.jpg").read_bytes()
    grid = http.post("/api/read", content=photo).json()
    asked = {"text": "quiet zebra vet", "board": grid["board"], "doubtful": grid["doubtful"]}
    quiet, zebra, vet = http.post("/api/check", json=asked).json()["words"]
    assert [1, 2] in quiet["hinges_on"]
    assert "row 2, column 3" in quiet["doubt"]
    assert (zebra["doubt"], vet["doubt"]) == (None, None)


def test_the_wrong_die_is_among_those_offered_and_no_means_no(game, shared):
    def offered(match):
        return [fix["fix"] for fix in match["round"]["result"]["fixes"]]

    game.photo((shared / "photos/check/tough/2a09b508.jpg").read_bytes())
    game.hand_in("Ann", "bat ban base tab bay eye net ten")
    game.hand_in("Bob", "yet true bate nab")
    assert "r3c1=B" in offered(game.reveal())
    assert offered(game.step("PATCH", "board", fix="r3c3=E")) == ["r3c1=B"]
    assert offered(game.step("PATCH", "board", fix="r3c1=B"))[0] == "r1c1=E"
    match = game.step("PATCH", "board", fix="r1c1=E")
    assert (match["round"]["grid"]["board"], offered(match)) == ("EYRH/NTUT/BAEE/YSVO", [])


def test_a_die_that_was_typed_over_is_no_longer_doubtful(game, shared):
    photo = (shared / "photos/check/tough/f88f83e4.jpg").read_bytes()
    read = game.photo(photo).json()["round"]["grid"]
    board = str(Board.parse(read["board"]).with_fix("r2c3=Qu"))
    typed = game.step("PUT", "board", board=board, keep_photo=True)["round"]["grid"]
    assert [cell for cell in read["doubtful"] if cell not in typed["doubtful"]] == [[1, 2]]
