"""Writing an f-puzzles link."""
