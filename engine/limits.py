"""Limits on input. Each is far above real use, and is checked before the work that it guards."""

MAX_PLAYERS = 50
MAX_NAME_LENGTH = 60
MAX_WORD_LENGTH = 100
MAX_LIST_WORDS = 10_000
MAX_LIST_BYTES = 1_000_000
MAX_RULES_BYTES = 100_000
MAX_DICTIONARY_WORDS = 2_000_000
MAX_DICTIONARY_BYTES = 40_000_000
