"""Keep a board and the rules in one language."""

from .board import Board
from .errors import BoardError
from .given import as_board
from .rules import Rules
from .words.spelling import ENGLISH, LANGUAGES, fold, merged_letters


def board_for(board: Board | str, rules: Rules) -> Board:
    """The board as the rules' language spells it. No letter turns into another unannounced."""
    language = LANGUAGES[rules.language]
    if not isinstance(board, str):
        letters = "".join(as_board(board).faces)
        if letters.isascii():
            return board
        foreign = [face for face in board.faces if not (face.isascii() or face in language.faces)]
        if foreign and language.code != ENGLISH:
            spelled = " and ".join(fold(foreign[0], language.code).upper())
            raise BoardError(f"No {language.name} die has {foreign[0]}. It is spelled {spelled}.")
    else:
        letters, board = board, Board.parse(board, language.code)
    if language.code == ENGLISH and (merged := merged_letters([letters])):
        raise BoardError(f"{merged} In English, type the plain letter.")
    return board
