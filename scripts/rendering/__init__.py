"""Renders of trays that nobody owns: random sets, tables, cameras and light."""
