"""The one door to what `vision` and `app` need beyond the public names. None of it is promised."""

from .board import Path, cell_name, parse_fix, path_to_json
from .dice import likely_edition
from .files import read_text
from .given import as_board, as_words, expect
from .highlights import Feat, highlights
from .languages import board_for
from .lists.typed import tidy_lines, words_in
from .notation import TWO_LETTER_FACES
from .richness import richness
from .rules import Ruling, with_rulings
from .text import counted, listed, name_key, printable, quoted
from .words.ranking import Order, grouped, leading, relisted
from .words.spelling import LANGUAGES, fold, merged_letters
from .words.usage import is_offensive, use_of

__all__ = [
    "LANGUAGES",
    "TWO_LETTER_FACES",
    "Feat",
    "Order",
    "Path",
    "Ruling",
    "as_board",
    "as_words",
    "board_for",
    "cell_name",
    "counted",
    "expect",
    "fold",
    "grouped",
    "highlights",
    "is_offensive",
    "leading",
    "likely_edition",
    "listed",
    "merged_letters",
    "name_key",
    "parse_fix",
    "path_to_json",
    "printable",
    "quoted",
    "read_text",
    "relisted",
    "richness",
    "tidy_lines",
    "use_of",
    "with_rulings",
    "words_in",
]
