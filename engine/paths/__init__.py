"""Paths over the dice: every word, one word, and why a word has none."""
