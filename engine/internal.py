"""The one door to what `vision` and `app` need beyond the public names. None of it is promised."""

from .board import Path, cell_name, parse_fix, path_to_json
from .dice import likely_edition
from .files import read_text
from .given import as_board, as_words, expect
from .help import Help, help_of, with_help
from .highlights import Feat, highlights
from .languages import board_for
from .limits import MAX_PHOTO_BYTES
from .lists.typed import tidy_lines, words_in
from .notation import TWO_LETTER_FACES
from .players import leaders
from .richness import richness
from .rules import Ruling, standard_points, with_rulings
from .text import counted, listed, name_key, printable, quoted
from .words.ranking import Order, grouped, leading, relisted
from .words.spelling import LANGUAGES, fold, merged_letters
from .words.usage import is_offensive, use_of

__all__ = [
    "LANGUAGES",
    "MAX_PHOTO_BYTES",
    "TWO_LETTER_FACES",
    "Feat",
    "Help",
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
    "help_of",
    "highlights",
    "is_offensive",
    "leaders",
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
    "standard_points",
    "tidy_lines",
    "use_of",
    "with_help",
    "with_rulings",
    "words_in",
]
