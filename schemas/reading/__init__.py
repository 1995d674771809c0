"""What is kept while a puzzle's rules are read."""
