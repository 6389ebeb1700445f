"""Make the rendered trays in samples/."""

from pathlib import Path

import environment

SAMPLES = Path(__file__).resolve().parent.parent / "samples"


def main() -> None:
    environment.enter()
    from PIL import Image
    from rendering.faces import Lettering
    from rendering.posed import posed_tray
    from rendering.sets import NAVY, DiceSet, colour

    big = DiceSet(size=5, lettering=Lettering(dashes=3), tray_colour=colour(NAVY))
    samples = {
        "round.jpg": posed_tray("THEA/MINR/STED/WAZQu", DiceSet(), tilt=22, bearing=12),
        "big.jpg": posed_tray("PLANT/ERThOS/MUDIE/GZNWA/CEORS", big, tilt=35, bearing=-20),
    }
    for name, scene in samples.items():
        Image.fromarray(scene.picture).save(SAMPLES / name, quality=85)


if __name__ == "__main__":
    main()
