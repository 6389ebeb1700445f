"""Photos through the API, with the real reader."""

import asyncio
import io
import threading
from contextlib import closing

import httpx
import pytest
from boggle_scorer import vision
from boggle_scorer.app.game import Game, Store
from boggle_scorer.app.web.application import create_app
from boggle_scorer.app.web.changes import Changes
from boggle_scorer.app.web.guard import Access
from boggle_scorer.engine import Dictionary
from PIL import ExifTags, Image

BOARD = "THEA/MINR/STED/WAZQu"


def jpeg(picture, **options):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=92, **options)
    return file.getvalue()


def test_only_the_straightened_tray_is_kept(game, server, sample):
    exif = Image.Exif()
    exif[ExifTags.Base.Model] = "Grandma's phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "Grandma's house"
    photo = jpeg(Image.open(sample), exif=exif)
    assert photo.count(b"Grandma's") == 2
    grid = game.photo(photo).json()["round"]["grid"]
    assert grid["board"] == BOARD

    served = game.http.get(grid["tray"]).content
    tray = Image.open(io.BytesIO(served))
    assert tray.width == tray.height
    assert not tray.getexif()
    on_disk = b"".join(file.read_bytes() for file in server.data_dir.iterdir())
    assert served[-100:] in on_disk
    assert b"Grandma's" not in on_disk
    assert photo[-100:] not in on_disk


def test_fixing_a_die_keeps_the_photo_and_typing_a_board_drops_it(game, sample):
    tray = game.photo(sample.read_bytes()).json()["round"]["grid"]["tray"]
    assert game.step("PATCH", "board", fix="r1c1=S")["round"]["grid"]["tray"] == tray
    assert game.step("PUT", "board", board="CATS/XXXX/XXXX/XXXX")["round"]["grid"]["tray"] is None
    game.call("GET", tray, 404)


def test_the_players_words_suggest_putting_a_die_right(game, sample):
    game.photo(sample.read_bytes())
    game.step("PATCH", "board", fix="r2c1=X")
    game.hand_in("Ann", "mint mister")
    game.hand_in("Bob", "mind smith")
    match = game.reveal()
    assert match["totals"] == {"Ann": 0, "Bob": 0}
    (fix,) = match["round"]["result"]["fixes"]
    assert game.step("PATCH", "board", fix=fix["fix"])["round"]["grid"]["board"] == BOARD


@pytest.mark.parametrize(
    "data", [b"", b"not a picture", jpeg(Image.new("RGB", (640, 480), "tan"))], ids=len
)
def test_a_refused_photo_says_why_and_leaves_the_board_alone(game, data):
    game.step("PUT", "board", board=BOARD)
    refused = game.photo(data)
    assert refused.status_code == 422
    assert len(refused.json()["error"].split()) > 3
    assert game.state()["round"]["grid"]["board"] == BOARD


def test_reading_photos_never_stalls_other_requests(tmp_path, monkeypatch, sample):
    begun, others_answered = threading.Event(), threading.Event()
    read_photo = vision.read_photo

    def held_read(photo):
        begun.set()
        assert others_answered.wait(30), "other requests waited for the photo"
        return read_photo(photo)

    async def play(app):
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost"
        ) as http:
            await http.post("/api/matches", json={"players": ["Ann"], "id": "m"})
            round_ = "/api/matches/m/rounds/1"
            upload = asyncio.create_task(http.put(f"{round_}/photo", content=sample.read_bytes()))
            await asyncio.to_thread(begun.wait, 30)
            saved = await http.post(f"{round_}/lists", json={"player": "Ann", "text": "mint"})
            others_answered.set()
            return saved.json()["round"], (await upload).json()["round"]

    monkeypatch.setattr(vision, "read_photo", held_read)
    with closing(Store(tmp_path)) as store:
        during, after = asyncio.run(
            play(create_app(Game(store, Dictionary([])), Changes(), Access(80)))
        )
    assert (during["done"], during["grid"]) == (["Ann"], None)
    assert (after["done"], after["grid"]["board"]) == (["Ann"], BOARD)
