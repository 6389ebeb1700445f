import shutil
import subprocess
import sys

from PIL import Image


def test_each_measure_is_counted_as_defined(root, tmp_path):
    boards = {
        "turned.jpg": "WSMT/ATIH/ZENE/QuDRA",
        "one-wrong.jpg": "THEA/MINR/STED/WANQu",
        "wrong-size.jpg": "AAAAA/AAAAA/AAAAA/AAAAA/AAAAA",
        "foreign.jpg": "?HEA/MINR/STED/WAZQu",
    }
    (tmp_path / "set").mkdir()
    for name in boards:
        shutil.copy(root / "samples/round.jpg", tmp_path / "set" / name)
    Image.new("RGB", (200, 200), "white").save(tmp_path / "set/refused.jpg")
    boards["refused.jpg"] = boards["turned.jpg"]
    rows = [f"set/{name}\t{board}\n" for name, board in boards.items()]
    (tmp_path / "labels.tsv").write_text("".join(["photo\tboard\n", *rows]))

    sheet = tmp_path / "sheet.png"
    command = [root / "scripts/evaluate.py", tmp_path / "labels.tsv", "--sheet", sheet]
    report = " ".join(subprocess.check_output([sys.executable, *command], text=True).split())

    assert "boards exact 1/5 (20.0%) silent misreads 3 refused 1 dice right 46/89" in report
    assert "N as Z x1" in report
    assert Image.open(sheet).width > 1000
