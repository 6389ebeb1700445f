"""Which words count, how they are spelled, and what they mean."""
