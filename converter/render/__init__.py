"""Pictures of a puzzle and its answer: for the terminal, as SVG and for notebooks."""
