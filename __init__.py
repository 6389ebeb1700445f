"""Read a Boggle tray from a photo, then verify and score the words. See `engine` and `vision`."""
