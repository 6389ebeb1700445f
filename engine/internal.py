"""The one door to what `vision` and `app` need beyond the public names. None of it is promised."""

from typing import TYPE_CHECKING

from .board import Path, cell_name, parse_fix, path_to_json
from .close_calls import Unsure, deciding_words
from .files import as_text, is_picture, read_bytes, read_text
from .given import as_board, as_words, expect
from .help import Help, help_of, with_help
from .languages import board_for
from .lazy import on_first_use
from .limits import MAX_PHOTO_BYTES
from .notation import TWO_LETTER_FACES
from .players import leaders
from .rules import Ruling, as_rules, standard_points, with_rulings
from .text import counted, listed, name_key, printable, quoted
from .words.dictionary import as_dictionary
from .words.ranking import Order, grouped, leading, relisted
from .words.spelling import ENGLISH, LANGUAGES, fold, merged_letters
from .words.usage import is_offensive, use_of

if TYPE_CHECKING:
    from .dice import likely_edition
    from .highlights import Feat, highlights
    from .lists.lines import plain_words
    from .richness import richness
    from .words.wordnet_files import wordnet_notes
else:
    __getattr__ = on_first_use(
        {
            "plain_words": ".lists.lines",
            "wordnet_notes": ".words.wordnet_files",
            "likely_edition": ".dice",
            "Feat": ".highlights",
            "highlights": ".highlights",
            "richness": ".richness",
        }
    )

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "MAX_PHOTO_BYTES",
    "TWO_LETTER_FACES",
    "Feat",
    "Help",
    "Order",
    "Path",
    "Ruling",
    "Unsure",
    "as_board",
    "as_dictionary",
    "as_rules",
    "as_text",
    "as_words",
    "board_for",
    "cell_name",
    "counted",
    "deciding_words",
    "expect",
    "fold",
    "grouped",
    "help_of",
    "highlights",
    "is_offensive",
    "is_picture",
    "leaders",
    "leading",
    "likely_edition",
    "listed",
    "merged_letters",
    "name_key",
    "parse_fix",
    "path_to_json",
    "plain_words",
    "printable",
    "quoted",
    "read_bytes",
    "read_text",
    "relisted",
    "richness",
    "standard_points",
    "use_of",
    "with_help",
    "with_rulings",
    "wordnet_notes",
]
