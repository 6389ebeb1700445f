"""Run `boggle` from a checkout, setting up a virtual environment on first use.

python3 scripts/run.py score samples/round.jpg samples/ann.txt samples/bob.txt
"""

import environment

if __name__ == "__main__":
    environment.enter()

    from boggle_scorer.app.cli import main

    main()
