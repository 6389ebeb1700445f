"""Is this a word? The referee's answer when there is no board to trace it on."""

from .given import as_words
from .paths.solver import as_dictionary
from .text import fold, printable
from .verdicts import REFUSALS, Judgement, Verdict, on_sight
from .words.dictionary import Dictionary

_SHORTEST = 3  # on any board, without a house rule


def look_up(word: str, dictionary: Dictionary | None = None) -> Judgement:
    """Judge a word as if it could be traced. With no board, it has no points and no path."""
    dictionary = as_dictionary(dictionary)
    word = printable(fold(as_words([word])[0]).strip())
    if judgement := on_sight(word, _SHORTEST, set()):
        return judgement
    shown = word.upper()
    if word in dictionary:
        reason = f"{shown} is in the dictionary, so it counts if it is on the board."
        return Judgement(word, Verdict.VALID, reason)
    verdict = Verdict(dictionary._refusal(word))
    reason = "{} isn't in the dictionary." if verdict is Verdict.NOT_A_WORD else REFUSALS[verdict]
    return Judgement(word, verdict, reason.format(shown))
