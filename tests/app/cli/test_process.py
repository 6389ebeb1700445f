"""What only a real process shows: terminals, pipes, signals, imports, and caps on resources."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from boggle_scorer.engine import Dictionary, limits

BOARD = "THEA/MINR/STED/WAZQu"
MAIN = "from boggle_scorer.app.cli import main; main()"
BOGGLE = [sys.executable, "-c", MAIN]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")


def on_a_terminal(*arguments, **settings):
    import pty

    reader, writer = pty.openpty()
    env = {k: v for k, v in os.environ.items() if "COLOR" not in k} | {"TERM": "xterm"} | settings
    with subprocess.Popen([*BOGGLE, *arguments], stdout=writer, stderr=writer, env=env):
        os.close(writer)
        chunks = []
        with (
            os.fdopen(reader, "rb", buffering=0) as screen,
            suppress(OSError),
        ):  # Linux's end of file
            while chunk := screen.read(4096):
                chunks.append(chunk)
    return b"".join(chunks).decode()


@posix_only
def test_colour_on_a_terminal_unless_no_color_is_set():
    assert "\x1b[" in on_a_terminal("check", BOARD, "mint")
    plain = on_a_terminal("check", BOARD, "mint", NO_COLOR="1")
    assert "mint: yes" in plain
    assert "\x1b" not in plain


@posix_only
def test_reasons_are_folded_to_a_narrow_terminal():
    screen = on_a_terminal("check", BOARD, "tenet", NO_COLOR="1", COLUMNS="40")
    assert max(len(line) for line in screen.splitlines() if "http" not in line) <= 40


@posix_only
def test_a_progress_bar_for_many_photos(root):
    screen = on_a_terminal("read", *[root / "samples" / "round.jpg"] * 4)
    assert "Reading" in screen
    # What stays on each line is whatever follows the last order to erase it.
    left = [line.rpartition("\x1b[2K")[2] for line in screen.split("\n") if "round.jpg" in line]
    assert len(left) == 4
    assert not any("Reading" in line for line in left)


@posix_only
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_is_a_quiet_exit(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*BOGGLE, "solve", BOARD, *flags], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_ctrl_c_is_a_quiet_exit(tmp_path):
    os.mkfifo(pipe := tmp_path / "ann.txt")
    start = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler); {MAIN}"
    command = [sys.executable, "-c", start, "score", BOARD, pipe]
    # Opening the pipe returns once the command has opened it too, and is waiting for the list.
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process, pipe.open("w"):
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")


def test_a_name_that_the_terminal_cannot_show_does_not_stop_the_scores(tmp_path):
    (tmp_path / "all.txt").write_text("Zoë: mint\n李: the water", encoding="utf-8")
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*BOGGLE, "score", BOARD, tmp_path / "all.txt"], capture_output=True, env=env
    )
    assert done.returncode == 0
    assert b"wins with 3 points" in done.stdout


def test_a_typed_board_imports_no_imaging_and_no_web():
    command = [sys.executable, "-X", "importtime", "-c", MAIN, "solve", BOARD, "--json"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "boggle_scorer.engine" in imported
    assert not imported & {"cv2", "numpy", "PIL", "fastapi", "rich"}


def capped(*arguments, folder, megabytes=250, seconds=20):
    """Run with a cap on memory and on processor time, which a busy machine doesn't use up."""
    caps = (
        "import resource; "
        f"resource.setrlimit(resource.RLIMIT_AS, ({megabytes} << 20,) * 2); "
        f"resource.setrlimit(resource.RLIMIT_CPU, ({seconds},) * 2); "
    )
    command = [sys.executable, "-c", caps + MAIN, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


PAST_A_LIMIT = {
    "list bytes": (["score", BOARD, "big"], None, f"{limits.MAX_LIST_BYTES:,} bytes"),
    "rules bytes": (["solve", BOARD, "--rules=big"], None, f"{limits.MAX_RULES_BYTES:,} bytes"),
    "dictionary bytes": (
        ["solve", BOARD, "--words=big"],
        None,
        f"{limits.MAX_DICTIONARY_BYTES:,} bytes",
    ),
    "words": (["score", BOARD, "big"], "the " * 200_000, f"{limits.MAX_LIST_WORDS:,} words"),
    "word length": (["score", BOARD, "big"], "a" * 900_000, f"{limits.MAX_WORD_LENGTH} letters"),
    "lines": (["score", BOARD, "big"], "a,b\n" * 200_000, f"{limits.MAX_LIST_LINES:,} lines"),
    "players": (
        ["score", BOARD, "big"],
        "".join(f"p{n}:\n" for n in range(9_999)),
        f"is {limits.MAX_PLAYERS}.",
    ),
    "dictionary words": (
        ["solve", BOARD, "--words=big"],
        "the\n" * 9_000_000,
        f"{limits.MAX_DICTIONARY_WORDS:,} words",
    ),
}


@linux_only
@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_past_a_limit_comes_a_quick_clear_refusal(tmp_path, limit):
    arguments, content, message = PAST_A_LIMIT[limit]
    with (tmp_path / "big").open("w") as file:
        if content is None:
            file.truncate(2**32)  # sparse: it takes no room
        else:
            file.write(content)
    done = capped(*arguments, folder=tmp_path)
    assert done.returncode == 2
    assert message in done.stderr


@linux_only
@pytest.mark.parametrize(
    "piece", [" ", "\n", ",", "(", "1", "1 ", "\t", ":", "#", "-", ".", '"', "\u0301"]
)
def test_a_file_of_filler_just_under_the_limit_does_not_stall_the_parser(tmp_path, piece):
    filler = piece * ((limits.MAX_LIST_BYTES - 20) // len(piece.encode()))
    (tmp_path / "ann.csv").write_text(f"mint {filler} water\nthe", encoding="utf-8")
    done = capped("score", BOARD, "ann.csv", folder=tmp_path)
    assert done.returncode in (0, 2), done.stderr


@linux_only
def test_the_longest_list_is_scored_under_the_caps(tmp_path):
    words = list(Dictionary.default())[:: len(Dictionary.default()) // limits.MAX_LIST_WORDS]
    (tmp_path / "ann.txt").write_text("\n".join(words[: limits.MAX_LIST_WORDS]))
    done = capped("score", BOARD, "ann.txt", folder=tmp_path)
    assert done.returncode == 0
    assert done.stdout.count("\n") > limits.MAX_LIST_WORDS
