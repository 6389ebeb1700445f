"""Count the words on seeded shakes of each edition, for `richness`. It takes about a minute.

    python scripts/build_richness.py

Run it after a large change to the dictionary.
"""

import json

import environment

SHAKES = 2000
STEPS = 100


def main() -> None:
    environment.enter()
    from boggle_scorer.engine import solve
    from boggle_scorer.engine.dice import EDITIONS, shakes
    from boggle_scorer.engine.words.shipped import DATA

    table: dict[int, dict[str, list[int]]] = {}
    step = SHAKES // STEPS
    for edition in EDITIONS:
        counts = sorted(len(solve(board).words) for board in shakes(edition.name, SHAKES))
        table.setdefault(edition.size, {})[edition.name] = counts[step // 2 :: step]
        print(f"{edition.name}: {counts[SHAKES // 2]} words on the middle shake")
    (DATA / "richness.json").write_text(json.dumps(table) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
