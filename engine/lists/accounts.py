"""One way to read a whole file: every piece of it as a word, a name, or something set aside."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..text import counted, listed, name_key, quoted
from .evidence import Evidence
from .lines import Aside, Parts, has_letters

# Players share words and seldom repeat their own. But a long list has repeats, and any cut through
# it parts some, so this counts once.
_SHARED = 3
_IDLE = 2


@dataclass
class Account:
    layout: str
    """What `--layout` calls it."""
    odds: float
    """How far the file's shape alone speaks for it, in the units of `Evidence`."""
    names: dict[str, str] = field(default_factory=dict)
    """Each player's name as first written, by its `name_key`."""
    lists: dict[str, list[str]] = field(default_factory=dict)
    asides: list[Aside] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What else the players should know of how it was read."""
    vouched: bool = False
    """Whether something other than their spelling says that the names are names."""
    doubt: str | None = None
    """Why it mustn't go ahead unasked, however it weighs."""
    fault: str | None = None
    """What is wrong with the file, if it is laid out like this."""

    def add(self, name: str, parts: Parts) -> None:
        """Give words to a player, who may have some already."""
        name = self.names.setdefault(name_key(name).rstrip("."), name)
        self.lists.setdefault(name, []).extend(parts.words)
        self.asides += parts.asides

    def set_aside(self, text: str, what: str) -> None:
        if has_letters(text):
            self.asides.append(Aside(text, what))

    def set_aside_titles(self, lines: Iterable[str], evidence: Evidence) -> None:
        """What stands above the first name."""
        for line in lines:
            self.set_aside(line, "a title")
            if evidence.looks_played(line):
                self.doubt = f"{quoted(line)} looks like words, but stands above the first name."

    def discount_the_idle(self) -> None:
        """Where nothing marks a name, any stray line would pass for a player with no words."""
        self.odds -= _IDLE * sum(not words for words in self.lists.values())

    def weight(self, evidence: Evidence) -> float:
        words = [word for words in self.lists.values() for word in words]
        weight = self.odds + sum(map(evidence.as_word, words))
        if self.layout == "one":
            return weight
        spellings = [{word.casefold() for word in words} for words in self.lists.values()]
        if sum(map(len, spellings)) > len(set().union(*spellings)):
            weight += _SHARED
        capitals = 2 * sum(word[0].isupper() for word in words) > len(words)
        for name in self.lists:
            stands_out = name[:1].isupper() - capitals  # 1 if only the name has a capital
            weight += max(evidence.as_name(name), 1 if self.vouched else -99) + stands_out
        return weight

    def question(self, evidence: Evidence) -> str | None:
        """What a person should be asked before this account is believed."""
        if self.doubt or self.vouched:
            return self.doubt
        for name in self.lists if self.layout != "one" else ():
            if evidence.plays(name) and not evidence.is_name(name):
                return f"{quoted(name)} may be a player or a word."
        # The best of the known layouts may still be wrong, and names left over are the sign.
        strays = self._stray_names(evidence)
        if len(strays) > (len(self.lists) == 1):
            return (
                f"{listed(map(quoted, strays[:3]))} may be "
                f"{'players' if strays[1:] else 'a player'}. If so, write each name with a colon, "
                "and their words after it."
            )
        return None

    def _stray_names(self, evidence: Evidence) -> list[str]:
        words = [word for words in self.lists.values() for word in words]
        stand_out = 2 * sum(word[0].isupper() for word in words) <= len(words) + 2
        headings = [text.rstrip(":") for text, what in self.asides if what == "a heading"]
        return [
            word
            for word in dict.fromkeys(words + headings)
            if word[:1].isupper()
            and evidence.is_name(word)
            and not (evidence.traces(word) if evidence.board_fits else evidence.knows(word))
            and (stand_out or not evidence.knows(word))
        ]


def understood(lists: dict[str, list[str]] | dict[str, tuple[str, ...]]) -> str:
    """Such as "2 players: Ann 14 words, Bob 9"."""
    counts = [
        f"{quoted(name)[1:-1]} {f'{len(words):,}' if place else counted(len(words), 'word')}"
        for place, (name, words) in enumerate(lists.items())
    ]
    return f"{counted(len(lists), 'player')}: {', '.join(counts)}"
