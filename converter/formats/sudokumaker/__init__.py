"""Sudoku Maker's format, which numbers its types of constraint."""
