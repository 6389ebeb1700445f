"""Damage, a full disk, limits and backups."""

import sqlite3
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from boggle_scorer.app.game.actions import disputes, rounds
from boggle_scorer.app.game.store.database import SCHEMA_VERSION, file_uri


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("matches SET rules = '{\"jokers\": 2}'", "newer version"),
        ("matches SET players = 'null'", "damaged"),
        ("matches SET players = '[]'", "damaged"),
        ("matches SET rulings = x'ff'", "damaged"),
        ("matches SET rulings = CAST(x'ff' AS TEXT)", "damaged"),
        ("matches SET updated = 'never'", "damaged"),
        ("rounds SET scores = '{\"1\": []}'", "damaged"),
        ("rounds SET number = 7", "damaged"),
        ("rounds SET record = '{'", "damaged"),
        ("rounds SET record = replace(record, 'THEA', 'TH')", "damaged"),
        ("rounds SET record = replace(record, '\"id\":1', '\"id\":9')", "damaged"),
        ("rounds SET result = NULL", "damaged"),
        ("rounds SET scores = NULL, record = ''", "damaged"),
    ],
)
def test_damage_costs_that_match_only(game, new_game, damage, cause):
    game.play({"Ann": "mint"})
    other = new_game(game.http)
    key = "id" if damage.startswith("matches") else "match_id"
    game.http.store._db.execute(f"UPDATE {damage} WHERE {key} = ?", (game.id,))
    assert cause in game.call("GET", game.path, 410)["error"]
    assert other.id in [match["id"] for match in game.call("GET", "/api/matches")["matches"]]
    game.call("POST", "/api/check", text="mint")
    assert other.play({"Ann": "mint"})["totals"]["Ann"] == 1
    assert game.http.delete(game.path).status_code == 204
    assert game.call("GET", "/api/matches")["damaged"] == []


def test_a_full_disk_is_reported_and_changes_nothing(game):
    before = game.hand_in("Ann", "cat")
    game.http.store._db.execute("PRAGMA max_page_count = 1")
    assert "disk is full" in game.hand_in("Ann", "cats " * 9000, 503)["error"]
    assert game.state() == before


def test_a_match_is_deleted_even_if_the_log_cannot_be_emptied(game):
    def refuse_checkpoints(_, name, *__):
        return sqlite3.SQLITE_DENY if name == "wal_checkpoint" else sqlite3.SQLITE_OK

    game.http.store._db.set_authorizer(refuse_checkpoints)
    assert game.http.delete(game.path).status_code == 204
    game.call("GET", game.path, 404)


def test_rounds_stop_at_their_limit(game, monkeypatch):
    monkeypatch.setattr(rounds, "MAX_ROUNDS", 1)
    game.play({})
    assert "Start a new one" in game.next_round(409)["error"]


def test_at_their_limit_rulings_can_still_be_changed(game, monkeypatch):
    monkeypatch.setattr(disputes, "MAX_RULINGS", 1)
    game.rule("cat", "denied")
    assert "Undo one first" in game.rule("dog", "denied", 409)["error"]
    assert game.rule("cat", "allowed")["rulings"] == {"cat": "allowed"}


def test_older_matches_are_not_repeated_when_a_new_one_comes(http, new_game):
    made = [new_game(http).id for _ in range(4)]
    first = http.get("/api/matches?limit=2").json()["matches"]
    new_game(http)
    older = http.get(f"/api/matches?before={first[-1]['updated']}").json()["matches"]
    assert [match["id"] for match in first + older] == made[::-1]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\m.sqlite3"), "file:////nas/games/m.sqlite3"),
        (PureWindowsPath(r"C:\Zoë #1?\m"), "file:///C:/Zo%C3%AB%20%231%3F/m"),
        (PurePosixPath("/home/a%20b/m"), "file:///home/a%2520b/m"),
    ],
)
def test_the_files_address_has_no_authority_even_on_a_share(path, uri):
    assert file_uri(path) == uri


def test_a_backup_carries_matches_to_another_device_and_replaces_nothing(
    game, opened, tmp_path, sample
):
    game.photo(sample.read_bytes())
    assert game.http.get("/api/backup").status_code == 409
    game.hand_in("Ann", "mint")
    tray = game.reveal()["round"]["grid"]["tray"]
    first = game.http.get("/api/backup").content
    with opened(tmp_path / "phone", wal=False) as phone:
        assert phone.post("/api/backup", content=first).json()["added"] == 1
        assert (
            phone.get(f"{game.path}/export.json").text
            == game.http.get(f"{game.path}/export.json").text
        )
        assert phone.get(tray).content == game.http.get(tray).content
        game.rule("mint", "denied")
        later = game.http.get("/api/backup").content
        added = [
            phone.post("/api/backup", content=each).json()["added"]
            for each in (first, later, later)
        ]
        assert added == [0, 1, 0]
        matches = phone.get("/api/matches").json()["matches"]
        assert [match["totals"]["Ann"] for match in matches] == [0, 1]


def test_a_file_that_is_no_backup_changes_nothing(game):
    whole = game.http.get("/api/backup").content
    newer = whole[:60] + (SCHEMA_VERSION + 1).to_bytes(4) + whole[64:]
    for file, cause in (b"", "not a backup"), (whole[:5000], "damaged"), (newer, "newer version"):
        refused = game.http.post("/api/backup", content=file)
        assert (refused.status_code, cause in refused.json()["error"]) == (422, True)
        assert "/" not in refused.json()["error"]
    assert len(game.call("GET", "/api/matches")["matches"]) == 1
