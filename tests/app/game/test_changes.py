"""A change lands on what it was made on, counts once, and can be taken back."""

import pytest

BOARD = "THEA/MINR/STED/WAZQu"
OTHER = "PERS/LATG/SINE/TERS"


def seen(game):
    """The match, less what only counts the changes."""
    return {key: value for key, value in game.state().items() if key not in ("version", "updated")}


def undo(game, action, status=200):
    return game.call("POST", f"{game.path}/undo", status, action=action)


@pytest.mark.parametrize(
    ("revealed", "method", "path", "body"),
    [
        (False, "POST", "rounds/1/timer", {"action": "stop"}),
        (False, "PUT", "rounds/1/board", {"board": OTHER}),
        (False, "DELETE", "rounds/1/lists?player=Ann&", {}),
        (False, "POST", "rounds/1/lists", {"player": "Bob", "text": "there"}),
        (False, "POST", "players", {"name": "Cy", "min_length": 2}),
        (True, "PUT", "rounds/1/board", {"board": OTHER}),
        (True, "PATCH", "rounds/1/board", {"fix": "r2c1=L"}),
        (True, "POST", "rulings", {"word": "mint", "ruling": "denied"}),
        (True, "POST", "rounds/1/lists", {"player": 2, "text": "mint", "late": True}),
        (True, "PATCH", "rounds/1/words/2", {"text": "hint the"}),
        (True, "DELETE", "rounds/1/words/1", {}),
        (True, "PATCH", "players/1", {"name": "Anna"}),
        (True, "DELETE", "players/1", {}),
    ],
)
def test_any_change_counts_once_and_can_be_undone(
    http, new_game, sample, revealed, method, path, body
):
    game = new_game(http, never_crossed_out=["Ann"])
    game.step("POST", "timer", action="start")
    game.photo(sample.read_bytes())
    game.step("PATCH", "board", fix="r4c1=W+")
    game.hand_in("Ann", "mint hintthe")
    before = (game.reveal() if revealed else None, seen(game))[1]
    picture = http.get(before["round"]["grid"]["tray"]).content
    address = f"{game.path}/{path}{'' if '?' in path else '?'}action=one"

    changed = game.call(method, address, **body)
    assert seen(game) != before
    assert game.call(method, address, **body) == changed
    for _ in "undone", "tapped again":
        undo(game, "one")
        assert seen(game) == before
    game.call(method, address, **body)  # a copy that was delayed
    assert seen(game) == before
    assert http.get(before["round"]["grid"]["tray"]).content == picture


def test_undo_leaves_what_others_did_meanwhile(game):
    game.play({"Ann": "mint hint"})
    game.call("POST", f"{game.path}/rulings?action=a", word="mint", ruling="denied")
    game.call("POST", f"{game.path}/rulings?action=b", word="hint", ruling="denied")
    assert undo(game, "a")["rulings"] == {"hint": "denied"}
    game.rule("hint", "allowed")
    assert "changed again" in undo(game, "b", 409)["error"]


def test_nothing_is_undone_across_a_reveal_or_a_new_round(game):
    game.call("PUT", f"{game.round_path}/board?action=board", board=BOARD)
    game.reveal()
    undo(game, "board", 409)
    game.call("POST", f"{game.path}/rulings?action=rule", word="mint", ruling="denied")
    game.next_round()
    undo(game, "rule", 409)


def test_a_dropped_photo_is_kept_only_while_it_could_come_back(game, sample):
    def pictures():
        return game.http.store._db.execute("SELECT count(*) FROM pictures").fetchone()[0]

    game.photo(sample.read_bytes())
    game.call("PUT", f"{game.round_path}/board?action=typed", board=OTHER)
    assert pictures() == 1
    game.reveal()
    game.next_round()
    assert pictures() == 0


def test_a_change_made_on_another_board_is_refused(game, sample):
    game.step("PUT", "board", board=OTHER, was="")
    game.step("PATCH", "board", 409, fix="r1c1=Z", board=BOARD)
    game.step("PUT", "board", 409, board="CAT/XXX/XXX", was=BOARD)
    assert (
        game.http.put(f"{game.round_path}/photo?was=", content=sample.read_bytes()).status_code
        == 409
    )
    for _ in "sent", "sent again":
        grid = game.step("PATCH", "board", fix="r1c1=Z", board=OTHER)["round"]["grid"]
        assert grid["board"] == "ZERS/LATG/SINE/TERS"


def test_a_ruling_made_in_an_earlier_round_is_refused(game):
    game.play({})
    game.next_round()
    game.call("POST", f"{game.path}/rulings", 409, word="mint", ruling="denied", round=1)


def test_typing_can_keep_the_photo_and_the_same_photo_keeps_the_fixes(game, sample):
    game.photo(sample.read_bytes())
    grid = game.step("PUT", "board", board="THEA/MINR/STED/WAN+Qu", keep_photo=True)["round"][
        "grid"
    ]
    assert grid["tray"]
    assert game.photo(sample.read_bytes()).json()["round"]["grid"] == grid


def test_the_timer_pauses_and_goes_on(game, clock):
    def timer(action, status=200, **more):
        round_ = game.step("POST", "timer", status, action=action, **more).get("round", {})
        return round_.get("timer_ends") and round_["timer_ends"] - clock.now, round_.get("paused")

    assert timer("start", was="ready") == timer("start", was="ready") == (180, None)
    clock.now += 30
    assert timer("pause") == timer("pause") == (None, 150)
    clock.now += 500
    timer("stop", 409, was="running")
    assert timer("resume") == timer("resume") == (150, None)
    timer("stop", 409, was="ready")
    clock.now += 151
    assert timer("pause") == timer("resume") == (-1, None)


def test_a_rematch_is_shared_but_never_an_old_one(game):
    def rematch():
        return game.call("POST", f"{game.path}/rematch")

    first = rematch()
    assert (rematch()["id"], game.state()["rematch"]) == (first["id"],) * 2
    assert (first["players"], first["rules"]["target"]) == (["Ann", "Bob"], 50)
    game.call("PUT", f"/api/matches/{first['id']}/rounds/1/board", board=BOARD)
    game.call("POST", f"/api/matches/{first['id']}/rounds/1/reveal", force=True)
    assert rematch()["id"] != first["id"]
