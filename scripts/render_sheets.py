"""Render the two sample sheets, which go with samples/round.jpg."""

from environment import ROOT, enter

ANN = "mints hinted water waste earned neither heart the tenet smith".split()
BOB = "mint water the there hint zenith mister rent dent sited".split()


def main() -> None:
    enter("dev")
    from handwriting.render import render_sheet
    from sheet_evaluation.paper import Style

    pad = Style(paper="pad", height=6.5)
    envelope = Style(
        paper="envelope", pen="black", ruling="plain", columns=2, height=7, numbered=True
    )
    sheets = {
        "ann": render_sheet(ANN, heading="Ann", struck=["tenet"], style=pad, seed=3),
        "bob": render_sheet(
            BOB, heading="Bob", font="dkg", style=envelope, turn=-6, size=(1600, 1200), seed=4
        ),
    }
    for name, photo in sheets.items():
        (ROOT / "samples" / f"{name}.jpg").write_bytes(photo)


if __name__ == "__main__":
    main()
