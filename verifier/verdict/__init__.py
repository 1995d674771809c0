"""From a puzzle and an answer to a verdict."""
