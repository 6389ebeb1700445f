"""How English spells a word's regular forms: MINTS, HOPPING, EASIER.

Spelling alone can't tell that NEWS is no form of "new". That takes the glossary, or WordNet.
"""

import re

_ENDINGS = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adjective": ("er", "est")}


def inflections(headword: str, part: str) -> set[str]:
    """Each way that the rules could spell a form of this noun, verb or adjective."""
    return {form for ending in _ENDINGS.get(part, ()) for form in _with_ending(headword, ending)}


def possible_headwords(word: str, part: str) -> list[str]:
    """The spellings of which this could be a form: HOPING is of "hope", never of "hop"."""
    stems = {word[:-cut] + end for cut in range(1, 5) for end in ("", "e", "y", "ie", "an")}
    return sorted(stem for stem in stems if len(stem) > 1 and word in inflections(stem, part))


def _with_ending(stem: str, ending: str) -> tuple[str, ...]:
    if re.search(r"[^aeiou]y$", stem) and ending != "ing":
        return (stem[:-1] + ("ies" if ending == "s" else f"i{ending}"),)
    if ending == "s":
        if stem.endswith("man"):
            return (f"{stem}s", f"{stem[:-2]}en")
        if re.search(r"(?:[sxz]|sh)$", stem):
            return (f"{stem}es",)
        return (f"{stem}s", f"{stem}es") if stem.endswith(("o", "ch")) else (f"{stem}s",)
    if stem.endswith("ie") and ending == "ing":
        return (f"{stem[:-2]}ying",)
    if stem.endswith("e"):
        keeps_e = ending == "ing" and (len(stem) == 2 or stem[-2] in "eoyg")
        return (stem[:-1] + ending, *[stem + ending] * keeps_e)
    if re.search(r"(?:qu|[^aeiou]|^)[aeiou][^aeiouwxy]$", stem):
        doubled = stem + stem[-1] + ending
        # In a longer word it goes by the stress, which spelling doesn't show: OPENED, OMITTED.
        one_syllable = re.fullmatch(r"(?:qu|[^aeiou])*[aeiou].", stem)
        return (doubled,) if one_syllable else (doubled, stem + ending)
    return (stem + ending,)
