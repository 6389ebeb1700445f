"""The one door to what `vision` and `app` need beyond the public names. None of it is promised."""

from .board import Path, cell_name, parse_fix, path_to_json
from .dice import likely_edition
from .files import read_text
from .given import as_board, as_words, expect
from .highlights import Feat, highlights
from .lists.typed import tidy_lines, words_in
from .notation import TWO_LETTER_FACES
from .paths.solver import Order
from .rules import Ruling, with_rulings
from .text import counted, listed, name_key, printable, quoted

__all__ = [
    "TWO_LETTER_FACES",
    "Feat",
    "Order",
    "Path",
    "Ruling",
    "as_board",
    "as_words",
    "cell_name",
    "counted",
    "expect",
    "highlights",
    "likely_edition",
    "listed",
    "name_key",
    "parse_fix",
    "path_to_json",
    "printable",
    "quoted",
    "read_text",
    "tidy_lines",
    "with_rulings",
    "words_in",
]
