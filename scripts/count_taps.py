"""Count the taps of four-player rounds on one phone, from sheets composed of real handwriting."""

import argparse

from environment import enter


def main() -> None:
    enter("dev")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12, choices=range(1, 13), metavar="1-12")
    rounds = parser.parse_args().rounds
    from benchmarks.taps import run

    run(rounds)


if __name__ == "__main__":
    main()
