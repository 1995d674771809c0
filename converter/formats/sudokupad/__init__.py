"""SudokuPad's native format, which is a picture plus prose."""
