"""Typed and saved lists become players and their words."""
