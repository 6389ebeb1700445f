import subprocess
import sys

MATCH = """
import json, sys
from pathlib import Path

for name in "fastapi starlette pydantic uvicorn numpy cv2 PIL asyncio socket ssl rich".split():
    sys.modules[name] = None
import _thread
_thread.start_new_thread = None

from boggle_scorer.app.game import Game, Request, Store, answer
from boggle_scorer.engine import Dictionary

game = Game(Store(Path(sys.argv[1]), wal=False), Dictionary.default())

def call(method, path, **body):
    reply = answer(game, Request(method, "/api/matches" + path, body=json.dumps(body).encode()))
    assert reply.status < 300, reply.body
    return json.loads(reply.body)

call("POST", "", id="m", players=["Ann", "Bob"], rules={"target": 6})
for number in 1, 2:
    call("PUT", f"/m/rounds/{number}")
    call("POST", f"/m/rounds/{number}/timer", action="start")
    call("PUT", f"/m/rounds/{number}/board", board="THEA/MINR/STED/WAZQu")
    call("POST", f"/m/rounds/{number}/lists", player="Ann", text="mint hinted")
    call("POST", f"/m/rounds/{number}/lists", player="Bob", text="mint there")
    match = call("POST", f"/m/rounds/{number}/reveal")
print(match["totals"], match["winners"], sorted(p.name for p in Path(sys.argv[1]).iterdir()))
"""


def test_a_whole_match_needs_no_framework_no_thread_and_no_imaging(tmp_path):
    done = subprocess.run([sys.executable, "-c", MATCH, tmp_path], capture_output=True, text=True)
    assert done.stdout == "{'Ann': 6, 'Bob': 4} ['Ann'] ['matches.sqlite3']\n", done.stderr
