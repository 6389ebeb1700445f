"""`boggle check`: settle a dispute."""

from argparse import Namespace

from ....engine import Board, Definition, Judgement, Verdict, define, score_round
from ....engine.internal import path_to_json, tidy_lines, words_in
from .. import status
from ..boards import tray_from
from ..house_rules import dictionary_from, rules_from
from ..terminal import Line, Styled, show, show_json, wrapped
from ..views import fix_lines, path_lines, reason, tray_lines, verdict_style

# No meaning could change these verdicts.
_UNDEFINED = (Verdict.PUNCTUATION, Verdict.TOO_SHORT, Verdict.REPEATED)


def run(options: Namespace) -> int:
    rules, dictionary = rules_from(options), dictionary_from(options)
    tray = tray_from(options)
    words = [word for given in options.disputed for word in _words(given)]
    scored = score_round(
        tray.board, {"player": words}, rules, dictionary, alternatives=tray.alternatives
    )
    cases = [
        (each, None if each.verdict in _UNDEFINED else define(each.word, options.wordnet))
        for each in scored.players[0].words
    ]
    if options.json:
        show_json(
            {
                "board": str(tray.board),
                "doubtful": path_to_json(tray.doubtful),
                "words": [
                    judgement.to_json() | {"definition": definition and definition.to_json()}
                    for judgement, definition in cases
                ],
                "fixes": [fix.to_json() for fix in scored.fixes],
            }
        )
    else:
        lines = tray_lines(tray)
        for judgement, definition in cases:
            lines += [[], *_case_lines(tray.board, judgement, definition)]
        show(lines + fix_lines(scored.fixes))
    return status.DONE


def _words(given: str) -> list[str]:
    """An argument may be a pasted few words. One with no letters is still judged."""
    return [word for line in tidy_lines(given) for word in words_in(line)] or [given]


def _case_lines(board: Board, judgement: Judgement, definition: Definition | None) -> list[Line]:
    answer = "yes" if judgement.verdict is Verdict.VALID else "no"
    lines: list[Line] = [
        [Styled(f"{judgement.word}: {answer}", f"bold {verdict_style(judgement)}")]
    ]
    lines += wrapped(["  "], reason(judgement))
    if path := judgement.path or judgement.trace:
        lines += path_lines(board, path)
    if definition and definition.text:
        headword = f"  {definition.headword} ({definition.part_of_speech}): "
        lines += wrapped([Styled(headword, "italic")], definition.text)
    elif definition and judgement.verdict not in (Verdict.NOT_ON_BOARD, Verdict.DIE_REUSED):
        lines.append([f"  Look it up: {definition.link}"])
    return lines
