"""Limits and failures that are too slow or too rare to reach through a server."""

from contextlib import closing

import pytest
from boggle_scorer.app.web import play
from boggle_scorer.app.web import table as tables
from boggle_scorer.app.web.errors import ConflictError, StorageError
from boggle_scorer.app.web.store import Store
from boggle_scorer.engine import Dictionary, Rules


@pytest.fixture
def table(tmp_path):
    with closing(Store(tmp_path)) as store:
        table = tables.Table(store, Dictionary.default())
        table.start(["Ann"], Rules(), "m")
        yield table


def test_rounds_stop_at_their_limit(table, monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROUNDS", 1)
    table.play("m", 1, lambda now: now.type_board("CATS/XXXX/XXXX/XXXX"))
    table.play("m", 1, lambda now: now.reveal(force=True))
    with pytest.raises(ConflictError, match="Start a new one"):
        table.begin_round("m", 2)


def test_at_their_limit_rulings_can_still_be_changed(table, monkeypatch):
    monkeypatch.setattr(play, "MAX_RULINGS", 1)
    table.play("m", None, lambda now: now.rule("cat", "denied"))
    with pytest.raises(ConflictError, match="Undo one first"):
        table.play("m", None, lambda now: now.rule("dog", "denied"))
    overview, _ = table.play("m", None, lambda now: now.rule("cat", "allowed"))
    assert overview.match.rulings == {"cat": "allowed"}


def test_a_full_disk_is_reported_and_changes_nothing(table):
    table.play("m", 1, lambda now: now.hand_in("Ann", "cat", late=False))
    before = table.state("m")
    table.store._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):
        table.play("m", 1, lambda now: now.hand_in("Ann", "cats " * 9000, late=False))
    assert table.state("m") == before
