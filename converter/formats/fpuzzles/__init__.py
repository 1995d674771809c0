"""The f-puzzles format, which names its constraints."""
