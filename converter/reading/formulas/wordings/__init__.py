"""The wordings of formulas. cells.txt opens with a key to what they add to the grammar's notation."""
