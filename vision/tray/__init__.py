"""Read the tray: find, rectify, recognise, decide."""
