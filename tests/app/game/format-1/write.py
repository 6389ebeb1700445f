"""How the two files beside this were made. It runs only under commit 12a0b96."""

import gzip
import json
import shutil
import tempfile
from pathlib import Path

import boggle_scorer
from boggle_scorer.app.web.application import create_app
from boggle_scorer.app.web.guard import Access
from boggle_scorer.app.web.store import Store
from boggle_scorer.app.web.table import Table
from boggle_scorer.engine import Dictionary
from starlette.testclient import TestClient

HERE, FOLDER = Path(__file__).parent, Path(tempfile.mkdtemp())
PHOTO = (Path(boggle_scorer.__file__).parent / "samples" / "round.jpg").read_bytes()
store = Store(FOLDER)
http = TestClient(create_app(Table(store, Dictionary.default()), Access(80)), "http://localhost")


def call(method, path, content=None, **body):
    answer = http.request(method, f"/api/matches{path}", json=body or None, content=content)
    assert answer.is_success, answer.text
    return answer.json()


def play(path, lists, board=None):
    if board:
        call("PUT", f"{path}/board", board=board)
    for player, text in lists.items():
        call("POST", f"{path}/lists", player=player, text=text)


rules = {"target": 100, "never_crossed_out": ["zoë"], "player_min_length": {"zoë": 2}}
call("POST", "", id="evening", players=["Ann", "Bob", "Zoë"], rules=rules | {"penalty": True})
call("PUT", "/evening/rounds/1/photo", PHOTO)
call("PATCH", "/evening/rounds/1/board", fix="r4c1=W+")
lists = {"Ann": "My Boggle list\n\nmint hinst heart sinted", "Bob": "mint zenith", "Zoë": "mint in"}
play("/evening/rounds/1", lists)
call("POST", "/evening/rounds/1/reveal", force=True)
call("POST", "/evening/rounds/1/typos", player="Ann", typed="hinst", meant="hints")
call("POST", "/evening/rounds/1/lists", player="Bob", text="water there", late=True)
call("POST", "/evening/rulings", word="sinted", ruling="allowed")
call("POST", "/evening/rulings", word="zenith", ruling="denied")
call("PUT", "/evening/rounds/2")
call("POST", "/evening/players", name="Cy")
play("/evening/rounds/2", {"Ann": "plate plate", "Cy": "rating plate"}, "PERS/LATG/SINE/TERS")
call("POST", "/evening/rounds/2/reveal", force=True)
call("PUT", "/evening/rounds/3")
call("POST", "/evening/rounds/3/timer", action="start")
call("PUT", "/evening/rounds/3/photo", PHOTO)
play("/evening/rounds/3", {"Ann": "hinted", "Bob": ""})

call("POST", "", id="won", players=["Ann", "Bob"], rules={"target": 3})
play("/won/rounds/1", {"Ann": "cats cast gonna", "Bob": "cat raep"}, "CATS/GONN/RXXA/APEX")
call("POST", "/won/rounds/1/reveal")
call("POST", "/won/rounds/1/typos", player="Bob", typed="raep", meant="ape")

call("POST", "", id="disputed", players=["Ann", "Bob"])
play("/disputed/rounds/1", {"Ann": "mint hinst", "Bob": "mint there"}, "THEA/MINR/STED/WAZQu")
call("POST", "/disputed/rounds/1/reveal")
call("POST", "", id="fresh", players=["Di"])

paths = [
    f"/{each}{end}"
    for each in ("evening", "won", "disputed", "fresh")
    for end in ("", "/export.json")
]
paths += [f"/evening/rounds/{number}" for number in (1, 2, 3)]
answers = {path: call("GET", path) for path in paths}
(HERE / "answers.json.gz").write_bytes(gzip.compress(json.dumps(answers).encode(), mtime=0))
store.close()
shutil.copy(FOLDER / "matches.sqlite3", HERE)
