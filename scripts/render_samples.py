"""Make the rendered trays in samples/, and the manual's picture of the reader's stages."""

import tempfile
from pathlib import Path

import environment

SAMPLES = environment.ROOT / "samples"


def render_trays() -> None:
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


def draw_stages() -> None:
    from boggle_scorer.vision import read_photo
    from PIL import Image, ImageDraw, ImageFont

    side, caption, columns = 300, 36, 4
    sheet = Image.new("RGB", (columns * side, 2 * (side + caption)), "white")
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(20)
    with tempfile.TemporaryDirectory() as folder:
        read_photo(SAMPLES / "big.jpg", stages=folder)
        for index, path in enumerate(sorted(Path(folder).iterdir())):
            left, top = index % columns * side, index // columns * (side + caption)
            draw.text((left + 4, top + 8), path.stem[3:], "black", font)
            with Image.open(path) as stage:
                sheet.paste(stage.resize((side - 8, side - 8)), (left + 4, top + caption))
    sheet.save(environment.ROOT / "docs/images/stages.webp", quality=85)


def main() -> None:
    environment.enter()
    render_trays()
    draw_stages()


if __name__ == "__main__":
    main()
