"""Check variant sudoku answers against the rules in their link."""
