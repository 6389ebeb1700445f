"""The commands, their flags and their help."""

import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import dedent, indent
from typing import NoReturn, get_args

from ...engine.internal import LANGUAGES, Order, listed, printable, quoted
from .status import UsageError

_OVERVIEW = """\
usage: boggle COMMAND ...

Read a Boggle tray from a photo, then verify and score everyone's words. Works offline.

commands:
{commands}

examples:
  boggle serve --lan
  boggle score tray.jpg ann.txt bob.txt
  boggle check THEA/MINR/STED/WAZQu hinted

Run `boggle COMMAND --help` for a command's flags, and `boggle --version` for the version.
Boggle is a trademark of Hasbro. This is not their product."""
_LANGUAGE_HELP = f"how the dice and --words spell: {listed(LANGUAGES, 'or')} (default: en)"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{printable(message[:300])}. See `{self.prog} --help`.")


def parse(arguments: Sequence[str]) -> tuple[str, Namespace]:
    """The command's name and its options. `--help` and `--version` print and exit."""
    name = arguments[0] if arguments else ""
    if name == "--version":
        from importlib.metadata import version

        print(f"boggle-scorer {version('boggle-scorer')}")
        sys.exit()
    if name == "help" and len(arguments) > 1:
        return parse([arguments[1], "--help"])
    if name in ("", "-h", "--help", "help"):
        jobs = (f"  {command:<11}{job}" for command, (job, _) in _COMMANDS.items())
        print(_OVERVIEW.format(commands="\n".join(jobs)), file=sys.stdout if name else sys.stderr)
        sys.exit(0 if name else 2)
    if name not in _COMMANDS:
        raise UsageError(f"There is no command {quoted(name)}. Use {listed(_COMMANDS, 'or')}.")
    job, add_arguments = _COMMANDS[name]
    parser = _Parser(
        prog=f"boggle {name}",
        description=job,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add_arguments(parser)
    options = parser.parse_intermixed_args(arguments[1:])
    if name == "solve":  # nothing follows its board, so the rows need no quotes
        options.board = " ".join(options.board)
    return name, options


def _usage(parser: ArgumentParser, usage: str, examples: str) -> None:
    parser.usage = f"{parser.prog} {usage} [flags]".replace("  ", " ")
    parser.epilog = f"examples:\n{indent(dedent(examples).strip(), '  ')}"


def _read(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "PHOTO...",
        """
        boggle read tray.jpg --overlay seen.png
        boggle read photos/*.jpg --json
        """,
    )
    parser.add_argument("photos", nargs="+", metavar="PHOTO", help="a photo of the whole tray")
    _json_flag(parser, "print one line of JSON for each photo")
    _photo_flags(parser)


def _read_list(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "PHOTO...",
        """
        boggle read-list ann.jpg --board tray.jpg > ann.txt
        boggle read-list sheets/*.jpg --json
        """,
    )
    parser.add_argument("photos", nargs="+", metavar="PHOTO", help="a photo of one player's sheet")
    parser.add_argument("--board", help="a photo or the rows typed out; it helps the reading a lot")
    _json_flag(parser, "print one line of JSON for each photo")
    _picture_flags(parser.add_argument)
    _dictionary_flags(parser)


def _score(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "BOARD LIST...",
        """
        boggle score tray.jpg ann.txt bob.txt
        boggle score tray.jpg ann.jpg Gran=IMG_2.jpg Gran=IMG_3.jpg
        boggle score tray.jpg Gran=list.txt kids.csv --fix r2c3=Z --allow zen
        boggle score THEA/MINR/STED/WAZQu everyone.txt --save round1.json
        """,
    )
    _board_argument(parser)
    parser.add_argument(
        "lists",
        nargs="+",
        metavar="LIST",
        help="a file of words or a photo of a sheet, named after its player; NAME=FILE; - for "
        "standard input; or one file for everyone: text, a chat or a spreadsheet",
    )
    parser.add_argument(
        "--layout",
        action="append",
        default=[],
        metavar="[FILE=]KEY",
        help="how a file is laid out, if that is unclear: one, headings, chat, columns, rows, tabs",
    )
    _json_flag(parser)
    parser.add_argument(
        "--save", type=Path, metavar="FILE.json", help="also keep the round, for `boggle match`"
    )
    parser.add_argument(
        "--all-missed", action="store_true", help="list every missed word, not just the best"
    )
    _listing_flags(parser)
    _photo_flags(parser)
    _rule_flags(parser, players=True)


def _check(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "BOARD WORD...",
        """
        boggle check tray.jpg heart tenet
        boggle check THEA/MINR/STED/WAZQu nite --deny nite
        """,
    )
    _board_argument(parser)
    parser.add_argument("disputed", nargs="+", metavar="WORD", help="a word in dispute")
    _json_flag(parser)
    parser.add_argument(
        "--wordnet",
        metavar="DIR",
        help="WordNet's folder, for definitions (default: BOGGLE_WORDNET, or the usual places)",
    )
    _photo_flags(parser)
    _rule_flags(parser)


def _solve(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "BOARD",
        """
        boggle solve tray.jpg
        boggle solve pers latg sine ters --min-length 7 --sort alphabet
        """,
    )
    _board_argument(parser, nargs="+")
    _json_flag(parser)
    _listing_flags(parser)
    _photo_flags(parser)
    _rule_flags(parser)


def _match(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "ROUND...",
        """
        boggle score tray.jpg ann.txt bob.txt --save round1.json
        boggle match round1.json round2.json --target 50
        """,
    )
    parser.add_argument(
        "saved", nargs="+", metavar="ROUND", help="a file from `boggle score --save`, in order"
    )
    parser.add_argument("--target", type=int, metavar="N", help="the total that ends the match")
    parser.add_argument("--rounds", type=int, metavar="N", help="end it after this many rounds")
    parser.add_argument("--rules", metavar="FILE.toml", help="take those two from a rules file")
    _json_flag(parser)


def _serve(parser: ArgumentParser) -> None:
    _usage(
        parser,
        "",
        """
        boggle serve --lan
        boggle serve --port 8080 --data-dir matches
        """,
    )
    add = parser.add_argument
    add("--lan", action="store_true", help="let phones on this network join, by a QR code")
    add("--port", type=int, default=8000, metavar="N", help="the port (default: %(default)s)")
    add("--data-dir", type=Path, metavar="DIR", help="where matches are kept (default: yours)")
    add("--words", type=Path, metavar="FILE", help="a word list to use as the dictionary")
    add("--language", metavar="CODE", help=_LANGUAGE_HELP)


def _board_argument(parser: ArgumentParser, nargs: str | None = None) -> None:
    parser.add_argument(
        "board",
        nargs=nargs,
        metavar="BOARD",
        help="a photo, a text file, or the rows typed out: THEA/MINR/STED/WAZQu",
    )


def _json_flag(parser: ArgumentParser, meaning: str = "print one JSON object") -> None:
    parser.add_argument("--json", action="store_true", help=meaning)


def _listing_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--sort",
        choices=get_args(Order),
        default="common",
        help="the order of the board's words (default: common words first, by points)",
    )
    parser.add_argument(
        "--show-offensive", action="store_true", help="list slurs and sexual words too"
    )


def _photo_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the board").add_argument
    add(
        "--fix",
        action="append",
        default=[],
        metavar="r2c3=Z",
        help="change the die in row 2, column 3; r2c3=K+ marks the challenge cube",
    )
    add("--ocr", choices=("net", "tesseract"), default="net", help="what reads the letters")
    _picture_flags(add)


def _picture_flags(add: Callable[..., object]) -> None:
    add(
        "--overlay",
        type=Path,
        metavar="OUT.png",
        help="draw what was seen; with several photos, OUT-NAME.png for each",
    )
    add("--stages", type=Path, metavar="DIR", help="save a picture of each stage of the reading")


def _dictionary_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the dictionary").add_argument
    add("--words", metavar="FILE", help="a word list to use as the dictionary")
    add("--rare", dest="rare_words", action="store_const", const=True, help="rare words count")
    add("--language", metavar="CODE", help=_LANGUAGE_HELP)
    add("--allow", action="append", default=[], metavar="WORD", help="the table accepts this word")
    add("--deny", action="append", default=[], metavar="WORD", help="the table refuses this word")


def _rule_flags(parser: ArgumentParser, players: bool = False) -> None:
    _dictionary_flags(parser)
    add = parser.add_argument_group("house rules").add_argument
    add("--rules", metavar="FILE.toml", help="house rules from a file; flags override it")
    add("--min-length", type=int, metavar="N", help="the fewest letters in a word")
    add("--points", metavar="3=1,5=2", help="your own table of letters and points")
    add("--one-point", action="store_const", const=True, help="one point a word")
    add("--plain-q", action="store_const", const=True, help="a lone Q is Q, not Qu")
    add(
        "--challenge-bonus", type=int, metavar="N", help="for using the challenge cube (default: 5)"
    )
    add(
        "--no-challenge-table",
        dest="challenge_table",
        action="store_const",
        const=False,
        help="keep the usual points when the challenge cube is in",
    )
    add("--penalty", action="store_const", const=True, help="a refused word costs its points")
    if players:
        add(
            "--no-crossing-out",
            dest="crossing_out",
            action="store_const",
            const=False,
            help="shared words score for everyone",
        )
        add("--min-length-for", action="append", metavar="NAME=N", help="one player's own minimum")
        add("--never-cross-out", action="append", metavar="NAME", help="they keep shared words")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "serve": ("Play from everyone's phone, or in this computer's browser.", _serve),
    "score": ("Verify and score a round, and list what everyone missed.", _score),
    "check": ("Settle a dispute: verdict, reason, path and definition.", _check),
    "solve": ("List every word on the board.", _solve),
    "match": ("Add up saved rounds, and say who has won.", _match),
    "read": ("Print the grid in each photo.", _read),
    "read-list": ("Print the words on each photo of a handwritten sheet.", _read_list),
}
