"""A scored round, for people."""

from argparse import Namespace

from ...engine import Judgement, PlayerScore, Round, Verdict
from ...engine.internal import counted, listed
from .boards import Tray
from .terminal import Line, Styled, wrapped
from .views import fix_lines, missed_lines, reason, tray_lines, verdict_style

_NEAR_MISSES = 5
_WORD_COLUMN = 16  # letters: one overlong word mustn't push every reason off the screen


def round_lines(tray: Tray, scored: Round, options: Namespace) -> list[Line]:
    longest = max((len(each.word) for p in scored.players for each in p.words), default=0)
    lines = tray_lines(tray)
    for player in scored.players:
        lines += [[], *_player_lines(player, min(longest, _WORD_COLUMN), scored)]
    lines += [[], *_total_lines(scored), [], *missed_lines(scored, options)]
    return lines + fix_lines(scored.fixes)


def _player_lines(player: PlayerScore, width: int, scored: Round) -> list[Line]:
    lines: list[Line] = [[Styled(f"{player.name}: {counted(player.score, 'point')}", "bold")]]
    for each in player.words:
        points = each.points if each.points or each.verdict is Verdict.VALID else "-"
        start: Line = [Styled(f"  {each.word:<{width}} {points:>3}  ", verdict_style(each))]
        lines += wrapped(start, "" if _speaks_for_itself(each, scored) else reason(each))
    if not player.words:
        lines.append(["  No words."])
    if misses := player.near_misses:
        near = [f"{miss.word.upper()} (had {miss.written.upper()})" for miss in misses]
        more = f", and {len(near) - _NEAR_MISSES} more" if len(near) > _NEAR_MISSES else ""
        lines += wrapped(
            [Styled("  So close: ", "dim")], ", ".join(near[:_NEAR_MISSES]) + more, "dim"
        )
    return lines


def _speaks_for_itself(judgement: Judgement, scored: Round) -> bool:
    special = judgement.ruling or judgement.shared_with
    bonus = scored.board.challenge in (judgement.path or ())
    return judgement.verdict is Verdict.VALID and not special and not bonus


def _total_lines(scored: Round) -> list[Line]:
    width = max(len(player.name) for player in scored.players)
    lines: list[Line] = [[Styled("Totals", "bold")]]
    for player in sorted(scored.players, key=lambda player: -player.score):
        share = Styled(f"  found {player.share:.0%} of the board's points", "dim")
        lines.append([f"  {player.name:<{width}} {player.score:>4}", share])
    if len(scored.players) > 1:
        best = counted(max(scored.scores.values()), "point")
        verb = "wins" if len(scored.winners) == 1 else "tie"
        lines += [[], [Styled(f"{listed(scored.winners)} {verb} with {best}.", "bold green")]]
    return lines
