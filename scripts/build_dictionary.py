"""Compile the shipped dictionary from SCOWL (Debian's `scowl` package) and our patches.

    python scripts/build_dictionary.py [--scowl FOLDER]

The patches are in scripts/dictionary/. The same input always gives the same text.
"""

import argparse
import gzip
from collections.abc import Iterator
from pathlib import Path

import environment

SCOWL = Path("/usr/share/dict/scowl")
PATCHES = Path(__file__).parent / "dictionary"

# US and UK spellings, with the variants that their dictionaries give equal or near-equal standing.
SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "british_variant_1",
    "variant_2",
    "british_variant_2",
)
LAST_ACCEPTED_LEVEL = 70
LAST_ACCENTED_LEVEL = 60  # above it, a word with an accent is still foreign
LAST_LEVEL = 80  # the next has "mary" and "cairo" as words
ADDED_LEVELS = {"everyday": 40, "additions": 70}
REMOVED_AS = ("abbreviation", "proper_noun", "not_a_word")


def entries(scowl: Path, kind: str) -> Iterator[tuple[str, int]]:
    """Each entry of one of SCOWL's classes, as it is spelled there, with its level."""
    for spelling in SPELLINGS:
        for path in scowl.glob(f"{spelling}-{kind}.*"):
            if (level := int(path.suffix[1:])) <= LAST_LEVEL:
                yield from ((entry, level) for entry in path.read_text(encoding="utf-8").split())


def compile_lists(scowl: Path) -> dict[str, dict[str, str]]:
    """The accepted words with their levels, and the refused ones with their verdicts."""
    from boggle_scorer.engine.text import fold
    from boggle_scorer.engine.words.dictionary import patch_words

    levels: dict[str, int] = {}
    for entry, level in entries(scowl, "words"):
        if (
            entry.isalpha()
            and entry.islower()
            and (entry.isascii() or level <= LAST_ACCENTED_LEVEL)
        ):
            levels[fold(entry)] = min(level, levels.get(fold(entry), level))
    for name, level in ADDED_LEVELS.items():
        for word in patch_words(PATCHES / f"{name}.txt"):
            levels[word] = min(level, levels.get(word, level))

    # A spelling in several classes takes the reason of its commonest use: "aclu" is an
    # abbreviation before it is anything else. At one level, a name beats the others.
    reasons = [(level, 2, word, "rare") for word, level in levels.items()]
    for kind in ("upper", "proper-names", "abbreviations", "words"):
        for entry, level in entries(scowl, kind):
            if entry.isalpha() and (kind != "words" or not entry.islower()):
                is_short = kind == "abbreviations" or entry.removesuffix("s").isupper()
                verdict = "abbreviation" if is_short else "proper_noun"
                reasons.append((level, is_short, fold(entry), verdict))
    refused = {word: verdict for _, _, word, verdict in sorted(reasons, reverse=True)}

    for verdict in REMOVED_AS:
        for word in patch_words(PATCHES / f"{verdict}.txt"):
            levels.pop(word, None)
            refused[word] = verdict
    accepted = {word: str(level) for word, level in levels.items() if level <= LAST_ACCEPTED_LEVEL}
    return {
        "accepted": accepted,
        "refused": {w: why for w, why in refused.items() if w not in accepted and w.isascii()},
    }


def as_text(table: dict[str, str]) -> bytes:
    return "".join(f"{word} {value}\n" for word, value in sorted(table.items())).encode("ascii")


def main() -> None:
    environment.enter()
    from boggle_scorer.engine.words.dictionary import DATA

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="the folder of english-words.10")
    scowl = parser.parse_args().scowl
    if not (scowl / "english-words.10").is_file():
        parser.error(f"SCOWL is not in {scowl}. Install Debian's scowl package, or give --scowl.")
    for name, table in compile_lists(scowl).items():
        (DATA / f"{name}.txt.gz").write_bytes(gzip.compress(as_text(table), mtime=0))
        print(f"{name}: {len(table):,} words")


if __name__ == "__main__":
    main()
