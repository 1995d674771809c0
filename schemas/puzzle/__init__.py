"""The normalized puzzle, and an answer to it."""
